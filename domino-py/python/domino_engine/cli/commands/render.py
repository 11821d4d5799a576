"""Draw a saved game, a transcript or a seat's view as SVG."""

import argparse
import json
from typing import Any

from ... import DominoError, Game, LoadError, View
from ..files import load_game_or_view, read_file
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, scorer_from
from ..streams import argument_text


def _observer(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _screen(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal()):
        raise argparse.ArgumentTypeError("write a width and a height, as in 390x600")
    return int(width), int(height)


def _captions(data: bytes) -> dict[str, str]:
    try:
        captions = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise LoadError(f"the captions are not JSON: {error}") from None
    if not isinstance(captions, dict) or not all(isinstance(it, str) for it in captions.values()):
        raise LoadError('the captions must be an object of texts, as in {"won": "Gana {name}"}')
    return captions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a saved game, a transcript or a view; - to read stdin"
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
        help="show only what this seat, or a spectator, sees",
    )
    parser.add_argument("--part", choices=["scene", "table", "board"], default="scene")
    parser.add_argument("--width", type=int, help="the table's width in half tiles")
    parser.add_argument("--screen", type=_screen, metavar="WxH", help="the size to fit, as 390x600")
    parser.add_argument("--train-rows", action="store_true", help="give each train a row")
    parser.add_argument("--captions", metavar="FILE", help="words to write instead, as JSON")
    parser.add_argument("--names", metavar="ANN,BO", help="the players' names, by seat")
    add_scorer_argument(parser)


def _view_of(game: Game, args: argparse.Namespace) -> View:
    seat: Any = "referee" if args.seat is None else args.seat
    if args.moves is not None:
        game = game.after_moves(args.moves)
    return game.view(seat) if args.round is None else game.after_round(args.round, seat)


def _as_saved(view: View, args: argparse.Namespace) -> View:
    """A view has no other moment and no other seat to show."""
    flags = [flag for flag in ("moves", "round") if getattr(args, flag) is not None]
    if args.seat not in (None, view.seat):
        flags.append("seat")
    if flags:
        raise DominoError(f"--{flags[0]} needs a whole game: {args.file} is one seat's view")
    return view


def run(args: argparse.Namespace) -> None:
    scorer = scorer_from(args)
    loaded = read_file(args.file, lambda data: load_game_or_view(data, scorer))
    view = _view_of(loaded, args) if isinstance(loaded, Game) else _as_saved(loaded, args)
    names = argument_text(args.names).split(",") if args.names else None
    captions = read_file(args.captions, _captions) if args.captions else None
    svg = view.svg(
        args.part,
        names=names,
        width=args.width,
        screen=args.screen,
        train_rows=args.train_rows,
        captions=captions,
    )
    args.output.write(svg)
