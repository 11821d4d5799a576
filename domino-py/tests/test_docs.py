"""Runs the examples of the README and of every page under docs/, each page in an empty directory.

- A `python` or `pycon` block is a doctest if it has `>>>`, and otherwise a script. The blocks of a
  page share their names.
- In a `console` block, each `$ domino ...` must succeed and print the lines below it, if there are
  any. `...` stands for any text.
- A block whose first line is `# name.toml`, `# name.txt` or `# name.py` is written to that file.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import domino_engine as de

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(\w*)[^\n]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^(```(python|pycon)|\$ domino )", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [
    page
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]
    if EXAMPLE.search(page.read_text(encoding="utf-8"))
]


def run_python(code, names, page, line):
    if ">>>" not in code:
        exec(compile("\n" * line + code, page, "exec"), names)
        return
    test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
    failed, _ = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
    names.update(test.globs)
    assert not failed, f"the block at {page.name}:{line}"


def run_console(session):
    for entry in re.split(r"^\$ ", session.replace("\\\n", " "), flags=re.MULTILINE):
        command, _, expected = entry.partition("\n")
        if not command.startswith("domino "):
            continue
        finished = subprocess.run(
            [sys.executable, "-m", "domino_engine", *shlex.split(command, comments=True)[1:]],
            input="",
            timeout=300,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "COLUMNS": "100", "PYTHONUTF8": "1"},
        )
        assert finished.returncode == 0, f"{command}: {finished.stderr}"
        matches = doctest.OutputChecker().check_output(expected, finished.stdout, FLAGS)
        assert matches or not expected.strip(), f"{command} printed:\n{finished.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    text, names = page.read_text(encoding="utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        language, code = block.groups()
        if named := re.match(r"# ([\w-]+\.(?:toml|txt|py))\n", code):
            Path(named[1]).write_text(code, encoding="utf-8")
        if language in ("python", "pycon"):
            run_python(code, names, page, text.count("\n", 0, block.start(2)))
        elif language == "console":
            run_console(code)


def test_the_package_docstring():
    failed, attempted = doctest.testmod(de)
    assert attempted and not failed
