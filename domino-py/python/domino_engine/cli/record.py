"""A whole game or one player's scoresheet, as one observer may look back on it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, TypeVar

from .. import DominoError, Game, LoadError, Scoresheet, tricks
from .._families import AnyEvent, AnyGame, AnyView
from .any_family import load_any_game_or_view
from .files import ONLY_A_VIEW, is_of_trick_game, load_game_or_view, read_file

if TYPE_CHECKING:
    from .._native import _ScorerLike

Observer = int | Literal["referee", "spectator"]
Record = AnyGame | Scoresheet
EventT = TypeVar("EventT", bound=AnyEvent)


def load_record(data: bytes, scorer: _ScorerLike | None) -> Record | AnyView:
    """The most that a file holds: a whole game, one player's rounds, or one view."""
    if is_of_trick_game(data):
        return load_any_game_or_view(data, scorer)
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


def read_rounds(path: str, scorer: _ScorerLike | None) -> Record:
    """The game or the scoresheet in a file. A view is refused, with the commands that read it."""

    def load(data: bytes) -> Record:
        loaded = load_record(data, scorer)
        if not isinstance(loaded, AnyView):
            return loaded
        is_json = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
        if not (is_json or isinstance(loaded, tricks.View)):
            # Only its last round could be read, and this says why.
            return Scoresheet(data, scorer)
        raise LoadError(ONLY_A_VIEW)

    return read_file(path, load)


def observer_of(record: Record, seat: Observer | None) -> Observer:
    """Whose eyes `--seat` asks for. A scoresheet has only its writer's."""
    if isinstance(record, AnyGame):
        return "referee" if seat is None else seat
    own: Observer = "spectator" if record.seat is None else record.seat
    if seat not in (None, own):
        writer = "a spectator" if record.seat is None else f"seat {record.seat}"
        raise DominoError(f"--seat {seat} needs a whole game: this is what {writer} saw")
    return own


def after_moves(record: Record, moves: int | None, observer: Observer) -> AnyView:
    """The view after that many moves, or after all."""
    if isinstance(record, Scoresheet):
        return record.view if moves is None else record.after_moves(moves)
    return (record if moves is None else record.after_moves(moves)).view(observer)


def after_round(record: Record, number: int, observer: Observer) -> AnyView:
    """The view at the end of a round."""
    if isinstance(record, Scoresheet):
        return record.after_round(number)
    return record.after_round(number, observer)


def is_move(event: AnyEvent) -> bool:
    """Whether a seat moved. A starter has no seat, and a split that is shown was made earlier."""
    return event.move is not None and event.seat is not None and event.kind != "revealed"


def events_until(events: Iterable[EventT], moves: int | None) -> Iterator[EventT]:
    """The events before the move that follows this many."""
    made = 0
    for event in events:
        made += is_move(event)
        if moves is not None and made > moves:
            return
        yield event
