"""Estimates in a table, as text or as Markdown."""

from collections.abc import Sequence

from .._text import markdown_text
from .summary import Estimate


def _margin(estimate: Estimate) -> float:
    return max(estimate.high - estimate.value, estimate.value - estimate.low)


def plus_or_minus(*estimates: Estimate, scale: int = 100, digits: int = 1) -> str:
    """The values, and a margin that covers all their intervals."""
    values = " ".join(f"{scale * estimate.value:.{digits}f}" for estimate in estimates)
    return f"{values} ±{scale * max(map(_margin, estimates)):.{digits}f}"


def aligned(rows: Sequence[Sequence[str]], caption: Sequence[str]) -> str:
    """Labels to the left and figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
    return "\n".join([*lines, "", *caption])


def markdown(rows: Sequence[Sequence[str]], caption: Sequence[str]) -> str:
    """The first row has the headings."""
    headings, *body = (f"| {' | '.join(map(markdown_text, row))} |" for row in rows)
    rule = "|---|" + "--:|" * (len(rows[0]) - 1)
    return "\n".join([headings, rule, *body, "", *map(markdown_text, caption)])
