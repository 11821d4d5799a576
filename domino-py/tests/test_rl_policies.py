"""Batches with built-in opponents, and policies as bots."""

import pickle

import numpy as np
import pytest

import domino_engine as de

ONE_ROUND = de.rl.Encoder(de.Rules("block", rounds=1))


def last_legal(_observation, mask):
    return np.flatnonzero(mask)[-1]


@pytest.mark.parametrize(
    ("opponents", "learners"),
    [
        ("greedy", {0, 2}),
        (de.Bot("skilled", nodes=20), {0, 2}),
        (["random", None], {1, 3}),
        (["casual", "greedy", None, "greedy"], {2}),
        (None, {0, 1, 2, 3}),
    ],
)
def test_only_the_learners_seats_are_asked(opponents, learners):
    batch = de.rl.Batch("partnership", 16, seed=1, opponents=opponents)
    step = batch.reset()
    asked = set()
    for _ in range(20):
        asked.update(step.to_move.tolist())
        step = batch.step(step.masks.argmax(axis=1))
    assert asked == learners


def test_a_stronger_opponent_pays_less():
    def mean_reward(opponents):
        batch = de.rl.Batch("blitz", 200, seed=1, opponents=opponents)
        step = batch.reset()
        paid = []
        for _ in range(60):
            step = batch.step(step.masks.argmax(axis=1))
            paid.extend(step.rewards[step.done, 0])
        return np.mean(paid)

    assert mean_reward("greedy") < mean_reward("random") - 0.5


@pytest.mark.parametrize(
    ("opponents", "error", "words"),
    [
        (["greedy", "greedy"], de.DominoError, "leave at least one"),
        ([None] * 3, de.DominoError, "2 seats"),
        ("gredy", de.DominoError, "greedy"),
        (last_legal, TypeError, "a level's name, a Bot or None"),
    ],
)
def test_bad_opponents_are_refused(opponents, error, words):
    with pytest.raises(error, match=words):
        de.rl.Batch("block", 1, opponents=opponents)


def test_a_policy_of_single_rounds_plays_whole_matches():
    seen = []

    def policy(observation, mask):
        seen.append(observation[ONE_ROUND.segments["scores"].slice])
        return np.arange(mask.size, dtype="float32")[None]

    game = de.Game("block", seed=1)
    game.play_out(de.rl.PolicyBot(ONE_ROUND, policy))
    assert game.round > 1 and game.winners and not np.any(seen)
    bot = pickle.loads(pickle.dumps(de.rl.PolicyBot(ONE_ROUND, last_legal, "last")))
    again = de.Game("block", seed=1)
    again.play_out(bot)
    assert again == game
    assert "last" in de.tournament("block", [bot, "random"], 2, seed=1).ratings


@pytest.mark.parametrize("name", ["dominican", "puerto-rican", "haitian", "kozel"])
def test_a_policy_for_one_round_also_chooses_the_leads_of_later_ones(name):
    encoder = de.rl.Encoder(de.Rules(name, rounds=1))
    game = de.Game(name, seed=1)
    while game.round == 1:
        game.play(game.legal_moves()[0])
    assert encoder.mask(game).sum() == len(game.legal_moves())
    assert de.rl.PolicyBot(encoder, last_legal).choose(game) in game.legal_moves()


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (126, "pass, which is not legal"),
        (127, "from 0 to 126"),
        (1.0, "an action, or a number for each"),
        (None, "an action, or a number for each"),
        (np.full(127, np.nan), "not a number"),
    ],
)
def test_a_bad_answer_is_explained(answer, words):
    with pytest.raises(de.DominoError, match=words):
        de.rl.PolicyBot(ONE_ROUND, lambda *_: answer).choose(de.Game("block", seed=1))
