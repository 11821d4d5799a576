"""The one guard of every flag that writes a file. `-` is standard output."""

import argparse
import errno
import os
import re
import sys
from pathlib import Path
from typing import Any, TextIO

from .. import DominoError, options
from . import atomic
from .streams import write_bytes

_BYTES_EXAMINED = 1 << 20
_SNAPSHOT_MAGIC = b"DOMS"
_PICTURE_MAGICS = (b"<?xml", b"<svg", b"\x89PNG", b"%PDF", b"%!PS", b"\xff\xd8\xff")
_PARQUET_MAGIC = b"PAR1"
_JSON_KEY = re.compile(r"""["'](format|rules|variant|rounds)["']\s*:""")
_TRANSCRIPT_LINE = re.compile(
    r"(rules|custom|hand|boneyard|starter)[\s:=]"
    r"|(format|seed|key|round|scores|leader)[\s:=]+[\da-f-]+\b"
    r"|(\d+[:.]\s*)*\[?\d\d?[-|]\d\d?\]?(@|\s|$)"
)
_SETTING = re.compile(r"([a-z_-]+)[^a-z0-9_=:-]*[=:]")
# Indents, byte-order marks, quotes and the like.
_LEAD_IN = re.compile(r"^[^a-z0-9]+")


def looks_like_game_or_rules(data: bytes) -> bool:
    """Whether this may be a game, a view, a transcript or a rules file. It need not load."""
    if data.startswith(_SNAPSHOT_MAGIC):
        return True
    if data.startswith((*_PICTURE_MAGICS, _PARQUET_MAGIC)):
        return False
    # Every word looked for is ASCII, which is what is left of it in any usual encoding.
    text = data.replace(b"\0", b"").decode("ascii", "replace").lower()
    lines = [_LEAD_IN.sub("", line) for line in text.splitlines()]
    settings = {"variant", *(option.name for option in options())}
    names = (found[1].replace("-", "_") for found in map(_SETTING.match, lines) if found)
    return (
        _JSON_KEY.search(text) is not None
        or any(map(_TRANSCRIPT_LINE.match, lines))
        or not settings.isdisjoint(names)
    )


def as_file_contents(text: str) -> bytes:
    """The text in UTF-8, with an end to its last line."""
    return (text if text.endswith("\n") else text + "\n").encode()


class OutputFile:
    """The value of a flag that writes a file."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.force = False

    @property
    def is_stdout(self) -> bool:
        return self.path == "-"

    def check(self) -> None:
        """Fail if writing would destroy what cannot be made again, or cannot succeed."""
        if self.is_stdout:
            return
        target = Path(self.path)
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), self.path)
        if not target.parent.is_dir():
            reason = "No such file can be made: there is no such directory"
            raise FileNotFoundError(errno.ENOENT, reason, self.path)
        atomic.refuse_read_only(self.path)
        if self.force or not target.is_file():
            return
        with target.open("rb") as file:
            start = file.read(_BYTES_EXAMINED)
        if looks_like_game_or_rules(start):
            raise DominoError(
                f"{self.path} exists, and it seems that it holds a game or rules: "
                "choose another name, or give --force to replace it"
            )

    def write(self, contents: str | bytes) -> None:
        """Write it whole or not at all. Text is always UTF-8."""
        data = as_file_contents(contents) if isinstance(contents, str) else contents
        if self.is_stdout:
            write_bytes(data)
        else:
            # The work may have taken long enough for a game to have been saved there since.
            atomic.write(self.path, data, self.check)

    def stream(self) -> str | TextIO:
        """Where to write as the work goes on, so that a stopped run leaves what it had."""
        self.check()
        return sys.stdout if self.is_stdout else self.path


def add_output_argument(parser: argparse.ArgumentParser, *flags: str, **settings: Any) -> None:
    """Add a flag that writes a file, and `--force`."""
    parser.add_argument(*flags, type=OutputFile, **{"metavar": "FILE", **settings})
    if parser.get_default("force") is None:
        about = "replace that file even if it holds a game or rules"
        parser.add_argument("--force", action="store_true", help=about)


def _is_resumed(path: str, args: argparse.Namespace) -> bool:
    """A match may be saved in the file that it came from, over which `SaveFile` watches."""
    resumed = getattr(args, "resume", None)
    return resumed is not None and os.path.realpath(resumed) == os.path.realpath(path)


def check_outputs(args: argparse.Namespace) -> None:
    """Refuse, before any work is done, the files that may not be written."""
    for value in vars(args).values():
        if isinstance(value, OutputFile):
            value.force = args.force
            if not _is_resumed(value.path, args):
                value.check()
