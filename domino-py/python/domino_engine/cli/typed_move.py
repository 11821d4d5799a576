"""A move as it is typed at the prompt: in notation, by its tile, or by its number in the menu."""

import re
from collections.abc import Sequence
from typing import TypeVar

from .. import Move, ParseError, Tile, View, tricks
from .output import print_wrapped

_VERB = re.compile(r"^(play|place)\s+", re.IGNORECASE)
_MENU_NUMBER = re.compile(r"#?([1-9]\d*)\)?")
_Move = TypeVar("_Move", Move, tricks.Move)


def print_menu(moves: Sequence[object], *, is_whole: bool = True) -> None:
    """Print the moves with their numbers. Unless `is_whole`, there are others too."""
    menu = "  ".join(f"{number})\N{NBSP}{move}" for number, move in enumerate(moves, 1))
    is_forced = is_whole and len(moves) == 1
    print_wrapped(menu + ("  (press\N{NBSP}Enter)" if is_forced else ""), "Moves: ", " " * 7)


def without_verb(typed: str) -> str:
    """`6-4` for `play 6-4`."""
    return _VERB.sub("", typed)


def _held_tile(hand: Sequence[Tile], digits: str) -> Tile | None:
    """The tile in hand that these two digits name, if any."""
    if len(digits) != 2 or not digits.isdecimal():
        return None
    tile = Tile(int(digits[0]), int(digits[1]))
    return tile if tile in hand else None


def numbered_move(moves: Sequence[_Move], hand: Sequence[Tile], typed: str) -> _Move | None:
    """The move with this number in the menu. Digits that are also a tile in hand are refused."""
    menu = {str(number): move for number, move in enumerate(moves, 1)}
    numbered = _MENU_NUMBER.fullmatch(typed)
    if not numbered or numbered[1] not in menu:
        return None
    move = menu[numbered[1]]
    tile = _held_tile(hand, typed)
    if tile is not None and not (isinstance(move, Move) and tile == move.tile):
        raise ParseError(f"Type #{typed} for the move {move}, or {tile} for that tile")
    return move


def read_typed_move(view: View, typed: str) -> Move:
    """The move meant, in a layout game."""
    moves = view.legal_moves()
    typed = without_verb(typed)
    if not typed and len(moves) == 1:
        return moves[0]
    if move := numbered_move(moves, view.hand() or [], typed):
        return move
    try:
        return view.read_move(typed)
    except ParseError:
        numbers = "1" if len(moves) == 1 else f"a number from 1 to {len(moves)}"
        raise ParseError(f"Type {numbers}, a move such as {moves[0]}, or `help`") from None
