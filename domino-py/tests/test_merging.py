"""Summaries merge only if they had the same bots and scorer."""

import functools
import os
import subprocess
import sys

import numpy as np
import pytest

import domino_engine as de


def nth(view, place):
    moves = view.legal_moves()
    return moves[int(place) % len(moves)]


def closure(place):
    return lambda view: nth(view, place)


class Nth:
    def __init__(self, place):
        self.place = place

    def choose(self, view):
        return nth(view, np.sum(self.place))


def part(bot, start, **settings):
    return de.simulate("blitz", bot, 2, 1, start=start, **settings)


@pytest.mark.parametrize(
    "make",
    [
        closure,
        Nth,
        lambda place: Nth(np.array([place])),
        lambda place: Nth(place).choose,
        lambda place: functools.partial(nth, place=place),
        lambda place: de.BotFactory(lambda seed: Nth(place)),
        lambda place: [lambda view: nth(view, 0), lambda view: nth(view, -1)][place],
        lambda place: eval("lambda view: nth(view, PLACE)", {"nth": nth, "PLACE": place}),
    ],
)
def test_bots_that_share_a_name_are_told_apart(make):
    first = de.Summary.from_json(part(make(0), 0).to_json())
    assert first.merge(part(make(0), 2)).matches == 4
    other = part(make(1), 2)
    assert first.bot_names == other.bot_names and "#" not in f"{first} {first!r}"
    with pytest.raises(de.SimulationError, match="different bots"):
        first.merge(other)


def test_a_bot_is_not_changed_by_what_it_remembers_but_by_its_settings():
    class Counting(Nth):
        calls = 0

        def choose(self, view):
            self.calls += 1
            return super().choose(view)

    bot = Counting(0)
    merged = part(bot, 0).merge(part(bot, 2), part(bot, 4))
    bot.place = 1
    with pytest.raises(de.SimulationError, match="different bots"):
        merged.merge(part(bot, 6))


def test_a_name_says_that_bots_are_the_same():
    parts = [part(de.BotFactory(lambda seed, n=n: Nth(n), "mine"), 2 * n) for n in (0, 1)]
    assert parts[0].merge(parts[1]).bot_names == ["mine", "mine"]


def test_parts_from_other_processes_merge():
    program = """
import sys, domino_engine as de
LIKED = {"6-6", "5-5", "4-4", "3-3"}
bot = lambda view: max(view.legal_moves(), key=lambda move: str(move.tile) in LIKED)
print(de.simulate("blitz", bot, 1, 1, start=int(sys.argv[1])).to_json())
"""

    def played(start):
        environment = {**os.environ, "PYTHONHASHSEED": start}
        command = [sys.executable, "-c", program, start]
        return de.Summary.from_json(
            subprocess.check_output(command, env=environment, text=True, timeout=300)
        )

    assert played("1").merge(played("2")).matches == 2
