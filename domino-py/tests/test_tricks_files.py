"""The trick games in files, pictures and messages, and what those may not show."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import domino_engine as de
from domino_engine import tricks

NAMES = [variant.name for variant in tricks.variants()]
TILE = re.compile(r"\b\d[-|]\d\b")


def moments(name, seed=1, rounds=2):
    """One game, given again after each of its moves."""
    game, choices = tricks.Game(tricks.Rules(name, rounds=rounds), seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(choices.choice(game.legal_moves()))
        yield game


def tiles_in(*texts):
    return {de.Tile(word) for text in texts for word in TILE.findall(text)}


@pytest.mark.parametrize("name", NAMES)
def test_every_position_is_saved_and_read_back(name):
    for game in moments(name):
        assert tricks.Game.from_json(game.to_json()) == game
        assert tricks.Game.from_transcript(game.to_transcript()) == game
        assert tricks.Game.from_text(game.to_transcript().encode("utf-16")) == game
        view = game.view(1)
        assert tricks.View.from_json(view.to_json()) == view
        assert tricks.View.from_text(game.to_scoresheet(1)) == view
        assert view.to_dict() == json.loads(view.to_json())


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", NAMES)
def test_nothing_for_a_seat_names_a_tile_that_it_has_not_seen(name, seed):
    for game in moments(name, seed, rounds=1):
        for seat in range(game.rules.players):
            own = {*game.dealt(seat), *(e.tile for e in game.events if e.tile and e.seat == seat)}
            public = [e.move for e in game.events if e.move and e.move.kind == "play"]
            public += [e.move for e in game.events if e.kind == "revealed"]
            seen = own.union(*(move.tiles for move in public))
            view = game.view(seat)
            events = [event.seen_by(seat) for event in game.events]
            shown = [view.to_json(), view.text(), view.svg(), repr(view), repr(view.steps)]
            shown += [repr(view.tricks), repr(view.widow), repr(events), game.to_scoresheet(seat)]
            shown += [game.delta_since(0, seat), repr([event.to_dict() for event in events])]
            assert tiles_in(*shown) == seen


@pytest.mark.parametrize("name", NAMES)
def test_a_client_follows_the_game(name):
    client = tricks.Client()
    for game in moments(name):
        events = client.apply(game.delta_since(client.revision, 2))
        assert client.view == game.view(2) and events[-1] == game.events[-1].seen_by(2)
    game.undo()
    assert client.apply(game.delta_since(client.revision, 2))[0].kind == "undone"
    assert client.view == game.view(2) and client.finished_view == game.after_round(1, 2)


def test_a_client_refuses_what_it_cannot_apply():
    game, client = tricks.Game("moon", seed=1), tricks.Client()
    client.apply(game.delta_since(0, 0))
    game.play("pass")
    missed = game.revision
    game.play("pass")
    with pytest.raises(de.GapError):
        client.apply(game.delta_since(missed, 0))
    for message in ["{", b"\0\xff", de.Game("block").delta_since(0, 0)]:
        with pytest.raises(de.MessageError):
            client.apply(message)
    assert client.view == game.after_moves(0).view(0)


def test_a_move_is_guarded_by_its_seat_and_revision():
    game = tricks.Game("texas-42", seed=1)
    seat, revision = game.to_move, game.revision
    game.play("pass", seat=seat, revision=revision)
    game.undo()
    for guard, code in [({"seat": seat ^ 1}, "not-your-turn"), ({"revision": revision}, "stale")]:
        with pytest.raises(de.IllegalMoveError) as refusal:
            game.play("pass", **guard)
        assert refusal.value.code == code


def test_what_a_host_adds_is_saved():
    game = tricks.Game("texas-42", seed=1)
    game.names, game.host_data = ["Ann", "Bo", "Cy", "Di"], '{"table": 7}'
    assert [event.kind for event in game.resign(2)] == ["resigned", "match-ended"]
    again = tricks.Game.from_text(game.to_transcript())
    assert (again.winners, again.names[3], again.host_data) == ([1], "Di", '{"table": 7}')
    assert again.undo().kind == "resign" and again.abandon()[-1].outcome.winners == []


def test_a_deal_can_be_checked_afterwards():
    game = tricks.Game(tricks.Rules("moon", rounds=1))
    commitment = game.commitment(1)
    with pytest.raises(de.SecretError):
        game.secret(1)
    game.play_out("greedy")
    deal = game.view(0).check_deal(commitment, game.secret(1))
    assert deal == {"hands": [game.dealt(seat) for seat in range(3)], "leader": game.leader}
    with pytest.raises(de.SecretError):
        game.view(0).check_deal(tricks.Game("moon").commitment(1), game.secret(1))


def test_rules_files_keep_options_and_credits():
    rules = tricks.Rules("42", contracts=["nello"], target=None, rounds=4, title="Tuesday Night")
    for load, text in [
        (tricks.Rules.from_json, rules.to_json()),
        (tricks.Rules.from_toml, rules.to_toml()),
    ]:
        assert load(text) == tricks.Rules.from_text(text) == rules
        assert load(text).title == "Tuesday Night"
        assert tricks.Rules.from_text(text, rounds=2).rounds == 2
    with pytest.raises(de.RulesError, match="line 2"):
        tricks.Rules.from_text("variant = 'moon'\novertricks = 'often'")


@pytest.mark.parametrize(("own", "other", "name"), [(tricks, de, "moon"), (de, tricks, "block")])
def test_a_file_of_the_other_family_is_named_as_one(own, other, name):
    game = own.Game(name, seed=1)
    words = "a trick game" if own is tricks else "a layout game"
    for load, text in [
        (other.Game.from_json, game.to_json()),
        (other.Game.from_text, game.to_transcript()),
        (other.View.from_json, game.view(0).to_json()),
        (other.Rules.from_text, game.rules.to_toml()),
        (other.Rules.from_text, game.rules.to_json()),
    ]:
        with pytest.raises(de.DominoError, match=words):
            load(text)


@pytest.mark.parametrize("name", NAMES)
def test_every_part_is_drawn(name):
    game = tricks.Game(name, seed=1)
    view = game.view(0)
    for part in ["scene", "table", "board", "hand"]:
        ElementTree.fromstring(view.svg(part, names=["<Ann>"], screen=(390, 600)))
        assert view.text(part, ascii=True).isascii()
    assert tiles_in(view.text("hand")) == set(view.hand())
    assert str(game) == game.text().rstrip() and game._repr_svg_() == game.svg()
    with pytest.raises(de.DominoError, match="whose hand"):
        game.text("hand")


def test_loose_chinese_tiles_have_names_and_red_pips():
    assert tricks.tiles_text(["6-6", "3-1"]) == "[6|6]天 [3|1]鵝\n"
    assert tricks.tiles_svg(["4-4"]) != de.tiles_svg(["4-4"])


def test_a_client_points_to_the_other_family():
    with pytest.raises(de.MessageError, match="of a trick game"):
        de.Client().apply(tricks.Game("moon").delta_since(0, 0))
    with pytest.raises(de.MessageError, match="of a layout game"):
        tricks.Client().apply(de.Game("block").delta_since(0, 0))


def test_the_command_reads_a_typed_transcript(domino):
    typed = Path(__file__).parents[2] / "tests" / "formats" / "tricks-1" / "typed.txt"
    assert "Mary Ann" in domino("replay", typed).out


def test_a_wrong_number_of_players_is_told_the_right_one():
    with pytest.raises(de.RulesError, match=r"\b3\b"):
        tricks.Rules("moon", players=9)
