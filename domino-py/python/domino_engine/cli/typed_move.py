"""A move as it is typed at the prompt: in notation, by its tile, or by its number in the menu."""

import re

from .. import Move, ParseError, Tile, View

_VERB = re.compile(r"^(play|place)\s+", re.IGNORECASE)
_MENU_NUMBER = re.compile(r"#?([1-9]\d*)\)?")


def _held_tile(view: View, digits: str) -> Tile | None:
    """The tile in hand that these two digits name, if any."""
    if len(digits) != 2 or not digits.isdecimal():
        return None
    tile = Tile(int(digits[0]), int(digits[1]))
    return tile if tile in (view.hand() or []) else None


def read_typed_move(view: View, typed: str) -> Move:
    """The move meant. Digits that are both a number in the menu and a tile in hand are refused."""
    moves = view.legal_moves()
    menu = {str(number): move for number, move in enumerate(moves, 1)}
    typed = _VERB.sub("", typed)
    if not typed and len(moves) == 1:
        return moves[0]
    numbered = _MENU_NUMBER.fullmatch(typed)
    if numbered and numbered[1] in menu:
        move = menu[numbered[1]]
        if (tile := _held_tile(view, typed)) is not None and tile != move.tile:
            raise ParseError(f"Type #{typed} for the move {move}, or {tile} for that tile")
        return move
    try:
        return view.read_move(typed)
    except ParseError:
        numbers = "1" if len(moves) == 1 else f"a number from 1 to {len(moves)}"
        raise ParseError(f"Type {numbers}, a move such as {moves[0]}, or `help`") from None
