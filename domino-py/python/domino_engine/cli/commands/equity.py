"""Show the chance of winning a match from any score.

    domino equity fives-and-threes --leader 0
    domino equity partnership --scores 80,55

The chances are those of evenly matched sides, between two rounds.
"""

import argparse
import itertools

from ... import DominoError, EquityTable, Rules
from ..output import add_json_argument, print_json, print_wrapped
from ..own_code import add_scorer_argument, scorer_from
from ..rule_flags import add_rules_arguments, rules_from
from ..typed_scores import read_scores

_USUAL_ROWS = 13
_MOST_ROWS = 500
# Where a match has no target, the table goes this far.
_OPEN_END = 120


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--scores", type=read_scores, help="by side, as in 15,40, in place of the whole table")
    add("--leader", type=int, metavar="SIDE", help="who leads next (default: still to be decided)")
    add("--rounds-played", type=int, default=0, metavar="N", help="in a match of so many rounds")
    add("--step", type=int, metavar="POINTS", help="from one row of the table to the next")
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_rules_arguments(parser)


def _headings(rules: Rules, step: int | None) -> range:
    """The scores of the rows and of the columns."""
    end = rules.target or _OPEN_END
    if rules.corners and rules.corner_rule != "each":
        # Beyond the first corner of a race, the scores do not say who holds it.
        end = rules.corners[0]
    if step is None:
        round_steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
        step = next(step for step in round_steps if step * _USUAL_ROWS >= end)
    least = -(-end // _MOST_ROWS)
    if step < least:
        raise DominoError(f"--step must be at least {least}, not {step}")
    return range(0, end, step)


def _print_one(table: EquityTable, args: argparse.Namespace) -> None:
    chances = table.chances(args.scores, args.leader, args.rounds_played)
    if args.json:
        print_json({"scores": args.scores, "leader": args.leader, "chances": chances})
        return
    for side, (score, chance) in enumerate(zip(args.scores, chances, strict=True)):
        print(f"Side {side}, on {score}: {chance:.1%}")


def _print_all(table: EquityTable, rules: Rules, args: argparse.Namespace) -> None:
    def chance(own: int, others: int) -> float:
        scores = [own] + [others] * (rules.sides - 1)
        return table.chances(scores, args.leader, args.rounds_played)[0]

    scores = _headings(rules, args.step)
    rows = [[chance(own, others) for others in scores] for own in scores]
    if args.json:
        print_json({"scores": list(scores), "leader": args.leader, "chances": rows})
        return
    rival = "side 1's" if rules.sides == 2 else "each other side's"
    lead = "the lead is still to be decided" if args.leader is None else f"side {args.leader} leads"
    print_wrapped(f"Side 0's chance in %, by its score (down) and {rival} (across), if {lead}.")
    width = max(len(str(scores[-1])), 3) + 1
    print(" " * width + "".join(f"{score:{width}}" for score in scores))
    for own, row in zip(scores, rows, strict=True):
        print(f"{own:{width}}" + "".join(f"{100 * cell:{width}.0f}" for cell in row))


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    table = EquityTable(rules, scorer=scorer_from(args))
    if args.scores is None:
        _print_all(table, rules, args)
    else:
        _print_one(table, args)
