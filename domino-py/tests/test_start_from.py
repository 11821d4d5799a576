"""Simulations from a score, a game or a view."""

import json
import pickle
from pathlib import Path

import pytest

import domino_engine as de


def opened(name="draw", moves=3, **settings):
    game = de.Game(name, seed=2, **settings)
    for _ in range(moves):
        game.play(game.legal_moves()[0])
    return game


def test_scores_are_kept_and_shown():
    summary = de.simulate("block", "random", 200, 1, start_from=(95, 3))
    assert summary.sides[0].win_rate.low > 0.8
    assert summary.replay(0).after_moves(0).scores == [95, 3]
    assert "block, from scores 95 3: 200 matches" in str(summary)
    assert summary.to_dict()["starting_point"] == summary.starting_point == "scores 95 3"
    assert de.simulate("block", seed=1, start_from=[0, 0]) == de.simulate("block", seed=1)


def test_a_game_keeps_its_tiles_and_a_view_has_them_guessed():
    game = opened()

    def starts(start):
        series = de.Simulation("draw", "random", 1, start_from=start)
        return [series.replay(index).after_moves(3) for index in range(8)]

    assert all(other.view("referee") == game.view("referee") for other in starts(game))
    guessed = starts(game.view(0))
    assert all(other.view(0) == game.view(0) for other in guessed)
    assert len({tuple(other.hand(1)) for other in guessed}) == 8


@pytest.mark.parametrize("start", [[7, 9], opened(), opened().view(1)], ids=type)
def test_parts_merge_after_pickling_but_not_with_other_starts(start):
    series = de.Simulation("draw", "random", 1, start_from=start)
    first = de.Summary.from_json(series.run(10).to_json())
    assert first.merge(pickle.loads(pickle.dumps(series)).run(10, start=10)) == series.run(20)
    for other in (None, [9, 7], opened(moves=4), opened().view(0)):
        with pytest.raises(de.SimulationError, match="starting point"):
            first.merge(de.simulate("draw", "random", 1, 1, start=10, start_from=other))


def test_later_moves_in_the_game_change_nothing():
    game = opened()
    summary = de.simulate("draw", "random", 5, 1, start_from=game, rows=True)
    game.play_out("greedy")
    replayed = summary.replay(4)
    assert replayed.scores == [summary.rows["score_0"][4], summary.rows["score_1"][4]]
    assert de.Game.from_json(replayed.to_json()) == replayed


def test_a_position_plays_on_with_its_own_scorer():
    calls = []

    def counting(_context):
        calls.append(1)
        return 1 // (len(calls) < 40)

    game = opened("block", scorer=counting)
    with pytest.raises(ZeroDivisionError):
        de.simulate("block", "random", 50, 1, 2, start_from=game.view(0))
    with pytest.raises(de.SimulationError, match="its own scorer"):
        de.simulate("block", start_from=opened("block"), scorer=counting)


def test_bad_starts_are_refused():
    over = opened("block")
    over.play_out("random")
    for start, error, words in [
        (opened("draw"), de.SimulationError, "another game"),
        (over, de.SimulationError, "is over"),
        ([100, 0], de.DominoError, "100"),
        ([1, 2, 3], de.DominoError, "3"),
        ("5 5", TypeError, "scores, a Game or a View"),
        (5, TypeError, "scores, a Game or a View"),
    ]:
        with pytest.raises(error, match=words):
            de.simulate("block", start_from=start)


def test_the_command_starts_from_scores_a_game_or_a_view(domino, saved):
    Path("view.json").write_text(saved.view(1).to_json())
    for flags, start in [
        ("muggins --scores 20 5", [20, 5]),
        ("--start-from game.json", saved),
        ("muggins --start-from game.json --seat 1", saved.view(1)),
        ("--start-from view.json", saved.view(1)),
    ]:
        printed = domino("simulate", *flags.split(), "--matches", 5, "--seed", 1, "--json")
        expected = de.simulate("muggins", matches=5, seed=1, start_from=start)
        assert json.loads(printed.out) == expected.to_dict()
    assert "another game" in domino("simulate", "block", "--start-from", "game.json").err
    assert "already a view" in domino("simulate", "--start-from", "view.json", "--seat", 0).err
    assert "--start-from" in domino("simulate", "block", "--seat", 0).err


def test_the_command_simulates_from_a_position(domino):
    line = "block rounds=1; table 6-6; hands 6-1 / 5-2"
    printed = domino("simulate", "--position", line, "--matches", 20, "--json").out
    assert [side["wins"] for side in json.loads(printed)["sides"]] == [20, 0]
