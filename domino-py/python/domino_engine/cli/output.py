"""Printing for people and for scripts."""

import argparse
import json
import os
import shlex
import shutil
import string
import sys
import textwrap
from collections.abc import Iterable, Sequence

from .streams import write_bytes

# JavaScript, and with it many a JSON tool, rounds whole numbers beyond this.
_MOST_EXACT = 2**53 - 1
_UNESCAPED = frozenset(string.ascii_letters + string.digits + " ./_-")


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--json`."""
    parser.add_argument("--json", action="store_true", help="print JSON, for a script")


def print_file(text: str) -> None:
    """Print what is meant for a file or a program, which is always UTF-8."""
    write_bytes(f"{text.rstrip()}\n".encode())


def _exact(data: object) -> object:
    if isinstance(data, dict):
        return {key: _exact(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_exact(item) for item in data]
    return str(data) if isinstance(data, int) and abs(data) > _MOST_EXACT else data


def print_json(data: object) -> None:
    """Print plain data. Tiles and moves become their notation, and huge numbers their digits."""
    print_file(json.dumps(_exact(data), indent=2, default=str))


def _shell_word(word: str) -> str:
    if word.isprintable() and (word.isascii() or _shows_unicode()):
        return shlex.quote(word)
    plain = (
        chr(byte) if chr(byte) in _UNESCAPED else f"\\{byte:03o}" for byte in os.fsencode(word)
    )
    return f"$'{''.join(plain)}'"


def shell_command(*words: str) -> str:
    """A command to paste into a shell, even if a file's name cannot be shown as it is."""
    return " ".join(map(_shell_word, words))


def _shows_unicode() -> bool:
    return "utf" in (sys.stdout.encoding or "utf-8").lower()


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
        default=not _shows_unicode(),
        help="draw with plain ASCII",
    )


def print_wrapped(text: str, first: str = "", rest: str = "") -> None:
    """Print a paragraph to fit the terminal, with these indents. A no-break space binds."""
    wrapper = textwrap.TextWrapper(terminal_width(), first, rest, break_on_hyphens=False)
    print(wrapper.fill(text).replace("\N{NBSP}", " "))
