"""A whole game or one player's scoresheet, as one observer may look back on it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from .. import DominoError, Event, Game, LoadError, Scoresheet, View
from .files import load_game_or_view, read_file

if TYPE_CHECKING:
    from .._native import _ScorerLike

Observer = int | Literal["referee", "spectator"]


def load_record(data: bytes, scorer: _ScorerLike | None) -> Game | Scoresheet | View:
    """The most that a file holds: a whole game, one player's rounds, or one view."""
    with contextlib.suppress(LoadError):
        return Game.from_text(data, scorer)
    try:
        return Scoresheet(data, scorer)
    except LoadError as as_scoresheet:
        try:
            return load_game_or_view(data, scorer)
        except LoadError as as_game:
            # A game's complaint about a hand that is unknown would hide the real fault.
            lacks_hands = "needs every hand" in str(as_game)
            raise (as_scoresheet if lacks_hands else as_game) from None


def read_rounds(path: str, scorer: _ScorerLike | None) -> Game | Scoresheet:
    """The game or the scoresheet in a file. A view is refused, with the commands that read it."""

    def load(data: bytes) -> Game | Scoresheet:
        loaded = load_record(data, scorer)
        if not isinstance(loaded, View):
            return loaded
        if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            # Only its last round could be read, and this says why.
            return Scoresheet(data, scorer)
        raise LoadError(
            "this is one seat's view, and not a whole game: domino advise and domino render read it"
        )

    return read_file(path, load)


def observer_of(record: Game | Scoresheet, seat: Observer | None) -> Observer:
    """Whose eyes `--seat` asks for. A scoresheet has only its writer's."""
    if isinstance(record, Game):
        return "referee" if seat is None else seat
    own: Observer = "spectator" if record.seat is None else record.seat
    if seat not in (None, own):
        writer = "a spectator" if record.seat is None else f"seat {record.seat}"
        raise DominoError(f"--seat {seat} needs a whole game: this is what {writer} saw")
    return own


def after_moves(record: Game | Scoresheet, moves: int | None, observer: Observer) -> View:
    """The view after that many moves, or after all."""
    if isinstance(record, Scoresheet):
        return record.view if moves is None else record.after_moves(moves)
    return (record if moves is None else record.after_moves(moves)).view(observer)


def after_round(record: Game | Scoresheet, number: int, observer: Observer) -> View:
    """The view at the end of a round."""
    if isinstance(record, Scoresheet):
        return record.after_round(number)
    return record.after_round(number, observer)


def is_move(event: Event) -> bool:
    return event.move is not None and event.seat is not None


def events_until(record: Game | Scoresheet, moves: int | None) -> Iterator[Event]:
    """The events before the move that follows this many."""
    made = 0
    for event in record.events:
        made += is_move(event)
        if moves is not None and made > moves:
            return
        yield event
