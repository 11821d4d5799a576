"""What the tests share."""

import io
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import domino_engine as de
from domino_engine.cli import main


class Finished(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_works():
    """A background job inherits an ignored SIGINT, and would pass it on to its own children."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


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


@pytest.fixture
def saved(domino):
    game = de.Game("muggins", seed=1)
    for _ in range(40):
        game.play(game.legal_moves()[0])
    Path("game.json").write_text(game.to_json(), encoding="utf-8")
    return game
