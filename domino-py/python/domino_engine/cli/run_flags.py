"""The flags that `simulate`, `tournament` and `compare` share."""

import argparse

from .. import bot_levels

LEVELS = ", ".join(bot_levels())


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--seed`, `--threads` and `--progress`."""
    parser.add_argument(
        "--seed", type=int, metavar="N", help="default: a fresh one, which is shown"
    )
    parser.add_argument("--threads", type=int, metavar="N", help="default: one for each core")
    parser.add_argument(
        "--progress",
        action=argparse.BooleanOptionalAction,
        help="show a bar during a long run (default: on a terminal)",
    )


def bot_names(args: argparse.Namespace) -> list[str]:
    """The words of `--bots`, which spaces or commas part."""
    return ",".join(args.bots).split(",")
