"""The trick games in the `domino` command."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import domino_engine as de
from domino_engine import tricks
from domino_engine.cli.trick_games.typed_move import read_typed_move

NAMES = [variant.name for variant in tricks.variants()]
QUICK = ["--seed", 1, "--bots", "greedy"]
HAND = "6-6 6-5 6-2 6-1 4-4 3-2 1-0"


def load(name):
    return tricks.Game.from_text(Path(name).read_bytes())


def tiles_in(text):
    return {de.Tile(word) for word in re.findall(r"\b\d[-|]\d\b", text)}


def seen_by(game, seat):
    events = [event.seen_by(seat) for event in game.events]
    return tiles_in(repr(events))


def as_typed(name, seats, **options):
    """A match of greedy bots, and what the people in these seats type to play it so."""
    game = tricks.Game(tricks.Rules(name, **options), seed=1)
    game.play_out("greedy")
    return game, [str(step.move) for step in game.history if step.seat in seats]


def test_they_are_listed(domino):
    assert all(name in domino("variants").out for name in NAMES)
    listed = json.loads(domino("variants", "--family", "tricks", "--json").out)
    assert [row["name"] for row in listed] == NAMES
    assert "tien-gow" in domino("variants", "天九").out
    assert "--nello-doubles  (texas-42)" in domino("options").out


@pytest.mark.parametrize("name", NAMES)
def test_rules_explains_them_and_writes_a_file_that_it_reads(domino, name):
    assert "Winning" in domino("rules", name).out
    Path("house.toml").write_text(domino("rules", name, "--rounds", 3, "--toml").out)
    written = domino("rules", "house.toml", "--json").out
    assert tricks.Rules.from_json(written) == tricks.Rules(name, rounds=3)


@pytest.mark.parametrize("name", NAMES)
def test_each_can_be_played_to_the_end_and_shows_no_hidden_tile(domino, name):
    wanted, typed = as_typed(name, [1], rounds=1)
    stdin = "table\n" + "\n".join(typed) + "\n"
    status, out, err = domino("play", name, "--rounds", 1, "--seat", 1, *QUICK, stdin=stdin)
    game = load(f"domino-{name}.json")
    assert (status, err) == (0, "") and game == wanted and "domino replay" in out
    assert tiles_in(out) == seen_by(game, 1)
    for flags in [[], ["--tables"], ["--json"], ["--save", "-"]]:
        told = domino("replay", f"domino-{name}.json", "--seat", 1, *flags).out
        assert tiles_in(told) == seen_by(game, 1)
    drawn = domino("render", f"domino-{name}.json", "--seat", 1).out
    ElementTree.fromstring(drawn)
    assert drawn.strip() == game.view(1).svg().strip()


@pytest.mark.parametrize("name", NAMES)
def test_people_who_share_a_screen_see_only_their_own_tiles(domino, name):
    players = tricks.Rules(name).players
    game, _ = as_typed(name, [], rounds=1)
    moves = [step for step in game.history if step.move]
    pairs = zip([None, *(step.seat for step in moves)], moves, strict=False)
    # Each new person presses Enter first.
    stdin = "".join("\n" * (last != step.seat) + f"{step.move}\n" for last, step in pairs)
    names = ",".join(["Ann", "Bo", "Cy", "Di"][:players])
    out = domino("play", name, "--rounds", 1, "--seed", 1, "--names", names, stdin=stdin).out
    assert load(f"domino-{name}.json").history == game.history
    for screen in out.split("\n" * 60):
        public, *private = re.split(r"(\w+) is next", screen)
        assert tiles_in(public) <= seen_by(game, "spectator")
        if private:
            assert tiles_in(private[1]) <= seen_by(game, names.split(",").index(private[0]))


def test_a_sitting_is_resumed_after_typos_hints_and_an_undo(domino):
    typed = "wat\n29\n6-6\n\nhelp\nrules\nhint\npass\nundo\n84\n"
    out = domino("play", "42", "--seat", 2, *QUICK, stdin=typed).out
    assert "too low" in out and "You take back pass" in out and "trump:doubles" in out
    domino(*out.split(": domino ")[-1].split(), stdin="fives\n")
    game = load("domino-texas-42.json")
    assert (game.bid, game.contract) == ((2, 84, "ordinary"), "trump:5")


@pytest.mark.parametrize(
    ("before", "typed", "meant"),
    [
        ([], "heaven", "6-6"),
        ([], "play Heaven nine", "6-6+6-3"),
        ([], "天+九", "6-6+6-3"),
        ([], "plum flower", "5-5"),
        ([], "plum flower + plum flower", "5-5+5-5"),
        ([], "6-6 6-3", "6-6+6-3"),
        (["6-6"], "man", "down:4-4"),
        (["6-3"], "down 4-4", "down:4-4"),
        (["6-6+6-3"], "down bench man", "down:4-4+2-2"),
    ],
)
def test_chinese_tiles_are_typed_by_name(before, typed, meant):
    game = tricks.Game("tien-gow", manual=True)
    hands = [
        "6-6 6-3 5-5 5-5 6-5 6-5 6-4 6-4",
        "4-4 4-4 2-2 2-2 3-3 3-3 6-1 6-1",
        "6-6 1-1 1-1 3-1 3-1 5-1 5-1 5-4",
        "6-2 5-3 5-2 4-3 4-2 4-1 3-2 2-1",
    ]
    game.deal(hands, leader=0)
    for move in before:
        game.play(move)
    assert str(read_typed_move(game.view(game.to_move), typed)) == meant


@pytest.mark.parametrize("name", NAMES)
def test_a_file_of_any_kind_is_advised_drawn_and_simulated(domino, name):
    game = tricks.Game(name, seed=1)
    game.play(game.legal_moves()[0])
    Path("game.json").write_text(game.to_json())
    domino("replay", "game.json", "--save", "game.txt")
    for saved in ["view.json", "view.txt"]:
        domino("replay", "game.txt", "--seat", game.to_move, "--save", saved)
    files = ["game.json", "game.txt", "view.json", "view.txt"]
    (advice,) = {domino("advise", file, "--nodes", 2000, "--json").out for file in files}
    assert game.is_legal(json.loads(advice)["move"])
    for file in files:
        drawn = domino("render", file, "--seat", game.to_move).out
        assert drawn.strip() == game.view(game.to_move).svg().strip()
        assert domino("simulate", "--start-from", file, "--matches", 4).status == 0
        assert "--force" in domino("render", "game.json", "-o", file).err
    assert "one seat's view" in domino("play", "--resume", "view.txt").err


@pytest.mark.parametrize(
    ("flags", "stage"),
    [
        (["42", "--hand", HAND], "You|to bid"),
        (["42", "--hand", HAND, "--moves", "bid:31 pass pass pass"], "name trumps"),
        (
            [
                "moon",
                "--hand",
                "6-6 6-5 6-2 6-1 4-4 3-2 0-0",
                "--moves",
                "bid:21",
                "--drawn",
                "5-5",
            ],
            "down:",
        ),
        (["pai-gow", "--hand", "heaven nine nine plum-flower"], r"6-3\+5-4"),
        (["tien-gow", "--hand", "天 天 人 鵝 6-3 5-4 2-1 4-2", "--moves", "5-5 down:?"], "down:"),
    ],
)
def test_advice_at_a_real_table(domino, flags, stage):
    status, out, err = domino("advise", *flags, "--nodes", 2000)
    assert (status, err) == (0, "") and "Advice: " in out and re.search(stage, out)


def test_a_round_of_42_is_solved(domino):
    game = tricks.Game("42", seed=1)
    for move in ["bid:30", "pass", "pass", "pass", "trump:5"]:
        game.play(move)
    Path("game.json").write_text(game.to_json())
    assert re.search(rf"value +{tricks.solve(game).value}\n", domino("solve", "game.json").out)
    assert len(json.loads(domino("solve", "game.json", "--every-move", "--json").out)) == 7


def test_bots_are_simulated_rated_and_compared(domino):
    flags = ["--bots", "greedy,random", "--matches", 40, "--seed", 1, "--json"]
    summary = json.loads(domino("simulate", "42", *flags).out)
    assert summary == de.simulate("42", ["greedy", "random"], 40, 1).to_dict()
    assert domino("tournament", "pai-gow", "--players", 2, *flags).status == 0
    replayed = domino("simulate", "tien-gow", "--seed", 1, "--replay", 3).out
    assert tricks.Game.from_json(replayed).is_over
    few = ["--matches", 20, "--skill-matches", 12, "--stronger", "greedy", "--weaker", "casual"]
    assert "pai-gow" in domino("compare", "block", "pai-gow", *few).out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["rules", "moon", "--wild", "5-3"], "moon has no option wild"),
        (["rules", "block", "--overtricks"], "overtricks"),
        (["equity", "moon"], "only layout games"),
        (["analyze", "game.json"], "only layout games"),
        (["solve", "game.json"], "42"),
        (["render", "game.json", "--train-rows"], "no trains"),
        (["play", "moon", "--position", "table 6-6"], "only layout games"),
        (["advise", "42", "--hand", "6-6"], "7"),
        (
            ["advise", "42", "--hand", HAND, "--moves", "pass bid:31 bid:30"],
            "move 3: 30 is too low",
        ),
        (["advise", "42", "--hand", HAND, "--round", 2], "--round is for layout games"),
    ],
)
def test_a_mistake_gets_one_line(domino, arguments, words):
    Path("game.json").write_text(tricks.Game("moon", seed=1).to_json())
    status, _, err = domino(*arguments)
    assert status == 1 and words in err and err.count("\n") == 1
