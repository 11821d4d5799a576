"""Printing for people and for scripts."""

import argparse
import json
import shutil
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
