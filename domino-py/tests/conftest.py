"""What the tests share."""

import io
import sys
from typing import NamedTuple

import pytest

from domino_engine.cli import main


class Finished(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def domino(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty directory: `domino("play", "block", stdin="quit")`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return Finished(status, *capsys.readouterr())

    return run
