"""What a simulation found."""

from __future__ import annotations

import html
import json
import math
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from .._families import AnyRules
from .._native import SimulationError, _Summary
from .bots import shown_name

if TYPE_CHECKING:
    from .rows import KeptRows
    from .run import Simulation


@dataclass(frozen=True)
class Estimate:
    """A measured `value` with its 95% interval, from `low` to `high`.

    `0.5 in estimate` says whether the interval holds 0.5, and `f"{estimate:.1%}"` formats it.
    """

    value: float
    low: float
    high: float

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        spec = spec or ".3f"
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def __str__(self) -> str:
        return format(self)


@dataclass(frozen=True)
class Results:
    """How a side, a bot or the first mover did."""

    wins: int
    """The matches that it won alone."""
    win_rate: Estimate
    share: Estimate
    """The win rate with each draw shared among its winners: 1 / sides in a fair game."""
    score: Estimate
    """Its mean final score."""


def _results(figures: Any) -> Results:
    wins, *estimates = figures
    return Results(wins, *(Estimate(*estimate) for estimate in estimates))


def _plain(value: Estimate | Results) -> dict[str, Any]:
    # The interval of a single match is unbounded, which JSON cannot say with a number.
    def finite(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {name: None if v in (math.inf, -math.inf) else v for name, v in fields}

    return asdict(value, dict_factory=finite)


def relabelled(sums: _Summary, **settings: object) -> _Summary:
    """The same sums, with other values for these keys of their JSON."""
    return _Summary(json.dumps(json.loads(sums.to_json()) | settings))


class Summary:
    """The totals of some matches, as `simulate` returns them. Print it for a table."""

    def __init__(
        self, sums: _Summary, simulation: Simulation | None = None, rows: KeptRows = None
    ) -> None:
        self._sums, self._simulation = sums, simulation
        figures = sums.figures()
        self.rules: AnyRules = figures["rules"] if simulation is None else simulation._rules
        self._full_names: list[str] = figures["bot_names"]
        self.bot_names: list[str] = [shown_name(name) for name in figures["bot_names"]]
        self.seed: int = figures["seed"]
        self.paired: bool = figures["paired"]
        self.starting_point: str | None = figures["starting_point"]
        """What `start_from` gave: the scores, and a hash of any position."""
        self.parts: list[range] = [range(*part) for part in figures["parts"]]
        """The numbers of the matches counted."""
        self.matches: int = sum(part.stop - part.start for part in self.parts)
        self.sides: list[Results] = [_results(side) for side in figures["sides"]]
        self.bots: list[Results] = [_results(bot) for bot in figures["bots"]]
        """How each bot did wherever it sat, in the order named."""
        self.first_mover: Results = _results(figures["first_mover"])
        """How the side did that moved first in the first round."""
        self.wins: list[int] = [side.wins for side in self.sides]
        """The matches that each side won alone."""
        self.draws: int = figures["draws"]
        self.draw_rate = Estimate(*figures["draw_rate"])
        self.rounds = Estimate(*figures["rounds"])
        """The mean number in a match."""
        self.moves = Estimate(*figures["moves"])
        """The mean number in a match, draws and passes included."""
        self.blocked_rate = Estimate(*figures["blocked_rate"])
        """The part of the rounds that were blocked."""
        self.stopped: int = figures["stopped"]
        """The matches that nobody had won after 1,000 rounds."""
        self.rows: KeptRows = rows
        """What `rows` asked for: a dict of NumPy columns, or for True a record for each match."""

    def replay(self, index: int) -> Any:
        """The match with this number, played again as a `Game` or a `tricks.Game`."""
        if self._simulation is None:
            raise SimulationError("a loaded summary has no bots: use Simulation(...).replay")
        return self._simulation.replay(index)

    def merge(self, *others: Summary) -> Summary:
        """The summary of these parts of one simulation together, without rows."""
        sums = self._sums
        for other in others:
            if not isinstance(other, Summary):
                raise TypeError(f"only a Summary can be merged, not {type(other).__name__}")
            if other.bot_names == self.bot_names and other._full_names != self._full_names:
                raise SimulationError(
                    "these summaries had different bots, whose code or settings differ: "
                    "if they play alike, give each the same `name`"
                )
            sums = sums.merged(other._sums)
        return Summary(sums, self._simulation)

    def to_dict(self) -> dict[str, Any]:
        """The settings and the figures, as plain data."""
        counts = ("bot_names", "seed", "paired", "matches", "wins", "draws", "stopped")
        estimates = ("first_mover", "draw_rate", "rounds", "moves", "blocked_rate")
        return {
            "rules": self.rules.to_dict(),
            **({"starting_point": self.starting_point} if self.starting_point else {}),
            **{name: getattr(self, name) for name in counts},
            "sides": [_plain(side) for side in self.sides],
            "bots": [_plain(bot) for bot in self.bots],
            **{name: _plain(getattr(self, name)) for name in estimates},
        }

    def to_json(self) -> str:
        """The settings and the exact sums, which `from_json` reads back, in any language."""
        return self._sums.to_json()

    @classmethod
    def from_json(cls, text: str) -> Summary:
        """A summary that `to_json` saved."""
        return cls(_Summary(text))

    def __eq__(self, other: object) -> bool:
        return self._sums == other._sums if isinstance(other, Summary) else NotImplemented

    def _title(self) -> str:
        return self.rules.title or str(self.rules)

    def __str__(self) -> str:
        is_named = self.bot_names == self._full_names
        table = str(self._sums if is_named else relabelled(self._sums, bots=self.bot_names))
        return table.replace(str(self.rules), self._title(), 1)

    def __repr__(self) -> str:
        counts = f"matches={self.matches} wins={self.wins} draws={self.draws}"
        return f"<Summary {self.rules} bots={self.bot_names} {counts}>"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>"
