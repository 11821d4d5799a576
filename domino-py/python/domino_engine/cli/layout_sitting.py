"""A sitting at a layout game."""

from collections.abc import Iterable

from .. import Game, View
from ..puzzles import longest_line
from .narration import narrate_all
from .output import print_wrapped
from .sitting import Sitting
from .typed_move import print_menu, read_typed_move

_SCORER_NOTE = "A scorer of your own is in use, which `rules` cannot describe."

# Ample for any dealt hand, and a bound for one that has drawn half the set.
_LINE_NODES = 5_000_000


def _unusual_choice(view: View) -> str | None:
    """What a draw or a pass means, where it is legal beside a placement."""
    kinds = {move.kind for move in view.legal_moves()}
    if kinds == {"place", "draw"}:
        return "You may draw, even though you can place a tile."
    if kinds != {"place", "pass"}:
        return None
    if view.table:
        return "You may go on with your opening run, or pass to end it."
    return "You may lead, or pass the lead to your partner."


class LayoutSitting(Sitting):
    _game: Game
    _HOW_TO_MOVE = """\
  3-5@R        place a tile: the 3 touches the end R, and the 5 is left showing
  3-5          the same, where the tile has only one place to go
  2, #2        the move with that number; Enter alone makes a forced move
  draw, pass   when you cannot place a tile, or where the rules let you choose"""

    def _introduce(self) -> None:
        super()._introduce()
        if self._game.scorer is not None:
            print_wrapped(_SCORER_NOTE)

    def _sentences(self, first: int) -> Iterable[str]:
        events = self._game.events
        seen = [event.seen_by(self._seat) for event in events[first:]]
        return narrate_all(seen, self._game.rules, self._names, events[:first])

    def _offer(self) -> None:
        view = self._game.view(self._seat)
        if choice := _unusual_choice(view):
            print_wrapped(choice)
        if moves := view.legal_moves():
            print_menu(moves)

    def _play_typed(self, typed: str) -> None:
        self._game.play(read_typed_move(self._game.view(self._seat), typed))

    def _hint(self) -> None:
        super()._hint()
        view = self._game.view(self._seat)
        for end in view.ends:
            if end.name == f"T{self._seat}":
                best = longest_line(view.hand() or [], end.number, nodes=_LINE_NODES)
                line = f"Your longest line{'' if best.exact else ' found'} from {end.number}"
                print_wrapped(f"{line}: {best.chain or 'none'}.")
