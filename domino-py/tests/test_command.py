"""The commands that read and print: variants, options, rules, replay and render."""

import json
import os
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path
from xml.etree import ElementTree

import pytest

import domino_engine as de
from domino_engine.cli import files, main
from domino_engine.cli.how_to_play import SECTIONS


@pytest.fixture
def saved(domino):
    game = de.Game("muggins", seed=1)
    for _ in range(40):
        game.play(game.legal_moves()[0])
    Path("game.json").write_text(game.to_json(), encoding="utf-8")
    return game


def test_the_command_is_installed():
    (script,) = entry_points(group="console_scripts", name="domino")
    assert script.load() is main and script.dist.name.replace("_", "-") == "domino-engine"


def test_lists(domino):
    for command, listed in [("variants", de.variants()), ("options", de.options())]:
        names = [each.name for each in listed]
        assert [row["name"] for row in json.loads(domino(command, "--json").out)] == names
        assert all(name.replace("_", "-") in domino(command).out for name in names[::7])


@pytest.mark.parametrize("variant", de.variants(), ids=str)
def test_rules_explains_every_variant(domino, variant):
    out = domino("rules", variant).out
    assert variant.title in out and "{" not in out
    assert all(f"\n{heading}\n  " in out for heading in [*SECTIONS, "Options"])


def test_every_option_and_choice_is_explained():
    sentences = [sentence for section in SECTIONS.values() for sentence in section]
    told = {(option, value) for option, value, _ in sentences}
    for option in de.options():
        filled_in = any(f"{{{option.name}}}" in text for *_, text in sentences)
        assert filled_in or option.name in dict(told)
        for choice in set(option.choices or []) - {"none", "pips"}:
            assert (option.name, choice) in told


def test_options_come_from_flags_and_files(domino):
    def rules(*arguments):
        return de.Rules.from_json(domino("rules", *arguments, "--json").out)

    flags = ["--players", 4, "--teams", "--no-exact", "--wild", "5-3,6-1", "--hand-size", 4]
    wanted = de.Rules("blitz", players=4, teams=True, exact=False, wild="5-3 6-1", hand_size=4)
    assert rules("Blitz", *flags) == rules("--teams", "blitz", *flags) == wanted
    assert rules("blitz", "--exact", "false") == rules("--exact=false", "blitz") != rules("blitz")
    Path("all.toml").write_text(domino("rules", "blitz", *flags, "--toml").out, encoding="utf-8")
    assert rules("all.toml") == rules("--rules", "all.toml") == wanted
    Path("few.toml").write_text('variant = "muggins"', encoding="utf-8")
    assert rules("few.toml", "--players", 3).hand_size == 5


def test_replay(domino, saved):
    out = domino("replay", "game.json", "--tables").out
    assert "  40. Seat" in out and "Seat 1 is dealt a hand" not in out
    assert "Seat 1 is dealt a hand" in domino("replay", "game.json", "--seat", 0).out
    report = json.loads(domino("replay", "-", "--json", stdin=saved.to_transcript()).out)
    assert report["scores"] == saved.scores and len(report["events"]) == len(saved.events)
    domino("replay", "game.json", "--moves", 5, "--save", "short.txt")
    assert de.Game.from_transcript(Path("short.txt").read_bytes()) == saved.after_moves(5)


@pytest.mark.parametrize("command", [("render", "-o"), ("replay", "--moves", 1, "--save")])
def test_output_never_replaces_a_game(domino, saved, command):
    finished = domino(command[0], "game.json", *command[1:], "game.json")
    assert finished.status == 1 and "holds a game" in finished.err
    assert de.Game.from_json(Path("game.json").read_text()) == saved


def test_solve_takes_a_variant_by_name(domino):
    assert domino("solve", "mate") == domino("solve", "--variant", "mate")


def test_an_unknown_flag_gets_the_nearest(domino):
    finished = domino("rules", "block", "--handsiz", 3)
    assert finished.status == 2 and "did you mean --hand-size?" in finished.err


def test_render(domino, saved):
    assert ElementTree.fromstring(domino("render", "game.json").out).tag.endswith("svg")
    domino("render", "game.json", "--round", 1, "--seat", 0, "--names", "Ann,Bo", "-o", "a.svg")
    wanted = saved.after_round(1, 0).svg(names=["Ann", "Bo"])
    assert Path("a.svg").read_text(encoding="utf-8").strip() == wanted.strip()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rules", "name a variant"),
        ("rules mugins", 'did you mean "muggins"'),
        ("rules block --players 99", "players cannot be"),
        ("rules absent.toml", "absent.toml: No such file"),
        ("rules --rules junk", "junk: "),
        ("replay junk", "junk: "),
        ("replay .", "directory"),
        ("replay game.json --moves 41", "0 to 40"),
        ("render game.json --seat 2", "0 to 1"),
        ("render game.json -o nowhere/a.svg", "nowhere/a.svg: No such file"),
        ("play --seed -1", "seed must be"),
        ("play --bots genius", "choose from"),
        ("play --bots greedy,greedy", "one level"),
        ("play --save game.json", "exists"),
        ("play block --resume game.json", "its own rules"),
    ],
)
def test_a_mistake_is_one_line(domino, saved, arguments, message):
    Path("junk").write_bytes(b"\xff\x00junk")
    status, out, err = domino(*arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1) and message in err


def test_a_failed_save_leaves_the_old_file(domino, monkeypatch):
    files.write_text("kept", "old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="kept"):
        files.write_text("kept", "new")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("kept", "old\n")]


def test_a_plain_terminal_and_a_closed_pipe(saved):
    command = [sys.executable, "-m", "domino_engine", "replay", "game.json"]
    plain = subprocess.run(
        command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}
    )
    assert plain.returncode == 0 and b"?" not in plain.stdout
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
