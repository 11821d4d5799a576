"""`compare`: the standard questions about any number of games."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from .._families import AnyRules, AnyRulesLike, any_rules
from .._native import SimulationError
from .bots import OneBot
from .comparison import Comparison, LabReport
from .progress import Progress, reporter
from .run import Simulation
from .summary import Summary

if TYPE_CHECKING:
    from .._native import _RulesLike, _ScorerLike
    from .executors import ExecutorLike

Entry: TypeAlias = "AnyRulesLike | tuple[_RulesLike, _ScorerLike]"

_MOST_GAMES = 1000
_SCORER_METHODS = ("placement", "pass_", "round_winner", "round_end", "next_leader")


def _is_scored(entry: Any) -> bool:
    """Whether this is rules with a scorer, and not two games."""
    if not (isinstance(entry, tuple) and len(entry) == 2):
        return False
    return callable(entry[1]) or any(hasattr(entry[1], name) for name in _SCORER_METHODS)


def _labelled(games: tuple[Any, ...]) -> dict[str, tuple[AnyRules, _ScorerLike | None]]:
    given: Iterable[tuple[str | None, Any]] = zip(itertools.repeat(None), games)
    only = games[0] if len(games) == 1 else None
    if isinstance(only, Mapping):
        given = only.items()
    elif isinstance(only, Iterable) and not isinstance(only, str) and not _is_scored(only):
        given = zip(itertools.repeat(None), only)
    labelled: dict[str, tuple[AnyRules, _ScorerLike | None]] = {}
    for label, entry in given:
        rules, scorer = entry if _is_scored(entry) else (entry, None)
        rules = any_rules(rules)
        if label is None:
            scored = "" if scorer is None else " with a scorer"
            label = f"{rules.title or rules}{scored}"
            if rules.title and label in labelled:
                label = f"{rules.title} ({rules}){scored}"
        if str(label) in labelled:
            raise SimulationError(f"two games are called {label}: give a dict from label to rules")
        if len(labelled) == _MOST_GAMES:
            raise SimulationError(f"at most {_MOST_GAMES:,} games can be compared at once")
        labelled[str(label)] = rules, scorer
    if not labelled:
        raise SimulationError("name at least one game to compare")
    return labelled


def compare(
    *games: Entry | Iterable[Entry] | Mapping[str, Entry],
    stronger: OneBot = "skilled",
    weaker: OneBot = "greedy",
    matches: int = 10_000,
    skill_matches: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
    executor: ExecutorLike | None = None,
    in_flight: int = 64,
) -> Comparison:
    """Measure how fair each game is, how long, how often it blocks, and how much skill counts.

    games: names or `Rules`, one by one, in a list, or in a dict by label. A game with points of
        your own is a pair: `(rules, scorer)`.
    matches: how many have the `weaker` bot in every seat. They give every figure but skill.
    skill_matches: how many the `stronger` bot plays on one side against it, on paired deals. The
        number is rounded up to a multiple of the sides.

    The other arguments are those of `simulate`.
    """
    plans: dict[str, list[tuple[Simulation, int]]] = {}
    for label, (rules, scorer) in _labelled(games).items():
        even = Simulation(rules, [weaker] * rules.sides, seed, scorer=scorer)
        seed = even._seed
        duel = [stronger] + [weaker] * (rules.sides - 1)
        skill = Simulation(rules, duel, seed, paired=True, scorer=scorer)
        whole_groups = -(-operator.index(skill_matches) // rules.sides) * rules.sides
        plans[label] = [(even, matches), (skill, whole_groups)]
        for simulation, count in plans[label]:
            simulation._native().check(0, count, 1)
    total, finished = sum(count for plan in plans.values() for _, count in plan), 0

    with reporter(progress) as report:

        def run(simulation: Simulation, count: int) -> Summary:
            nonlocal finished
            summary = simulation.run(
                count,
                threads=threads,
                progress=lambda done, _: report(finished + done, total),
                executor=executor,
                in_flight=in_flight,
            )
            finished += count
            return summary

        reports = {label: LabReport(run(*plan[0]), run(*plan[1])) for label, plan in plans.items()}
    return Comparison(reports)
