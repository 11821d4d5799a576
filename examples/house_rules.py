"""Compares two house rules with a plot, and reviews a lost game.

It needs the extra `plot`, and writes house-rules.png and lost.json.
"""

import itertools
from pathlib import Path

import domino_engine as de

HOUSE_RULES = {
    "pub": de.Rules("blitz"),
    "club": de.Rules("blitz", draw="until-playable", blocked_point=True),
}


def lose_a_game(rules: de.Rules) -> de.Game:
    """The first game that seat 0, playing at random, loses to the greedy bot."""
    for seed in itertools.count():
        game = de.Game(rules, seed=seed)
        game.play_out([de.Bot("random", seed=seed), "greedy"])
        if game.winners == [1]:
            break
    return game


def main() -> None:
    comparison = de.compare(HOUSE_RULES, matches=400, stronger="greedy", weaker="random", seed=1)
    print(comparison)
    comparison.plot("house-rules.png")

    saved = Path("lost.json")
    saved.write_text(lose_a_game(HOUSE_RULES["pub"]).to_json(), encoding="utf-8")
    review = de.review(de.Game.from_json(saved.read_text(encoding="utf-8")))
    worst = max((m for m in review.mistakes if m.seat == 0), key=lambda mistake: mistake.cost)
    print(f"Seat 0's worst move: {worst}")


if __name__ == "__main__":
    main()
