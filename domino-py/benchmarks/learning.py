"""Steps a second of `de.rl.Batch`, with observations and masks, under random legal actions.

    python domino-py/benchmarks/learning.py [variant ...]

It counts the processor time of `step` alone, not that of choosing the actions.
"""

import sys
import time

import numpy as np

import domino_engine as de

GAMES = 4096
# All games start at their first move together, and take a while to spread out.
WARM_UP = 100
STEPS = 300


def steps_a_second(name: str) -> float:
    batch, rng = de.rl.Batch(name, GAMES, seed=1), np.random.default_rng(1)
    step, times = batch.reset(), []
    for _ in range(WARM_UP + STEPS):
        legal, counts = np.flatnonzero(step.masks), step.masks.sum(axis=1)
        actions = legal[counts.cumsum() - 1 - rng.integers(counts)] % batch.encoder.action_count
        start = time.thread_time()
        step = batch.step(actions)
        times.append(time.thread_time() - start)
    return GAMES * STEPS / sum(times[WARM_UP:])


if __name__ == "__main__":
    print(f"{'variant':20}{'actions':>8}{'values':>8}{'steps/s':>12}")
    for name in sys.argv[1:] or [variant.name for variant in de.variants()]:
        encoder = de.rl.Encoder(name)
        sizes = f"{encoder.action_count:8}{encoder.observation_size:8}"
        print(f"{name:20}{sizes}{steps_a_second(name):12,.0f}")
