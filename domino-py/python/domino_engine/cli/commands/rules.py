"""Explain how to play a game, and show its options."""

import argparse

from ..how_to_play import print_how_to_play
from ..output import add_json_argument, print_file, print_wrapped
from ..rule_flags import add_rules_arguments, any_rules_from

_CREDITS = ("title", "author", "description")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_arguments(parser)
    add_json_argument(parser)
    parser.add_argument("--toml", action="store_true", help="print a rules file in TOML")


def _written(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return str(value).lower()


def run(args: argparse.Namespace) -> None:
    rules = any_rules_from(args)
    if args.json or args.toml:
        print_file(rules.to_json() if args.json else rules.to_toml())
        return
    print_how_to_play(rules)
    print("\nOptions")
    written = rules.to_dict().items()
    settings = (f"{name}={_written(value)}" for name, value in written if name not in _CREDITS)
    print_wrapped(" ".join(settings), "  ", "  ")
