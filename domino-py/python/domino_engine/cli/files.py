"""Reading and writing the files that a command names. `-` is standard input or output."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .. import DominoError, Game, LoadError

_MOST_BYTES = 64 << 20
_Loaded = TypeVar("_Loaded")


def read_file(path: str, load: Callable[[bytes], _Loaded]) -> _Loaded:
    """What `load` makes of a file's contents. Its errors name the file."""
    if path == "-":
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise LoadError(f"{path}: the file is larger than {_MOST_BYTES >> 20} MiB")
    try:
        return load(data)
    except DominoError as error:
        raise type(error)(f"{path}: {error}") from None


def read_game(path: str) -> Game:
    """The saved game or transcript in a file."""
    return read_file(path, Game.from_text)


def write_game(path: str, game: Game) -> None:
    """Save a game: as a transcript if the name ends in .txt, and otherwise as JSON."""
    write_text(path, game.to_transcript() if path.endswith(".txt") else game.to_json())


def refuse_to_replace_game(path: str) -> None:
    """Fail if writing to `path` would destroy a saved game or a transcript."""
    if path == "-" or not Path(path).is_file():
        return
    try:
        game = read_game(path)
    except DominoError:
        return
    if game.round:
        raise DominoError(f"{path} holds a game: choose another name, or delete it first")


def write_text(path: str, text: str) -> None:
    """Write a file whole or not at all: whatever happens, it has its old text or the new."""
    text = text if text.endswith("\n") else text + "\n"
    if path == "-":
        sys.stdout.write(text)
    elif Path(path).exists() and not Path(path).is_file():
        # A pipe or a device must be written to, not replaced.
        Path(path).write_text(text, encoding="utf-8")
    else:
        try:
            _replace(Path(os.path.realpath(path)), text)
        except OSError as error:
            raise OSError(error.errno, error.strerror, path) from None


def _replace(target: Path, text: str) -> None:
    draft = target.with_name(f".domino-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
