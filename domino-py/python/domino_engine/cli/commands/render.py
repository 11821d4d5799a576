"""Draw a saved game, a transcript, a seat's view or a position as SVG."""

import argparse
import json

from ... import DominoError, LoadError, tricks
from ..._families import AnyView
from ..files import read_file
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, scorer_from
from ..position_flag import add_position_argument, game_at_position, view_at_position
from ..record import Record, after_moves, after_round, load_record, observer_of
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
        "file",
        nargs="?",
        metavar="FILE",
        help="a saved game, a transcript or a view; - to read stdin",
    )
    add_position_argument(parser)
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


def _view_of(record: Record, args: argparse.Namespace) -> AnyView:
    observer = observer_of(record, args.seat)
    if args.round is None:
        return after_moves(record, args.moves, observer)
    return after_round(record, args.round, observer)


def _as_saved(view: AnyView, args: argparse.Namespace) -> AnyView:
    """A view has no other moment and no other seat to show."""
    flags = [flag for flag in ("moves", "round") if getattr(args, flag) is not None]
    if args.position is None and args.seat not in (None, view.seat):
        flags.append("seat")
    if flags:
        raise DominoError(
            f"--{flags[0]} needs a whole game: {args.file or 'this'} is one seat's view"
        )
    return view


def _load(args: argparse.Namespace) -> Record | AnyView:
    if args.position is not None:
        hides_tiles = "?" in args.position
        return view_at_position(args, args.seat) if hides_tiles else game_at_position(args, 0)
    if args.file is None:
        raise DominoError("give a file or --position")
    scorer = scorer_from(args)
    return read_file(args.file, lambda data: load_record(data, scorer))


def run(args: argparse.Namespace) -> None:
    loaded = _load(args)
    view = _as_saved(loaded, args) if isinstance(loaded, AnyView) else _view_of(loaded, args)
    own_names = None if isinstance(loaded, AnyView) else loaded.names or None
    names = argument_text(args.names).split(",") if args.names else own_names
    captions = read_file(args.captions, _captions) if args.captions else None
    options = {"names": names, "width": args.width, "screen": args.screen, "captions": captions}
    if args.train_rows:
        if isinstance(view, tricks.View):
            raise DominoError(f"{view.rules.variant} has no trains: leave out --train-rows")
        options["train_rows"] = True
    args.output.write(view.svg(args.part, **options))
