"""Scorers and bots written in Python."""

import copy
import gc
import pickle
import traceback
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import domino_engine as de


def doubles(placed):
    return 7 if placed.tile.is_double else None


class Streak(de.Scorer):
    """Each placement of a round is worth one more than the last; each round's win ten more."""

    replaces_points = True

    def placement(self, placed):
        placed.memory = (*(placed.memory or ()), placed.seat)
        return len(placed.memory)

    def round_end(self, ended):
        ended.carried += 10
        return {0: ended.carried}


class Fuse:
    """Raises its own exception while it is lit."""

    def __init__(self):
        self.lit, self.error = False, LookupError("mine")

    def __call__(self, _):
        if self.lit:
            raise self.error


def dealt(scorer):
    game = de.Game(de.Rules("muggins", hand_size=2), manual=True, scorer=scorer)
    game.deal(["5-5 5-0", "6-5 4-4"], leader=0)
    return game


def test_a_function_adds_to_the_rules_points():
    awards = dealt(doubles).play("5-5")[1:]
    assert [(event.points, event.reasons) for event in awards] == [(10, ["count"]), (7, ["custom"])]


def test_a_class_replaces_them_and_remembers():
    game = dealt(Streak())
    for _ in range(2):
        for move in ("5-5", "5-6@L", "5-0"):
            game.play(move)
        game.deal(["5-5 5-0", "6-5 4-4"])
    assert game.scores == [(1 + 3 + 10) + (1 + 3 + 20), 2 + 2]


def test_memory_follows_undo_copies_and_saves():
    game = de.Game(de.Rules("block", target=1000), seed=1, scorer=Streak())
    for _ in range(25):
        game.play(game.legal_moves()[0])
    assert game.round > 1
    undone = game.copy()
    undone.play_out("random")
    while undone.move_count > game.move_count:
        undone.undo()
    twins = [undone, copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    twins.append(de.Game.from_text(game.to_transcript(), scorer=Streak()))
    for each in (game, *twins):
        each.play_out("greedy")
    assert {twin.to_json() for twin in twins} == {game.to_json()}


def test_loading_needs_the_same_scorer():
    game = dealt(doubles)
    game.play("5-5")
    for scorer, message in [(None, "with a scorer"), (Streak(), "score")]:
        with pytest.raises(de.LoadError, match=message):
            de.Game.from_json(game.to_json(), scorer)
    with pytest.raises(de.LoadError, match="without a scorer"):
        de.Game.from_json(de.Game("block").to_json(), doubles)


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.play(game.legal_moves()[0]),
        lambda game: game.view(game.to_move).preview(game.legal_moves()[0]),
        lambda game: game.undo(),
        lambda game: game.after_moves(1),
        lambda game: game.play_out("greedy"),
        lambda game: de.Bot("greedy").choose(game),
        lambda game: de.Bot(de.bot_levels()[-1]).choose(game),
        lambda game: de.Game.from_json(game.to_json(), game.scorer),
    ],
)
def test_a_scorers_exception_arrives_intact_and_changes_nothing(call):
    fuse = Fuse()
    game = de.Game("i-see-you", seed=1, scorer=fuse)
    for _ in range(2):
        game.play(game.legal_moves()[0])
    before, fuse.lit = game.copy(), True
    with pytest.raises(LookupError) as caught:
        call(game)
    assert caught.value is fuse.error
    assert traceback.extract_tb(caught.tb)[-1].name == "__call__"
    fuse.lit = False
    assert game == before
    game.play_out("greedy")
    assert game.is_over


def test_threads_that_share_a_scorer_get_their_own_exceptions():
    def scorer(placed):
        raise LookupError(placed.tile)

    game = de.Game("block", seed=1, scorer=scorer)

    def attempt(move):
        with pytest.raises(LookupError) as caught:
            game.copy().play(move)
        return caught.value.args[0]

    moves = game.legal_moves() * 30
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(attempt, moves)) == [move.tile for move in moves]


@pytest.mark.parametrize(
    ("returned", "error"),
    [
        ("5", TypeError),
        (1.5, TypeError),
        (True, TypeError),
        ({2: 1}, de.ScorerError),
        (10**9, de.ScorerError),
    ],
)
def test_a_scorer_that_returns_nonsense(returned, error):
    game = dealt(lambda _: returned)
    with pytest.raises(error, match="scorer"):
        game.play("5-5")
    assert game.table == []


def test_memory_must_be_hashable():
    with pytest.raises(TypeError, match="hashable"):
        dealt(lambda placed: setattr(placed, "memory", [])).play("5-5")


@pytest.mark.parametrize("scorer", [5, "doubles", Streak, object()], ids=repr)
def test_not_a_scorer(scorer):
    with pytest.raises(TypeError, match="scorer must be"):
        de.Game("block", scorer=scorer)


def test_a_scorer_cannot_reenter_its_game():
    game = dealt(lambda _: game.undo())
    with pytest.raises(RuntimeError, match="middle of a step"):
        game.play("5-5")
    assert game.phase == "move" and game.table == []


def test_a_cycle_through_a_scorer_is_collected_but_not_too_soon():
    scorer = Streak()
    scorer.game = dealt(scorer)
    scorer.copies = [scorer.game.copy() for _ in range(5)]
    view, alive = scorer.game.view(0), weakref.ref(scorer)
    del scorer
    gc.collect()
    assert len(alive().copies) == 5 and view.preview("5-5").gain == 1
    del view
    gc.collect()
    assert alive() is None


def test_a_bot_sees_only_its_own_seat():
    seats = set()

    def last(view):
        seats.add(view.seat)
        assert view.round_end is None and view.hand((view.seat + 1) % 4) is None
        return str(view.legal_moves()[-1])

    game = de.Game("partnership", seed=1)
    game.play_out(["greedy", last])
    assert game.is_over and seats == {1, 3}


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (lambda _: 1 / 0, ZeroDivisionError),
        (lambda _: de.Move("draw"), de.IllegalMoveError),
        (lambda _: None, TypeError),
    ],
)
def test_a_bot_that_fails_leaves_the_game_usable(bot, error):
    game = de.Game("block", seed=1)
    with pytest.raises(error):
        game.play_out([de.Bot("random", seed=1), bot])
    assert game.to_move == 1
    game.play_out("random")
    assert game.is_over


@pytest.mark.parametrize("level", de.bot_levels())
def test_a_built_in_bot_repeats_and_its_copies_keep_its_future(level):
    view = de.Game("draw", seed=1).view("referee")
    bot = de.Bot(level, seed=0)
    first = bot.choose(view)
    assert first in view.legal_moves() and de.Bot(level, seed=0)(view) == first
    twins = [copy.copy(bot), pickle.loads(pickle.dumps(bot))]
    turns = 10 if level == "random" else 1
    futures = {tuple(each.choose(view) for _ in range(turns)) for each in (bot, *twins)}
    assert len(futures) == 1


def test_a_bot_needs_a_move_to_choose():
    game = de.Game("block", seed=1)
    with pytest.raises(de.DominoError, match="is to move"):
        de.Bot("greedy").choose(game.view(1 - game.to_move))
    with pytest.raises(de.ParseError, match="greedy"):
        de.Bot("genius")
    with pytest.raises(de.DominoError, match="2 seats or for each side, not 3"):
        game.play_out(["greedy"] * 3)


def test_rules_that_score_nothing_tell_of_replaces_points():
    with pytest.raises(de.RulesError, match="replaces_points = True"):
        de.Game(de.Rules("block", round_points="none"), scorer=lambda placed: 1)
