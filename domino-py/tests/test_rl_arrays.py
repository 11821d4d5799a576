"""The encoder and the batch, and what `de.rl` needs in order to load."""

import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest

import domino_engine as de


def random_actions(masks, rng):
    return (rng.random(masks.shape) + masks).argmax(axis=1)


def run(program):
    return subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=300
    )


def test_importing_loads_no_extra():
    check = "assert not {'numpy', 'gymnasium', 'pettingzoo', 'pyspiel'} & set(sys.modules)"
    result = run(f"import sys, domino_engine as de; de.rl.Encoder('block').segments; {check}")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("module", "call", "extra"),
    [
        ("numpy", "Batch('block', 2).reset()", "rl"),
        ("pettingzoo", "env('block')", "rl"),
        ("gymnasium", "env('block')", "rl"),
        ("pyspiel", "openspiel_game('block')", "openspiel"),
    ],
)
def test_a_missing_package_names_its_extra(module, call, extra):
    hide = f"import sys; sys.modules[{module!r}] = None"
    result = run(f"{hide}; import domino_engine as de; de.rl.{call}")
    assert f"domino-engine[{extra}]" in result.stderr.splitlines()[-1]


def test_an_encoder_reads_a_view():
    encoder, game = de.rl.Encoder("muggins"), de.Game("muggins", seed=1)
    observation, hand = encoder.observe(game), encoder.segments["hand"]
    assert (observation.dtype, observation.shape) == (np.float32, (encoder.observation_size,))
    held = [tile.index for tile in game.hand(game.to_move)]
    assert np.flatnonzero(observation[hand.slice]).tolist() == held
    assert list(map(encoder.move_of, np.flatnonzero(encoder.mask(game)))) == game.legal_moves()
    assert not encoder.mask(game.view(1 - game.to_move)).any()
    assert encoder.move_of(encoder.action_of("3-5@R")) == de.Move("3-5@R")
    assert de.rl.information_key(game.view("spectator")).startswith("spectator; round 1")


def test_an_encoder_survives_pickling():
    encoder = de.rl.Encoder(de.Rules("draw", players=3), history=True)
    restored = pickle.loads(pickle.dumps(encoder))
    assert (repr(restored), restored.observation_size) == (repr(encoder), encoder.observation_size)


def test_an_encoder_refuses_what_it_cannot_number():
    encoder = de.rl.Encoder("block")
    for view in (de.Game("draw").view(0), de.Game("block").view("referee")):
        with pytest.raises(de.DominoError):
            encoder.observe(view)
    for action in (-1, 127, 2**70):
        with pytest.raises(de.IllegalMoveError, match="from 0 to 126"):
            encoder.move_of(action)
    with pytest.raises(de.IllegalMoveError, match="no action number"):
        encoder.action_of("6-3@M")


@pytest.mark.parametrize("name", ["block", "partnership", "shake-the-bones", "chicken-foot"])
def test_a_batch_shows_what_single_games_do(name):
    rules, rng = de.Rules(name, rounds=2), np.random.default_rng(1)
    batch = de.rl.Batch(rules, 5, seed=1)
    step, encoder, ended = batch.reset(), batch.encoder, 0
    games = [de.Game(rules, seed) for seed in batch.seeds]
    while ended < 10:
        assert np.array_equal(step.observations, [encoder.observe(game) for game in games])
        assert np.array_equal(step.masks, [encoder.mask(game) for game in games])
        assert step.to_move.tolist() == [game.to_move for game in games]
        assert batch.view(3) == games[3].view(games[3].to_move)
        actions = random_actions(step.masks, rng)
        step = batch.step(actions)
        for game, action in zip(games, actions, strict=True):
            game.play(encoder.move_of(action))
        assert step.done.tolist() == [game.is_over for game in games]
        assert not step.rewards[~step.done].any()
        assert step.final_scores.tolist() == [game.scores for game in games if game.is_over]
        for place, last in zip(np.flatnonzero(step.done), step.final_observations, strict=True):
            game, seats = games[place], range(rules.players)
            assert np.array_equal(last, [encoder.observe(game.view(seat)) for seat in seats])
            winners = game.winners if len(game.winners) < rules.sides else []
            assert list(step.rewards[place] > 0) == [rules.side(seat) in winners for seat in seats]
            games[place], ended = de.Game(rules, batch.seeds[place]), ended + 1


@pytest.mark.extras
def test_resets_repeat_and_arrays_can_be_kept():
    batch = de.rl.Batch("block", 8, seed=1)
    first = batch.reset()
    kept, row, step = first.observations.copy(), first.observations[3], first
    del first
    for _ in range(10):
        step = batch.step(step.masks.argmax(axis=1).tolist())
    assert np.array_equal(row, kept[3])
    second = batch.reset().observations
    assert not np.array_equal(second, kept)
    assert np.array_equal(batch.reset(seed=1).observations, kept)
    assert np.array_equal(batch.reset().observations, second)


def test_bad_actions_change_nothing():
    batch = de.rl.Batch("block", 3, seed=1)
    good = batch.reset().masks.argmax(axis=1)
    before = [batch.view(place) for place in range(3)]
    refusals = [
        ([*good[:2], 126], de.IllegalMoveError, "game 2 cannot take action 126, which is pass"),
        ([*good[:2], 127], de.IllegalMoveError, "have 0 to 126"),
        ([*good[:2], -1], de.IllegalMoveError, "action -1"),
        (np.full(3, 2**64 - 1, np.uint64), de.IllegalMoveError, f"action {2**64 - 1}"),
        (good[:2], de.DominoError, "shape"),
        (good[:, None], de.DominoError, "shape"),
        (range(10**12), de.DominoError, "shape"),
        (4, de.DominoError, "shape"),
        (good.astype(float), TypeError, "integers"),
        (good > 0, TypeError, "integers"),
        (None, TypeError, "integers"),
    ]
    for actions, error, words in refusals:
        with pytest.raises(error, match=words):
            batch.step(actions)
        assert [batch.view(place) for place in range(3)] == before
    batch.step(np.repeat(good, 2).astype(">u2")[::2])
    assert all(len(batch.view(place).table) == 1 for place in range(3))


@pytest.mark.parametrize(("games", "reward"), [(0, "outcome"), (10**9, "outcome"), (1, "pips")])
def test_a_bad_batch_is_refused(games, reward):
    with pytest.raises(de.DominoError):
        de.rl.Batch("block", games, reward=reward)


def test_other_threads_run_during_a_step():
    batch, met, stop = de.rl.Batch("block", 4096, seed=1), threading.Event(), threading.Event()

    def watch():
        # The batch is busy only inside a step, so to find it so is to have run during one.
        while not stop.is_set():
            try:
                len(batch)
            except RuntimeError:
                met.set()

    step, watcher = batch.reset(), threading.Thread(target=watch)
    watcher.start()
    try:
        for _ in range(1000):
            step = batch.step(step.masks.argmax(axis=1))
            if met.is_set():
                break
    finally:
        stop.set()
        watcher.join(60)
    assert met.is_set()


def test_threads_change_nothing():
    rules, rng = de.Rules("block", rounds=1), np.random.default_rng(1)
    alone, together = (de.rl.Batch(rules, 600, seed=1, threads=n) for n in (1, 3))
    first, second = alone.reset(), together.reset()
    for _ in range(30):
        actions = random_actions(first.masks, rng)
        first, second = alone.step(actions), together.step(actions)
        for field in ("observations", "masks", "rewards", "done", "final_observations"):
            assert np.array_equal(getattr(first, field), getattr(second, field))
    with pytest.raises(de.DominoError, match=r"threads.*64"):
        de.rl.Batch(rules, 100, threads=65)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no fork")
def test_a_batch_on_threads_goes_on_in_a_child_process():
    finished = run("""
import os, domino_engine as de
batch = de.rl.Batch("block", 600, seed=1, threads=2)
step = batch.reset()
child = os.fork()
for _ in range(20):
    step = batch.step(step.masks.argmax(axis=1))
del batch
os.write(1, f"{step.observations.sum()}\\n".encode())
os._exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) if child else 0)
""")
    assert finished.returncode == 0, finished.stderr
    in_the_child, in_the_parent = finished.stdout.split()
    assert in_the_child == in_the_parent
