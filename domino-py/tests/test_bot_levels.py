"""The levels `casual` and `master`."""

import pickle

import pytest

import domino_engine as de

POSITION = "fives-and-threes; table 6-3; hands 6-6 3-3 3-1 / ?3; scores 20 30"


def test_levels_are_listed_weakest_first():
    assert de.bot_levels() == ["random", "casual", "greedy", "skilled", "expert", "master"]


@pytest.mark.parametrize("level", ["casual", "master"])
def test_a_position_gets_the_same_move_in_slices_and_from_a_copy(level):
    view = de.View.from_position(POSITION)
    bot = de.Bot(level, seed=1, nodes=20_000)
    search = bot.search(view)
    while not search.advance(nodes=500):
        assert search.best in view.legal_moves()
    assert search.best == bot.choose(view) == pickle.loads(pickle.dumps(bot)).choose(view)


def test_the_policy_alone_beats_casual_in_a_simulation():
    summary = de.simulate("block", [de.Bot("master", nodes=0), "casual"], 40, 1, paired=True)
    assert summary.bots[0].share.value > 0.7
