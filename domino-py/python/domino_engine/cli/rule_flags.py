"""Rules from the command line: a variant or a rules file, and a flag for every option."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import Rules, RulesError, Variant, options
from .files import read_file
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


def add_option_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add a flag for every option, in a group of their own."""
    group = parser.add_argument_group(
        "rules",
        "Every option is a flag, as in --players 3 --wild 5-3 --target none --teams\n"
        "--no-exact. `domino options` lists them.",
    )
    plain = Rules("block")
    for option in options():
        names = list(dict.fromkeys([option.name.replace("_", "-"), option.name]))
        flags, dest, hidden = [f"--{n}" for n in names], _PREFIX + option.name, argparse.SUPPRESS
        if isinstance(getattr(plain, option.name), bool):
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


def read_rules(name: str, /, **changes: object) -> Rules:
    """The variant with this name, or else the rules in this file, with any options changed."""
    try:
        variant = Variant(argument_text(name))
    except RulesError:
        if not (Path(name).is_file() or name.endswith((".json", ".toml"))):
            raise
        return _read_rules_file(name, changes)
    return Rules(variant, **changes)


def _read_rules_file(path: str, changes: Mapping[str, object]) -> Rules:
    return read_file(path, lambda text: Rules.from_text(text, **changes))


def rules_from(args: argparse.Namespace, default: str | None = None) -> Rules:
    """The rules that the arguments of `add_rules_arguments` describe. Flags override a file."""
    name = default if args.variant is None else args.variant
    if args.rules and args.variant is not None:
        raise RulesError("give a variant or --rules, not both: a rules file names its variant")
    if args.rules:
        return _read_rules_file(args.rules, option_flags(args))
    if name is None:
        raise RulesError("name a variant first, or give --rules FILE: see `domino variants`")
    return read_rules(name, **option_flags(args))
