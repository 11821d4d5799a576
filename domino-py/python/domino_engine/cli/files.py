"""Reading the files that a command names. `-` is standard input."""

from __future__ import annotations

import contextlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from .. import DominoError, Game, LoadError, View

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
        raise type(error)(f"{path}: {error}") from None


def _is_view_json(data: bytes) -> bool:
    with contextlib.suppress(ValueError, RecursionError):
        fields = json.loads(data)
        return isinstance(fields, dict) and "observer" in fields
    return False


def load_game_or_view(data: bytes, scorer: _ScorerLike | None) -> Game | View:
    """A whole game, or else one seat's view: its JSON, or a transcript with unknown hands."""
    try:
        return Game.from_text(data, scorer)
    except LoadError:
        if _is_view_json(data):
            return View.from_json(data, scorer)
        with contextlib.suppress(LoadError):
            return View.from_text(data, scorer)
        raise


def load_game(data: bytes, scorer: _ScorerLike | None) -> Game:
    """A saved game or a transcript. A view is refused, with the commands that read it."""
    loaded = load_game_or_view(data, scorer)
    if isinstance(loaded, View):
        raise LoadError(
            "this is one seat's view, and not a whole game: domino advise and domino render read it"
        )
    return loaded


def read_game(path: str, scorer: _ScorerLike | None) -> Game:
    """The saved game or transcript in a file."""
    return read_file(path, lambda data: load_game(data, scorer))


def names_transcript(path: str) -> bool:
    """Whether a game saved under this name is a transcript, and not JSON."""
    return path.endswith(".txt")


def game_text(path: str, game: Game) -> str:
    """The game in the format that this name asks for."""
    return game.to_transcript() if names_transcript(path) else game.to_json()
