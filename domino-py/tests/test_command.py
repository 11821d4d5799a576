"""The commands that read and print: variants, options, rules, replay and render."""

import json
import re
from importlib.metadata import entry_points
from pathlib import Path
from xml.etree import ElementTree

import pytest

import domino_engine as de
from domino_engine.cli import main
from domino_engine.cli.cursor import positions
from domino_engine.cli.typed_scores import read_scores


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
    sections = de.Rules(variant).how_to_play()
    assert list(sections) == ["The deal", "A turn", "Points", "Winning"]
    assert all(f"\n{heading}\n  " in out for heading in [*sections, "Options"])
    assert all(paragraph in " ".join(out.split()) for paragraph in sections.values())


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


def test_solve_takes_a_variant_by_name(domino):
    assert domino("solve", "mate") == domino("solve", "--variant", "mate")


def test_an_unknown_flag_gets_the_nearest(domino):
    finished = domino("rules", "block", "--handsiz", 3)
    assert finished.status == 2 and "did you mean --hand-size?" in finished.err


@pytest.mark.parametrize("flag", ["--colour", "--author", "-z", "--matches"])
def test_a_flag_that_is_like_none_gets_no_suggestion(domino, flag):
    finished = domino("play", "block", flag)
    assert finished.status == 2 and finished.err.endswith(f"{flag}: see --help\n")


@pytest.mark.parametrize(
    ("typed", "scores"),
    [("55-48", [55, 48]), ("55 - 48", [55, 48]), ("55–48", [55, 48]), ("55, 48", [55, 48])],
)
def test_scores_as_people_write_them(domino, typed, scores):
    hand = "6-6 6-1 5-4 4-4 3-2 2-0 1-1"
    out = domino("advise", "block", "--hand", hand, "--scores", typed, "--bot", "greedy", "--json")
    assert json.loads(out.out)["scores"] == scores


def test_tiles_in_flags_as_people_write_them(domino):
    def advice(hand, moves):
        return domino("advise", "block", "--hand", hand, "--moves", moves, "--bot", "greedy")

    wanted = advice("6-6 6-3 5-4 4-0 2-1 1-1 1-0", "6-6 6-2")
    assert wanted.status == 0 and advice("66 63 54 4-blank 12 11 10", "66 62") == wanted
    assert domino("rules", "block", "--wild", "53") == domino("rules", "block", "--wild", "5-3")
    assert domino("puzzle", "line", "64", "4,1") == domino("puzzle", "line", "6-4", "4-1")


def test_a_minus_sign_in_scores_is_kept():
    assert [read_scores(text) for text in ("5,-3", "5 -3", "5--3")] == [[5, -3]] * 3
    assert read_scores("-5-3") == [-5, 3]


def test_json_survives_a_reader_that_has_only_doubles(domino):
    def read(*arguments):
        return json.loads(domino(*arguments, "--json").out, parse_int=float)

    fresh = [read("simulate", "blitz", "--matches", 1)["seed"] for _ in range(8)]
    assert all(isinstance(seed, float) and seed < 2**53 for seed in fresh)
    assert read("simulate", "blitz", "--matches", 1, "--seed", 2**64 - 1)["seed"] == str(2**64 - 1)


@pytest.mark.parametrize(
    "rules",
    [
        de.Rules("draw", exchange=True, rounds=4, target=None, starter="random"),
        de.Rules("professional", dice=True, rounds=2),
        de.Rules("mexican-train", rounds=2),
        de.Rules("three-rows", rounds=2),
    ],
    ids=str,
)
def test_tables_are_found_by_going_forward_and_not_by_rewinding(rules):
    class WithoutRewinding:
        """`after_moves` copies a whole game, so one call for each tile would be quadratic."""

        def __getattr__(self, name):
            assert name != "after_moves"
            calls.append(name)
            return getattr(game, name)

    game, calls = de.Game(rules, seed=1), []
    game.play_out("random")
    tables = [(each.round, each.table) for each in positions(WithoutRewinding())]
    assert calls.count("events") == 1 and calls.count("after_round") <= game.round
    assert len(tables) == sum(event.kind == "placed" for event in game.events)
    for moves in range(0, game.move_count, 5):
        earlier = game.after_moves(moves)
        assert not earlier.table or (earlier.round, earlier.table) in tables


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


@pytest.mark.parametrize("name", ["seat.json", "seat.txt"])
def test_a_saved_view_is_drawn_and_other_commands_say_what_it_is(domino, saved, name):
    domino("replay", "game.json", "--moves", 5, "--seat", 0, "--save", name)
    wanted = domino("render", "game.json", "--moves", 5, "--seat", 0)
    assert wanted.status == 0
    assert domino("render", name) == domino("render", name, "--seat", 0) == wanted
    # A transcript of what a seat saw is a scoresheet, which has a past.
    has_past = name.endswith(".txt")
    for flag in ["--seat"] + ["--moves", "--round"] * (not has_past):
        assert re.search(f"{flag} (1 )?needs a whole game", domino("render", name, flag, 1).err)
    for command in [["solve"], ["play", "--resume"]] + [["replay"], ["analyze"]] * (not has_past):
        finished = domino(*command, name)
        assert finished.status == 1
        assert f"{name}: this is one seat's view" in finished.err
        assert "domino advise and domino render read it" in finished.err


def test_a_damaged_view_is_refused_as_a_view(domino, saved):
    damaged = saved.view(0).to_dict() | {"boneyard_size": 99}
    Path("seat.json").write_text(json.dumps(damaged), encoding="utf-8")
    assert "boneyard_size" in domino("render", "seat.json").err


def test_a_view_that_needs_its_scorer_names_the_flag(domino):
    game = de.Game("block", 1, scorer=lambda placed: 1)
    Path("seat.json").write_text(game.view(game.to_move).to_json(), encoding="utf-8")
    assert "as --scorer MODULE:NAME" in domino("advise", "seat.json").err
    assert domino("render", "seat.json").status == 0


def test_advise_takes_how_the_rounds_before_ended(domino):
    table = ["jamaican", "--hand", "66 63 54 41 32 20 11", "--round", 3, "--bot", "greedy"]
    finished = domino("advise", *table, "--after", "one-all", "--json")
    assert json.loads(finished.out)["legal_moves"] == ["6-6"]
    assert domino("advise", *table, "--after", "nonsense").status == 1
