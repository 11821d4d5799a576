"""A server's game and its clients."""

import copy
import hashlib
import json
import pickle

import pytest

import domino_engine as de


def play(game, moves):
    for _ in range(moves):
        game.play(game.legal_moves()[0])
    return game


def catch_up(client, game, seat):
    events = client.apply(game.delta_since(client.revision, seat))
    assert client.view == game.view(seat)
    assert client.revision == game.revision
    return events


@pytest.mark.parametrize("seat", [1, "spectator", None, "referee"])
def test_a_client_has_the_servers_view_and_events(seat):
    game = de.Game("muggins", seed=1)
    client = de.Client()
    assert (client.revision, client.view, client.finished_view) == (0, None, None)
    events = catch_up(client, game, seat)
    while game.round == 1:
        events += catch_up(client, play(game, 1), seat)
    assert events == [event.seen_by(seat) for event in game.events]
    assert client.finished_view == game.after_round(1, seat)


def test_repeats_gaps_and_undo():
    game = de.Game("block", seed=1)
    client = de.Client()
    first = game.delta_since(0, 0)
    assert client.apply(first.encode())
    assert client.apply(first) == []
    missed = play(game, 1).revision
    with pytest.raises(de.GapError) as refused:
        client.apply(play(game, 1).delta_since(missed, 0))
    assert refused.value.code == "gap"
    assert len(catch_up(client, game, 0)) == 2
    before = copy.copy(client)
    assert game.undo().kind == "move"
    (undone,) = catch_up(client, game, 0)
    assert (undone.kind, undone.events) == ("undone", 1)
    assert before.revision < client.revision


def test_a_refused_message_has_a_code_and_changes_nothing():
    game = de.Game("block", seed=1)
    client = de.Client()
    catch_up(client, game, 0)
    before = client.view
    damaged = json.loads(play(game, 1).delta_since(client.revision, 0))
    damaged["events"][0]["count"] += 1
    for code, message in [
        ("malformed", "{}"),
        ("malformed", b"\x00\xff"),
        ("mismatch", json.dumps(damaged)),
        ("other-observer", game.delta_since(0, 1)),
        ("other-game", de.Game("block", seed=2).delta_since(0, 0)),
    ]:
        with pytest.raises(de.MessageError) as refused:
            client.apply(message)
        assert refused.value.code == code
        assert client.view == before


def test_a_guarded_move_is_refused_when_stale_or_out_of_turn():
    game = de.Game("block", seed=1)
    seat = game.to_move
    revision = game.revision
    move = game.legal_moves()[0]
    with pytest.raises(de.IllegalMoveError) as refused:
        game.play(move, seat=1 - seat, revision=revision)
    assert (refused.value.code, refused.value.seat) == ("not-your-turn", seat)
    game.play(move, seat=seat, revision=revision)
    game.undo()
    for same in [game, de.Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))]:
        with pytest.raises(de.IllegalMoveError) as refused:
            same.play(move, revision=revision)
        assert refused.value.code == "stale"
        assert same.revision == game.revision


def test_a_refusal_has_its_data_even_after_pickling():
    game = de.Game.from_text("rules block hand_size=2\nhand 6-6 6-5\nhand 6-4 5-5\n6-6")
    with pytest.raises(de.IllegalMoveError) as refused:
        game.play("5-5@L")
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.code, error.end, error.number) == ("does-not-fit", "L", 6)
    assert (error.tile, error.seat) == (de.Tile("5-5"), None)
    with pytest.raises(de.ParseError) as unread:
        game.play("hola")
    assert unread.value.code == "unreadable"


@pytest.mark.parametrize(
    ("step", "seats", "reason", "winners"),
    [
        ("resign", [0], "resigned", [1]),
        ("forfeit", [1], "forfeited", [0]),
        ("abandon", [], "abandoned", []),
    ],
)
def test_a_match_that_is_given_up(step, seats, reason, winners):
    game = play(de.Game("block", seed=1), 3)
    client = de.Client()
    catch_up(client, game, 0)
    events = getattr(game, step)(*seats)
    assert [event.kind for event in events] == [reason, "match-ended"]
    assert [events[0].seat] == (seats or [None])
    assert (game.outcome.reason, game.winners, game.is_over) == (reason, winners, True)
    assert catch_up(client, game, 0) == events
    assert de.Game.from_text(game.to_transcript()) == game
    with pytest.raises(de.DominoError, match="already over"):
        game.resign(0)
    assert game.undo().kind == step


def test_host_data_is_saved():
    game = de.Game("block", seed=1)
    game.host_data = '{"players": ["Añá", "Bo"]}'
    assert de.Game.from_json(game.to_json()).host_data == game.host_data
    with pytest.raises(TypeError, match="must be text"):
        game.host_data = {}
    with pytest.raises(de.DominoError, match="limit"):
        game.host_data = "x" * (2**20 + 1)


def test_a_deal_can_be_checked():
    game = de.Game("block")
    commitment = game.commitment(1)
    hand = game.hand(1)
    with pytest.raises(de.SecretError, match="until round 1 has ended"):
        game.secret(1)
    game.abandon()
    secret = game.secret(1)
    assert hashlib.sha256(secret.encode()).hexdigest() == commitment
    again = de.Game("block", manual=True)
    again.deal(**game.view(0).check_deal(commitment, secret))
    assert again.hand(1) == hand
    with pytest.raises(de.SecretError, match="committed"):
        game.view(0).check_deal(game.commitment(2), secret)


def test_a_client_with_the_scorer_can_preview():
    def seven(context):
        return 7

    game = de.Game("block", seed=1, scorer=seven)
    client = de.Client("block", scorer=seven)
    catch_up(client, game, game.to_move)
    move = game.legal_moves()[0]
    assert client.view.preview(move).gain == game.preview(move).gain == 7
