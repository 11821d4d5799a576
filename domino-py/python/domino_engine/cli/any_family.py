"""Starting and loading games, for the commands that take both families."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import DominoError, Game, LoadError, View, tricks
from .._families import AnyGame, AnyRules, AnyView
from .files import ONLY_A_VIEW, is_of_trick_game, load_either, load_game_or_view

if TYPE_CHECKING:
    from .._native import _ScorerLike


def refuse_scorer(scorer: _ScorerLike | None) -> None:
    """Refuse `--scorer` for a trick game."""
    if scorer is not None:
        raise DominoError("a trick game takes no scorer: leave out --scorer")


def new_game(rules: AnyRules, seed: int | None, scorer: _ScorerLike | None) -> AnyGame:
    """A game that deals by itself."""
    if isinstance(rules, tricks.Rules):
        refuse_scorer(scorer)
        return tricks.Game(rules, seed)
    return Game(rules, seed, scorer=scorer)


def load_any_view(data: bytes, scorer: _ScorerLike | None) -> AnyView:
    """One seat's view. A whole game gives that of the seat to move."""
    if not is_of_trick_game(data):
        return View.from_text(data, scorer)
    refuse_scorer(scorer)
    return tricks.View.from_text(data)


def load_any_game_or_view(data: bytes, scorer: _ScorerLike | None) -> AnyGame | AnyView:
    """A whole game, or else one seat's view."""
    if not is_of_trick_game(data):
        return load_game_or_view(data, scorer)
    refuse_scorer(scorer)
    return load_either(data, tricks.Game.from_text, tricks.View.from_text)


def load_any_game(data: bytes, scorer: _ScorerLike | None) -> AnyGame:
    """A saved game or a transcript. A view is refused, with the commands that read it."""
    loaded = load_any_game_or_view(data, scorer)
    if not isinstance(loaded, AnyGame):
        raise LoadError(ONLY_A_VIEW)
    return loaded
