"""No argument, however wrong, gives anything worse than an ordinary exception."""

import inspect
import itertools
import random

import pytest

import domino_engine as de
from domino_engine import puzzles


def odd_values():
    return [
        *(None, True, -1, 0, 1, 9, 255, 256, 2**31, 2**63, 2**64, -(10**40), 1.5, float("nan")),
        *(
            "",
            "6-4",
            "\ud800",
            "x" * 10_000,
            b"\xff",
            [],
            [[]],
            [None],
            [-1, -1],
            (0, 0),
            {},
            object(),
        ),
        *(itertools.count(), itertools.repeat("6-4"), de.Tile(12, 12), de.Move("12-12@T7")),
    ]


def subjects():
    game = de.Game("mexican-train", seed=1)
    over = de.Game("blitz", seed=1)
    over.play_out("random")
    return {
        "game": game,
        "manual": de.Game("three-rows", manual=True),
        "over": over,
        "view": game.view(0),
        "rules": game.rules,
        "event": game.events[1],
        "tile": de.Tile(6, 4),
        "move": de.Move("pass"),
        "bot": de.Bot("random", 1),
        "puzzle": puzzles.SquarePuzzle.known(),
        "chain": puzzles.Chain([]),
    }


def calls_of(subject):
    members = (getattr(subject, name) for name in dir(subject) if not name.startswith("_"))
    return [type(subject), *filter(callable, members)]


def abuse(call):
    """Tries every odd value as the first argument, and a seeded mix as the others."""
    rng = random.Random(1)
    parameters = [p for p in inspect.signature(call).parameters.values() if p.kind != p.VAR_KEYWORD]
    for first in odd_values() * 3 if parameters else [None]:
        values, positional, named = odd_values(), [], {}
        for place, parameter in enumerate(parameters):
            value = first if place == 0 else rng.choice(values)
            if parameter.name == "nodes":
                named["nodes"] = 1000
            elif (
                parameter.default is parameter.empty or parameter.kind == parameter.POSITIONAL_ONLY
            ):
                positional.append(value)
            elif rng.random() < 0.4:
                named[parameter.name] = value
        try:
            call(*positional, **named)
        except (ValueError, TypeError) as error:
            assert 0 < len(str(error)) < 400


@pytest.mark.parametrize("name", subjects())
def test_methods(name):
    calls = calls_of(subjects()[name])
    assert len(calls) > 1
    for call in calls:
        abuse(call)


@pytest.mark.parametrize("name", puzzles.__all__)
def test_puzzles(name):
    abuse(getattr(puzzles, name))
