"""Random rounds through a plain Python loop, beside two other libraries.

    pip install ".[benchmark]" && python domino-py/benchmarks/loop.py

Each round is dealt afresh and played to its end with `random.choice`. The two sides of a comparison
take turns, and the median ratio is reported, so that a busy machine slows both alike.
"""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Callable

import dominoes
import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (importing registers the game)

import domino_engine as de

Round = Callable[[], None]


def ours(variant: str) -> Round:
    rules, seeds = de.Rules(variant, rounds=1), itertools.count()

    def play() -> None:
        game = de.Game(rules, seed=next(seeds))
        while moves := game.legal_moves():
            game.play(random.choice(moves))

    return play


def open_spiel_block() -> Round:
    game = pyspiel.load_game("python_block_dominoes")

    def play() -> None:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))

    return play


def dominoes_partnership() -> Round:
    def play() -> None:
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))

    return play


def rounds_a_second(play: Round, seconds: float) -> float:
    start, rounds = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        for _ in range(50):
            play()
        rounds += 50
    return rounds / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the speed of a plain Python loop.")
    parser.add_argument("--seconds", type=float, default=0.3, help="of each turn")
    parser.add_argument("--turns", type=int, default=7)
    args = parser.parse_args()
    random.seed(1)
    for variant, name, peer in [
        ("block", "OpenSpiel python_block_dominoes", open_spiel_block()),
        ("partnership", "dominoes", dominoes_partnership()),
    ]:
        plays = (ours(variant), peer)
        turns = [[rounds_a_second(play, args.seconds) for play in plays] for _ in range(args.turns)]
        our_rate, peer_rate = map(statistics.median, zip(*turns, strict=True))
        ratio = statistics.median(own / other for own, other in turns)
        print(f"{variant}: {our_rate:,.0f} rounds/s; {name}: {peer_rate:,.0f}; {ratio:.1f} times")


if __name__ == "__main__":
    main()
