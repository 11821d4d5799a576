"""A game as one seat saw it, for saving. It is made from that seat's views and events alone."""

from collections.abc import Iterator

from .. import Event, Game
from .output import spaced

# The lines at the top of a transcript that say which game it is, and give nothing away.
_PUBLIC_HEADINGS = ("defaults ", "rules ", "custom ", "scorer ")


def _step(event: Event) -> str | None:
    """A roll or a move, as a transcript has it."""
    if event.seat is None:
        return None
    if event.dice is not None:
        return f"{event.seat}: roll={event.dice[0]},{event.dice[1]}"
    if event.kind == "drew" and event.tile is not None:
        return f"{event.seat}: draw={event.tile}"
    return None if event.move is None else f"{event.seat}: {event.move}"


def _lines(game: Game, seat: int) -> Iterator[str]:
    yield f"# As seat {seat} saw it."
    heading = game.to_transcript().partition("\n\n")[0].splitlines()
    yield from (line for line in heading if line.startswith(_PUBLIC_HEADINGS))
    if any(game.starting_scores):
        yield f"scores {spaced(game.starting_scores)}"
    view = None
    for event in (event.seen_by(seat) for event in game.events):
        if event.round is not None:
            if view is not None:
                yield f"scores {spaced(view.scores)}"
            view = game.after_round(event.round, seat)
            yield f"\nround {event.round}"
            yield f"leader {event.leader}"
        elif event.kind == "dealt" and view is not None and event.seat is not None:
            # The event says whether the hand was seen, and the view has the order of its rows.
            hand = None if event.tiles is None else view.dealt(event.seat)
            yield f"hand {event.seat}: {'?' if hand is None else spaced(hand)}"
        elif event.kind == "placed" and event.seat is None:
            yield f"starter {event.tile}"
        elif event.kind == "revealed":
            yield f"# {event}"
        elif step := _step(event):
            yield step
    if view is not None and view.round_end is not None:
        yield f"# The scores are now {spaced(view.scores)}."


def seat_transcript(game: Game, seat: int) -> str:
    """A transcript with `?` for the hands that were hidden, and no seed, key or boneyard."""
    return "\n".join(_lines(game, seat))
