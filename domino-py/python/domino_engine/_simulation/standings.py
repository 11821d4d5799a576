"""What a tournament found, as data and as a table."""

from __future__ import annotations

import html
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from .._text import printable
from .summary import Estimate, Summary
from .tables import aligned, markdown, plus_or_minus


class Standings:
    """The ratings and the cross table that `tournament` returns. Print it for a table."""

    def __init__(
        self,
        names: Sequence[str],
        figures: Mapping[str, Any],
        summaries: Mapping[tuple[str, str], Summary],
    ) -> None:
        order = sorted(range(len(names)), key=lambda bot: -figures["ratings"][bot][0])

        def by_pair(cells: Any) -> dict[str, dict[str, Estimate]]:
            return {
                names[bot]: {names[to]: Estimate(*cells[bot][to]) for to in order if to != bot}
                for bot in order
            }

        self.ratings: dict[str, Estimate] = {
            names[bot]: Estimate(*figures["ratings"][bot]) for bot in order
        }
        """Elo points by name, best first. Their mean is 0."""
        self.shares: dict[str, dict[str, Estimate]] = by_pair(figures["shares"])
        """`shares[a][b]` is the part of the wins that `a` took with `b` on every other side."""
        self.differences: dict[str, dict[str, Estimate]] = by_pair(figures["differences"])
        """`differences[a][b]` is how many points `a` is ahead. If it holds 0, they may be equal."""
        self.summaries: dict[tuple[str, str], Summary] = dict(summaries)
        """Each meeting, by the bot that was named for side 0 and its rival."""
        self._first = next(iter(summaries.values()))
        self.seed: int = self._first.seed
        self.matches: int = self._first.matches
        """How many each meeting had."""

    def _rows(self) -> list[list[str]]:
        rows = [["bot", "rating", *map(printable, self.ratings)]]
        for name, rating in self.ratings.items():
            shares = self.shares[name]
            cells = [plus_or_minus(shares[to]) if to in shares else "-" for to in self.ratings]
            rows.append([printable(name), plus_or_minus(rating, scale=1, digits=0), *cells])
        return rows

    def _caption(self) -> list[str]:
        first = self._first
        game = printable(first._title())
        start = f", from {first.starting_point}" if first.starting_point else ""
        sides = len(first.sides)
        rivals = (
            ""
            if sides == 2
            else f" on the other {sides - 1} sides, where {100 / sides:.1f} is even"
        )
        return [
            f"{game}{start}: {self.matches:,} matches a meeting, paired deals, seed {self.seed}.",
            "Ratings are Elo points about the mean; ± covers the 95% interval.",
            f"Cells are the row's % of the wins against the column{rivals}.",
        ]

    def __str__(self) -> str:
        return aligned(self._rows(), self._caption())

    __repr__ = __str__

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>"

    def to_markdown(self) -> str:
        """The table, for a document."""
        return markdown(self._rows(), self._caption())

    def to_dict(self) -> dict[str, Any]:
        """The settings and the figures, as plain data."""

        def plain(estimates: Mapping[str, Estimate]) -> dict[str, Any]:
            return {name: asdict(estimate) for name, estimate in estimates.items()}

        return {
            "rules": self._first.rules.to_dict(),
            "starting_point": self._first.starting_point,
            "seed": self.seed,
            "matches": self.matches,
            "ratings": plain(self.ratings),
            "shares": {name: plain(row) for name, row in self.shares.items()},
            "differences": {name: plain(row) for name, row in self.differences.items()},
        }
