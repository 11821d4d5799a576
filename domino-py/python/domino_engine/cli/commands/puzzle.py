"""Solve and make magic squares, and lay tiles in chains."""

import argparse
import re
import secrets
from collections.abc import Callable
from typing import Any

from ... import ParseError, PuzzleError
from ...puzzles import (
    Chain,
    Family,
    MagicSquare,
    SquarePlacement,
    SquarePuzzle,
    count_full_lines,
    full_line,
    full_ring,
    generate_family,
    generate_square,
    heaviest_line,
    longest_line,
)
from ..output import add_ascii_argument, add_json_argument, print_json, spaced, terminal_width
from ..output_file import add_output_argument

_PLACEMENT = re.compile(r"(\d\d?)-(\d\d?)@(\d\d?),(\d\d?),(right|down)")
_DISTINCT = ["arrangements", "grids", "arrangements-up-to-symmetry", "grids-up-to-symmetry"]
_Drawn = Chain | Family | MagicSquare | SquarePuzzle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(title="puzzles", metavar="PUZZLE")
    parser.set_defaults(solve=lambda _: parser.print_help())

    def add(name: str, solve: Callable[[argparse.Namespace], None], tiles: str = "") -> Any:
        kind = kinds.add_parser(name, help=solve.__doc__, description=solve.__doc__)
        kind.set_defaults(solve=solve, parser=kind)
        if tiles:
            kind.add_argument("tiles", nargs=tiles, metavar="TILE", help="as in 6-4 4-4")
        if solve is not _count_lines:
            add_output_argument(kind, "--svg", help="also draw it in this file")
            add_ascii_argument(kind)
        if solve is not _line:
            kind.add_argument("--seconds", type=float, default=60, help="give up after this (60)")
        add_json_argument(kind)
        return kind

    square = add("square", _square, "*")
    square.add_argument(
        "--place",
        action="append",
        default=[],
        metavar="5-4@ROW,COLUMN,right|down",
        help="a tile in place, its first number in that cell; may be repeated",
    )
    square.add_argument("--repeats", action="store_true", help="a tile may be given more than once")
    task = square.add_mutually_exclusive_group()
    task.add_argument("--all", action="store_true", help="list every solution")
    task.add_argument("--count", action="store_true", help="count the solutions")
    task.add_argument("--hint", action="store_true", help="place one more tile")
    task.add_argument("--check", action="store_true", help="check the tiles in place")
    square.add_argument("--distinct", choices=_DISTINCT, default=_DISTINCT[0], help="for --all")

    generate = add("generate", _generate)
    generate.add_argument("--sum", type=int, default=15, help="of each line (15)")
    generate.add_argument("--side", type=int, default=4, help="4 or 6")
    generate.add_argument("--set", type=int, default=6, help="the set's highest number (6)")
    generate.add_argument("--solution", action="store_true", help="show a solution")
    for seeded in (generate, add("family", _family)):
        seeded.add_argument("--seed", type=int, default=secrets.randbelow(1_000_000))

    add("line", _line, "+").add_argument("--ring", action="store_true", help="ends must match")
    longest = add("longest", _longest, "+")
    longest.add_argument("--start", type=int, metavar="NUMBER", help="the number to start from")
    longest.add_argument("--heaviest", action="store_true", help="most pips, not most tiles")
    add("count-lines", _count_lines, "*").add_argument("--set", type=int, help="a whole set")


def run(args: argparse.Namespace) -> None:
    args.solve(args)


def _answer(args: argparse.Namespace, data: object, words: str, *pictures: _Drawn) -> None:
    if pictures and args.svg:
        args.svg.write(pictures[0].svg())
        if args.svg.is_stdout:
            return
    if args.json:
        print_json(data)
        return
    for picture in pictures:
        print(picture.text(columns=terminal_width(), ascii=args.ascii), end="")
    print(words)


def _read_placement(text: str) -> SquarePlacement:
    found = _PLACEMENT.fullmatch(text.replace(" ", "").lower())
    if found is None:
        raise ParseError(f"{text!r} is not a placement: write 5-4@0,1,right or 5-4@0,1,down")
    first, second, row, column = map(int, found.groups()[:4])
    other = (row + 1, column) if found[5] == "down" else (row, column + 1)
    return SquarePlacement([(row, column), other], (first, second))


def _written(placement: SquarePlacement) -> str:
    (first, second), (row, column) = placement.numbers, placement.cells[0]
    return f"{first}-{second}@{row},{column},{'down' if placement.is_upright else 'right'}"


def _placement_data(placement: SquarePlacement) -> dict[str, object]:
    return {"tile": placement.tile, "cells": placement.cells, "numbers": placement.numbers}


def _square_data(square: MagicSquare) -> dict[str, object]:
    placements = [_placement_data(placement) for placement in square.placements]
    return {"sum": square.sum, "tiles": square.tiles, "grid": square.grid, "placements": placements}


def _chain_data(chain: Chain) -> dict[str, object]:
    return {"line": str(chain), "halves": chain.halves, "pips": chain.pips, "ring": chain.is_ring}


def _square(args: argparse.Namespace) -> None:
    """Solve a magic square of 8 or 18 tiles; without tiles, the known puzzle."""
    if args.tiles:
        puzzle = SquarePuzzle(spaced(args.tiles), repeats=args.repeats)
    else:
        puzzle = SquarePuzzle.known()
    for text in args.place:
        puzzle.place(_read_placement(text))
    if args.count:
        kinds: list[Any] = _DISTINCT
        counts = {kind: puzzle.count(kind, seconds=args.seconds) for kind in kinds}
        _answer(
            args, counts, "\n".join(f"{n} {kind.replace('-', ' ')}" for kind, n in counts.items())
        )
    elif args.all:
        squares = puzzle.solutions(args.distinct, seconds=args.seconds)
        _answer(args, list(map(_square_data, squares)), f"Solutions: {len(squares)}", *squares)
    elif args.hint:
        hint = puzzle.hint(seconds=args.seconds)
        puzzle.place(hint)
        _answer(args, _placement_data(hint), f"Hint: --place {_written(hint)}", puzzle)
    else:
        square = puzzle.check() if args.check else puzzle.solve(seconds=args.seconds)
        _answer(args, _square_data(square), f"Tiles: {spaced(square.tiles)}", square)


def _generate(args: argparse.Namespace) -> None:
    """Make a magic square puzzle."""
    made = generate_square(
        args.sum, side=args.side, set=args.set, seed=args.seed, seconds=args.seconds
    )
    data = {"seed": args.seed, "arrangements": made.arrangements, **_square_data(made.solution)}
    words = f"Tiles: {spaced(made.solution.tiles)}\nSeed: {args.seed}"
    if made.arrangements is not None:
        words += f"\nSolutions: {made.arrangements} (the fewer, the harder)"
    _answer(args, data, words, made.solution if args.solution else made.puzzle())


def _family(args: argparse.Namespace) -> None:
    """Make nine squares whose sums are magic too: the known one, and eight of ours."""
    family = generate_family(args.seed, seconds=args.seconds)
    squares = [
        {"arrangements": made.arrangements, **_square_data(made.solution)}
        for made in family.squares
    ]
    data = {"seed": args.seed, "sums": family.sums, "known_index": family.known_index}
    _answer(args, {**data, "grid": family.grid, "squares": squares}, f"Seed: {args.seed}", family)


def _line(args: argparse.Namespace) -> None:
    """Lay all the tiles in one line or ring, or say why they cannot be."""
    chain = (full_ring if args.ring else full_line)(spaced(args.tiles))
    _answer(args, _chain_data(chain), f"A {'ring' if chain.is_ring else 'line'}: {chain}", chain)


def _longest(args: argparse.Namespace) -> None:
    """Find the longest or heaviest line of a hand."""
    find = heaviest_line if args.heaviest else longest_line
    best = find(spaced(args.tiles), args.start, seconds=args.seconds)
    chain, doubt = best.chain, "" if best.exact else " (the best found in time)"
    words = f"Line{doubt}: {chain or 'none'}\nTiles: {len(chain)}\nPips: {chain.pips}"
    _answer(args, {**_chain_data(chain), "exact": best.exact}, words, chain)


def _count_lines(args: argparse.Namespace) -> None:
    """Count the lines that use every tile, each direction apart."""
    if bool(args.tiles) == (args.set is not None):
        raise PuzzleError("give some tiles, or a whole set as in --set 6")
    lines = count_full_lines(spaced(args.tiles) or args.set, seconds=args.seconds)
    _answer(args, {"lines": lines}, str(lines))
