"""Mark each mistake in a saved game, with its cost and the better move.

Moves are judged with hindsight, every tile in sight, unless --no-hindsight is given. A
judgement that the solver cannot prove is marked as an estimate. A scoresheet, with ? for the
other hands, is judged for its own seat, from what that seat could see.
"""

import argparse

from ... import DominoError, Scoresheet, review, tricks
from ..files import ONLY_LAYOUT_GAMES
from ..output import add_json_argument, print_json
from ..own_code import add_scorer_argument, scorer_from
from ..record import observer_of, read_rounds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game or transcript, or - to read one")
    parser.add_argument(
        "--no-hindsight",
        dest="hindsight",
        action="store_false",
        help="judge from what each player could see",
    )
    parser.add_argument("--seat", type=int, help="judge only this seat's moves")
    parser.add_argument("--nodes", type=int, help="the most positions for one move (10 million)")
    parser.add_argument("--seconds", type=float, help="the most time for the whole game")
    add_scorer_argument(parser)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> None:
    record = read_rounds(args.file, scorer_from(args))
    if isinstance(record, tricks.Game):
        raise DominoError(f"{record.rules.variant} {ONLY_LAYOUT_GAMES}")
    if isinstance(record, Scoresheet) and observer_of(record, args.seat) == "spectator":
        raise DominoError("this record gives no hand, so no move in it can be judged")
    found = review(
        record, hindsight=args.hindsight, nodes=args.nodes, seconds=args.seconds, seat=args.seat
    )
    if args.json:
        print_json(found.to_dict())
    else:
        print(found)
