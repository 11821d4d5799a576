"""Dominoes played as cards: Texas 42, Moon, Tien Gow and Pai Gow.

>>> from domino_engine import tricks
>>> game = tricks.Game("texas-42", seed=1)
>>> events = game.play("bid:31")
>>> game.bid.value
31

The classes have the names and the words of the layout games' classes. Tiles, errors, `Bot`,
`advise`, `simulate` and `tournament` are those of `domino_engine` itself.
"""

from typing import Literal, NamedTuple

# Loading the native module provides `_tricks`.
from . import _native  # noqa: F401
from ._tricks import (
    Client,
    Event,
    Game,
    HandAdvice,
    Move,
    MoveValue,
    Rules,
    Solution,
    Step,
    TrumpAdvice,
    Variant,
    View,
    advise_hand,
    analyze,
    options,
    solve,
    strength,
    tile_name,
    tiles_svg,
    tiles_text,
    variants,
)

__all__ = [
    "Bid",
    "Client",
    "Event",
    "Game",
    "HandAdvice",
    "Move",
    "MoveValue",
    "Rules",
    "Solution",
    "Step",
    "Trick",
    "TrumpAdvice",
    "Variant",
    "View",
    "advise_hand",
    "analyze",
    "options",
    "solve",
    "strength",
    "tile_name",
    "tiles_svg",
    "tiles_text",
    "variants",
]


class Bid(NamedTuple):
    """The highest bid of an auction."""

    seat: int
    value: int
    """Points in 42, and tricks or 21 in Moon."""
    kind: Literal["ordinary", "plunge", "splash"]


class Trick(NamedTuple):
    """A trick of the round on the table, finished or not."""

    moves: list[tuple[int, Move]]
    """Each seat that has played to it, with its move, from the lead on."""
    winner: int
    """The seat that took it, or is taking it so far."""
    worth: int
    """Points in 42, stacks in Tien Gow, and 1 in Moon."""
    complete: bool
