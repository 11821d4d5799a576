"""List the options that change a game's rules."""

import argparse

from ... import OptionInfo, options, tricks
from ..family_flag import add_family_argument, families_from
from ..output import add_json_argument, print_json, print_wrapped

_FIELDS = ("name", "help", "takes", "choices")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_family_argument(parser)
    add_json_argument(parser)


def _print_option(option: OptionInfo, note: str = "") -> None:
    print(f"--{option.name.replace('_', '-')}{note}")
    print_wrapped(f"{option.help} It takes {option.takes}.", "    ", "    ")


def run(args: argparse.Namespace) -> None:
    families = families_from(args)
    of_layouts = options() if "layout" in families else []
    of_tricks = tricks.options() if "tricks" in families else []
    if args.json:
        listed = of_layouts + of_tricks
        print_json([{field: getattr(each, field) for field in _FIELDS} for each in listed])
        return
    for option in of_layouts:
        _print_option(option)
    if of_layouts and of_tricks:
        print("\nThe trick games have only these:")
    for option in of_tricks:
        games = [variant.name for variant in tricks.variants() if option in variant.options]
        _print_option(option, f"  ({', '.join(games)})")
