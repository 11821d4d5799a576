"""Playing, viewing, undoing and saving a game."""

import copy
import json
import pickle
import random
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import domino_engine as de

every_variant = pytest.mark.parametrize("variant", de.variants(), ids=str)


def advance(game, moves, seed=0):
    rng = random.Random(seed)
    for _ in range(moves):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return game


def dealt(variant="muggins", **options):
    game = de.Game(de.Rules(variant, hand_size=3, **options), manual=True)
    game.deal([["5-5", "5-0", "2-1"], "6-5 4-4 3-0"], leader=0)
    return game


@every_variant
def test_copies_keep_the_position_and_its_future(variant):
    game = advance(de.Game(variant, seed=5), 9)
    twins = [
        game.copy(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        de.Game.from_json(game.to_json()),
        de.Game.from_text(game.to_transcript().encode("utf-16")),
    ]
    assert twins == [game] * len(twins)
    game.play_out("greedy")
    assert game.phase == "over" and game.winners and game.to_move is None
    for twin in twins:
        assert twin != game
        twin.play_out("greedy")
        assert twin.to_json() == game.to_json()


@every_variant
def test_undo_goes_back_to_the_start(variant):
    game = advance(de.Game(variant, seed=2), 60)
    moves = [step.move for step in game.history if step.kind == "move"]
    assert game.after_moves(3) == advance(de.Game(variant, seed=2), 3)
    assert [game.undo().move for _ in moves] == moves[::-1]
    assert game == de.Game(variant, seed=2)
    with pytest.raises(de.HistoryError):
        game.undo()


@every_variant
def test_a_seat_is_shown_no_hidden_tile(variant):
    game = advance(de.Game(variant, seed=3), 7)
    view = game.view(0)
    others = [] if game.rules.open_hands else range(1, game.rules.players)
    hidden = {*game.boneyard, *(tile for seat in others for tile in game.hand(seat))}
    assert set(view.unseen) == hidden and view.boneyard is None
    events = [event.seen_by(0) for event in game.events]
    shown = [view.text(), repr(view), repr(events), str([event.to_dict() for event in events])]
    shown.append(json.dumps({**view.to_dict(), "rules": None}))
    named = {de.Tile(text) for text in re.findall(r"\b\d\d?[-|]\d\d?\b", " ".join(shown))}
    assert named >= set(view.hand())
    assert not (named & hidden) - {de.Tile(text) for text in game.rules.wild}


@every_variant
def test_pictures(variant):
    game = advance(de.Game(variant, seed=4), 8)
    for drawn in (game, game.view(1)):
        assert ElementTree.fromstring(drawn._repr_svg_()).tag.endswith("svg")
        assert "A<n>" in drawn.text(names=["A<n>"]) and drawn.text(ascii=True).isascii()
        assert "A<n>" in "".join(ElementTree.fromstring(drawn.svg(names=["A<n>"])).itertext())
        assert max(map(len, drawn.text(columns=44).splitlines())) <= 44
        spots = drawn.geometry(width=20)["tiles"]
        assert [spot["tile"] for spot in spots] == [str(laid.tile) for laid in drawn.table]
    looks_alike = game.view(1).text("hand") == game.view("spectator").text("hand", seat=1)
    assert looks_alike == game.rules.open_hands
    assert "[6|4]" in de.tiles_text("4-6") and de.tiles_svg(["4-6"]).startswith("<svg")


def test_seeds():
    def hands(**how):
        random.seed(1)
        np.random.seed(1)
        return de.Game("mexican-train", **how).dealt(0)

    assert hands(seed=0) == hands(seed=np.uint8(0)) == hands(key=bytes(32)) != hands(seed=1)
    assert hands() != hands()
    game = de.Game("block")
    assert any(game.key[8:]) and de.Game("block", key=game.key) == game
    assert de.Game("block", seed=2**64 - 1).key == b"\xff" * 8 + bytes(24)


def test_a_manual_game():
    game = de.Game(de.Rules("shake-the-bones", hand_size=2), manual=True, scores=[10, 3])
    assert (game.phase, game.to_move, game.round, game.legal_moves()) == ("deal", None, 0, [])
    with pytest.raises(de.DealError, match="leader"):
        game.deal([["5-3", "1-1"], ["6-6", "3-2"]])
    game.deal([[de.Tile(5, 3), (1, 1)], ["6-6", "3-2"]], leader=0)
    assert game.phase == "roll" and game.boneyard[:2] == [de.Tile(0, 0), de.Tile(1, 0)]
    with pytest.raises(de.RollError):
        game.roll(7, 1)
    assert [event.dice for event in game.roll(5, 3)] == [(5, 3)]
    game.play("5-3")
    assert (game.scores, game.starting_scores, game.manual) == ([26, 3], [10, 3], True)


def test_events_and_the_table():
    game = dealt()
    assert game.preview("5-5").scores == [10, 0]
    placed, awarded = game.play(de.Move("5-5"))
    assert (placed.kind, placed.seat, placed.count, placed.points) == ("placed", 0, 10, None)
    assert (awarded.side, awarded.points, awarded.reasons, awarded.score) == (0, 10, ["count"], 10)
    (laid,) = [event.laid for event in game.play("5-6@L")]
    assert (laid.parent, laid.face, laid.crosswise) == (de.Tile(5, 5), "back", False)
    assert [(end.name, end.number) for end in game.ends] == [("L", 6), ("R", 5)]
    assert (game.count, game.hand_sizes, game.table[-1]) == (16, [2, 2], laid)
    assert [event["kind"] for event in game.update_since(game.sequence - 1, 0)["events"]] == [
        "placed"
    ]


def test_a_finished_round_stays_readable():
    game = de.Game("block", seed=1)
    while game.round == 1:
        tiles = len(game.table)
        game.play(game.legal_moves()[0])
    ended = game.after_round(1, 0)
    assert len(ended.table) == tiles + 1 and ended.round_end and ended.hand(1) is not None


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("6-5", de.IllegalMoveError),
        (de.Move("pass"), de.IllegalMoveError),
        ("5-5@L", de.IllegalMoveError),
        ("five", de.ParseError),
        (55, TypeError),
        (None, TypeError),
    ],
)
def test_a_refused_move_changes_nothing(move, error):
    game = dealt()
    with pytest.raises(error):
        game.play(move)
    assert game == dealt()


def test_a_tile_alone_must_have_one_place():
    game = de.Game(de.Rules("block", hand_size=2), manual=True)
    game.deal(["6-5 1-1", "5-4 6-6"], leader=1)
    game.play(de.Tile(5, 4))
    assert game.read_move("6-5") == de.Move("5-6@L") and not game.is_legal("1-1")
    wild = dealt(wild=["4-4", "3-0"])
    wild.play("2-1")
    with pytest.raises(de.AmbiguousMoveError, match="choose from"):
        wild.play("3-0")


@pytest.mark.parametrize(
    "how",
    [
        {"seed": -1},
        {"seed": 2**64},
        {"key": b"short"},
        {"seed": 0, "manual": True},
        {"scores": [0]},
        {"scores": [100, 0]},
        {"scores": [10**20, 0]},
    ],
    ids=str,
)
def test_a_game_that_cannot_start(how):
    with pytest.raises(de.DominoError):
        de.Game("block", **how)


def test_a_tampered_save_is_refused():
    game = dealt()
    game.play("5-5")
    saved = json.loads(game.to_json())
    saved["rounds"][0]["moves"][0] = "6-6"
    with pytest.raises(de.LoadError, match="round 1, move 1"):
        de.Game.from_json(json.dumps(saved))
