"""A sitting at a trick game."""

from collections.abc import Iterable

from ...tricks import Game
from ..sitting import Sitting
from .advice import hand_advice_for, print_hand_advice
from .narration import narrate
from .typed_move import print_moves, read_typed_move


class TrickSitting(Sitting):
    _game: Game
    _HOW_TO_MOVE = """\
  31, pass     in an auction: your bid
  5, doubles   when you name trumps
  6-4          play a tile; a Chinese one also by its name, as in goose
  6-6+6-3      play several together
  down 5-1     put tiles face down
  6-6+6-2/6-3+4-1
               split your tiles into two hands
  2, #2        the move with that number; Enter alone makes a forced move"""

    def _sentences(self, first: int) -> Iterable[str]:
        seen = (event.seen_by(self._seat) for event in self._game.events[first:])
        return [narrate(event, self._game.rules, self._names) for event in seen]

    def _offer(self) -> None:
        print_moves(self._game.view(self._seat))

    def _play_typed(self, typed: str) -> None:
        self._game.play(read_typed_move(self._game.view(self._seat), typed))

    def _hint(self) -> None:
        if advice := hand_advice_for(self._game.view(self._seat)):
            print_hand_advice(advice)
            print()
        super()._hint()
