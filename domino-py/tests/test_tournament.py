"""Tournaments: the meetings, the cross table and the ratings."""

import itertools
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import domino_engine as de

LEVELS = ["random", "greedy", "casual"]


def first(view):
    return view.legal_moves()[0]


def test_bots_are_rated_in_order_from_meetings_that_can_be_played_again():
    standings = de.tournament("blitz", LEVELS, 299, seed=1)
    assert list(standings.ratings) == ["greedy", "casual", "random"]
    assert sum(map(float, standings.ratings.values())) == pytest.approx(0, abs=1e-6)
    lead = standings.differences["greedy"]["casual"]
    assert lead.low > 0
    assert lead.value == pytest.approx(-standings.differences["casual"]["greedy"].value)
    meeting = de.simulate("blitz", ["greedy", "casual"], 300, 1, paired=True, start=600)
    assert standings.summaries["greedy", "casual"] == meeting
    assert standings.shares["greedy"]["casual"] == meeting.bots[0].share
    assert standings.shares["casual"]["greedy"] == meeting.bots[1].share
    assert (standings.matches, standings.seed) == (300, 1)
    assert pickle.loads(pickle.dumps(standings)).to_dict() == standings.to_dict()


def test_with_three_sides_each_bot_plays_alone():
    standings = de.tournament(de.Rules("blitz", players=3), ["random", "greedy"], 60, seed=1)
    assert [summary.bot_names for summary in standings.summaries.values()] == [
        ["random", "greedy", "greedy"],
        ["greedy", "random", "random"],
    ]
    assert (
        standings.shares["greedy"]["random"].low > 1 / 3 > standings.shares["random"]["greedy"].high
    )
    assert "33.3 is even" in str(standings)


def test_own_bots_executors_and_progress():
    bots = [first, "greedy", de.Bot("skilled", nodes=50)]
    reports = []
    alone = de.tournament("blitz", bots, 6, 1, progress=lambda *report: reports.append(report))
    assert {*alone.ratings} == {"first", "greedy", "skilled nodes=50"}
    assert reports == sorted(reports) and reports[-1] == (18, 18)
    with ThreadPoolExecutor(2) as pool:
        assert de.tournament("blitz", bots, 6, 1, executor=pool).to_dict() == alone.to_dict()


def test_equal_bots_are_level_and_a_fresh_seed_is_reported():
    standings = de.tournament("block", {"a": "greedy", "b": "greedy"}, 20)
    assert standings.ratings["a"].value == pytest.approx(0) and 0 in standings.differences["a"]["b"]
    assert f"seed {standings.seed}" in str(standings)


@pytest.mark.parametrize(
    ("bots", "matches", "error", "words"),
    [
        (["greedy"], 2, de.SimulationError, "2 to 64 bots, not 1"),
        ([], 2, de.SimulationError, "2 to 64 bots, not 0"),
        ((de.Bot("skilled", nodes=n) for n in itertools.count()), 2, de.SimulationError, "64"),
        (["greedy", "greedy"], 2, de.SimulationError, "two bots are called greedy"),
        (["greedy", "random", "expret"], 10**9, de.DominoError, "expert"),
        ({"a": "greedy", "b": 3}, 2, TypeError, "a bot must be"),
        ("greedy", 2, TypeError, "a list, or a dict"),
        (LEVELS, 0, de.DominoError, "matches must be"),
        (LEVELS, 10**12, de.SimulationError, "too many matches"),
    ],
)
def test_bad_arguments_are_refused_before_any_match(bots, matches, error, words):
    with pytest.raises(error, match=words):
        de.tournament("block", bots, matches)


def test_the_command_prints_the_same_standings(domino):
    command = ["tournament", "blitz", "--bots", "random,greedy", "casual", "--seed", 1]
    expected = de.tournament("blitz", LEVELS, seed=1)
    assert domino(*command).out == f"{expected}\n"
    assert domino(*command, "--markdown").out == f"{expected.to_markdown()}\n"
    assert json.loads(domino(*command, "--json").out) == expected.to_dict()
    assert "from scores 20 0" in domino(*command, "--scores", 20, 0).out
    assert "named twice" in domino("tournament", "block", "--bots", "random", "random").err
