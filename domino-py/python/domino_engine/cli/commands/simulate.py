"""Play many matches between bots, and report who wins.

examples:
  domino simulate muggins --bots greedy,random --matches 10000 --paired
  domino simulate block --players 3 --seed 1 --csv rows.csv
  domino simulate block --players 3 --seed 1 --replay 17 > game.json
  domino simulate muggins --per move --parquet moves.parquet
  domino simulate --start-from game.json --seat 0
"""

import argparse
import sys
from typing import Any

from ... import DominoError, Simulation, SimulationError
from ..._simulation.files import require_parquet
from ..output import add_json_argument, print_file, print_json
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, read_bot, scorer_from
from ..rule_flags import add_rules_arguments
from ..run_flags import LEVELS, add_run_arguments, bot_names
from ..starting_point import add_start_arguments, rules_and_start

# The flag cannot be --rows, which is an option of the rules.
_ROWS_PER = {"match": "matches", "round": "rounds", "move": "moves"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        nargs="+",
        default=["greedy"],
        metavar="BOT",
        help=f"one for all, or one for each seat or side: {LEVELS}, or MODULE:NAME"
        " (default: greedy)",
    )
    parser.add_argument("--matches", type=int, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--paired", action="store_true", help="replay each deal, seats rotated")
    add_run_arguments(parser)
    add_start_arguments(parser)
    parser.add_argument("--per", choices=_ROWS_PER, help="what each row tells of (default: match)")
    add_output_argument(parser, "--csv", help="write the rows as CSV; - prints them")
    add_output_argument(parser, "--parquet", help="write the rows as Parquet; needs pyarrow")
    parser.add_argument(
        "--replay", type=int, metavar="N", help="print only match N, as a saved game; needs --seed"
    )
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_rules_arguments(parser)


def _row_arguments(args: argparse.Namespace) -> dict[str, Any]:
    if args.csv is None and args.parquet is None:
        if args.per is not None:
            raise SimulationError("--per needs a file to write: give --csv or --parquet")
        return {}
    arguments: dict[str, Any] = {"rows": _ROWS_PER[args.per or "match"]}
    if args.csv is not None:
        arguments["csv"] = args.csv.stream()
    if args.parquet is not None:
        try:
            require_parquet()
        except ImportError as error:
            raise DominoError(str(error)) from None
        target = args.parquet.stream()
        arguments["parquet"] = sys.stdout.buffer if args.parquet.is_stdout else target
    return arguments


def run(args: argparse.Namespace) -> None:
    bots = [read_bot(name) for name in bot_names(args)]
    scorer = scorer_from(args)
    rules, start = rules_and_start(args, scorer)
    simulation = Simulation(
        rules,
        bots if len(bots) > 1 else bots[0],
        args.seed,
        paired=args.paired,
        scorer=scorer,
        start_from=start,
    )
    if args.replay is not None:
        if args.seed is None:
            raise SimulationError("--replay needs the --seed of the run that had the match")
        print_file(simulation.replay(args.replay).to_json())
        return
    summary = simulation.run(
        args.matches, threads=args.threads, progress=args.progress, **_row_arguments(args)
    )
    if any(file is not None and file.is_stdout for file in (args.csv, args.parquet)):
        print(summary, file=sys.stderr)
    elif args.json:
        print_json(summary.to_dict())
    else:
        print(summary)
