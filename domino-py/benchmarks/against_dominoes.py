"""`expert` against the `probabilistic_alphabeta` player of the PyPI package `dominoes`.

Both play that package's game: partners, 6-6 leads, and the winners score all pips left. Each deal
is played twice, with the sides swapped. Its search is too slow for the first moves, where it sheds
its heaviest tile; a lower --start-move or more --samples gives it more time.
"""

import argparse
import math
import random
import time
from typing import Any

import dominoes

import domino_engine as de

RULES = de.Rules("partnership", round_points="all", target=None, rounds=1)


def our_move(game: de.Game, domino: Any, left: bool) -> de.Move:
    """Their move in our notation. They list one end only when both show the same number."""
    tile, end = de.Tile(domino.first, domino.second), "@L" if left else "@R"
    return next(m for m in game.legal_moves() if m.tile == tile and str(m).endswith(end))


def their_move(move: de.Move, theirs: Any) -> tuple[Any, bool]:
    domino = next(d for d in theirs.hands[theirs.turn] if de.Tile(d.first, d.second) == move.tile)
    return domino, str(move).endswith("@L")


def play(seed: int, side: int, rival: Any, clocks: dict[str, list[float]]) -> list[int]:
    """Plays one deal in both engines, with `expert` on `side`, and returns the winning sides."""
    random.seed(seed)
    theirs = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    hands = [[de.Tile(d.first, d.second) for d in hand] for hand in theirs.hands]
    hands[theirs.starting_player].append(de.Tile(6, 6))
    game, expert = de.Game(RULES, manual=True), de.Bot("expert", seed=seed)
    game.deal(hands)
    game.play("6-6")
    while theirs.result is None:
        while game.to_move != theirs.turn:
            game.play("pass")
        started = time.process_time()
        if theirs.turn % 2 == side:
            name, chosen = "expert", their_move(expert.choose(game), theirs)
        else:
            dominoes.players.bota_gorda(theirs)
            rival(theirs)
            name, chosen = "probabilistic_alphabeta", theirs.valid_moves[0]
        clocks[name].append(time.process_time() - started)
        game.play(our_move(game, *chosen))
        theirs.make_move(*chosen)
    if game.scores[0] - game.scores[1] != theirs.result.points:
        raise RuntimeError(f"the engines score seed {seed} differently")
    return game.winners


def wilson(won: int, decided: int) -> str:
    rate, z = won / decided, 1.96**2 / decided
    half = math.sqrt(z * rate * (1 - rate) + z * z / 4)
    low, high = ((rate + z / 2 + sign * half) / (1 + z) for sign in (-1, 1))
    return f"{rate:.1%} (95% interval {low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start-move", type=int, default=10)
    parser.add_argument("--samples", type=int, default=16)
    args = parser.parse_args()
    rival = dominoes.players.probabilistic_alphabeta(
        args.start_move, args.samples, dominoes.players.bota_gorda
    )
    clocks: dict[str, list[float]] = {"expert": [], "probabilistic_alphabeta": []}
    won = decided = 0
    for seed in range(args.seed, args.seed + args.pairs):
        for side in (0, 1):
            winners = play(seed, side, rival, clocks)
            won += winners == [side]
            decided += len(winners) == 1
    print(f"expert won {won} of {decided} decided rounds: {wilson(won, decided)}")
    for name, times in clocks.items():
        print(f"{name}: {1000 * sum(times) / len(times):.1f} ms a move, passes aside")


if __name__ == "__main__":
    main()
