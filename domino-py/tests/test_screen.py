"""Landings, screens, the rows of trains, and captions."""

import json
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

import domino_engine as de

PHONE = {"screen": (390, 600), "train_rows": True}
SPANISH = {"seat": "Jugador <{seat}>", "to-move": "Juega {name}", "mexican": "Común"}


def words(svg):
    return list(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("variant", ["block", "all-fives", "bad-neighbor", "mexican-train"])
@pytest.mark.parametrize("shape", [{}, {"width": 12}, {"screen": [844, 390]}, PHONE])
def test_a_tile_lands_where_it_was_said_to(variant, shape):
    game = de.Game(variant, seed=1)
    rng = random.Random(1)
    while game.round == 1 and not game.is_over:
        seat = game.to_move
        move = rng.choice(game.legal_moves())
        landing = game.view(seat).landing(move, **shape)
        game.play(move)
        after = game.view(seat) if game.round == 1 else game.after_round(1, seat)
        assert landing == (after.geometry(**shape)["tiles"][-1] if move.tile else None)


def test_only_a_legal_move_of_the_viewer_has_a_landing():
    game = de.Game("mexican-train", seed=1)
    move = game.legal_moves()[0]
    assert game.landing(str(move), 12) == game.view(game.to_move).landing(move, width=12)
    with pytest.raises(de.IllegalMoveError, match="not your turn"):
        game.view((game.to_move + 1) % 4).landing(move)
    with pytest.raises(de.IllegalMoveError):
        game.landing("12-12@M")


def test_rows_and_a_frame_are_there_when_asked_for():
    view = de.Game("mexican-train", seed=1).view(1)
    assert set(view.geometry()) == {"tiles", "ends", "bounds"}
    geometry = view.geometry(**PHONE)
    assert [row["train"] for row in geometry["rows"]] == ["M", "T2", "T3", "T0", "T1"]
    own = geometry["rows"][-1]
    assert (own["owner"], own["marked"], own["hidden"]) == (1, False, 0)
    assert own["open_end"]["number"] == 12
    assert 390 * 100 / (geometry["frame"]["right"] - geometry["frame"]["left"]) >= 24


def test_captions_replace_words_in_every_kind_of_picture():
    view = de.Game("mexican-train", seed=1).view(0)
    assert view.svg(captions=de.captions()) == view.svg()
    status = f"Juega Jugador <{view.to_move}>"
    assert status in view.text(captions=SPANISH) and status in words(view.svg(captions=SPANISH))
    assert words(de.tiles_svg(["6-4"], captions={"tiles-title": "Fichas"})) == ["Fichas"]
    assert words(de.Tile(6, 4).svg(captions={"tiles-title": "Ficha"})) == ["Ficha"]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"screen": (390,)}, de.DominoError, "a width and a height"),
        ({"screen": (390, 0)}, de.DominoError, "from 1 to 100000"),
        ({"screen": (1000, 1)}, de.DominoError, "20 times"),
        ({"screen": "390x600"}, TypeError, "screen must be"),
        ({"captions": ["won"]}, TypeError, "must be a dict"),
        ({"captions": {"won": 1}}, TypeError, "must be text"),
        ({"captions": {"wno": ""}}, de.DominoError, "the nearest is won"),
        ({"captions": {"won": "{nombre}"}}, de.DominoError, "Won by {name}"),
    ],
)
def test_bad_arguments_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        de.Game("block", seed=1).svg(**arguments)


def test_render_fits_a_phone_in_spanish(domino):
    game = de.Game("mexican-train", seed=1)
    Path("game.json").write_text(game.to_json(), encoding="utf-8")
    Path("es.json").write_text(json.dumps(SPANISH, ensure_ascii=False), encoding="utf-8")
    flags = ["--seat", 2, "--screen", "390x600", "--train-rows", "--captions", "es.json"]
    svg = domino("render", "game.json", *flags).out
    assert svg.strip() == game.view(2).svg(**PHONE, captions=SPANISH).strip()
    assert "Común" in words(svg)
    for bad in ["{", "[]", '{"won": 1}', '{"gana": ""}']:
        refused = domino("render", "game.json", "--captions", "-", stdin=bad)
        assert refused.status != 0 and "caption" in refused.err
    assert "as in 390x600" in domino("render", "game.json", "--screen", "390").err
