"""A seed gives the same deals, rolls and moves as in Rust and C, and as the manual specifies."""

import json
import re
import zlib
from pathlib import Path

import pytest

import domino_engine as de

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "tests" / "same-seed.txt").read_text(encoding="utf-8").splitlines()
ROWS = [line.split() for line in LINES if not line.startswith("#")]


def played(variant, seed):
    game = de.Game(variant, seed=int(seed))
    while game.move_count < 200 and not game.is_over:
        game.play(min(game.legal_moves(), key=str))
    return json.loads(game.to_json())


def order_of(deal):
    starter = [deal["starter"]] if deal["starter"] else []
    return [tile for hand in deal["hands"] for tile in hand] + starter + deal["boneyard"]


def checksums(saved):
    deals, rolls, moves = [], [], []
    for each in saved["rounds"]:
        deals += [*order_of(each["deal"]), each["deal"]["leader"]]
        rolls += [die for roll in each["rolls"] for die in roll]
        moves += each["moves"]
    texts = ["".join(f"{item} " for item in items) for items in (deals, rolls, moves)]
    return [f"{zlib.crc32(text.encode()):08x}" for text in texts]


@pytest.fixture(scope="module")
def manual():
    """The functions of the manual's example, which do not use the library."""
    page = (ROOT / "docs" / "dealing.md").read_text(encoding="utf-8")
    section = page.partition("## How a key deals")[2]
    source = re.search(r"```python\n(.*?)```", section, re.DOTALL)[1]
    assert "domino" not in source
    names = {}
    exec(source, names)
    return names


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_deals_rolls_and_moves_match_the_shared_table(row):
    assert checksums(played(*row[:2])) == row[2:]


def check_against_the_manual(manual, rules, saved):
    """Returns how many rounds were dealt again, and how many times a seat was skipped."""
    key = bytes.fromhex(saved["key"])
    halves = [(high, low) for high in range(rules.set + 1) for low in range(high + 1)]
    tiles = [f"{high}-{low}" for high, low in halves if rules.doubles or high != low]
    tiles = [tile for tile in tiles if tile not in saved["rules"].get("without", [])]
    redeals = {name: saved["rules"].get(name, 0) for name in ("redeal_doubles", "lead_double")}
    players = rules.players
    dealt = players * rules.hand_size
    left = len(tiles) - dealt - (rules.starter != "none")
    dealt_again = skipped = 0
    for number, each in enumerate(saved["rounds"], 1):
        assert each["rolls"] == manual["rolls"](key, number, len(each["rolls"]))
        if rules.exchange and number % 2 == 0:
            continue
        double = rules.set - (number - 1) % (rules.set + 1)
        fixed = f"{double}-{double}" if rules.starter == "descending-double" else None
        draws = rules.draw != "none" and left > rules.reserve
        places = len(tiles) if draws else dealt + (rules.starter == "random")
        arguments = key, number, players, tiles, places, fixed, dealt
        lot, order = manual["shuffle"](*arguments, **redeals)
        assert order == order_of(each["deal"])
        dealt_again += order != manual["shuffle"](*arguments)[1]
        if rules.first_lead == "lot" and (number == 1 or rules.next_lead == "as-first"):
            leader = lot
            if redeals["lead_double"]:
                leader = manual["leader_with_a_double"](lot, order, players, dealt)
            assert leader == each["deal"]["leader"]
            skipped += leader != lot
    return dealt_again, skipped


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_the_manual_reproduces_every_deal_lot_and_roll(manual, row):
    saved = played(*row[:2])
    dealt_again, _ = check_against_the_manual(manual, de.Rules(row[0]), saved)
    assert dealt_again or "redeal_doubles" not in saved["rules"]


def test_the_manual_reproduces_the_search_for_a_double_to_lead(manual):
    rules = de.Rules("block", players=3, hand_size=2, lead_double=True, next_lead="as-first")
    counts = [check_against_the_manual(manual, rules, played(rules, seed)) for seed in range(5)]
    assert any(dealt_again for dealt_again, _ in counts)
    assert any(skipped for _, skipped in counts)
