"""Where `domino play` keeps its match, without ever writing over another."""

import errno
import itertools
import os
import sys
import tempfile
from pathlib import Path

from .. import DominoError, Game
from .files import write_game


class SaveFile:
    """The file of one match. It has no name until the player gives one, or leaves."""

    def __init__(self, game: Game, save: str | None, resumed: str | None) -> None:
        self._game = game
        # A transcript may have been typed up by hand, and saving would drop its comments.
        self._path = resumed if resumed and resumed.endswith(".json") else None
        self._own = {os.path.realpath(resumed)} if resumed else set()
        if save is not None:
            self.save(save)

    def save(self, path: str | None = None) -> str:
        """Save now, and from now on, to this file or the usual one. Returns its name."""
        path = path or self._path or self._unused_name(Path())
        if path == "-":
            raise DominoError("a saved game shows every hand: name a file for it")
        is_taken = Path(path).is_file() and Path(path).stat().st_size > 0
        if is_taken and os.path.realpath(path) not in self._own:
            raise FileExistsError(
                errno.EEXIST, "it exists: choose another name, or resume it", path
            )
        write_game(path, self._game)
        self._path = path
        self._own.add(os.path.realpath(path))
        return path

    def keep_up(self) -> None:
        """Save if the match has a file. A failure is reported, and play goes on."""
        if self._path is not None:
            try:
                self.save()
            except OSError as error:
                print(f"Cannot save to {error.filename}: {error.strerror}.", file=sys.stderr)

    def save_on_leaving(self) -> str | None:
        """Save wherever that works, unless the match is over and never had a file."""
        if self._game.is_over and self._path is None:
            return None
        try:
            return self.save()
        except OSError:
            return self.save(self._unused_name(Path(tempfile.gettempdir())))

    def _unused_name(self, directory: Path) -> str:
        stem = f"domino-{self._game.rules.variant}"
        names = (f"{stem}-{n}.json" if n > 1 else f"{stem}.json" for n in itertools.count(1))
        return next(
            str(directory / name) for name in names if not os.path.lexists(directory / name)
        )
