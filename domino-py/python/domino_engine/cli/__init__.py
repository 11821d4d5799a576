"""The `domino` command.

Every module in `commands` is the subcommand of that name. Its docstring is the help, and it has
`add_arguments(parser)` and `run(args)`. To fail, `run` raises `DominoError` or `OSError`. A flag
that writes a file is added with `output_file.add_output_argument`.
"""

import argparse
import contextlib
import difflib
import importlib
import pkgutil
import sys
import warnings
from collections.abc import Iterator, Sequence
from typing import NoReturn

from .. import DominoError, __version__
from .._text import printable
from . import commands, streams
from .output_file import check_outputs

_INTERRUPTED = 130
_BROKEN_PIPE = 141
# How alike two flags must be for one to be a slip for the other: a letter or so in four.
_CLOSE = 0.75


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="domino", description="Play and study dominoes.")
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


def _meant_flag(parser: argparse.ArgumentParser, word: str) -> str | None:
    """The flag that `word` misspells or begins, if there is one."""
    # argparse has no public way to list a parser's flags.
    flags = [flag for flag in parser._option_string_actions if flag.startswith("--")]
    names = [flag.removeprefix("--") for flag in flags if "_" not in flag]
    typed = word.partition("=")[0].lstrip("-").lower()
    begun = [name for name in names if len(typed) > 2 and name.startswith(typed)]
    meant = begun if len(begun) == 1 else difflib.get_close_matches(typed, names, 1, _CLOSE)
    return f"--{meant[0]}" if meant and word.startswith("-") else None


def _refuse(parser: argparse.ArgumentParser, word: str) -> None:
    meant = _meant_flag(parser, word)
    hint = f"did you mean {meant}?" if meant else "see --help"
    parser.exit(2, f"{parser.prog}: unknown argument {printable(word)}: {hint}\n")


def _fail(message: object) -> int:
    text = str(message).replace("as scorer=...", "as --scorer MODULE:NAME")
    print(f"domino: {printable(text)}", file=sys.stderr)
    return 1


@contextlib.contextmanager
def _plain_warnings() -> Iterator[None]:
    """Shows each warning once, without the line of source that gave it."""
    shown: set[str] = set()

    def show(message: Warning | str, *_place: object, **_named: object) -> None:
        text = printable(str(message))
        if text not in shown:
            shown.add(text)
            print(f"domino: warning: {text}", file=sys.stderr)

    with warnings.catch_warnings():
        warnings.showwarning = show
        yield


def _run(argv: Sequence[str] | None) -> None:
    parser = _parser()
    args, unknown = parser.parse_known_args(argv)
    if unknown:
        _refuse(getattr(args, "parser", parser), unknown[0])
    if "run" in args:
        check_outputs(args)
        with _plain_warnings():
            args.run(args)
    else:
        parser.print_help()


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    streams.prepare()
    try:
        _run(argv)
        sys.stdout.flush()
    except DominoError as error:
        return _fail(error)
    except UnicodeEncodeError as error:
        return _fail(f"{error.object} is not text in this locale's encoding")
    except BrokenPipeError:
        return _BROKEN_PIPE
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    finally:
        streams.drop_unwritable_output()
    return 0
