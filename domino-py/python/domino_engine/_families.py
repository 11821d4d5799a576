"""Rules and games of either family, for the code that takes both."""

from __future__ import annotations

from typing import TypeAlias

from . import tricks
from ._native import Event, Game, Rules, RulesError, Variant, View

AnyVariant: TypeAlias = Variant | tricks.Variant
AnyRules: TypeAlias = Rules | tricks.Rules
AnyGame: TypeAlias = Game | tricks.Game
AnyView: TypeAlias = View | tricks.View
AnyEvent: TypeAlias = Event | tricks.Event
AnyRulesLike: TypeAlias = AnyRules | AnyVariant | str


def names_trick_game(name: str) -> bool:
    """Whether this is the name or an alias of a trick game."""
    try:
        tricks.Variant(name)
    except (RulesError, UnicodeEncodeError):
        return False
    return True


def find_variant(name: str) -> AnyVariant:
    """The layout game or the trick game with this name or alias."""
    return tricks.Variant(name) if names_trick_game(name) else Variant(name)


def any_rules(rules: AnyRulesLike, /, **changes: object) -> AnyRules:
    """The rules of whichever family they belong to, with any options changed."""
    if isinstance(rules, str) and names_trick_game(rules):
        rules = tricks.Variant(rules)
    if isinstance(rules, tricks.Rules | tricks.Variant):
        return tricks.Rules(rules, **changes)
    return Rules(rules, **changes)
