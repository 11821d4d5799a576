"""The `start_from` of a simulation."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

from .. import tricks
from .._families import AnyGame, AnyRules, AnyView
from .._native import Game, SimulationError, View

if TYPE_CHECKING:
    from .._native import _ScorerLike

StartLike: TypeAlias = AnyGame | AnyView | Iterable[int]


def read_start(
    start: StartLike | None, rules: AnyRules, scorer: _ScorerLike | None
) -> tuple[AnyGame | AnyView | None, _ScorerLike | None]:
    """A position that nobody else can change, and the scorer to play on with."""
    if start is None:
        return None, scorer
    if isinstance(start, tricks.Game | tricks.View):
        return copy.copy(start), scorer
    if not isinstance(start, Game | View):
        if isinstance(start, str | bytes) or not isinstance(start, Iterable):
            kind = type(start).__name__
            raise TypeError(f"start_from must be scores, a Game or a View, not {kind}")
        if isinstance(rules, tricks.Rules):
            return tricks.Game(rules, manual=True, scores=start), scorer
        return Game(rules, manual=True, scores=start, scorer=scorer), scorer
    if scorer is not None and scorer != start.scorer:
        raise SimulationError(
            "the position to start from plays on with its own scorer: make or load it with this one"
        )
    return copy.copy(start), start.scorer
