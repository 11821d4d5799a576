"""Mark each mistake in a saved game, with its cost and the better move.

Moves are judged with hindsight, every tile in sight, unless --no-hindsight is given. A
judgement that the solver cannot prove is marked as an estimate.
"""

import argparse

from ... import review
from ..files import read_game
from ..output import add_json_argument, print_json
from ..own_code import add_scorer_argument, scorer_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game or transcript, or - to read one")
    parser.add_argument(
        "--no-hindsight",
        dest="hindsight",
        action="store_false",
        help="judge from what each player could see",
    )
    parser.add_argument("--nodes", type=int, help="the most positions for one move (10 million)")
    parser.add_argument("--seconds", type=float, help="the most time for the whole game")
    add_scorer_argument(parser)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file, scorer_from(args))
    found = review(game, hindsight=args.hindsight, nodes=args.nodes, seconds=args.seconds)
    if args.json:
        print_json(found.to_dict())
    else:
        print(found)
