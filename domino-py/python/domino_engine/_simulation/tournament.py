"""`tournament`: any number of bots, each against every other."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .._families import AnyRulesLike
from .._native import SimulationError, _Tournament
from .bots import OneBot, name_of
from .progress import Progress, reporter
from .run import Simulation
from .standings import Standings

if TYPE_CHECKING:
    from .._native import _ScorerLike
    from .executors import ExecutorLike
    from .start import StartLike

_MOST_BOTS = 64


def _named(bots: Mapping[str, OneBot] | Iterable[OneBot]) -> dict[str, OneBot]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise TypeError(f"bots must be a list, or a dict by name, not {type(bots).__name__}")
    given = bots.items() if isinstance(bots, Mapping) else ((name_of(bot), bot) for bot in bots)
    named: dict[str, OneBot] = {}
    for name, bot in itertools.islice(given, _MOST_BOTS + 1):
        if str(name) in named:
            raise SimulationError(f"two bots are called {name}: give a dict from name to bot")
        named[str(name)] = bot
    if len(named) > _MOST_BOTS:
        raise SimulationError(f"a tournament takes at most {_MOST_BOTS} bots")
    return named


def tournament(
    rules: AnyRulesLike,
    bots: Mapping[str, OneBot] | Iterable[OneBot],
    matches: int = 200,
    seed: int | None = None,
    threads: int | None = None,
    *,
    scorer: _ScorerLike | None = None,
    start_from: StartLike | None = None,
    progress: Progress = None,
    executor: ExecutorLike | None = None,
    in_flight: int = 64,
) -> Standings:
    """Have every bot meet every other on paired deals, and rate them on the Elo scale.

    bots: 2 to 64, in a list or in a dict by name. A bot plays all the seats of its side. With more
        than two sides it plays alone against each other bot on all the other sides.
    matches: how many each meeting has, rounded up to a multiple of the sides.

    The other arguments are those of `simulate`.
    """
    named = _named(bots)
    entrants = list(named.values())
    table = Simulation(rules, "random", seed, paired=True, scorer=scorer, start_from=start_from)
    schedule = _Tournament(table._native(), len(entrants), matches)
    # Every bot is checked before the first match is played.
    meetings = [
        (table._with_bots([entrants[bot] for bot in seats]), seats, range(start, stop))
        for seats, start, stop in schedule.meetings()
    ]
    total = meetings[-1][2].stop
    names = list(named)
    summaries = {}
    with reporter(progress) as report:
        for simulation, seats, numbers in meetings:

            def on_progress(done: int, _total: int, before: int = numbers.start) -> None:
                report(before + done, total)

            summaries[names[seats[0]], names[seats[1]]] = simulation.run(
                len(numbers),
                start=numbers.start,
                threads=threads,
                progress=on_progress,
                executor=executor,
                in_flight=in_flight,
            )
    figures = schedule.standings([summary._sums for summary in summaries.values()])
    return Standings(names, figures, summaries)
