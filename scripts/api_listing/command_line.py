"""The subcommands and flags of the installed `domino` command."""

import argparse
import importlib
from collections.abc import Iterator
from pathlib import Path


def arguments(parser: argparse.ArgumentParser) -> Iterator[str]:
    """A command, its arguments, and those of its subcommands."""
    yield parser.prog
    # argparse has no public way to list what a parser takes.
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for subparser in action.choices.values():
                yield from arguments(subparser)
            continue
        values = "" if action.nargs == 0 else f" VALUE{action.nargs or ''}"
        for name in action.option_strings or [f"<{action.dest}>"]:
            yield f"{parser.prog} {name}{values}"
            # A value that may be left out can still be given, so making one optional is no break.
            if action.nargs == argparse.OPTIONAL:
                yield f"{parser.prog} {name} VALUE"


def entries(_root: Path) -> Iterator[str]:
    """Every subcommand, flag and positional argument."""
    yield from arguments(importlib.import_module("domino_engine.cli")._parser())
