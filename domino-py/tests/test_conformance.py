"""Every conformance case, through the Python API."""

import json
from pathlib import Path

import pytest

import domino_engine as de

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[2] / "tests" / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def test_the_cases_cover_every_variant():
    covered = {de.Rules(**case["rules"]).variant for case in CASES}
    assert covered == {variant.name for variant in de.variants()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    game = de.Game(de.Rules(**case["rules"]), manual=True, scores=case.get("scores"))
    for step in case["steps"]:
        if "deal" in step:
            assert game.phase == "deal"
            game.deal(**step["deal"])
        elif "roll" in step:
            assert game.phase == "roll"
            game.roll(*step["roll"])
        else:
            assert (game.phase, game.to_move) == ("move", step["seat"])
            assert sorted(map(str, game.legal_moves())) == sorted(step["legal"])
            game.play(step["move"])
            assert game.scores == step["scores"]
    assert game.winners == case["winners"]
    assert (game.phase == "over") == bool(case["winners"])
