"""The OpenSpiel game, under OpenSpiel's own checks and algorithms."""

import copy
import pickle
import random
from collections import Counter
from math import comb

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import cfr, exploitability, minimax

import domino_engine as de


def sample(state, rng):
    if state.is_chance_node():
        return rng.choices(*zip(*state.chance_outcomes(), strict=True))[0]
    return rng.choice(state.legal_actions())


def dealt(game, seed):
    state, rng = game.new_initial_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(sample(state, rng))
    return state


@pytest.mark.parametrize("name", [variant.name for variant in de.variants()])
def test_openspiel_accepts_every_variant(name):
    game = de.rl.openspiel_game(de.Rules(name, rounds=2))
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


@pytest.mark.extras
@pytest.mark.parametrize(
    "rules",
    [
        de.Rules("blitz", wild=["5-3", "6-1"], corners=[7, 20], dice=True),
        de.Rules("draw", exchange=True, rounds=2, target=None, starter="random"),
        de.Rules("froggy", hops=[], rounds=2, next_lead="as-first", players=3),
        de.Rules("kozel", lead_tile="2-2", round_bonuses=[5, 100, 5], without=["0-0"], rounds=2),
        de.Rules("draw", draw="free", set=4, play_points="multiples", divisors=[7, 3], rounds=2),
    ],
    ids=lambda rules: rules.variant,
)
def test_openspiel_saves_and_loads_states(rules):
    game = de.rl.openspiel_game(rules)
    assert pyspiel.load_game(str(game)).encoder.rules == rules
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@pytest.mark.extras
def test_it_loads_by_name():
    name = de.rl.register_openspiel()
    game = pyspiel.load_game(f"{name}(variant=draw,players=3,options=rounds:1;wild:5-3+6-1)")
    assert game.encoder.rules == de.Rules("draw", players=3, rounds=1, wild="5-3 6-1")
    assert (game.num_players(), game.min_utility(), game.utility_sum()) == (3, -0.5, 0)
    assert pyspiel.load_game(name).encoder.rules == de.Rules("block")
    with pytest.raises(de.RulesError, match="write options as"):
        pyspiel.load_game(name, {"options": "rounds"})
    kinds = pyspiel.GameType.Information
    assert game.get_type().information == kinds.IMPERFECT_INFORMATION
    assert de.rl.openspiel_game("mate").get_type().information == kinds.PERFECT_INFORMATION


def test_each_hand_comes_about_once_and_is_as_likely_as_any():
    def chances(state, depth):
        if depth == 0:
            return [1.0]
        outcomes = state.chance_outcomes()
        return [p * q for action, p in outcomes for q in chances(state.child(action), depth - 1)]

    state = de.rl.openspiel_game(de.Rules("block", hand_size=3)).new_initial_state()
    assert chances(state, 3) == pytest.approx([1 / comb(28, 3)] * comb(28, 3))
    with pytest.raises(de.IllegalMoveError, match="cannot happen"):
        state.apply_action(27)


def test_a_draw_is_a_chance_node_that_only_the_drawer_sees():
    game, rng = de.rl.openspiel_game(de.Rules("draw", hand_size=2)), random.Random(1)
    state = dealt(game, 1)
    while state.is_chance_node() or state.legal_actions() != [game.encoder.action_of("draw")]:
        state.apply_action(sample(state, rng))
    seat, boneyard = state.current_player(), state.match.game.boneyard
    state.apply_action(state.legal_actions()[0])
    assert state.legal_actions() == sorted(tile.index for tile in boneyard)
    children = [state.child(action) for action in state.legal_actions()]
    for observer, count in [(seat, len(boneyard)), (1 - seat, 1)]:
        assert len({child.information_state_string(observer) for child in children}) == count
        assert len({tuple(child.information_state_tensor(observer)) for child in children}) == count


def test_an_exchanged_round_draws_the_same_tiles():
    game = de.rl.openspiel_game(de.Rules("draw", exchange=True, rounds=2, target=None))
    state, rng = game.new_initial_state(), random.Random(2)
    while not state.is_terminal():
        state.apply_action(sample(state, rng))
    draws = [event.tile for event in state.match.game.events if event.kind == "drew"]
    assert max(Counter(draws).values()) == 2
    assert state.information_state_string(0).count("seat 0; round") == 2


def test_cfr_makes_a_small_game_less_exploitable():
    rules = de.Rules("bad-neighbor", doubles=False, hand_size=1, first_lead="seat-0")
    game = de.rl.openspiel_game(rules)
    solver = cfr.CFRPlusSolver(game)
    before = exploitability.nash_conv(game, solver.average_policy())
    for _ in range(5):
        solver.evaluate_and_update_policy()
    assert before > 0.5
    assert exploitability.nash_conv(game, solver.average_policy()) < before / 10


def test_expectiminimax_finds_who_wins_with_open_hands():
    def value(game):
        if game.is_over:
            return np.sign(game.scores[0] - game.scores[1])
        values = []
        for move in game.legal_moves():
            game.play(move)
            values.append(value(game))
            game.undo()
        return max(values) if game.to_move == 0 else min(values)

    game = de.rl.openspiel_game(de.Rules("i-see-you", hand_size=4, rounds=1))
    values = []
    for seed in range(6):
        state = dealt(game, seed)
        values.append(minimax.expectiminimax(state, 30, None, 0)[0])
        assert values[-1] == value(state.match.game.copy())
    assert len(set(values)) > 1


@pytest.mark.extras
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_game_and_a_state_can_be_pickled(duplicate):
    game = de.rl.openspiel_game(de.Rules("draw", players=3, wild="5-3", rounds=1))
    other = duplicate(game)
    assert str(other) == str(game) and other.encoder.rules == game.encoder.rules
    pyspiel.random_sim_test(other, num_sims=1, serialize=False, verbose=False)
    state = dealt(game, 1)
    action = state.legal_actions()[0]
    assert str(duplicate(state).child(action)) == str(state.child(action))


@pytest.mark.extras
def test_an_observer_that_the_game_lacks_is_none():
    game = de.rl.openspiel_game("block")
    for private in (pyspiel.PrivateInfoType.NONE, pyspiel.PrivateInfoType.ALL_PLAYERS):
        kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=private)
        assert observation.make_observation(game, kind) is None
    assert observation.make_observation(game, params={"colour": 1}) is None
    assert observation.make_observation(game) is not None


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (de.Rules("block", hand_size=2, lead_double=True), lambda doubles: any(doubles)),
        (de.Rules("partnership", redeal_doubles=4), lambda doubles: max(doubles) < 4),
    ],
    ids=["lead_double", "redeal_doubles"],
)
def test_a_deal_that_does_not_count_is_made_again(rules, counts):
    game = de.rl.openspiel_game(rules)
    redeals = 0
    for seed in range(40):
        state = dealt(game, seed)
        hands = map(state.match.game.dealt, range(rules.players))
        assert counts([sum(tile.is_double for tile in hand) for hand in hands])
        redeals += len(state.history()) > rules.players * rules.hand_size + 1
    assert redeals


@pytest.mark.parametrize("first_lead", de.OptionInfo("first_lead").choices)
def test_a_lot_is_drawn_only_where_the_engine_needs_one(first_lead):
    rules = de.Rules("block", hand_size=2, first_lead=first_lead)
    state = dealt(de.rl.openspiel_game(rules), 1)
    assert len(state.history()) == 4 + (first_lead == "lot")


def test_rules_in_which_nobody_moves_are_refused():
    rules = de.Rules("block", starter="descending-double", rounds=1, matching="sum", match_number=5)
    with pytest.raises(de.DominoError, match="matches end before anybody moves"):
        de.rl.openspiel_game(rules)
