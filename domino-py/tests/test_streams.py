"""The command in any locale, with closed streams, and with names that are not plain text."""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import domino_engine as de

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs its locales and file names")

COMMAND = [sys.executable, "-m", "domino_engine"]
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
BRIEF = ["--matches", "2", "--skill-matches", "2", "--stronger", "greedy"]
LATIN_1 = os.fsdecode(b"caf\xe9")


def run(*arguments, redirect="", **environment):
    return subprocess.run(
        ["sh", "-c", f'exec "$@" {redirect}', "sh", *COMMAND, *arguments],
        input=b"",
        capture_output=True,
        env={**os.environ, **environment},
        timeout=300,
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["advise", "game.json", "--bot", "greedy"],
        ["replay", "game.json"],
        ["play", "--bots", "greedy", "--save", "é.json"],
        ["compare", "blitz", *BRIEF],
        ["puzzle", "square"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_the_c_locale_gets_ascii(saved, arguments):
    finished = run(*arguments, **C_LOCALE)
    assert (finished.returncode, finished.stderr) == (0, b"")
    assert finished.stdout.isascii() and b"\\u" not in finished.stdout


@pytest.mark.parametrize(
    "environment", [{"PYTHONIOENCODING": "cp1252"}, {"PYTHONIOENCODING": "utf-16"}, C_LOCALE]
)
def test_svg_and_json_are_always_utf_8(saved, environment):
    svg = run("render", "game.json", "--names", "José,\x1b<Bo", **environment).stdout
    assert "José" in "".join(ElementTree.fromstring(svg.decode()).itertext())
    assert run("variants", "--json", **environment).stdout.startswith(b"[\n")


@pytest.mark.parametrize(
    ("command", "redirect", "status"),
    [
        ("variants", ">&-", 1),
        ("variants --json", ">&-", 1),
        ("variants", ">/dev/full", 1),
        ("replay -", "<&-", 1),
        ("play --bots greedy", "<&-", 0),
        ("render game.json -o a.svg", ">&-", 0),
    ],
)
def test_a_closed_stream_is_one_line_at_most(saved, command, redirect, status):
    finished = run(*command.split(), redirect=redirect)
    assert (finished.returncode, finished.stderr.count(b"\n")) == (status, status)


def test_a_closed_pipe_is_no_error(saved):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "replay", "game.json"], **pipes) as process:
        process.stdout.close()
        process.wait(timeout=300)
        assert process.stderr.read() == b""


def test_files_named_in_latin_1_work(domino, saved):
    Path(f"{LATIN_1}.toml").write_text('variant = "blitz"')
    Path("game.json").rename(f"{LATIN_1}.json")
    assert domino("rules", f"{LATIN_1}.toml").status == 0
    assert domino("solve", f"{LATIN_1}.json", "--nodes", 10).status == 0
    assert "café.toml" in domino("compare", f"{LATIN_1}.toml", *BRIEF, "--plot", "a.svg").out
    out = domino("play", "--resume", f"{LATIN_1}.json", "--bots", "greedy").out
    assert "--resume $'caf\\351.json'" in out


@pytest.mark.parametrize("name", [LATIN_1, "two\nlines", "\x1b[2Jclear", "\u202eright"], ids=ascii)
@pytest.mark.parametrize("command", ["replay", "rules", "compare", "play --bots", "variants"])
def test_a_name_in_an_error_stays_text(domino, command, name):
    finished = domino(*command.split(), f"{name}.toml")
    assert finished.status != 0 and finished.err.removesuffix("\n").isprintable()


def test_a_name_in_a_table_stays_text(domino):
    hostile = ["<img src=x>.toml", "a\n| b\x1b.toml", "[c](d)*e*_f_`g`\\|.toml"]
    for name in hostile:
        Path(name).write_text('variant = "blitz"')
    rows = domino("compare", *hostile, *BRIEF, "--markdown").out.splitlines()[2:5]
    assert [row.split(" | 50.0 | ")[0] for row in rows] == [
        "| &lt;img src=x&gt;.toml",
        r"| a\\n\| b\\x1b.toml",
        r"| \[c\](d)\*e\*\_f\_\`g\`\\\|.toml",
    ]
    assert all(map(str.isprintable, domino("compare", *hostile, *BRIEF).out.split("\n")))
    bot = de.BotFactory(lambda seed: "greedy", name="<b>\n")
    assert "<" not in de.compare("blitz", stronger=bot, matches=2, skill_matches=2).to_markdown()
