"""Reading the files that a command names. `-` is standard input."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from .. import DominoError, Game, LoadError

if TYPE_CHECKING:
    from .._native import _ScorerLike

MOST_BYTES = 64 << 20
_Loaded = TypeVar("_Loaded")


def read_file(path: str, load: Callable[[bytes], _Loaded]) -> _Loaded:
    """What `load` makes of a file's contents. Its errors name the file."""
    if path == "-":
        data = sys.stdin.buffer.read(MOST_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise LoadError(f"{path}: the file is larger than {MOST_BYTES >> 20} MiB")
    try:
        return load(data)
    except DominoError as error:
        message = str(error).replace("as scorer=...", "as --scorer MODULE:NAME")
        raise type(error)(f"{path}: {message}") from None


def read_game(path: str, scorer: _ScorerLike | None) -> Game:
    """The saved game or transcript in a file."""
    return read_file(path, lambda text: Game.from_text(text, scorer))


def names_transcript(path: str) -> bool:
    """Whether a game saved under this name is a transcript, and not JSON."""
    return path.endswith(".txt")


def game_text(path: str, game: Game) -> str:
    """The game in the format that this name asks for."""
    return game.to_transcript() if names_transcript(path) else game.to_json()
