"""Measure games: how fair, how long, how often blocked, and how much skill counts.

examples:
  domino compare fives-and-threes professional
  domino compare block house.toml --players 3 --plot plot.png
  domino compare --all --markdown
"""

import argparse
from pathlib import Path

from ... import DominoError, RulesError, compare, variants
from ..._families import AnyRules
from ..output import add_json_argument, print_json
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, read_bot, scorer_from
from ..rule_flags import add_option_arguments, option_flags, read_rules
from ..run_flags import LEVELS, add_run_arguments
from ..streams import argument_text

_DEFAULTS = compare.__kwdefaults__ or {}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="a variant or a rules file")
    parser.add_argument("--all", action="store_true", help="every layout game")
    for name, kind, metavar, about in (
        ("stronger", str, "BOT", f"one of {LEVELS}, or MODULE:NAME"),
        ("weaker", str, "BOT", "its opponent, which also plays itself"),
        ("matches", int, "N", "how many the weaker bot plays against itself"),
        ("skill_matches", int, "N", "how many the stronger bot plays"),
    ):
        flag, about = "--" + name.replace("_", "-"), f"{about} (default: %(default)s)"
        parser.add_argument(flag, type=kind, default=_DEFAULTS[name], metavar=metavar, help=about)
    add_run_arguments(parser)
    add_output_argument(parser, "--plot", help="also draw a plot: .png, .svg or .pdf")
    parser.add_argument("--markdown", action="store_true", help="print the table as Markdown")
    add_scorer_argument(parser)
    add_json_argument(parser)
    add_option_arguments(parser)


def _games(args: argparse.Namespace) -> dict[str, AnyRules]:
    games: dict[str, AnyRules] = {}
    for name in ([variant.name for variant in variants()] if args.all else []) + args.games:
        try:
            rules = read_rules(name, **option_flags(args))
        except RulesError as error:
            raise RulesError(f"{name}: {error}") from None
        label = argument_text(name) if Path(name).is_file() else str(rules)
        if rules.title is not None:
            # Two drafts of one game have the same title.
            is_taken = rules.title in games
            label = f"{rules.title} ({label})" if is_taken else rules.title
        games[label] = rules
    if not games:
        raise RulesError("name the games to compare, or give --all: see `domino variants`")
    return games


def _plot_type(path: str) -> str:
    """The kind of picture that the name asks for."""
    try:
        from ..._simulation.plot import file_types
    except ImportError as error:
        raise DominoError(str(error)) from None
    file_type = Path(path).suffix[1:].lower()
    if file_type not in file_types():
        raise DominoError(f"{path}: the name of a plot must end in .png, .svg or .pdf")
    return file_type


def run(args: argparse.Namespace) -> None:
    games = _games(args)
    # Refuse before a long run what would fail after it.
    plot_type = _plot_type(args.plot.path) if args.plot else None
    scorer = scorer_from(args)
    settings = ("matches", "skill_matches", "seed", "threads", "progress")
    comparison = compare(
        {label: rules if scorer is None else (rules, scorer) for label, rules in games.items()},
        stronger=read_bot(args.stronger),
        weaker=read_bot(args.weaker),
        **{name: getattr(args, name) for name in settings},
    )
    if args.json:
        print_json(comparison.to_dict())
    elif args.markdown:
        print(comparison.to_markdown())
    else:
        print(comparison)
    if plot_type:
        args.plot.write(comparison._plotted_as(plot_type))
