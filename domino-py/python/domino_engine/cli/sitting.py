"""One person's sitting at a match in the terminal. All that it prints comes from their view."""

import contextlib
import hashlib
import importlib
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from .. import Bot, DominoError, Event, Game, Move, Variant, View, bot_levels
from .._text import printable
from ..puzzles import longest_line
from .how_to_play import print_how_to_play
from .narration import YOU, narrate_all
from .output import print_wrapped, terminal_width
from .save_file import SaveFile
from .typed_move import read_typed_move

_HELP = """\
  3-5@R        place a tile: the 3 touches the end R, and the 5 is left showing
  3-5          the same, where the tile has only one place to go
  2, #2        the move with that number; Enter alone makes a forced move
  draw, pass   when you cannot place a tile
  hint         what the strongest bot would do with your tiles
  undo         take back your last move
  table        draw the table again
  rules        how this game is played
  save [FILE]  save now, and after every turn
  quit         save and leave"""

# Ample for any dealt hand, and a bound for one that has drawn half the set.
_LINE_NODES = 5_000_000


class Sitting:
    """Asks one seat for its moves, and lets bots make the rest."""

    def __init__(
        self, game: Game, seat: int, levels: Mapping[int, str], save_file: SaveFile, *, ascii: bool
    ) -> None:
        self._game, self._seat, self._levels = game, seat, levels
        self._save_file, self._ascii = save_file, ascii
        self._names = [YOU if s == seat else f"Bot {s}" for s in range(game.rules.players)]
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(_HELP),
            "hint": self._hint,
            "undo": self._undo,
            "table": self._show,
            "rules": lambda: print_how_to_play(game.rules),
            "save": self._save,
            "quit": self._quit,
        }
        self._commands |= {"?": self._commands["help"], "q": self._quit, "exit": self._quit}

    def play(self) -> None:
        """Go on until the match is over. Leaving early raises `EOFError`."""
        game = self._game
        self._welcome()
        while game.phase == "move":
            if game.to_move == self._seat:
                self._save_file.keep_up()
                self._show()
                self._ask_until_moved()
            else:
                seat = game.to_move or 0
                self._tell(game.play(self._choose(self._levels[seat], game.view(seat))))
        self._show()
        if not game.is_over:
            print(f"This game was dealt by hand, and cannot go on until its next {game.phase}.")

    def _welcome(self) -> None:
        if sys.stdin.isatty():
            # Loading it gives `input` the arrow keys and a history.
            with contextlib.suppress(ImportError):
                importlib.import_module("readline")
        variant = Variant(self._game.rules.variant)
        bots = ", ".join(f"{self._names[seat]} ({level})" for seat, level in self._levels.items())
        print_wrapped(f"{variant.title}. {variant.summary}")
        print_wrapped(f"You play with {bots}. Type `rules` to learn the game, or `help`.")
        print()
        if self._game.move_count == 0:
            self._tell(self._game.events)

    def _choose(self, level: str, view: View) -> Move:
        # A seed for each move makes a resumed game go on as the first sitting would have.
        moment = (self._game.key or b"") + self._game.move_count.to_bytes(8, "little")
        return Bot(level, int.from_bytes(hashlib.sha256(moment).digest()[:8], "little")).choose(
            view
        )

    def _tell(self, events: Sequence[Event]) -> None:
        seen = [event.seen_by(self._seat) for event in events]
        sentences = narrate_all(seen, self._game.rules, self._names)
        for event, sentence in zip(seen, sentences, strict=True):
            if event.round is not None and event.round > 1:
                ended = self._game.after_round(event.round - 1, self._seat)
                print(f"\n{self._picture(ended, 'table')}")
                print("=" * min(terminal_width(), 72))
            if event.kind != "dealt":
                print_wrapped(sentence)

    def _picture(self, view: View, part: Literal["scene", "table"] = "scene") -> str:
        return view.text(part, names=self._names, columns=terminal_width(), ascii=self._ascii)

    def _show(self) -> None:
        view = self._game.view(self._seat)
        print(f"\n{self._picture(view)}", end="")
        if moves := view.legal_moves():
            menu = "  ".join(f"{number})\N{NBSP}{move}" for number, move in enumerate(moves, 1))
            print_wrapped(
                menu + ("  (press\N{NBSP}Enter)" if len(moves) == 1 else ""), "Moves: ", " " * 7
            )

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
                    events = self._game.play(read_typed_move(self._game.view(self._seat), typed))
                    break
            except DominoError as error:
                print_wrapped(printable(f"{error}."))
        print()
        self._tell(events)

    def _hint(self) -> None:
        view, level = self._game.view(self._seat), bot_levels()[-1]
        print(f"The {level} bot's move would be {self._choose(level, view)}.")
        for end in view.ends:
            if end.name == f"T{self._seat}":
                best = longest_line(view.hand() or [], end.number, nodes=_LINE_NODES)
                line = f"Your longest line{'' if best.exact else ' found'} from {end.number}"
                print_wrapped(f"{line}: {best.chain or 'none'}.")

    def _undo(self) -> None:
        if all(step.seat != self._seat for step in self._game.history):
            raise DominoError("You have made no move to take back")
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
