"""What the lab found, as data and as a table."""

from __future__ import annotations

import html
import io
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .._text import printable
from .summary import Estimate, Summary
from .tables import aligned, markdown, plus_or_minus

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_DPI = 120
_HEADINGS = (
    "game",
    "fair %",
    "first mover %",
    "sides %",
    "draws %",
    "rounds",
    "moves",
    "blocked %",
    "stronger %",
)


@dataclass(frozen=True)
class LabReport:
    """What `compare` found about one game."""

    even: Summary
    """The matches with the weaker bot in every seat."""
    skill: Summary
    """The paired matches of the stronger bot, which is named first, against the weaker."""

    @property
    def fair_share(self) -> float:
        """The share of the wins that means no advantage."""
        return 1 / self.even.rules.sides

    @property
    def stronger_share(self) -> Estimate:
        """The stronger bot's share of the wins."""
        return self.skill.bots[0].share


def _cells(label: str, report: LabReport) -> list[str]:
    even = report.even
    return [
        printable(label),
        f"{100 * report.fair_share:.1f}",
        plus_or_minus(even.first_mover.share),
        plus_or_minus(*(side.share for side in even.sides)),
        plus_or_minus(even.draw_rate),
        plus_or_minus(even.rounds, scale=1, digits=2),
        plus_or_minus(even.moves, scale=1),
        plus_or_minus(even.blocked_rate),
        plus_or_minus(report.stronger_share),
    ]


class Comparison(Mapping[str, LabReport]):
    """A `LabReport` for each game, by label. Print it for a table, or call `plot`."""

    def __init__(self, reports: Mapping[str, LabReport]) -> None:
        self._reports = dict(reports)

    def __getitem__(self, label: str) -> LabReport:
        return self._reports[label]

    def __iter__(self) -> Iterator[str]:
        return iter(self._reports)

    def __len__(self) -> int:
        return len(self._reports)

    def _rows(self) -> list[list[str]]:
        return [list(_HEADINGS), *(_cells(label, report) for label, report in self.items())]

    def _caption(self) -> list[str]:
        first = next(iter(self.values()))
        stronger, weaker = map(printable, first.skill.bot_names[:2])
        counts = sorted({report.skill.matches for report in self.values()})
        paired = f"{counts[0]:,}" + (f" to {counts[-1]:,}" if len(counts) > 1 else "")
        return [
            "Wins are shares, with draws split; ± covers the 95% interval.",
            f"Stronger: {stronger} against {weaker}, {paired} matches on paired deals.",
            f"The rest: {weaker} in every seat, {first.even.matches:,} matches.",
            f"Seed {first.even.seed}.",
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
        """Both summaries of each game, as plain data."""
        return {
            label: {"even": report.even.to_dict(), "skill": report.skill.to_dict()}
            for label, report in self.items()
        }

    def plot(self, path: str | os.PathLike[str] | None = None) -> Figure:
        """The figures with their intervals, saved to `path` if it is given. It needs matplotlib."""
        figure = self._figure(for_file=path is not None)
        if path is not None:
            figure.savefig(os.fspath(path), dpi=_DPI)
        return figure

    def _plotted_as(self, file_type: str) -> bytes:
        contents = io.BytesIO()
        self._figure(for_file=True).savefig(contents, format=file_type, dpi=_DPI)
        return contents.getvalue()

    def _figure(self, *, for_file: bool) -> Figure:
        from .plot import draw

        return draw(self, " ".join(self._caption()[1:]), for_file=for_file)
