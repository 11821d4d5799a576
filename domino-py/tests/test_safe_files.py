"""No command loses or leaks a game."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import domino_engine as de
from domino_engine.cli import _parser, atomic
from domino_engine.cli.output_file import OutputFile, looks_like_game_or_rules
from domino_engine.cli.save_file import SaveFile

QUICK = ["--bots", "greedy"]
SAMPLES = [
    Path(__file__).parents[2] / "tests/formats/1" / name
    for name in (
        *("manual.json", "seeded.json", "seeded.txt", "typed.txt", "seeded.snapshot"),
        *("rules.json", "rules.toml", "house-rules.toml", "view.json", "update.json"),
    )
]
WRITERS = [
    "simulate block --matches 2 --csv",
    "simulate block --matches 2 --per move --parquet",
    "render game.json -o",
    "replay game.json --save",
    "replay game.json --seat 0 --save",
    "compare blitz --matches 2 --skill-matches 2 --stronger greedy --plot",
    "puzzle line 1-2 --svg",
    "play --bots greedy --save",
]
PRECIOUS = [
    b"rules block\nhand 0: 6-6 6-1 5-4 4-4 3-2 2-0 1-1\nhand 1: ?\n",
    b"# caf\xe9\r  RULES: blok\r",
    b"```\nHand 0: [5|5] [5|0]\n```\n",
    b"0: 5-5 1: 5-6@L\n",
    b'{"format": 99, "moves": {}}',
    b'{\n  "format": 1,\n  "ru',
    b'variant = "froggy"\n',
    "“variant” = froggy".encode(),
    b"hand_size = 5\n",
    "rules muggins\n".encode("utf-16"),
]


def load(name):
    return de.Game.from_text(Path(name).read_bytes())


def names():
    return sorted(path.name for path in Path().iterdir())


def flags(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for subparser in action.choices.values():
                yield from flags(subparser)
        elif action.option_strings:
            yield action


def test_every_flag_that_names_a_file_reads_it_or_has_the_guard():
    of_files = [flag for flag in flags(_parser()) if flag.metavar in ("FILE", "SVG")]
    assert {flag.dest for flag in of_files if flag.type is not OutputFile} == {
        "rules",
        "resume",
        "captions",
    }


@pytest.mark.parametrize("command", WRITERS)
def test_a_game_is_replaced_only_by_force_and_a_read_only_file_never(domino, saved, command):
    target = Path("precious.svg")
    target.write_bytes(PRECIOUS[0])
    refused = domino(*command.split(), target)
    assert (refused.status, refused.out) == (1, "") and "--force" in refused.err
    target.chmod(0o444)
    assert "read-only" in domino(*command.split(), target, "--force").err
    assert target.read_bytes() == PRECIOUS[0]
    target.chmod(0o644)
    assert domino(*command.split(), target, "--force").status == 0
    assert target.read_bytes() != PRECIOUS[0]


@pytest.mark.parametrize("command", [line for line in WRITERS if "--save" not in line])
def test_a_picture_or_a_table_can_be_written_again(domino, saved, command):
    assert [domino(*command.split(), "out.svg").status for _ in range(2)] == [0, 0]


def test_what_does_not_load_is_protected_too():
    for contents in [*PRECIOUS, *(sample.read_bytes() for sample in SAMPLES)]:
        assert looks_like_game_or_rules(contents), contents[:80]
    for contents in (b"", b"old\n", b"match,rounds\n1,2\n", b"\xff\x00junk"):
        assert not looks_like_game_or_rules(contents)


def test_a_link_to_a_game_is_a_game(domino, saved):
    Path("link.csv").symlink_to("game.json")
    assert domino("simulate", "block", "--csv", "link.csv").status == 1
    assert load("game.json") == saved


def test_a_game_saved_during_the_work_is_not_replaced(domino):
    output = OutputFile("late.svg")
    output.check()
    Path("late.svg").write_bytes(PRECIOUS[0])
    with pytest.raises(de.DominoError, match="holds a game"):
        output.write("<svg/>")
    assert names() == ["late.svg"]


def test_a_failed_save_leaves_the_old_file(domino, monkeypatch):
    OutputFile("kept").write("old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="kept"):
        OutputFile("kept").write("new")
    assert names() == ["kept"] and Path("kept").read_text() == "old\n"


def test_a_file_that_changed_since_it_was_read_is_never_replaced(domino, saved, capsys):
    idle = SaveFile(saved)
    idle.resume_from("game.json", Path("game.json").read_bytes())
    idle.keep_up()
    domino("play", "--resume", "game.json", *QUICK, stdin="1\n1\n")
    further = load("game.json")
    assert idle.save_on_leaving() == idle.save() == "game-2.json"
    assert capsys.readouterr().out.count("game.json was changed") == 1
    assert load("game.json") == further != saved == load("game-2.json")


def test_a_match_may_be_saved_in_the_file_that_it_came_from(domino, saved):
    finished = domino("play", "--resume", "game.json", "--save", "./game.json", *QUICK, stdin="1\n")
    assert finished.status == 0 and names() == ["game.json"] and load("game.json") != saved


def test_a_read_only_match_goes_on_beside_itself(domino, saved):
    Path("game.json").chmod(0o444)
    out = domino("play", "--resume", "game.json", *QUICK, stdin="1\n").out
    assert "--resume game-2.json" in out and load("game.json") == saved != load("game-2.json")


def test_an_interrupt_just_after_a_save_is_not_taken_for_a_change(saved, monkeypatch):
    save_file, write = SaveFile(saved), atomic.write
    save_file.save("mine.json")
    saved.undo()

    def interrupted(*arguments):
        write(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(atomic, "write", interrupted)
        save_file.save()
    assert save_file.save_on_leaving() == "mine.json"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_the_next_save_clears_the_draft_of_a_killed_run(domino, saved):
    program = """
import os, domino_engine.cli
os.fsync = lambda _: os.kill(os.getpid(), 9)
domino_engine.cli.main(["play", "--save", "killed.json"])
"""
    for _ in range(2):
        subprocess.run([sys.executable, "-c", program], timeout=300)
        assert len(list(Path().glob(".domino-*.tmp"))) == 1
    Path(".domino-notes.tmp").touch()
    domino("play", "--resume", "game.json", *QUICK)
    assert names() == [".domino-notes.tmp", "game.json"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such lock")
def test_the_draft_of_a_suspended_run_is_kept_and_stops_no_save(domino, monkeypatch):
    monkeypatch.setattr(atomic, "_LOCK_TRIES", 2)
    atomic.write("slow", b"1", lambda: atomic.write("quick", b"2", lambda: None))
    assert names() == ["quick", "slow"]


@pytest.mark.parametrize("variant", de.variants(), ids=str)
def test_a_seat_saves_only_what_it_saw(domino, variant):
    game = de.Game(variant, key=bytes(range(32)))
    game.play_out("random")
    game = game.after_moves(min(9, game.move_count - 1))
    Path("game.json").write_text(game.to_json(), encoding="utf-8")
    view = game.view(game.to_move)
    for name in ("seat.txt", "seat.json"):
        assert domino("replay", "game.json", "--seat", game.to_move, "--save", name).status == 0
        text = Path(name).read_text(encoding="utf-8")
        assert game.key.hex() not in text
        if game.round == 1 and name == "seat.txt":
            shown = {de.Tile(word) for word in re.findall(r"\b\d\d?-\d\d?\b", text)}
            assert not shown & set(view.unseen)
        assert de.View.from_text(text) == view


@pytest.mark.parametrize("variant", ["muggins", "block", "mexican-train", "blitz"])
def test_a_seat_saves_earlier_rounds_too(domino, variant):
    game = de.Game(variant, seed=123456)
    while game.round < 2 or len(game.table) < 4:
        game.play(game.legal_moves()[0])
    arguments = ("replay", "-", "--seat", 0, "--save", "seat.txt")
    domino(*arguments, stdin=game.to_json())
    text = Path("seat.txt").read_text(encoding="utf-8")
    assert text.count("hand 1: ?") == 2 and "123456" not in text
    assert de.View.from_text(text).to_dict()["table"] == game.view(0).to_dict()["table"]
    assert de.View.from_text(text).scores == game.scores
