"""Events in words, with the players' names."""

import re
from collections.abc import Sequence

from .. import Event, Rules

YOU = "You"

_SUBJECT = re.compile(r"\b(seat|side) (\d)\b")
_PLURALS = {"is": "are", "has": "have", "passes": "pass"} | {
    f"{verb}s": verb for verb in ("play", "draw", "roll", "score", "land", "win", "move")
}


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
