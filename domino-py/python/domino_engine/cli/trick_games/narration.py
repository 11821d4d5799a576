"""The events of a trick game in words, with the players' names."""

from collections.abc import Sequence

from ...tricks import Event, Move, Rules, tile_name
from ..narration import as_sentence

SUITS = ("blanks", "ones", "twos", "threes", "fours", "fives", "sixes")


def tile_names(move: Move) -> str:
    """The Chinese tiles of a move by their English names, in the form that can be typed."""
    names = [tile_name(tile) or str(tile) for tile in move.tiles]
    hands = [names[:2], names[2:]] if move.kind == "split" else [names]
    return " / ".join("+".join(hand) for hand in hands)


def _contract(move: Move) -> str:
    suit = str(move).removeprefix("trump:")
    if suit in ("nello", "none"):
        return "plays nello" if suit == "nello" else "plays with no trumps"
    return f"names {SUITS[int(suit)] if suit.isdecimal() else suit} as trumps"


def _trick(worth: int, rules: Rules) -> str:
    if not (rules.is_chinese or rules.teams):
        return "takes the trick"
    unit = "stack" if rules.is_chinese else "point"
    return f"takes the trick: {worth} {unit}{'' if worth == 1 else 's'}"


def _in_words(event: Event, rules: Rules) -> str:
    move = event.move
    if event.kind == "round-started":
        part = "is the banker" if rules.is_chinese else "bids first"
        return f"round {event.round} starts: seat {event.leader} {part}"
    if move is not None and move.kind == "contract":
        return f"seat {event.seat} {_contract(move)}"
    if move is not None and move.tiles and rules.is_chinese:
        return f"{event} ({tile_names(move)})"
    if event.worth is not None:
        return f"seat {event.seat} {_trick(event.worth, rules)}"
    return str(event)


def narrate(event: Event, rules: Rules, names: Sequence[str]) -> str:
    """The event as a sentence. The seat named `YOU` is addressed."""
    return as_sentence(_in_words(event, rules), event, rules, names)
