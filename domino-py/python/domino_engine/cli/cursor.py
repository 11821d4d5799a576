"""Stepping through a game from its start, at a cost that does not grow with its length."""

from collections.abc import Iterable, Iterator

from .. import Event, Game, Scoresheet
from .._families import AnyView
from .record import EventT, Observer, after_moves, is_move


def _deal_again(cursor: Game, game: Game, events: list[Event]) -> None:
    """Give `cursor` the deal of the round of `game` that has these events."""
    ended = game.after_round(cursor.round + 1, "referee")
    hands = [ended.dealt(seat) or [] for seat in range(game.rules.players)]
    drawn = [event.tile for event in events if event.kind == "drew" and event.tile is not None]
    starters = (event.tile for event in events if event.kind == "placed" and event.seat is None)
    # The first event has the leader as dealt, who may since have passed the lead.
    cursor.deal(hands, drawn + (ended.boneyard or []), next(starters, None), events[0].leader)


def rounds_of(events: Iterable[EventT]) -> list[list[EventT]]:
    """A game's events, round by round."""
    rounds: list[list[EventT]] = []
    for event in events:
        if event.kind == "round-started":
            rounds.append([])
        rounds[-1].append(event)
    return rounds


def positions(game: Game) -> Iterator[Game]:
    """The game after each placement, a starter's too. One object is moved on and given again."""
    cursor = Game(game.rules, manual=True, scores=game.starting_scores, scorer=game.scorer)
    for number, events in enumerate(rounds_of(game.events), 1):
        # A round that repeats a deal has dealt itself.
        if cursor.round < number:
            _deal_again(cursor, game, events)
        for event in events:
            if event.dice is not None:
                cursor.roll(*event.dice)
            elif event.move is not None and event.seat is not None:
                cursor.play(event.move)
            if event.kind == "placed":
                yield cursor


def _was_dealt(game: Game) -> bool:
    """Whether `positions` can deal it again, as it cannot a game from a position."""
    return "\nposition " not in game.after_moves(0).to_transcript()


def views_after_placements(
    record: Game | Scoresheet, observer: Observer
) -> Iterator[AnyView | None]:
    """The view after each tile is laid; None for all but the last tile of a position."""
    if isinstance(record, Game) and _was_dealt(record):
        yield from (game.view(observer) for game in positions(record))
        return
    events = record.events
    moves = 0
    for event, following in zip(events, [*events[1:], None], strict=True):
        moves += is_move(event)
        if event.kind == "placed":
            has_more = following and following.kind == "placed" and not is_move(following)
            yield None if has_more else after_moves(record, moves, observer)
