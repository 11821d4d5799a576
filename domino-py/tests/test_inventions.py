"""A game of one's own: a rules file with a title, and scorers and bots named by flags."""

import json
import pickle
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import domino_engine as de

SEVENS = Path(__file__).parents[2] / "examples" / "sevens.toml"
SMALL = ["--matches", 20, "--skill-matches", 4, "--stronger", "greedy", "--seed", 1]
MINE = """
import domino_engine as de

def doubles(placed):
    return (3, "a double") if placed.tile.is_double else None

class Knocks(de.Scorer):
    def pass_(self, passed):
        return {1 - passed.side: (2, "a knock")}

def last(view):
    return view.legal_moves()[-1]

class Seeded:
    def __init__(self, seed):
        self.choose = de.Bot("random", seed).choose

    def choose(self, view): ...

class Needy(Knocks):
    def __init__(self, points): ...

    def choose(self, view): ...

number = 5
"""


@pytest.fixture
def mine(domino, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("mine.py").write_text(MINE, encoding="utf-8")
    yield
    sys.modules.pop("mine", None)


def test_rules_keep_their_credits():
    rules = de.Rules.from_text(SEVENS.read_bytes(), target=70)
    credits = ("Stepping Sevens", "Your Name", rules.description)
    assert rules.description.startswith("Every tile")
    for same in (
        de.Rules.from_json(rules.to_json()),
        de.Rules.from_toml(rules.to_toml()),
        de.Rules(**rules.to_dict()),
        de.Rules(rules),
        pickle.loads(pickle.dumps(rules)),
        eval(repr(rules), {"Rules": de.Rules}),
    ):
        assert same == rules and (same.title, same.author, same.description) == credits
    plain = de.Rules(rules, title=None, author="Bo\x1b")
    assert (plain.title, plain.author) == (None, "Bo\ufffd")
    assert len({plain, rules, de.Game(rules).rules}) == 1
    for bad in (5, "a" * 81):
        with pytest.raises(de.RulesError, match="title"):
            de.Rules("block", title=bad)


def test_an_inventor_plays_compares_and_sends_a_game(domino):
    shutil.copy(SEVENS, "sevens.toml")
    explained = domino("rules", "sevens.toml").out
    assert explained.startswith("Stepping Sevens, by Your Name\nEvery tile steps")
    assert de.Variant("draw").summary not in explained
    assert 'title = "Stepping Sevens"' in domino("rules", "sevens.toml", "--toml").out

    play = ["play", "sevens.toml", "--seed", 1, "--bots", "greedy"]
    out = domino(*play, stdin="1\n" * 500).out
    assert out.startswith("Stepping Sevens, by Your Name\n")
    assert "\nStepping Sevens, round 1\n" in out and "Draw" not in out
    Path("domino-stepping-sevens.json").rename("match.json")
    rows = domino("compare", "sevens.toml", "muggins", *SMALL).out.splitlines()
    assert rows[1].startswith("Stepping Sevens ") and rows[2].startswith("muggins ")
    assert domino("simulate", "sevens.toml", "--matches", 9).out.startswith("Stepping Sevens: 9 ")

    # The friend has only the saved game.
    Path("sevens.toml").unlink()
    assert "wins the match" in domino("replay", "match.json", "--tables").out
    game = de.Game.from_json(Path("match.json").read_bytes())
    counts = [event.points for event in game.events if event.reasons == ["count"]]
    assert counts and all(points % 7 == 0 for points in counts)
    assert len(game.rules.tiles) == 45
    lead, second = game.after_round(1, "referee").table[:2]
    assert any(abs(second.move.touching - number) == 1 for number in lead.tile)


def test_drafts_with_one_title_are_told_apart(domino):
    rules = de.Rules("block", title="Mine")
    longer = de.Rules(rules, target=150)
    Path("a.toml").write_text(rules.to_toml(), encoding="utf-8")
    Path("b.json").write_text(longer.to_json(), encoding="utf-8")
    found = json.loads(domino("compare", "a.toml", "b.json", *SMALL, "--json").out)
    assert list(found) == ["Mine", "Mine (b.json)"]
    found = de.compare(rules, longer, matches=2, skill_matches=2, stronger="greedy")
    assert list(found) == ["Mine", "Mine (block target=150)"]


def test_a_title_does_not_take_the_name_of_the_inventor_of_its_variant(domino):
    Path("a.toml").write_text('variant = "froggy"\ntitle = "Toad\\u001b[2J"', encoding="utf-8")
    assert domino("rules", "a.toml").out.startswith("Toad\ufffd[2J\n\nThe deal")


def test_a_match_with_a_scorer_and_a_bot_of_ones_own(domino, mine):
    def follow(line, **arguments):
        finished = domino(*shlex.split(line.split(": domino ")[-1]), **arguments)
        assert (finished.status, finished.err) == (0, "")
        return finished.out

    own = ["--scorer", "mine:Knocks", "--bots", "mine:last"]
    out = domino("play", "block", "--rounds", 2, "--seed", 1, *own, stdin="1\n").out
    assert "Bot 1 (mine:last)" in out
    *_, replay, analyze = follow(out, stdin="1\n" * 99).splitlines()
    assert "2 for a knock" in follow(f"{replay} --tables")
    follow(f"{analyze} --nodes 1000")
    for command in ("render", "solve --moves 3", "replay --seat 0 --moves 3 --save seen.txt"):
        follow(f"{command} domino-block.json --scorer mine:Knocks")
    follow("advise seen.txt --scorer mine:Knocks --bot greedy")
    status, _, err = domino("replay", "domino-block.json")
    assert status == 1 and "--scorer MODULE:NAME" in err


def test_simulations_with_code_of_ones_own(domino, mine):
    own = ["--scorer", "mine:doubles", "--bots", "mine:last,mine.py:Seeded"]
    found = json.loads(
        domino("simulate", "block", *own, "--matches", 20, "--seed", 1, "--json").out
    )
    module = sys.modules["mine"]
    bots = [module.last, de.BotFactory(module.Seeded, "mine.py:Seeded")]
    assert found == de.simulate("block", bots, 20, 1, scorer=module.doubles).to_dict()
    plain = domino("compare", "block", *SMALL, "--weaker", "mine:last")
    scored = domino("compare", "block", *SMALL, "--weaker", "mine:last", "--scorer", "mine:doubles")
    assert "greedy against last" in plain.out and scored.status == 0 and scored.out != plain.out


@pytest.mark.parametrize("flag", ["--scorer", "--bots"])
@pytest.mark.parametrize(
    ("named", "message"),
    [
        ("mine:", "write module:name"),
        ("../mine:last", "write module:name"),
        ("absent:last", "no module absent"),
        ("mine:absent", "has no absent"),
        ("mine:number", "must be"),
        ("mine:Needy", "name an instance"),
    ],
)
def test_code_that_cannot_be_used_is_one_line(domino, mine, flag, named, message):
    status, out, err = domino("simulate", "block", flag, named)
    assert (status, out, err.count("\n")) == (1, "", 1) and message in err


@pytest.mark.parametrize("key", ["scorer", "bots"])
def test_a_file_never_names_code(domino, mine, key):
    Path("a.toml").write_text(f'variant = "block"\n{key} = "mine:last"', encoding="utf-8")
    assert "there is no option" in domino("simulate", "a.toml").err
    scorer = de.Scorer()
    scorer.name = "mine:doubles"
    Path("game.json").write_text(de.Game("block", scorer=scorer).to_json(), encoding="utf-8")
    assert domino("replay", "game.json").status == 1 and "mine" not in sys.modules
