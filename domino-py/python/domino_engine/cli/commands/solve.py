"""Find best play for the rest of a round, with every tile seen.

Give a saved game, a transcript or a --position, or else a variant and --seed for a fresh deal.
Of the trick games it takes Texas 42, once trumps have been named.
"""

import argparse
from pathlib import Path

from ... import DominoError, Game, MoveValue, RulesError, Solution, analyze, solve, tricks
from ..._families import AnyGame, find_variant
from ..any_family import load_any_game, new_game
from ..files import read_file
from ..output import add_json_argument, print_json, print_table, spaced
from ..own_code import add_scorer_argument, scorer_from
from ..position_flag import add_position_argument, game_at_position
from ..rule_flags import add_rules_arguments, any_rules_from, names_rules
from ..streams import argument_text
from ..trick_games.solution import report_solution

_RESULTS = {"win": "wins the match", "draw": "draws the match", "loss": "loses the match"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a saved game, - to read one, or a variant"
    )
    add_position_argument(parser)
    parser.add_argument("--seed", type=int, help="the seed of a fresh deal (0)")
    parser.add_argument("--moves", type=int, metavar="N", help="the position after this many moves")
    parser.add_argument("--every-move", action="store_true", help="value every legal move")
    parser.add_argument("--nodes", type=int, help="stop after this many positions")
    parser.add_argument("--seconds", type=float, help="stop after this long")
    parser.add_argument("--memory", type=int, metavar="BYTES", help="cap the table (64 MiB)")
    parser.add_argument("--threads", type=int, metavar="N", help="0 for one for each core (1)")
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_rules_arguments(parser, positional=False)


def _is_variant(name: str) -> bool:
    try:
        find_variant(argument_text(name))
    except RulesError:
        return False
    return not Path(name).is_file()


def _game(args: argparse.Namespace) -> AnyGame:
    game: AnyGame
    if args.file is not None and args.variant is None and _is_variant(args.file):
        args.variant, args.file = args.file, None
    if args.position is not None:
        game = game_at_position(args, args.seed or 0)
    elif args.file is None:
        if not names_rules(args):
            raise DominoError("give a saved game, or a variant for a fresh deal")
        game = new_game(any_rules_from(args), args.seed or 0, scorer_from(args))
    elif names_rules(args) or args.seed is not None:
        raise DominoError("a saved game has its own rules and deals: give it alone")
    else:
        scorer = scorer_from(args)
        game = read_file(args.file, lambda data: load_any_game(data, scorer))
    if args.moves is not None:
        return game.after_moves(args.moves)
    if game.is_over:
        raise DominoError("the match is over: choose a position with --moves N")
    return game


def _value_text(found: Solution | MoveValue) -> str:
    words = f"{found.value:+}" if found.exact else f"about {found.value:+}"
    return f"{words}, {_RESULTS[found.result]}" if found.result else words


def _print_position(game: Game) -> None:
    print(f"round {game.round}, scores {spaced(game.scores)}, seat {game.to_move} to move")
    for seat in range(game.rules.players):
        print(f"seat {seat}: {spaced(game.hand(seat) or ())}")
    print()


def run(args: argparse.Namespace) -> None:
    game = _game(args)
    if isinstance(game, tricks.Game):
        report_solution(game, args)
        return
    limits = {name: getattr(args, name) for name in ("nodes", "seconds", "memory", "threads")}
    if args.every_move:
        moves = analyze(game, **limits)
        if args.json:
            print_json([each.to_dict() for each in moves])
            return
        _print_position(game)
        print_table([("move", "value"), *((each.move, _value_text(each)) for each in moves)])
        return
    found = solve(game, **limits)
    if args.json:
        print_json(found.to_dict())
        return
    _print_position(game)
    estimate = f"no: {found.depth} placements ahead when the {found.stopped} ran out"
    print_table(
        [
            ("best", found.best),
            ("value", _value_text(found)),
            ("exact", "yes" if found.exact else estimate),
            ("line", spaced(found.line)),
            ("nodes", f"{found.nodes:,}"),
        ]
    )
