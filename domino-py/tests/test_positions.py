"""Games and views from a position, and `--position`."""

import pickle
from pathlib import Path

import pytest

import domino_engine as de

TRAINS = de.Rules("mexican-train", set=9, players=2)
TABLE = "9-9 9-8@T0 8-4@T0 9-7@T1 9-0@M 0-6@M"
HAND = ["4-1", "7-2", "6-3", "5-5"]
ENDGAME = "block; table 6-4 4-3; hands 6-1 6-3 / 1-0; to-move 0"


def moves(position):
    return sorted(map(str, position.legal_moves()))


def test_a_marked_train_is_open():
    game = de.Game.from_position(TRAINS, table=TABLE, hands=[HAND, "3-3 2-1"], marked=[1], seed=1)
    view = de.View.from_position(
        TRAINS, 0, table=TABLE, hand=HAND, hand_sizes=[4, 2], to_move=0, marked=[1]
    )
    assert moves(game) == moves(view) == ["4-1@T0", "6-3@M", "7-2@T1"]
    assert view == game.view(0) == pickle.loads(pickle.dumps(view))
    start = game.copy()
    game.play_out("greedy")
    assert game.is_over and pickle.loads(pickle.dumps(game)) == game
    assert game.after_moves(0).to_position() == start.to_position()


@pytest.mark.parametrize("variant", de.variants(), ids=str)
def test_the_line_of_every_variant_is_read_back(variant):
    game = de.Game(variant, seed=1)
    for _ in range(5):
        game.play(game.legal_moves()[-1])
    view = game.view(game.to_move)
    assert moves(de.Game.from_position(game.to_position())) == moves(game)
    again = de.View.from_position(view.to_position())
    assert again.seat == view.seat and again.is_legal(de.Bot("skilled", 1).choose(again))


def test_a_games_own_values_make_its_position():
    game = de.Game("all-fives", seed=2)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    hands = [game.hand(0), game.hand(1)]
    copy = de.Game.from_position(
        game.rules, game.table, hands, game.to_move, scores=game.scores, boneyard=game.boneyard
    )
    assert (moves(copy), copy.count, copy.boneyard) == (moves(game), game.count, game.boneyard)


def test_beliefs_honour_what_a_seat_lacks():
    view = de.View.from_position(
        "block", 0, table="6-3", hand="6-1 2-2", hand_sizes=[2, 3], lacks={1: [3, 5, "4-4"]}
    )
    ruled_out = {tile for tile, odds in de.Beliefs(view).probabilities(1).items() if odds == 0}
    assert ruled_out == {t for t in view.unseen if {3, 5} & {t.high, t.low} or str(t) == "4-4"}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"hand": "6-3"}, "given twice"),
        ({"table": "6-3 5-5@R"}, "does not fit"),
        ({"hand_sizes": [2, 3]}, "its hand has 1"),
        ({"hand_sizes": [3]}, "each of the 2 seats"),
        ({"hand_sizes": None}, "how many tiles seat 1"),
        ({"lacks": {2: [3]}}, "no seat 2"),
        ({"lacks": {0: [1]}}, "but holds it"),
    ],
)
def test_a_refusal_says_why(arguments, reason):
    usual = {"table": "6-3", "hand": "6-1", "hand_sizes": [1, 3]}
    with pytest.raises(de.DominoError, match=reason):
        de.View.from_position("block", 0, **usual | arguments)


def test_the_commands_take_a_position(domino):
    assert "3-6@R" in domino("solve", "--position", ENDGAME).out.partition("best")[2]
    seen = ENDGAME.replace("1-0", "?1")
    assert "is a view" in domino("solve", "--position", seen).err
    assert "Advice: 3-6@R" in domino("advise", "--position", seen).out
    assert "Advice: 3-6@R" in domino("advise", "block", "--position", seen.partition(";")[2]).out
    assert domino("render", "--position", seen).out == de.View.from_position(seen).svg()
    assert "not both" in domino("render", "a.json", "--position", seen).err


def test_a_game_played_from_a_position_is_replayed(domino):
    line = f"{ENDGAME}; scores 10 20; round 3"
    arguments = ["--seed", 1, "--bots", "greedy", "--save", "game.txt"]
    assert domino("play", "--position", line, *arguments, stdin="6-1\n1\n1\n").status == 0
    assert de.Game.from_text(Path("game.txt").read_text()).first_round == 3
    status, out, _ = domino("replay", "game.txt", "--tables")
    assert status == 0 and "1. Seat 0 plays 6-1@L" in out and "Round 4" in out
