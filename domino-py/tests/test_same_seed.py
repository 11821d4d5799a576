"""The same seed gives the same saved game as in Rust, whose tests check the same table."""

import zlib
from pathlib import Path

import domino_engine as de

TABLE = Path(__file__).parents[2] / "tests" / "same-seed.txt"


def test_saved_games_match_the_shared_table():
    rows = []
    for seed, variant in enumerate(de.variants()):
        game = de.Game(variant, seed=seed)
        while game.move_count < 200 and not game.is_over:
            game.play(min(game.legal_moves(), key=str))
        rows.append(f"{variant} {seed} {zlib.crc32(game.to_json().encode()):08x}")
    lines = TABLE.read_text(encoding="utf-8").splitlines()
    assert rows == [line for line in lines if not line.startswith("#")]
