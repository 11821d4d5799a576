"""Events in words, with the players' names."""

import itertools
import re
from collections.abc import Iterator, Sequence

from .. import Event, Rules
from .._families import AnyEvent, AnyRules

YOU = "You"

_SUBJECT = re.compile(r"\b(seat|side) (\d)\b")
_VERBS = (
    *("play", "draw", "roll", "score", "land", "win", "move", "end", "resign", "forfeit"),
    *("bid", "plunge", "name", "take", "put", "split", "show", "lose"),
)
_PLURALS = {"is": "are", "has": "have", "passes": "pass", "goes": "go", "splashes": "splash"}
_PLURALS |= {f"{verb}s": verb for verb in _VERBS}


def _winning_counts(rules: Rules, later: Sequence[Event]) -> bool:
    """Whether winning a round gave anything, to judge by the events after its end."""
    of_this_round = itertools.takewhile(lambda event: event.kind != "round-started", later)
    # Every side scores its own pips, whoever has won.
    prizes = (event.points for event in of_this_round if "own-pips" not in (event.reasons or []))
    return rules.next_lead == "winner" or any(prizes)


def _moves_this_round(events: Sequence[Event]) -> list[Event]:
    backwards = itertools.takewhile(lambda event: event.kind != "round-started", reversed(events))
    return [event for event in backwards if event.move and event.seat is not None][::-1]


def _pass_in_words(event: Event, rules: Rules, earlier: Sequence[Event]) -> str:
    """A pass may be a choice, which shows no lack."""
    moves = _moves_this_round(earlier)
    if rules.pass_lead and not moves:
        return f"{event} the lead"
    seats = [move.seat for move in moves]
    is_first_turn = len(list(itertools.groupby(seats))) <= rules.players
    if rules.opening_run and is_first_turn and seats[-1:] == [event.seat]:
        return f"seat {event.seat} ends the opening run"
    return str(event)


def narrate_all(
    events: Sequence[Event], rules: Rules, names: Sequence[str], earlier: Sequence[Event] = ()
) -> Iterator[str]:
    """A sentence for each event of a round, or of a move that came after the events `earlier`.

    A win that gives nothing is not told.
    """
    for place, event in enumerate(events):
        text = str(event)
        is_win = event.kind == "round-ended" and event.winner is not None
        if is_win and not _winning_counts(rules, events[place:]):
            text = text.partition(",")[0]
        elif event.kind == "passed":
            text = _pass_in_words(event, rules, [*earlier, *events[:place]])
        yield as_sentence(text, event, rules, names)


def narrate(event: Event, rules: Rules, names: Sequence[str]) -> str:
    """The event as a sentence. The seat named `YOU` is addressed."""
    return as_sentence(str(event), event, rules, names)


def _in_plural(predicate: str, event: AnyEvent, *, is_you: bool) -> str:
    """What is said of a subject, in the plural. A scorer's own label stays as it is."""
    verb, space, rest = predicate.lstrip().partition(" ")
    rest = re.sub(r", and has (-?\d+)$", r", and have \1", rest)
    rest = re.sub(r": it needs (\d+ to open)$", rf": {'you' if is_you else 'they'} need \1", rest)
    if isinstance(event, Event) and event.label is None:
        rest = rest.replace("its own", "your own" if is_you else "their own")
    return f" {_PLURALS.get(verb, verb)}{space}{rest}"


def as_sentence(text: str, event: AnyEvent, rules: AnyRules, names: Sequence[str]) -> str:
    """What is said of an event, with names in place of its seat or side."""
    if subject := _SUBJECT.search(text):
        number = int(subject[2])
        seats = range(number, rules.players, rules.sides) if subject[1] == "side" else [number]
        who = " and ".join("you" if names[seat] == YOU else names[seat] for seat in seats)
        before = text[: subject.start()]
        after = text[subject.end() :]
        if event.kind == "marked" and who == "you":
            return f"Your train{after}."
        if who == "you" or len(seats) > 1:
            after = _in_plural(after, event, is_you="you" in who.split())
        text = before + who + after
    return f"{text[0].upper()}{text[1:]}."
