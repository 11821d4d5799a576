"""`--position`, which stands in for a command's file."""

import argparse

from .. import DominoError, Game, View
from .own_code import scorer_from
from .rule_flags import names_rules, rules_from
from .streams import argument_text


def add_position_argument(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--position",
        metavar="LINE",
        help='start from a position, as in "block; table 6-6 6-3; hands 3-1 5-5 / 6-2; to-move 0"',
    )


def _line(args: argparse.Namespace) -> str:
    """The position, after any rules that the other arguments name."""
    if getattr(args, "file", None) is not None:
        raise DominoError("give a file or --position, not both")
    line = argument_text(args.position)
    has_rules = hasattr(args, "rules") and names_rules(args)
    return f"{rules_from(args)}; {line}" if has_rules else f"{line};"


def game_at_position(args: argparse.Namespace, seed: int | None) -> Game:
    """The game that starts at `--position`."""
    return Game.from_position(_line(args), seed=seed, scorer=scorer_from(args))


def view_at_position(args: argparse.Namespace, seat: int | None) -> View:
    """The view of `seat` at `--position`, or else of the seat whose tiles it gives."""
    return View.from_position(_line(args), seat, scorer=scorer_from(args))
