"""What `domino solve` says of a round of 42."""

import argparse

from ... import DominoError
from ...tricks import Game, MoveValue, Solution, analyze, solve
from ..output import print_json, print_table, spaced, terminal_width


def _value_text(found: Solution | MoveValue) -> str:
    return f"{found.value}{'' if found.exact else ', not proven'}"


def report_solution(game: Game, args: argparse.Namespace) -> None:
    """Print best play, or the value of every move."""
    for flag in ("memory", "threads"):
        if getattr(args, flag) is not None:
            raise DominoError(f"--{flag} is for layout games: leave it out")
    limits = {"nodes": args.nodes, "seconds": args.seconds}
    rows: list[tuple[object, object]]
    data: object
    if args.every_move:
        moves = analyze(game, **limits)
        data = [each.to_dict() for each in moves]
        rows = [("move", "value"), *((each.move, _value_text(each)) for each in moves)]
    else:
        found = solve(game, **limits)
        data = found.to_dict()
        rows = [("best", found.best), ("value", _value_text(found))]
        rows += [("line", spaced(found.line)), ("nodes", f"{found.nodes:,}")]
    if args.json:
        print_json(data)
        return
    print(game.text(names=game.names or None, columns=terminal_width(), ascii=True))
    print_table(rows)
    print("\nA value is the points that the bidder's side takes in seven tricks.")
