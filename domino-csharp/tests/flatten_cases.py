"""Prints the conformance cases as lines of tab-separated fields: .NET Standard reads no JSON."""

import json
from pathlib import Path

CASES = Path(__file__).parents[2] / "tests" / "cases"


def field(value):
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def fields_of(step):
    if "roll" in step:
        return ["roll", step["roll"]]
    if deal := step.get("deal"):
        return ["deal", *map(deal.get, ["leader", "starter", "boneyard"]), *deal["hands"]]
    return ["move", step["seat"], step["legal"], step["move"], step["scores"]]


for path in sorted(CASES.rglob("*.jsonl")):
    family = "tricks" if path.parent.name == "tricks" else "layout"
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        head = [family, json.dumps(case["name"]), json.dumps(case["rules"]), case["scores"]]
        for fields in [head, *map(fields_of, case["steps"]), ["winners", case["winners"]]]:
            print("\t".join(map(field, fields)))
