"""Beliefs, views with no game behind them, and `domino advise`."""

import json
import pickle
from pathlib import Path

import pytest

import domino_engine as de

HAND = "6-6 6-1 5-4 4-4 3-2 2-0 1-1"


def played(rules, moves, **options):
    game = de.Game(rules, seed=3, **options)
    for _ in range(moves):
        game.play(game.legal_moves()[0])
    return game


def test_a_pass_moves_the_odds():
    view = de.View("block", 0, HAND, "6-6 pass")
    beliefs = de.Beliefs(view)
    assert beliefs.exact
    assert (beliefs.probability(1, "6-5"), beliefs.boneyard_probability("6-5")) == (0, 1)
    assert beliefs.probability(1, (5, 5)) == pytest.approx(7 / 16)
    assert beliefs.probability(0, "6-1") == 1
    assert sum(beliefs.probabilities(1).values()) == pytest.approx(7)
    assert [str(tile) for tile in view.lacks(1)] == [f"6-{low}" for low in range(6)]


def test_samples_follow_the_odds_and_repeat():
    view = de.View("block", 0, HAND, "6-6 pass")
    beliefs = de.Beliefs(view)
    worlds = beliefs.samples(2000, seed=0)
    assert worlds[0] == beliefs.sample(seed=0) != worlds[1]
    assert all(not set(world.hands[1]) & set(view.lacks(1)) for world in worlds)
    assert all(sorted(world.hands[1] + world.boneyard) == view.unseen for world in worlds)
    share = sum(de.Tile("5-5") in world.hands[1] for world in worlds) / len(worlds)
    assert share == pytest.approx(7 / 16, abs=0.04)
    assert pickle.loads(pickle.dumps(worlds[0])) == worlds[0]
    assert pickle.loads(pickle.dumps(beliefs)).sample(seed=0) == worlds[0]
    assert not de.Beliefs(view, effort=0).exact


@pytest.mark.parametrize("variant", de.variants(), ids=str)
def test_views_load_and_pickle(variant):
    game = played(variant, 3)
    for observer in (0, "spectator", "referee"):
        view = game.view(observer)
        assert de.View.from_json(view.to_json()) == view == pickle.loads(pickle.dumps(view))


def pips(placed):
    return placed.tile.pips


def test_a_view_keeps_its_scorer():
    view = played("block", 3, scorer=pips).view(0)
    assert pickle.loads(pickle.dumps(view)) == view
    assert pickle.loads(pickle.dumps(view)).scorer is pips
    assert de.View.from_json(view.to_json()).scorer is None


def test_a_view_can_be_rebuilt_from_its_steps():
    view = played(de.Rules("shake-the-bones", players=3), 5).view(0)
    rebuilt = de.View(view.rules, 0, view.dealt(0), view.steps, leader=view.leader)
    assert (rebuilt.table, rebuilt.scores, rebuilt.hand()) == (view.table, view.scores, view.hand())


def test_a_tampered_view_is_refused():
    data = played("muggins", 3).view(0).to_dict()
    data["scores"][0] += 5
    with pytest.raises(de.LoadError, match='"scores"'):
        de.View.from_json(json.dumps(data))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: de.View("block", 0, HAND, "6-6 pass 6-1 6-2"), de.LoadError, "move 4"),
        (lambda: de.View("block", 0), de.LoadError, "the 7 tiles"),
        (lambda: de.View("block", 2, HAND), de.DominoError, "seat"),
        (lambda: de.View("block", None, HAND), de.DominoError, "only a seat"),
        (lambda: de.View("block", "referee"), de.LoadError, "referee"),
        (lambda: de.View("block", 0, HAND, [3]), TypeError, "a move"),
        (lambda: de.View("block", 0, HAND, round=-1), de.DominoError, "round"),
        (lambda: de.View("block", 0, HAND, scores=[100, 0]), de.LoadError, "scores"),
        (lambda: de.View("block", 0, hands=[HAND, HAND]), de.LoadError, "cannot see"),
        (lambda: de.Beliefs("block"), TypeError, "a View or a Game"),
        (lambda: de.Beliefs(played("block", 0), effort=101), de.DominoError, "effort"),
        (lambda: de.Beliefs(played("block", 0)).probability(2, "6-6"), de.DominoError, "seat"),
        (lambda: de.Beliefs(played("block", 0)).samples(10**9), de.DominoError, "count"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_advise_takes_an_exact_finish(domino):
    table = ("--hand", HAND, "--scores", "53,20", "--leader", 1, "--moves", "6-3")
    finished = domino("advise", "fives-and-threes", *table)
    assert "Advice: 6-6@L (also legal: " in finished.out
    assert "(exact)" in finished.out


def test_advise_reads_flags_transcripts_and_views_alike(domino):
    Path("table.txt").write_text(f"rules block\nhand 0: {HAND}\nhand 1: ?\n6-6 pass\n")
    flags = domino("advise", "block", "--hand", HAND, "--moves", "6-6 pass", "--json")
    view = de.View("block", 0, HAND, "6-6 pass").to_json()
    assert flags == domino("advise", "table.txt", "--json")
    assert flags == domino("advise", "-", "--json", stdin=view)
    advice = json.loads(flags.out)
    assert (advice["bot"], advice["move"][:3]) == (de.bot_levels()[-1], "6-1")
    assert advice["odds"]["6-5"] == {"seats": [0, 0], "boneyard": 1}


def test_advise_shows_only_the_movers_side_of_a_saved_game(domino):
    game = played("muggins", 3)
    advice = json.loads(domino("advise", "-", "--json", stdin=game.to_json()).out)
    assert list(advice["odds"]) == [str(tile) for tile in game.view(game.to_move).unseen]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["block", "--hand", HAND, "--moves", "6-6"], 0, "seat 1 is to move"),
        (["shake-the-bones", "--hand", HAND], 0, "roll the dice"),
        (["block", "--hand", HAND, "--moves", "6-6 6-1"], 1, "move 2: seat 1 cannot play 6-1"),
        (["block"], 1, "--hand"),
        (["missing.txt"], 1, "No such file"),
        (["table.txt", "--players", "3"], 1, "--players goes with --hand"),
        (["block", "--hand", HAND, "--scores", "many"], 2, "a number for each side"),
    ],
)
def test_advise_says_why_it_has_no_move(domino, arguments, status, words):
    finished = domino("advise", *arguments)
    assert finished.status == status
    assert words in finished.out + finished.err


def test_a_view_takes_how_the_rounds_before_ended():
    hand = "6-6 6-1 5-4 4-4 3-2 2-0 1-1"
    view = de.View("jamaican", 0, hand, after="one-all tie")
    assert view.round == 4
    assert [str(move) for move in view.legal_moves()] == ["6-6"]
    with pytest.raises(TypeError, match="after must be text"):
        de.View("jamaican", 0, hand, after=1)


def test_a_world_is_a_game_that_deals_on():
    game = de.Game("muggins", seed=3)
    while game.round < 2 or len(game.table) < 5:
        game.play(game.legal_moves()[0])
    view = game.view(game.to_move)
    world = pickle.loads(pickle.dumps(de.Beliefs(view).sample(seed=1)))
    guess = world.game(seed=1)
    assert guess.view(view.seat) == view
    assert [guess.hand(seat) for seat in range(2)] == world.hands
    while guess.outcome is None:
        guess.play(guess.legal_moves()[0])
    assert guess.round > 2
