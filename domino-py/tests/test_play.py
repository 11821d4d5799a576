"""`domino play`."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import domino_engine as de
from domino_engine.cli.narration import narrate
from domino_engine.cli.typed_move import read_typed_move

QUICK = ["--seed", 1, "--bots", "greedy"]


def load(name):
    return de.Game.from_text(Path(name).read_bytes())


@pytest.mark.parametrize("variant", de.variants(), ids=str)
def test_every_variant_can_be_played_to_the_end(domino, variant):
    status, out, err = domino("play", variant, "--rounds", 2, *QUICK, stdin="1\n" * 300)
    assert (status, err) == (0, "") and re.search("(wins?|draw) the match", out)
    name = f"domino-{variant}.json"
    assert [path.name for path in Path().iterdir()] == [name] and load(name).is_over
    assert f"domino replay {name}" in out and f"domino analyze {name}" in out


@pytest.mark.parametrize("variant", ["draw", "partnership", "mexican-train", "all-fives"])
def test_no_hidden_tile_is_shown(domino, variant):
    typed = "hint\ntable\n1\n1\n1\nsave game.json\n"
    out = domino("play", variant, "--seat", 1, *QUICK, stdin=typed).out
    view = load("game.json").view(1)
    shown = {de.Tile(text) for text in re.findall(r"\b\d\d?[-|]\d\d?\b", out)}
    assert view.round == 1 and shown >= set(view.hand()) and not shown & set(view.unseen)


def test_a_typo_asks_again(domino):
    typed = "wat\n99\n\n12-12\nundo\nhelp\nrules\nsave nowhere/a.json\nsave \0\n1\nquit\n"
    status, out, _ = domino("play", "block", *QUICK, stdin=typed)
    assert status == 0 and "no move to take back" in out and out.count("Cannot save") == 2
    assert [step.seat for step in load("domino-block.json").history].count(0) == 1


def test_a_resumed_game_goes_on_as_it_would_have(domino):
    arguments = ["play", "draw", "--seed", 1, "--seat", 1, "--bots", "random"]
    domino(*arguments, "--save", "whole.json", stdin="1\n" * 20)
    command = domino(*arguments, stdin="1\n" * 8 + "1\n1\nundo\nundo\n").out.split(": domino ")[-1]
    domino(*command.split(), stdin="1\n" * 12)
    assert load("domino-draw.json") == load("whole.json")


def test_leaving_never_overwrites_another_game(domino):
    domino("play", "block", *QUICK, stdin="1\n")
    first = load("domino-block.json")
    out = domino("play", "block", *QUICK, stdin="save domino-block.json\n").out
    assert "exists" in out and load("domino-block.json") == first != load("domino-block-2.json")


def test_the_hint_for_trains_has_the_longest_line(domino):
    out = domino("play", "mexican-train", *QUICK, stdin="hint\n").out
    line = de.puzzles.longest_line(load("domino-mexican-train.json").hand(0), 12).chain
    assert len(line) > 1 and f"longest line from 12: {line}." in " ".join(out.split())


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_saves_the_game(tmp_path, name):
    command = [sys.executable, "-m", "domino_engine", "play", "block", *map(str, QUICK)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, text=True, encoding="utf-8", **pipes) as process:
        process.stdin.write("1\n")
        process.stdin.flush()
        assert any(line.startswith("You play") and "with" not in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        try:
            # Waiting first keeps the input open, whose end would save the game too.
            process.wait(timeout=60)
        finally:
            process.kill()
        assert "--resume" in process.stdout.read() and process.stderr.read() == ""
    assert process.returncode == 0 and load(tmp_path / "domino-block.json").move_count > 0


def test_narration_agrees_in_number():
    game = de.Game("partnership", seed=1)
    game.play_out("greedy")
    told = " ".join(narrate(event, game.rules, ["You", "Ann", "Bo", "Cy"]) for event in game.events)
    for phrase in (
        "You play ",
        "Ann plays ",
        "You pass.",
        "You and Bo score ",
        "Ann and Cy win it",
    ):
        assert phrase in told
    assert not re.search(r"(seat|side) \d", told)


def test_no_winner_is_announced_where_winning_gives_nothing(domino):
    def told(*rules):
        out = domino("play", *rules, *QUICK, stdin="1\n" * 400).out
        return set(re.findall(r"The round is blocked(\.|, and (?!nobody))", out))

    assert told("fives-and-threes") == told("block", "--round-points", "own") == {"."}
    assert ", and " in told("fives-and-threes", "--blocked-point") & told("block")


@pytest.mark.parametrize(
    "typed", ["4-5@L", "play 5-4", "Play 45", "54", "5 4", "5,4", "1", "#1", "play 1", "1)"]
)
def test_a_move_as_people_type_it(typed):
    game = de.Game("muggins", seed=3)
    game.play("4-1")
    assert read_typed_move(game.view(0), typed) == de.Move("4-5@L")


def test_a_menu_number_is_never_taken_for_a_tile_nor_a_tile_for_one():
    game = de.Game(de.Rules("block", hand_size=14, first_lead="seat-0"), manual=True)
    tiles = game.rules.tiles
    game.deal([tiles[:14], tiles[14:]])
    view = game.view(0)
    moves = view.legal_moves()
    assert len(moves) == 14
    with pytest.raises(de.ParseError, match=f"#12 for the move {moves[11]}, or 2-1 for that tile"):
        read_typed_move(view, "12")
    assert read_typed_move(view, "#12") == moves[11] != read_typed_move(view, "1-2")
    assert read_typed_move(view, "2") == moves[1]
    assert read_typed_move(view, "30") == read_typed_move(view, "3-blank") == de.Move("3-0")
