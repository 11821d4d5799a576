"""The PettingZoo environment."""

import copy

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import domino_engine as de

# PettingZoo warns of any observation that has a mask, unless the environment is one of its own.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]


def play_out(env):
    """Plays first legal actions to the end, and returns all that each agent was paid."""
    paid = dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        paid[agent] += reward
        env.step(None if terminated or truncated else observation["action_mask"].argmax())
    return list(paid.values())


@pytest.mark.parametrize("name", [variant.name for variant in de.variants()])
def test_pettingzoo_accepts_every_variant(name):
    api_test(de.rl.env(name))
    seed_test(lambda: de.rl.env(name))


@pytest.mark.extras
def test_pettingzoo_accepts_points_history_and_rendering():
    api_test(de.rl.env(de.Rules("nasty-four", players=3), reward="points", history=True))
    render_test(lambda render_mode=None: de.rl.env("muggins", render_mode=render_mode))


def test_partners_are_paid_alike_for_the_result():
    env = de.rl.env("partnership")
    env.reset(seed=3)
    assert env.game == de.Game("partnership", seed=3)
    assert play_out(env) == [1 if seat % 2 in env.game.winners else -1 for seat in range(4)]


@pytest.mark.parametrize(("name", "sign"), [("muggins", 1), ("anti-53", -1)])
def test_points_add_up_to_the_margin(name, sign):
    env = de.rl.env(name, reward="points")
    env.reset(seed=1)
    paid, (first, second) = play_out(env), env.game.scores
    assert first != second
    assert paid == [sign * (first - second), sign * (second - first)]


def test_an_illegal_action_changes_nothing():
    env = de.rl.env("block")
    env.reset(seed=1)
    agent = env.agent_selection
    for action in (env.encoder.action_of("pass"), -1, 10_000):
        with pytest.raises(de.IllegalMoveError):
            env.step(action)
    for action in (None, 1.0, "6-6"):
        with pytest.raises(TypeError):
            env.step(action)
    assert (env.game, env.agent_selection) == (de.Game("block", seed=1), agent)


def test_pettingzoo_can_punish_an_illegal_action_instead():
    env = TerminateIllegalWrapper(de.rl.env("block"), illegal_reward=-1)
    env.reset(seed=1)
    seat = env.game.to_move
    env.step(env.encoder.action_of("pass"))
    assert play_out(env)[seat] == -1


def test_an_episode_always_has_a_move():
    rules = de.Rules("mate", hand_size=1)
    env = de.rl.env(rules)
    env.reset(seed=next(seed for seed in range(100) if de.Game(rules, seed).is_over))
    assert env.last()[0]["action_mask"].any()


def test_a_copy_goes_on_alike():
    env = de.rl.env("draw").unwrapped
    env.reset(seed=np.int64(1))
    other = copy.deepcopy(env)
    assert play_out(env) == play_out(other)
    env.reset()
    other.reset()
    assert env.game == other.game


def test_the_picture_is_the_selected_agents_view():
    env = de.rl.env("block", render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == str(env.game.view(env.game.to_move))
    with pytest.raises(de.DominoError, match="render_mode"):
        de.rl.env("block", render_mode="rgb_array")


@pytest.mark.extras
def test_copies_of_an_environment_share_its_deals_only_if_it_was_seeded():
    def keys_of_copies():
        copies = [copy.deepcopy(env) for _ in range(4)]
        for each in copies:
            each.reset()
            each.step(each.last()[0]["action_mask"].argmax())
        return {each.unwrapped.game.key for each in copies}

    env = de.rl.env("block")
    assert len(keys_of_copies()) == 4
    env.reset()
    assert len(keys_of_copies()) == 4
    env.reset(seed=1)
    assert len(keys_of_copies()) == 1


def test_rules_in_which_nobody_moves_are_refused():
    rules = de.Rules("block", starter="descending-double", rounds=1, matching="sum", match_number=5)
    with pytest.raises(de.DominoError, match="matches end before anybody moves"):
        de.rl.env(rules)
