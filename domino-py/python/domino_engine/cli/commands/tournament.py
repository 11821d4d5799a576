"""Have every bot meet every other, and rate them.

examples:
  domino tournament muggins --bots random casual greedy skilled
  domino tournament block --players 3 --bots mine:heaviest greedy --matches 600 --markdown
"""

import argparse

from ... import SimulationError, tournament
from ..output import add_json_argument, print_json
from ..own_code import add_scorer_argument, read_bot, scorer_from
from ..rule_flags import add_rules_arguments
from ..run_flags import LEVELS, add_run_arguments, bot_names
from ..starting_point import add_start_arguments, rules_and_start


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"two or more of {LEVELS}, or MODULE:NAME"
    parser.add_argument("--bots", nargs="+", required=True, metavar="BOT", help=about)
    parser.add_argument(
        "--matches", type=int, default=200, metavar="N", help="for each meeting (default: 200)"
    )
    add_run_arguments(parser)
    add_start_arguments(parser)
    parser.add_argument("--markdown", action="store_true", help="print the table as Markdown")
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    names = bot_names(args)
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise SimulationError(f"{twice} is named twice: name each bot once")
    scorer = scorer_from(args)
    rules, start = rules_and_start(args, scorer)
    standings = tournament(
        rules,
        {name: read_bot(name) for name in names},
        args.matches,
        args.seed,
        args.threads,
        scorer=scorer,
        start_from=start,
        progress=args.progress,
    )
    if args.json:
        print_json(standings.to_dict())
    else:
        print(standings.to_markdown() if args.markdown else standings)
