"""The base class for points of your own."""

from ._native import PlacementContext, RoundContext


class Scorer:
    """Points of your own, for `Game(rules, scorer=...)`. A plain function counts as `placement`.

    Each method returns None, a number of points, or a dict from side to points. The rules' target,
    corners and hops apply to them. A method must depend on its argument alone, because undo,
    loading and search call it again: keep anything that changes in the argument's `memory` (for
    the round) or `carried` (for the match), and only settings on `self`.
    """

    name: str | None = None
    """Saved games, views and summaries keep it, and refuse another scorer."""

    replaces_points: bool = False
    """Whether these points stand in place of the rules' own, rather than after them."""

    def placement(self, placed: PlacementContext, /) -> int | dict[int, int] | None:
        """The points for a placement. A number goes to the mover's side."""
        return None

    def round_end(self, ended: RoundContext, /) -> int | dict[int, int] | None:
        """The points for a round that was played out. A number goes to its winner, if any."""
        return None
