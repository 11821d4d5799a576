"""`--family`, which says whether a list has the layout games, the trick games or both."""

import argparse


def add_family_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--family`."""
    parser.add_argument(
        "--family",
        choices=["layout", "tricks", "all"],
        help="which games (default: all, or with --json the layout games)",
    )


def families_from(args: argparse.Namespace) -> list[str]:
    """The families to list. A script that gives each name to `Rules` must ask for trick games."""
    family = args.family or ("layout" if args.json else "all")
    return ["layout", "tricks"] if family == "all" else [family]
