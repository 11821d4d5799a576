"""Events in words, with the players' names."""

import itertools
import re
from collections.abc import Iterator, Sequence

from .. import Event, Rules

YOU = "You"

_SUBJECT = re.compile(r"\b(seat|side) (\d)\b")
_PLURALS = {"is": "are", "has": "have", "passes": "pass"} | {
    f"{verb}s": verb for verb in ("play", "draw", "roll", "score", "land", "win", "move")
}


def _winning_counts(rules: Rules, later: Sequence[Event]) -> bool:
    """Whether winning a round gave anything, to judge by the events after its end."""
    of_this_round = itertools.takewhile(lambda event: event.kind != "round-started", later)
    # Every side scores its own pips, whoever has won.
    prizes = (event.points for event in of_this_round if event.reasons != ["own-pips"])
    return rules.next_lead == "winner" or any(prizes)


def narrate_all(events: Sequence[Event], rules: Rules, names: Sequence[str]) -> Iterator[str]:
    """A sentence for each event of a move or a round. A win that gives nothing is not told."""
    for place, event in enumerate(events):
        is_win = event.kind == "round-ended" and event.winner is not None
        if is_win and not _winning_counts(rules, events[place:]):
            yield f"{str(event).partition(',')[0].capitalize()}."
        else:
            yield narrate(event, rules, names)


def narrate(event: Event, rules: Rules, names: Sequence[str]) -> str:
    """The event as a sentence. The seat named `YOU` is addressed."""
    text = str(event)
    if subject := _SUBJECT.search(text):
        number = int(subject[2])
        seats = range(number, rules.players, rules.sides) if subject[1] == "side" else [number]
        who = " and ".join("you" if names[seat] == YOU else names[seat] for seat in seats)
        before, after = text[: subject.start()], text[subject.end() :]
        if event.kind == "marked" and who == "you":
            return f"Your train{after}."
        if who == "you" or len(seats) > 1:
            after = " ".join(_PLURALS.get(word, word) for word in after.split(" "))
            after = after.replace("its own", "your own" if "you" in who.split() else "their own")
        text = before + who + after
    return f"{text[0].upper()}{text[1:]}."
