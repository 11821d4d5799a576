"""The lab's figures as a plot: a line for each game, and a panel for each question."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .._text import printable

try:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
except ImportError as error:
    raise ImportError("plots need matplotlib: pip install 'domino-engine[plot]'") from error

if TYPE_CHECKING:
    from .comparison import LabReport
    from .summary import Estimate

_PANELS = (
    ("First mover's advantage", "% of wins above a fair share"),
    ("Each side's advantage", "% of wins above a fair share"),
    ("Match length", "moves"),
    ("Blocked rounds", "% of rounds"),
    ("Stronger bot's advantage", "% of wins above a fair share"),
)


def _dots(
    axes: Axes,
    points: Iterable[tuple[float, Estimate, float]],
    scale: int = 100,
    colour: str = "0.15",
    label: str | None = None,
) -> None:
    """Draw each estimate at its height, less its origin, with its interval."""
    heights, estimates, origins = zip(*points, strict=True)
    values = [
        scale * (each.value - origin) for each, origin in zip(estimates, origins, strict=True)
    ]
    below = [scale * max(each.value - each.low, 0) for each in estimates]
    above = [scale * max(each.high - each.value, 0) for each in estimates]
    axes.errorbar(values, heights, xerr=[below, above], fmt="o", ms=4, color=colour, label=label)


def _side_dots(axes: Axes, reports: list[LabReport]) -> None:
    for side in range(max(len(report.even.sides) for report in reports)):
        points = [
            (line + 0.7 * ((side + 0.5) / len(sides) - 0.5), sides[side].share, report.fair_share)
            for line, report in enumerate(reports)
            if side < len(sides := report.even.sides)
        ]
        _dots(axes, points, colour=f"C{side}", label=f"side {side}")


def file_types() -> Iterable[str]:
    """The endings of the files that a plot can be saved as."""
    return Figure().canvas.get_supported_filetypes()


def draw(reports: Mapping[str, LabReport], caption: str, *, for_file: bool) -> Figure:
    """The plot. One that is `for_file` is kept from pyplot, and so opens no window."""
    size = 14, 1.9 + 0.3 * max(len(reports), 3)
    if for_file:
        figure = Figure(figsize=size, layout="constrained")
    else:
        from matplotlib import pyplot

        figure = pyplot.figure(figsize=size, layout="constrained")
    panels = figure.subplots(1, len(_PANELS), sharey=True)
    first, sides, length, blocked, skill = panels
    lines = list(enumerate(reports.values()))
    _dots(first, ((y, each.even.first_mover.share, each.fair_share) for y, each in lines))
    _side_dots(sides, list(reports.values()))
    _dots(length, ((y, each.even.moves, 0) for y, each in lines), scale=1)
    _dots(blocked, ((y, each.even.blocked_rate, 0) for y, each in lines))
    _dots(skill, ((y, each.stronger_share, each.fair_share) for y, each in lines))
    for axes, (title, unit) in zip(panels, _PANELS, strict=True):
        axes.set_title(title, fontsize=11)
        axes.set_xlabel(unit)
        axes.axvline(0, color="0.6", linewidth=0.8, zorder=0)
        axes.grid(axis="y", color="0.92")
        axes.spines[["top", "right"]].set_visible(False)
    labels = [textwrap.fill(printable(label), 40) for label in reports]
    first.set_yticks(range(len(reports)), labels, parse_math=False)
    first.set_ylim(len(reports) - 0.5, -0.5)
    figure.legend(loc="outside upper center", ncols=8, frameon=False)
    figure.supxlabel(f"Bars are 95% intervals. {caption}", fontsize=9, parse_math=False)
    return figure
