"""List the games."""

import argparse

from ... import variants
from ..output import add_json_argument, print_json, print_wrapped

_FIELDS = ("name", "title", "aliases", "inventor", "summary", "base")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)


def run(args: argparse.Namespace) -> None:
    if args.json:
        print_json([{field: getattr(each, field) for field in _FIELDS} for each in variants()])
        return
    indent = max(len(variant.name) for variant in variants()) + 4
    for inventor in dict.fromkeys(variant.inventor for variant in variants()):
        print("Traditional" if inventor == "traditional" else f"By {inventor}")
        for variant in (variant for variant in variants() if variant.inventor == inventor):
            print_wrapped(variant.summary, f"  {variant.name}".ljust(indent), " " * indent)
        print()
    print("`domino rules NAME` explains a game, and `domino play NAME` starts one.")
