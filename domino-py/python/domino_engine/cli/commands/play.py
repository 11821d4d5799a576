"""Play a match against bots.

Type a move or its number. `help` lists the rest: hint, undo, save, quit.
However you leave, an unfinished match is saved, and --resume goes on with it.
"""

import argparse
import contextlib
import shlex
import signal
import threading
from collections.abc import Iterator

from ... import Bot, DominoError, Game, bot_levels
from ..files import read_game
from ..output import add_ascii_argument
from ..rule_flags import add_rules_arguments, names_rules, rules_from
from ..save_file import SaveFile
from ..sitting import Sitting

_DEFAULT_VARIANT = "block"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_arguments(parser)
    parser.add_argument(
        "--bots",
        metavar="LEVELS",
        help=f"one level, or one for each other seat with commas between: {', '.join(bot_levels())}"
        " (default: the last)",
    )
    parser.add_argument("--seat", type=int, default=0, help="your seat (default: 0)")
    parser.add_argument("--seed", type=int, help="repeat the same deals")
    parser.add_argument("--save", metavar="FILE", help="save here after every turn")
    parser.add_argument("--resume", metavar="FILE", help="go on with a saved game")
    add_ascii_argument(parser)


def _game(args: argparse.Namespace) -> Game:
    if args.resume is None:
        return Game(rules_from(args, _DEFAULT_VARIANT), args.seed)
    if names_rules(args) or args.seed is not None:
        raise DominoError("a resumed game has its own rules and deals: give only --resume FILE")
    return read_game(args.resume)


def _levels(bots: str | None, players: int, seat: int) -> dict[int, str]:
    others = [other for other in range(players) if other != seat]
    levels = [Bot(name).level for name in bots.split(",")] if bots else bot_levels()[-1:]
    if len(levels) not in (1, len(others)):
        raise DominoError(f"--bots names {len(levels)}: give one level, or {len(others)} by seat")
    return dict(zip(others, levels * len(others), strict=False))


@contextlib.contextmanager
def _hanging_up_as_interrupt() -> Iterator[None]:
    """A closed terminal or a `kill` should save the game, as Ctrl-C does."""
    names = ("SIGHUP", "SIGTERM") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = [signal.signal(number, signal.default_int_handler) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


def run(args: argparse.Namespace) -> None:
    game = _game(args)
    game.view(args.seat)
    levels = _levels(args.bots, game.rules.players, args.seat)
    save_file = SaveFile(game, args.save, args.resume)
    try:
        with _hanging_up_as_interrupt():
            Sitting(game, args.seat, levels, save_file, ascii=args.ascii).play()
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        # This comes before any printing, because the terminal may be gone.
        path = save_file.save_on_leaving()
    if path is not None and game.is_over:
        print(f"The match is saved. To see it again: domino replay {shlex.quote(path)}")
    elif path is not None:
        command = ["domino", "play", "--resume", path]
        command += ["--seat", str(args.seat)] if args.seat else []
        command += ["--bots", args.bots] if args.bots else []
        print(f"\nThe match is saved. To go on: {shlex.join(command)}")
