"""Where `domino play` keeps its match, without ever writing over another."""

import contextlib
import errno
import itertools
import os
import re
import sys
import tempfile
from pathlib import Path

from .. import DominoError
from .._families import AnyGame
from .._text import printable
from . import atomic
from .files import MOST_BYTES, game_text
from .output_file import OutputFile, as_file_contents


def _contents(path: str) -> bytes:
    """What a file holds. One that is absent, like a pipe or a device, holds nothing to lose."""
    if not Path(path).is_file():
        return b""
    with Path(path).open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _announce(message: str) -> None:
    # The terminal may be gone, which must not keep the match from being saved.
    with contextlib.suppress(OSError):
        print(printable(message))


class SaveFile:
    """The file of one match. It has no name until the player gives one, or leaves.

    A file is replaced only while it holds what this object last read from it or wrote to it.
    """

    def __init__(self, game: AnyGame, title: str | None = None) -> None:
        self._game = game
        self._title = title or ""
        self._path: str | None = None
        # By real path: the contents that may be replaced.
        self._own: dict[str, set[bytes]] = {}

    def resume_from(self, path: str, contents: bytes) -> None:
        """Note that the match was loaded from these contents of this file."""
        if path == "-":
            return
        self._own[os.path.realpath(path)] = {contents}
        # A transcript may have been typed up by hand, and saving would drop its comments.
        if path.endswith(".json") and contents.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            self._path = path

    def start_in(self, output: OutputFile) -> None:
        """Save to the file of `--save`, now and from now on."""
        if output.force and not output.is_stdout:
            self._own[os.path.realpath(output.path)] = {_contents(output.path)}
        self.save(output.path)

    def save(self, path: str | None = None) -> str:
        """Save now, and from now on, to this file or the usual one. Returns its name."""
        path = path or self._path
        if path is None:
            return self._save_as_new(Path(self._usual_name()))
        if path == "-":
            raise DominoError("a saved game shows every hand: name a file for it")
        was_own = os.path.realpath(path) in self._own
        try:
            return self._write(path)
        except FileExistsError:
            if not was_own:
                raise
        beside = self._save_as_new(Path(path))
        _announce(f"{path} was changed by something else, so this match is now in {beside}.")
        return beside

    def keep_up(self) -> None:
        """Save if the match has a file. A failure is reported, and play goes on."""
        if self._path is not None:
            try:
                self.save()
            except OSError as error:
                failure = f"Cannot save to {error.filename}: {error.strerror}."
                print(printable(failure), file=sys.stderr)

    def save_on_leaving(self) -> str:
        """Save wherever that works: in its file, beside it, here, or among temporary files."""
        with contextlib.suppress(OSError):
            return self.save()
        for name in filter(None, [self._path, self._usual_name()]):
            with contextlib.suppress(OSError):
                return self._save_as_new(Path(name))
        return self._save_as_new(Path(tempfile.gettempdir(), self._usual_name()))

    def _usual_name(self) -> str:
        # The title comes from a file, so only its plain letters and digits may shape a path.
        words = re.findall(r"[a-z0-9]+", self._title.lower()) if self._title.isascii() else []
        return f"domino-{'-'.join(words) or self._game.rules.variant}.json"

    def _save_as_new(self, wanted: Path) -> str:
        """Save under this name or, if it is taken, the first free one with a number."""
        numbered = (f"{wanted.stem}-{number}{wanted.suffix}" for number in itertools.count(2))
        names = itertools.chain([wanted.name], numbered)
        while True:
            path = str(wanted.parent / next(names))
            if not os.path.lexists(path):
                # Another run may take the name first.
                with contextlib.suppress(FileExistsError):
                    return self._write(path)

    def _write(self, path: str) -> str:
        data = as_file_contents(game_text(path, self._game))
        real_path = os.path.realpath(path)

        def check() -> None:
            own = self._own.get(real_path, set())
            if _contents(path) not in {b"", *own}:
                message = "it exists: choose another name, or resume it"
                raise FileExistsError(errno.EEXIST, message, path)
            # A signal may end the write just before the file is replaced, or just after.
            self._own[real_path] = {data, *own}

        atomic.write(path, data, check)
        self._own[real_path] = {data}
        self._path = path
        return path
