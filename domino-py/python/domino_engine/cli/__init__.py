"""The `domino` command.

Every module in `commands` is the subcommand of that name. Its docstring is the help, and it has
`add_arguments(parser)` and `run(args)`. To fail, `run` raises `DominoError` or `OSError`.
"""

import argparse
import difflib
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from .. import DominoError, __version__
from . import commands

_INTERRUPTED = 130
_BROKEN_PIPE = 141


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="domino", description="Play and study dominoes.")
    parser.add_argument("--version", action="version", version=f"domino {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        description = module.__doc__ or ""
        subparser = subparsers.add_parser(
            found.name,
            help=description.partition("\n")[0],
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            # An abbreviation that works today would break when an option is added.
            allow_abbrev=False,
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run, parser=subparser)
    return parser


def _refuse(parser: argparse.ArgumentParser, word: str) -> None:
    # argparse has no public way to list a parser's flags.
    flags = [flag for flag in parser._option_string_actions if flag.islower() and "_" not in flag]
    nearest = difflib.get_close_matches(word.partition("=")[0].lower(), flags, n=1, cutoff=0)
    hint = f"did you mean {nearest[0]}?" if word.startswith("-") else "see --help"
    parser.exit(2, f"{parser.prog}: unknown argument {word}: {hint}\n")


def _fail(message: object) -> int:
    print(f"domino: {message}", file=sys.stderr)
    return 1


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")
    parser = _parser()
    args, unknown = parser.parse_known_args(argv)
    if unknown:
        _refuse(getattr(args, "parser", parser), unknown[0])
    if "run" not in args:
        parser.print_help()
        return 0
    try:
        args.run(args)
        sys.stdout.flush()
    except DominoError as error:
        return _fail(error)
    except BrokenPipeError:
        # Python flushes again as it exits, and would report the same error then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    return 0
