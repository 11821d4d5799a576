"""A sitting at a match in the terminal. It prints only what whoever is looking may see."""

import abc
import contextlib
import importlib
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, Literal

from .. import DominoError, advise
from .._families import AnyGame, AnyRules, AnyView, find_variant
from .._text import printable
from .how_to_play import print_how_to_play, print_introduction
from .narration import YOU
from .opponent import Opponent
from .output import print_wrapped, terminal_width
from .save_file import SaveFile

_COMMANDS = """\
  hint         your moves, each with its chance of winning the match
  undo         take back your last move
  table        draw the table again
  rules        how this game is played
  save [FILE]  save now, and after every turn
  quit         save and leave"""

# Wipes the screen and what has scrolled off it. Elsewhere, blank lines push the tiles out of sight.
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_BLANK_LINES = 60


def _names(game: AnyGame, seats: Sequence[int]) -> list[str]:
    def usual(seat: int) -> str:
        if seat not in seats:
            return f"Bot {seat}"
        return YOU if len(seats) == 1 else f"Player {seat}"

    return game.names or [usual(seat) for seat in range(game.rules.players)]


class Sitting(abc.ABC):
    """Asks the people for their moves, and lets bots make the rest. Each family has a subclass."""

    _HOW_TO_MOVE: ClassVar[str]
    """The lines of `help` that tell how to type a move."""

    def __init__(
        self,
        game: AnyGame,
        rules: AnyRules,
        seats: Sequence[int],
        bots: Mapping[int, Opponent],
        save_file: SaveFile,
        *,
        ascii: bool,
    ) -> None:
        self._game = game
        # Unlike the game's own, these have any title.
        self._rules = rules
        self._seats = seats
        self._is_shared = len(seats) > 1
        # Whose eyes are on the screen. Between the turns of people who share it, everyone's are.
        self._seat = None if self._is_shared else seats[0]
        # How many events there were when that person took the screen.
        self._turn_began = 0
        self._bots = bots
        self._save_file = save_file
        self._ascii = ascii
        self._names = _names(game, seats)
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(self._HOW_TO_MOVE, _COMMANDS, sep="\n"),
            "hint": self._hint,
            "undo": self._undo,
            "table": self._show,
            "rules": lambda: print_how_to_play(rules),
            "save": self._save,
            "quit": self._quit,
        }
        self._commands |= {"?": self._commands["help"], "q": self._quit, "exit": self._quit}

    def play(self) -> None:
        """Go on until the match is over. Leaving early raises `EOFError`."""
        self._welcome()
        try:
            self._take_turns()
        finally:
            with contextlib.suppress(OSError):
                self._leave_screen()

    def _take_turns(self) -> None:
        game = self._game
        while game.phase == "move":
            if game.to_move != self._seat:
                self._leave_screen()
            if game.to_move in self._seats:
                self._save_file.keep_up()
                if self._seat is None:
                    self._hand_over(game.to_move or 0)
                self._show()
                self._ask_until_moved()
            else:
                first = len(game.events)
                game.play(self._bots[game.to_move or 0].choose(game))
                self._tell(first)
        self._leave_screen()
        self._show()
        if not game.is_over:
            print(f"This game was dealt by hand, and cannot go on until its next {game.phase}.")

    def _hand_over(self, seat: int) -> None:
        """Wait until only the next person is looking."""
        input(f"\n{self._names[seat]} is next. When nobody else can see, press Enter. ")
        self._seat = seat
        self._turn_began = len(self._game.events)

    def _leave_screen(self) -> None:
        """Take a person's tiles off a screen that is shared, and tell everyone of their turn."""
        if not self._is_shared or self._seat is None:
            return
        self._seat = None
        print(_CLEAR if sys.stdout.isatty() else "\n" * _BLANK_LINES, end="", flush=True)
        self._tell(self._turn_began)

    def _introduce(self) -> None:
        print_introduction(self._rules)

    def _welcome(self) -> None:
        if sys.stdin.isatty():
            # Loading it gives `input` the arrow keys and a history.
            with contextlib.suppress(ImportError):
                importlib.import_module("readline")
        bots = ", ".join(f"{self._names[seat]} ({bot.name})" for seat, bot in self._bots.items())
        self._introduce()
        people = [self._names[seat] for seat in self._seats]
        company = f"You play with {bots}." if bots else ""
        if self._is_shared:
            company = f"{' and '.join(people)} share this screen. {company}".rstrip()
        print_wrapped(f"{company} Type `rules` to learn the game, or `help`.")
        print()
        if self._game.move_count == 0:
            self._tell(0)

    @abc.abstractmethod
    def _sentences(self, first: int) -> Iterable[str]:
        """A sentence for each event from this one on, as whoever is looking saw it."""

    @abc.abstractmethod
    def _offer(self) -> None:
        """Print the moves of the person who is looking, if they have any."""

    @abc.abstractmethod
    def _play_typed(self, typed: str) -> None:
        """Make the move that was typed."""

    def _tell(self, first: int) -> None:
        """Narrate the events from this one on."""
        events = self._game.events[first:]
        for place, sentence in enumerate(self._sentences(first)):
            event = events[place]
            if event.round is not None and first + place > 0:
                ended = self._game.after_round(event.round - 1, self._seat)
                print(f"\n{self._picture(ended, 'table')}")
                print("=" * min(terminal_width(), 72))
            if event.kind != "dealt":
                print_wrapped(sentence)

    def _picture(self, view: AnyView, part: Literal["scene", "table"] = "scene") -> str:
        picture = view.text(part, names=self._names, columns=terminal_width(), ascii=self._ascii)
        # A view knows only its variant, whose title heads the scene.
        usual = find_variant(self._rules.variant).title
        if self._rules.title and picture.startswith(usual):
            return self._rules.title + picture.removeprefix(usual)
        return picture

    def _show(self) -> None:
        print(f"\n{self._picture(self._game.view(self._seat))}", end="")
        self._offer()

    def _ask_until_moved(self) -> None:
        while True:
            typed = input("> ").strip()
            word, _, rest = typed.partition(" ")
            try:
                if word.lower() == "save" and rest:
                    self._save(rest.strip())
                elif typed.lower() in self._commands:
                    self._commands[typed.lower()]()
                else:
                    first = len(self._game.events)
                    self._play_typed(typed)
                    break
            except DominoError as error:
                print_wrapped(printable(f"{error}."))
        # Once the turn has passed, a shared screen is cleared, and then everyone is told.
        if not self._is_shared or self._game.to_move == self._seat:
            print()
            self._tell(first)

    def _hint(self) -> None:
        advice = advise(self._game.view(self._seat))
        print(f"{advice}\nAdvice: {advice.best.move}")

    def _undo(self) -> None:
        if all(step.seat != self._seat for step in self._game.history):
            raise DominoError("You have made no move to take back")
        if self._is_shared and len(self._game.events) <= self._turn_began:
            raise DominoError("On a shared screen, a move stands once the turn has passed")
        while (step := self._game.undo()).seat != self._seat:
            pass
        print(f"You take back {step.move}.")
        self._save_file.keep_up()
        self._show()

    def _save(self, path: str | None = None) -> None:
        try:
            saved = self._save_file.save(path and str(Path(path).expanduser()))
        except (OSError, RuntimeError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            print_wrapped(printable(f"Cannot save to {path or 'a file'}: {reason}."))
        else:
            print(printable(f"Saved to {saved}."))

    def _quit(self) -> None:
        raise EOFError
