"""Rules from the command line: a variant or a rules file, and a flag for every option."""

import argparse
import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import Rules, RulesError, tricks
from .._families import AnyRules, any_rules, find_variant
from .files import ONLY_LAYOUT_GAMES, is_of_trick_game, read_file
from .streams import argument_text

_PREFIX = "option_"
_TRUTHS = ("true", "yes", "on", "1", "false", "no", "off", "0")


class _Switch(argparse.Action):
    """`--teams` or `--teams false`. Any other word after it is the variant."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, word: Any, flag: Any = None
    ) -> None:
        is_variant = word.lower() not in _TRUTHS and getattr(args, "variant", "") is None
        setattr(args, self.dest, "true" if is_variant else word)
        if is_variant:
            args.variant = word


def add_rules_arguments(parser: argparse.ArgumentParser, *, positional: bool = True) -> None:
    """Add the variant (as `--variant`, unless `positional`), `--rules FILE` and the options."""
    group = add_option_arguments(parser)
    about = "a name from `domino variants`, or a rules file"
    if positional:
        # With a default of its own, an absent positional would undo what a switch has set.
        parser.set_defaults(variant=None)
        absent = argparse.SUPPRESS
        group.add_argument("variant", nargs="?", metavar="VARIANT", default=absent, help=about)
    else:
        group.add_argument("--variant", help=about)
    group.add_argument("--rules", metavar="FILE", help="a JSON or TOML rules file")


@functools.cache
def _switches() -> dict[str, bool]:
    """Whether each option of any game is a switch."""
    samples: list[AnyRules] = [Rules("block"), *map(tricks.Rules, tricks.variants())]
    options = {name: value for rules in samples for name, value in rules.to_dict().items()}
    return {name: isinstance(value, bool) for name, value in options.items() if name != "variant"}


def add_option_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add a flag for every option, in a group of their own."""
    group = parser.add_argument_group(
        "rules",
        "Every option is a flag, as in --players 3 --wild 5-3 --target none --teams\n"
        "--no-exact. `domino options` lists them.",
    )
    for name, is_switch in _switches().items():
        names = list(dict.fromkeys([name.replace("_", "-"), name]))
        flags, dest, hidden = [f"--{n}" for n in names], _PREFIX + name, argparse.SUPPRESS
        if is_switch:
            group.add_argument(
                *flags, dest=dest, action=_Switch, nargs="?", const="true", help=hidden
            )
            off = f"--no-{names[0]}"
            group.add_argument(off, dest=dest, action="store_const", const="false", help=hidden)
        else:
            group.add_argument(*flags, dest=dest, help=hidden)
    return group


def option_flags(args: argparse.Namespace) -> dict[str, str]:
    """The options that were given as flags."""
    return {
        name.removeprefix(_PREFIX): value
        for name, value in vars(args).items()
        if name.startswith(_PREFIX) and value is not None
    }


def names_rules(args: argparse.Namespace) -> bool:
    """Whether the command line says anything about the rules."""
    return bool(args.variant is not None or args.rules or option_flags(args))


def read_rules(name: str, /, **changes: object) -> AnyRules:
    """The variant with this name, or else the rules in this file, with any options changed."""
    try:
        variant = find_variant(argument_text(name))
    except RulesError:
        if not (Path(name).is_file() or name.endswith((".json", ".toml"))):
            raise
        return _read_rules_file(name, changes)
    return any_rules(variant, **changes)


def _read_rules_file(path: str, changes: Mapping[str, object]) -> AnyRules:
    def load(text: bytes) -> AnyRules:
        return (tricks.Rules if is_of_trick_game(text) else Rules).from_text(text, **changes)

    return read_file(path, load)


def any_rules_from(args: argparse.Namespace, default: str | None = None) -> AnyRules:
    """The rules that the arguments of `add_rules_arguments` describe. Flags override a file."""
    name = default if args.variant is None else args.variant
    if args.rules and args.variant is not None:
        raise RulesError("give a variant or --rules, not both: a rules file names its variant")
    if args.rules:
        return _read_rules_file(args.rules, option_flags(args))
    if name is None:
        raise RulesError("name a variant first, or give --rules FILE: see `domino variants`")
    return read_rules(name, **option_flags(args))


def rules_from(args: argparse.Namespace, default: str | None = None) -> Rules:
    """The same for a command that takes only layout games."""
    rules = any_rules_from(args, default)
    if isinstance(rules, tricks.Rules):
        raise RulesError(f"{rules.variant} {ONLY_LAYOUT_GAMES}")
    return rules
