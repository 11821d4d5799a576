"""Play a match against bots.

Type a move or its number. `help` lists the rest: hint, undo, save, quit.
However you leave, the match is saved, and --resume goes on with it.

Several people can share the terminal, as in --seat 0,1 --names Ann,Bo. The screen is cleared
between their turns.
"""

import argparse
import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType

from ... import DominoError, Game, bot_levels, tricks
from ..._families import AnyGame, AnyRules
from ..any_family import load_any_game, new_game
from ..files import read_file
from ..layout_sitting import LayoutSitting
from ..opponent import Opponent
from ..output import add_ascii_argument, shell_command
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, scorer_from
from ..position_flag import add_position_argument, game_at_position
from ..rule_flags import add_rules_arguments, any_rules_from, names_rules
from ..save_file import SaveFile
from ..sitting import Sitting
from ..streams import argument_text
from ..trick_games.sitting import TrickSitting

_DEFAULT_VARIANT = "block"


def _seats(text: str) -> list[int]:
    try:
        seats = [int(word) for word in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError("give a seat, or several as in 0,2") from None
    if len(set(seats)) < len(seats):
        raise argparse.ArgumentTypeError("give each seat once")
    return seats


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_arguments(parser)
    parser.add_argument(
        "--bots",
        metavar="LEVELS",
        help=f"one bot, or one for each other seat with commas between: {', '.join(bot_levels())}"
        " (the default), or MODULE:NAME",
    )
    parser.add_argument(
        "--seat",
        type=_seats,
        help="your seat (default: 0), or several, as in 0,2, for people who take turns here",
    )
    parser.add_argument(
        "--names",
        metavar="ANN,BO",
        help="the people's names; without --seat, they take the first seats",
    )
    add_position_argument(parser)
    parser.add_argument("--seed", type=int, help="repeat the same deals")
    add_output_argument(parser, "--save", help="save here after every turn")
    parser.add_argument("--resume", metavar="FILE", help="go on with a saved game")
    add_scorer_argument(parser)
    add_ascii_argument(parser)


def _open(args: argparse.Namespace) -> tuple[AnyGame, AnyRules, SaveFile]:
    """The game, its rules with any title, and its file."""
    scorer = scorer_from(args)
    game: AnyGame
    if args.resume is None and args.position is not None:
        game = game_at_position(args, args.seed)
        return game, game.rules, SaveFile(game)
    if args.resume is None:
        rules = any_rules_from(args, _DEFAULT_VARIANT)
        game = new_game(rules, args.seed, scorer)
        return game, rules, SaveFile(game, rules.title)
    if names_rules(args) or args.seed is not None or args.position is not None:
        raise DominoError("a resumed game has its own rules and deals: give only --resume FILE")
    game, contents = read_file(args.resume, lambda data: (load_any_game(data, scorer), data))
    save_file = SaveFile(game)
    save_file.resume_from(args.resume, contents)
    return game, game.rules, save_file


def _seat_people(game: AnyGame, args: argparse.Namespace) -> list[int]:
    """The seats of the people, whose names go into the game."""
    names = argument_text(args.names).split(",") if args.names else []
    players = game.rules.players
    if len(names) > players:
        raise DominoError(f"--names has {len(names)}, but there are {players} players")
    seats: list[int] = args.seat or list(range(len(names) or 1))
    for seat in seats:
        game.view(seat)
    if len(names) == len(seats):
        named = dict(zip(seats, names, strict=True))
        others = game.names or [f"Bot {seat}" for seat in range(players)]
        game.names = [named.get(seat, other) for seat, other in enumerate(others)]
    elif len(names) == players:
        game.names = names
    elif names:
        raise DominoError(f"--names has {len(names)}: give one for each --seat, or for all seats")
    return seats


def _opponents(bots: str | None, players: int, seats: list[int]) -> dict[int, Opponent]:
    others = [other for other in range(players) if other not in seats]
    levels = bots.split(",") if bots else ["expert"]
    if len(levels) not in (1, len(others)):
        raise DominoError(f"--bots names {len(levels)}: give one level, or {len(others)} by seat")
    return {
        other: Opponent(name) for other, name in zip(others, levels * len(others), strict=False)
    }


@contextlib.contextmanager
def _signals_handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Handle Ctrl-C, a closed terminal and `kill` alike."""
    is_main = threading.current_thread() is threading.main_thread()
    names = ("SIGINT", "SIGHUP", "SIGTERM") if is_main else ()
    with contextlib.ExitStack() as stack:
        for number in (getattr(signal, name) for name in names if hasattr(signal, name)):
            # A shell shields its background jobs from Ctrl-C, which is meant for another.
            if number != signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _play_and_save(sitting: Sitting, save_file: SaveFile) -> str:
    is_leaving = False

    def leave(_number: int, _frame: FrameType | None) -> None:
        # Only the first signal counts: a second one must not cut the saving short.
        nonlocal is_leaving
        if not is_leaving:
            is_leaving = True
            raise KeyboardInterrupt

    with _signals_handled_by(leave):
        try:
            with contextlib.suppress(EOFError, KeyboardInterrupt):
                sitting.play()
        finally:
            is_leaving = True
            # This comes before any printing, because the terminal may be gone.
            path = save_file.save_on_leaving()
    return path


def run(args: argparse.Namespace) -> None:
    game, rules, save_file = _open(args)
    seats = _seat_people(game, args)
    opponents = _opponents(args.bots, game.rules.players, seats)
    if args.save is not None:
        save_file.start_in(args.save)
    kind = TrickSitting if isinstance(game, tricks.Game) else LayoutSitting
    sitting = kind(game, rules, seats, opponents, save_file, ascii=args.ascii)
    path = _play_and_save(sitting, save_file)
    if path.startswith("-"):
        path = f"./{path}"
    game_words = [path, "--scorer", args.scorer] if args.scorer else [path]
    if game.is_over:
        replay = shell_command("domino", "replay", *game_words)
        print(f"The match is saved. To see it again: {replay}")
        if isinstance(game, Game):
            print(f"To review its mistakes: {shell_command('domino', 'analyze', *game_words)}")
    else:
        command = ["domino", "play", "--resume", *game_words]
        command += ["--seat", ",".join(map(str, seats))] if seats != [0] else []
        command += ["--bots", args.bots] if args.bots else []
        print(f"\nThe match is saved. To go on: {shell_command(*command)}")
