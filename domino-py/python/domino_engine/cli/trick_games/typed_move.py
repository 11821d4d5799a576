"""The moves of a trick game, as they are offered and typed at the prompt.

In an auction and when trumps are named there is no menu, so that a number is the bid or the suit.
"""

import contextlib

from ... import ParseError
from ...tricks import Move, View
from ..output import print_wrapped, spaced
from ..typed_move import numbered_move, print_menu, without_verb

_PREFIXES = {"auction": "bid:", "contract": "trump:"}
# Four tiles can be put down from eight in 70 ways.
_MOST_DOWNS_LISTED = 8


def _menu(view: View) -> list[Move]:
    """The moves that have a number."""
    if view.stage in _PREFIXES:
        return []
    moves = view.legal_moves()
    face_up = [move for move in moves if move.kind != "down"]
    downs = [move for move in moves if move.kind == "down"]
    return face_up + downs if len(downs) <= _MOST_DOWNS_LISTED else face_up


def _choices(view: View) -> str:
    """The bids or the trumps, as they can be typed."""
    prefix = _PREFIXES[view.stage or ""]
    return spaced(str(move).removeprefix(prefix) for move in view.legal_moves())


def _how_to_put_down(view: View) -> str:
    example = view.legal_moves()[-1]
    return f"put any {example.size} tiles down, as in {example}"


def print_moves(view: View) -> None:
    """Print what the seat may do, if it is to move."""
    moves = view.legal_moves()
    if not moves:
        return
    if view.stage in _PREFIXES:
        heading = "Your bid: " if view.stage == "auction" else "Name trumps: "
        forced = "  (press\N{NBSP}Enter)" if len(moves) == 1 else ""
        print_wrapped(_choices(view) + forced, heading, " " * len(heading))
        return
    menu = _menu(view)
    if menu:
        print_menu(menu, is_whole=len(menu) == len(moves))
    if len(menu) < len(moves):
        print_wrapped(f"{'Or' if menu else 'You cannot beat it:'} {_how_to_put_down(view)}.")


def _spellings(view: View, typed: str) -> list[str]:
    """What the text may be short for, the likeliest first."""
    if view.stage in _PREFIXES:
        return [_PREFIXES[view.stage or ""] + typed, typed]
    word, _, rest = typed.replace(":", " ", 1).partition(" ")
    is_down = word.lower() == "down"
    tiles = rest if is_down else typed
    # Tiles alone are put down where nothing else can be done with them.
    must_put_down = all(move.kind == "down" for move in view.legal_moves())
    prefix = "down:" if is_down or must_put_down else ""
    joined = "/".join("+".join(hand.replace("+", " ").split()) for hand in tiles.split("/"))
    return [prefix + tiles, prefix + joined]


def _what_to_type(view: View) -> str:
    if view.stage in _PREFIXES:
        return f"Type one of {_choices(view)}, or `help`"
    count = len(_menu(view))
    numbers = {0: "", 1: "1, "}.get(count, f"a number from 1 to {count}, ")
    return f"Type {numbers}a move such as {view.legal_moves()[0]}, or `help`"


def read_typed_move(view: View, typed: str) -> Move:
    """The move meant."""
    moves = view.legal_moves()
    typed = without_verb(typed)
    if not typed and len(moves) == 1:
        return moves[0]
    if move := numbered_move(_menu(view), view.hand() or [], typed):
        return move
    for spelling in _spellings(view, typed):
        with contextlib.suppress(ParseError):
            return view.read_move(spelling)
    raise ParseError(_what_to_type(view))
