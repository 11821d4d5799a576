"""Rank your moves at a real table, and show where the unseen tiles are.

Name the variant and say what you have seen:

    domino advise block --hand "6-6 6-1 5-4 4-4 3-2 2-0 1-1" --moves "6-6 pass"
    domino advise texas-42 --hand "6-6 6-5 6-2 6-1 4-4 3-2 1-0" --moves "pass bid:30"

Or name a file (- for standard input): a transcript in which the other hands are ?, a view's
JSON, or a saved game, of which the seat to move is advised.
"""

import argparse
import textwrap
from pathlib import Path
from typing import Any

from ... import Advice, Beliefs, Bot, DominoError, View, advise, bot_levels, tricks
from ..._families import AnyView
from ..any_family import load_any_view
from ..files import read_file
from ..output import add_ascii_argument, add_json_argument, print_json, spaced, terminal_width
from ..own_code import add_scorer_argument, scorer_from
from ..position_flag import add_position_argument, view_at_position
from ..rule_flags import add_rules_arguments, any_rules_from, option_flags
from ..trick_games.advice import report_advice
from ..trick_games.seen import view_from_flags
from ..typed_scores import read_scores
from ..verdict import verdict

# A person can wait a fraction of a second for closer odds.
_EFFORT = 50
_TABLE_FLAGS = (
    *("seat", "hand", "moves", "drawn", "leader", "starter_tile"),
    *("scores", "round", "after", "corner_owners"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what you have seen").add_argument
    add("--seat", type=int, help="your seat, counted from 0 in the order of play (default: 0)")
    add(
        "--hand",
        action="append",
        metavar="TILES",
        help="the tiles that you were dealt; with open hands, give it once for each seat",
    )
    add("--moves", help='every move so far, as in "6-6 6-3@R draw=4-2 pass roll=5,3"')
    add(
        "--drawn",
        metavar="TILES",
        help="the tiles that you drew, if the moves do not name them, or the widow",
    )
    add("--leader", type=int, metavar="SEAT", help="who moved first, if the moves leave it open")
    add("--starter-tile", metavar="TILE", help="the tile that the deal put on the table")
    add("--scores", type=read_scores, help="when this round began, by side, as in 15,40 or 15-40")
    add("--round", type=int, help="counted from 1 (default: 1, or 2 if anyone has scored)")
    add("--after", metavar="ROUNDS", help='how the last rounds ended, as in "one-all tie"')
    add("--corner-owners", type=_owners, metavar="SIDES", help="in a race, as in 0,none,none")
    parser.add_argument("--nodes", type=int, help="how long to search (default: a million)")
    parser.add_argument("--threads", type=int, metavar="N", help="0 for one for each core (1)")
    parser.add_argument("--bot", choices=bot_levels(), help="name this bot's move, not the best")
    parser.add_argument("--seed", type=int, default=0, help="the adviser's seed (default: 0)")
    add_position_argument(parser)
    add_ascii_argument(parser)
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_rules_arguments(parser)


def _owners(text: str) -> list[int | None]:
    words = text.replace(",", " ").split()
    try:
        return [None if word.lower() == "none" else int(word) for word in words]
    except ValueError:
        raise argparse.ArgumentTypeError("give a side or none for each corner") from None


def _view(args: argparse.Namespace) -> AnyView:
    if args.position is not None:
        if given := [flag for flag in _TABLE_FLAGS[1:] if getattr(args, flag) is not None]:
            flag = given[0].replace("_", "-")
            raise DominoError(f"--{flag} does not go with --position, which states it all")
        return view_at_position(args, args.seat)
    name = args.variant
    scorer = scorer_from(args)
    if args.hand is None:
        if name is None or not (name == "-" or Path(name).suffix or Path(name).is_file()):
            raise DominoError("give a variant and your --hand, or a file: see domino advise --help")
        given = [flag for flag in (*_TABLE_FLAGS, "rules") if getattr(args, flag) is not None]
        if given := given + list(option_flags(args)):
            flag = given[0].replace("_", "-")
            raise DominoError(f"--{flag} goes with --hand: a file states its own rules and moves")
        return read_file(name, lambda text: load_any_view(text, scorer))
    rules = any_rules_from(args)
    if isinstance(rules, tricks.Rules):
        return view_from_flags(rules, args)
    only_own = len(args.hand) == 1
    return View(
        rules,
        args.seat or 0,
        args.hand[0] if only_own else None,
        args.moves,
        hands=None if only_own else args.hand,
        drawn=args.drawn,
        leader=args.leader,
        starter=args.starter_tile,
        scores=args.scores,
        round=args.round,
        after=args.after,
        corner_owners=args.corner_owners,
        scorer=scorer,
    )


def _report(view: View, advice: Advice | None, bot: Bot | None) -> dict[str, Any]:
    beliefs, seats = Beliefs(view, _EFFORT), range(view.rules.players)
    return {
        "move": advice and (bot.choose(view) if bot else advice.best.move),
        "bot": bot and bot.level,
        "advice": advice and advice.to_dict(),
        "seat": view.seat,
        "to_move": view.to_move,
        "phase": view.phase,
        "scores": view.scores,
        "legal_moves": view.legal_moves(),
        "exact": beliefs.exact,
        "odds": {
            str(tile): {
                "seats": [beliefs.probability(seat, tile) for seat in seats],
                "boneyard": beliefs.boneyard_probability(tile),
            }
            for tile in view.unseen
        },
        "lacks": [view.lacks(seat) for seat in seats],
    }


def _percent(chance: float) -> str:
    """Rounding must not make a doubt look like a certainty."""
    if chance == 0:
        return "-"
    return "<1%" if chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def _print_odds(view: View, report: dict[str, Any]) -> None:
    """One row for all the tiles that have the same odds."""
    hidden = [seat for seat in range(view.rules.players) if view.hand(seat) is None]
    if not hidden:
        return
    heads = [f"seat {seat}" for seat in hidden] + ["boneyard"] * (view.boneyard_size > 0)
    rows: dict[str, list[str]] = {}
    for tile, odds in reversed(report["odds"].items()):
        chances = [odds["seats"][seat] for seat in hidden] + [odds["boneyard"]]
        cells = (_percent(p).rjust(len(head)) for p, head in zip(chances, heads, strict=False))
        rows.setdefault("  ".join(cells), []).append(tile)
    print(f"\nWhere the unseen tiles are ({'exact' if report['exact'] else 'estimated'}):")
    print("  ".join([*heads, "tiles"]))
    for cells_text, tiles in rows.items():
        room = max(terminal_width() - len(cells_text) - 2, 20)
        for number, line in enumerate(textwrap.wrap(spaced(tiles), room, break_on_hyphens=False)):
            print(" " * len(cells_text) if number else cells_text, line, sep="  ")


def run(args: argparse.Namespace) -> None:
    view = _view(args)
    if args.json:
        # Scripts read `bot` as a level, and `move` as that bot's.
        args.bot = args.bot or bot_levels()[-1]
    if isinstance(view, tricks.View):
        report_advice(view, args)
        return
    advice = (
        advise(view, args.nodes, args.seed, threads=args.threads) if view.legal_moves() else None
    )
    report = _report(view, advice, args.bot and Bot(args.bot, args.seed))
    if args.json:
        print_json(report)
        return
    print(view.text(columns=terminal_width(), ascii=args.ascii).rstrip("\n"))
    _print_odds(view, report)
    if advice:
        print(f"\n{advice}")
    print(f"\n{verdict(report)}")
