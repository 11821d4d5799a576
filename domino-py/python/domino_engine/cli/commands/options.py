"""List the options that change a game's rules."""

import argparse

from ... import options
from ..output import add_json_argument, print_json, print_wrapped

_FIELDS = ("name", "help", "takes", "choices")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)


def run(args: argparse.Namespace) -> None:
    if args.json:
        print_json([{field: getattr(each, field) for field in _FIELDS} for each in options()])
        return
    for option in options():
        print(f"--{option.name.replace('_', '-')}")
        print_wrapped(f"{option.help} It takes {option.takes}.", "    ", "    ")
