"""The flags that say where simulated matches start."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from .. import SimulationError
from .._families import AnyGame, AnyRules
from .any_family import load_any_game_or_view
from .files import read_file
from .position_flag import add_position_argument, game_at_position, view_at_position
from .rule_flags import any_rules_from, names_rules

if TYPE_CHECKING:
    from .._native import _ScorerLike
    from .._simulation.start import StartLike


def add_start_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--scores`, `--start-from`, `--position` and `--seat`."""
    starts = parser.add_mutually_exclusive_group()
    starts.add_argument(
        "--scores", nargs="+", type=int, metavar="N", help="start from these scores, by side"
    )
    starts.add_argument(
        "--start-from",
        metavar="GAME",
        help="start from the game or the view in this file, under its rules",
    )
    add_position_argument(starts)
    parser.add_argument(
        "--seat",
        type=int,
        metavar="N",
        help="guess the tiles of that game which this seat can't see",
    )


def rules_and_start(
    args: argparse.Namespace, scorer: _ScorerLike | None
) -> tuple[AnyRules, StartLike | None]:
    """The `rules` and the `start_from` of a simulation."""
    if args.position is not None:
        is_whole = args.seat is None and "?" not in args.position
        given = game_at_position(args, args.seed) if is_whole else view_at_position(args, args.seat)
        return given.rules, given
    if args.start_from is None:
        if args.seat is not None:
            raise SimulationError("--seat needs a game to look at: give --start-from too")
        return any_rules_from(args), args.scores
    start = read_file(args.start_from, lambda data: load_any_game_or_view(data, scorer))
    if args.seat is not None:
        if isinstance(start, AnyGame):
            start = start.view(args.seat)
        elif start.seat != args.seat:
            raise SimulationError(
                f"{args.start_from} is already a view, and not seat {args.seat}'s"
            )
    return any_rules_from(args) if names_rules(args) else start.rules, start
