"""Printing for people and for scripts."""

import argparse
import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--json`."""
    parser.add_argument("--json", action="store_true", help="print JSON, for a script")


def print_json(data: object) -> None:
    """Print plain data. Tiles and moves become their notation."""
    print(json.dumps(data, indent=2, default=str))


def terminal_width() -> int:
    """The columns to fill: those of the terminal, within what reads well."""
    return max(40, min(shutil.get_terminal_size().columns, 160))


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """Print rows in aligned columns."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def spaced(items: Iterable[object]) -> str:
    """Tiles or moves, as they are typed."""
    return " ".join(map(str, items))


def add_ascii_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--ascii`, which is on by itself where the output cannot hold line-drawing signs."""
    parser.add_argument(
        "--ascii",
        action="store_true",
        default="utf" not in (sys.stdout.encoding or "utf-8").lower(),
        help="draw with plain ASCII",
    )


def print_wrapped(text: str, first: str = "", rest: str = "") -> None:
    """Print a paragraph to fit the terminal, with these indents. A no-break space binds."""
    wrapper = textwrap.TextWrapper(terminal_width(), first, rest, break_on_hyphens=False)
    print(wrapper.fill(text).replace("\N{NBSP}", " "))
