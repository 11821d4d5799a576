"""Play many matches between bots, and report who wins.

examples:
  domino simulate muggins --bots greedy,random --matches 10000 --paired
  domino simulate block --players 3 --seed 1 --csv rows.csv
  domino simulate block --players 3 --seed 1 --replay 17 > game.json
"""

import argparse
import sys

from ... import Simulation, SimulationError
from ..output import add_json_argument, print_file, print_json
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, read_bot, scorer_from
from ..rule_flags import add_rules_arguments, rules_from
from ..run_flags import LEVELS, add_run_arguments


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
    add_output_argument(parser, "--csv", help="write a row for each match; - prints them")
    parser.add_argument(
        "--replay", type=int, metavar="N", help="print only match N, as a saved game; needs --seed"
    )
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    bots = [read_bot(name) for name in ",".join(args.bots).split(",")]
    simulation = Simulation(
        rules_from(args),
        bots if len(bots) > 1 else bots[0],
        args.seed,
        paired=args.paired,
        scorer=scorer_from(args),
    )
    if args.replay is not None:
        if args.seed is None:
            raise SimulationError("--replay needs the --seed of the run that had the match")
        print_file(simulation.replay(args.replay).to_json())
        return
    csv = None if args.csv is None else args.csv.stream()
    summary = simulation.run(args.matches, threads=args.threads, csv=csv, progress=args.progress)
    if csv is sys.stdout:
        print(summary, file=sys.stderr)
    elif args.json:
        print_json(summary.to_dict())
    else:
        print(summary)
