"""Draw a saved game or a transcript as SVG."""

import argparse

from ..files import read_game
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, scorer_from
from ..streams import argument_text


def _observer(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a saved game or a transcript; - to read stdin"
    )
    add_output_argument(
        parser, "-o", "--output", metavar="SVG", default="-", help="the file to write"
    )
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--moves", type=int, metavar="N", help="the position after this many moves")
    moment.add_argument("--round", type=int, metavar="N", help="the end of this round")
    parser.add_argument(
        "--seat",
        type=_observer,
        default="referee",
        help="show only what this seat, or a spectator, sees",
    )
    parser.add_argument("--part", choices=["scene", "table", "board"], default="scene")
    parser.add_argument("--width", type=int, help="the table's width in half tiles")
    parser.add_argument("--names", metavar="ANN,BO", help="the players' names, by seat")
    add_scorer_argument(parser)


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file, scorer_from(args))
    if args.moves is not None:
        game = game.after_moves(args.moves)
    view = game.view(args.seat) if args.round is None else game.after_round(args.round, args.seat)
    names = argument_text(args.names).split(",") if args.names else None
    args.output.write(view.svg(args.part, names=names, width=args.width))
