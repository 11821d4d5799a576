"""Reading the files that a command names. `-` is standard input."""

from __future__ import annotations

import contextlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from .. import DominoError, Game, LoadError, View
from .._families import AnyGame
from .._tricks import _is_of_trick_game

if TYPE_CHECKING:
    from .._native import _ScorerLike

MOST_BYTES = 64 << 20
ONLY_LAYOUT_GAMES = "is a trick game, and this command takes only layout games"
ONLY_A_VIEW = (
    "this is one seat's view, and not a whole game: domino advise and domino render read it"
)
_Loaded = TypeVar("_Loaded")
_Game = TypeVar("_Game")
_View = TypeVar("_View")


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


def is_of_trick_game(data: bytes) -> bool:
    """Whether a file of any format names a trick game."""
    return _is_of_trick_game(data)


def _is_view_json(data: bytes) -> bool:
    with contextlib.suppress(ValueError, RecursionError):
        fields = json.loads(data)
        return isinstance(fields, dict) and "observer" in fields
    return False


def load_either(
    data: bytes, load_game: Callable[[bytes], _Game], load_view: Callable[[bytes], _View]
) -> _Game | _View:
    """A whole game, or else one seat's view: its JSON, or a transcript with unknown hands."""
    try:
        return load_game(data)
    except LoadError:
        if _is_view_json(data):
            return load_view(data)
        with contextlib.suppress(LoadError):
            return load_view(data)
        raise


def load_game_or_view(data: bytes, scorer: _ScorerLike | None) -> Game | View:
    """The same for a layout game."""
    if is_of_trick_game(data):
        raise LoadError(f"this {ONLY_LAYOUT_GAMES}")
    return load_either(
        data, lambda text: Game.from_text(text, scorer), lambda text: View.from_text(text, scorer)
    )


def names_transcript(path: str) -> bool:
    """Whether a game saved under this name is a transcript, and not JSON."""
    return path.endswith(".txt")


def game_text(path: str, game: AnyGame) -> str:
    """The game in the format that this name asks for."""
    return game.to_transcript() if names_transcript(path) else game.to_json()
