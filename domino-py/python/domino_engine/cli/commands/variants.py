"""List the games by region, or search them.

examples:
  domino variants caribbean
  domino variants puerto rico
  domino variants six love
  domino variants trick
"""

import argparse
import re
import unicodedata
from collections.abc import Sequence

from ... import DominoError, tricks, variants
from ..._families import AnyVariant
from ..family_flag import add_family_argument, families_from
from ..output import add_json_argument, print_json, print_wrapped
from ..streams import argument_text

_FIELDS = ("name", "title", "aliases", "inventor", "region", "summary", "base")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "the start of a word in a game's region, names, inventor or summary; all must be found"
    parser.add_argument("words", nargs="*", metavar="WORD", help=about)
    add_family_argument(parser)
    add_json_argument(parser)


def _words(text: str) -> list[str]:
    """The words, without case or accents."""
    signs = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(sign for sign in signs if not unicodedata.combining(sign)))


def _is_found(variant: AnyVariant, search: str) -> bool:
    names = [variant.name, variant.title, *variant.aliases]
    known = _words(" ".join([*names, _group(variant), variant.inventor, variant.summary]))
    known += ["".join(_words(name)) for name in names]
    return all(any(word.startswith(wanted) for word in known) for wanted in _words(search))


def _group(variant: AnyVariant) -> str:
    if isinstance(variant, tricks.Variant):
        return f"{variant.region}: trick games"
    if variant.inventor == "traditional":
        return variant.region
    return f"{variant.region} by {variant.inventor}"


def _print_groups(found: list[AnyVariant]) -> None:
    indent = max(len(variant.name) for variant in found) + 4
    traditional_first = sorted(found, key=lambda variant: variant.inventor != "traditional")
    for group in dict.fromkeys(map(_group, traditional_first)):
        print(group)
        for variant in (variant for variant in found if _group(variant) == group):
            also = f" Also called {', '.join(variant.aliases)}." if variant.aliases else ""
            print_wrapped(variant.summary + also, f"  {variant.name}".ljust(indent), " " * indent)
        print()


def _described(variant: AnyVariant) -> dict[str, object]:
    family = "tricks" if isinstance(variant, tricks.Variant) else "layout"
    # No trick game has a base.
    return {**{field: getattr(variant, field, None) for field in _FIELDS}, "family": family}


def run(args: argparse.Namespace) -> None:
    search = " ".join(map(argument_text, args.words))
    catalogues: dict[str, Sequence[AnyVariant]] = {
        "layout": variants(),
        "tricks": tricks.variants(),
    }
    listed = [variant for family in families_from(args) for variant in catalogues[family]]
    found = [variant for variant in listed if _is_found(variant, search)]
    if args.json:
        print_json([_described(variant) for variant in found])
        return
    if not found:
        regions = ", ".join(dict.fromkeys(variant.region for variant in listed))
        raise DominoError(f'no game matches "{search}": try a name, a place, or one of {regions}')
    _print_groups(found)
    print("`domino rules NAME` explains a game, and `domino play NAME` starts one.")
