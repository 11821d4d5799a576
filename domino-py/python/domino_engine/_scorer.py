"""The base class for points of your own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._native import PassContext, PlacementContext, RoundContext

if TYPE_CHECKING:
    from ._native import _Points


class Scorer:
    """Points of your own, for `Game(rules, scorer=...)`. A plain function counts as `placement`.

    `placement`, `pass_` and `round_end` return None, points, a dict from side to points, or a list
    of those. Points are a number, or a number with its reason, as in `(3, "a hat-trick")`. The
    rules' target, corners and hops apply to them.

    A method must depend on its argument alone, because undo, loading and search call it again: keep
    anything that changes in the argument's `memory` (for the round) or `carried` (for the match),
    and only settings on `self`. A method that you do not override is never called, and a subclass
    that overrides none gets a warning.
    """

    name: str | None = None
    """Saved games, views and summaries keep it, and refuse another scorer."""

    replaces_points: bool = False
    """Whether these points stand in place of the rules' own, rather than after them."""

    def placement(self, placed: PlacementContext, /) -> _Points:
        """The points for a placement. A number goes to the mover's side."""
        return None

    def pass_(self, passed: PassContext, /) -> _Points:
        """The points for a pass. A number goes to the side that passed."""
        return None

    def round_winner(self, ended: RoundContext, /) -> int | None:
        """The side that wins a round that was played out, or None for nobody."""
        return ended.winner

    def round_end(self, ended: RoundContext, /) -> _Points:
        """The points for a round that was played out. A number goes to its winner, if any."""
        return None

    def next_leader(self, ended: RoundContext, /) -> int | None:
        """The seat that moves first in the next round, or None to leave that to the rules."""
        return None
