"""Measure games: how fair, how long, how often blocked, and how much skill counts.

examples:
  domino compare fives-and-threes professional
  domino compare block house.toml --players 3 --plot plot.png
  domino compare --all --markdown
"""

import argparse
from pathlib import Path

from ... import DominoError, Rules, RulesError, compare, variants
from ..output import add_json_argument, print_json
from ..rule_flags import add_option_arguments, option_flags, read_rules
from ..run_flags import LEVELS, add_run_arguments

_DEFAULTS = compare.__kwdefaults__ or {}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="a variant or a rules file")
    parser.add_argument("--all", action="store_true", help="every variant")
    for name, kind, metavar, about in (
        ("stronger", str, "BOT", f"one of {LEVELS}"),
        ("weaker", str, "BOT", "its opponent, which also plays itself"),
        ("matches", int, "N", "how many the weaker bot plays against itself"),
        ("skill_matches", int, "N", "how many the stronger bot plays"),
    ):
        flag, about = "--" + name.replace("_", "-"), f"{about} (default: %(default)s)"
        parser.add_argument(flag, type=kind, default=_DEFAULTS[name], metavar=metavar, help=about)
    add_run_arguments(parser)
    parser.add_argument("--plot", metavar="FILE", help="also draw a plot: .png, .svg or .pdf")
    parser.add_argument("--markdown", action="store_true", help="print the table as Markdown")
    add_json_argument(parser)
    add_option_arguments(parser)


def _games(args: argparse.Namespace) -> dict[str, Rules]:
    games = {}
    for name in ([variant.name for variant in variants()] if args.all else []) + args.games:
        try:
            rules = read_rules(name, **option_flags(args))
        except RulesError as error:
            raise RulesError(f"{name}: {error}") from None
        games[name if Path(name).is_file() else str(rules)] = rules
    if not games:
        raise RulesError("name the games to compare, or give --all: see `domino variants`")
    return games


def _check_plot(path: str) -> None:
    """Refuse before a long run what would fail after it."""
    try:
        from ..._simulation.plot import file_types
    except ImportError as error:
        raise DominoError(str(error)) from None
    if Path(path).suffix[1:].lower() not in file_types():
        raise DominoError(f"{path}: the name of a plot must end in .png, .svg or .pdf")
    if not Path(path).parent.is_dir():
        raise DominoError(f"{path}: there is no such directory")


def run(args: argparse.Namespace) -> None:
    games = _games(args)
    if args.plot:
        _check_plot(args.plot)
    settings = ("stronger", "weaker", "matches", "skill_matches", "seed", "threads", "progress")
    comparison = compare(games, **{name: getattr(args, name) for name in settings})
    if args.json:
        print_json(comparison.to_dict())
    else:
        print(comparison.to_markdown() if args.markdown else comparison)
    if args.plot:
        comparison.plot(args.plot)
