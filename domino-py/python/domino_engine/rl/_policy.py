"""A trained policy as a bot."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .._native import DominoError, Encoder, Game, IllegalMoveError, Move, View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class PolicyBot:
    """A policy as a bot, for `play_out`, `simulate` and `tournament`.

    `policy(observation, mask)` returns an action, or a merit for each action, of which the best
    legal one is played. If the encoder's rules have `rounds=1`, it can also play longer matches:
    it is shown each round as if that were the only one.

    `name` is what summaries call this bot.
    """

    encoder: Encoder
    policy: Callable[[NDArray[np.float32], NDArray[np.bool_]], Any]
    name: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.encoder, Encoder):
            raise TypeError(f"encoder must be an Encoder, not {type(self.encoder).__name__}")
        if not callable(self.policy):
            raise TypeError(f"policy must be a function, not {type(self.policy).__name__}")

    def choose(self, view: View | Game) -> Move:
        """The policy's move. Given a game, it sees only what the seat to move does."""
        mask = self.encoder.mask(view)
        if not mask.any():
            raise DominoError("this view has no move to choose")
        action = self._action(self.policy(self.encoder.observe(view), mask.copy()), mask)
        move = self.encoder.move_of(action)
        if not mask[action]:
            raise IllegalMoveError(f"the policy chose action {action}, {move}, which is not legal")
        return move

    @staticmethod
    def _action(answer: Any, mask: NDArray[np.bool_]) -> int:
        import numpy as np

        merits = np.asarray(answer)
        if merits.size == 1 and merits.dtype.kind in "iu":
            return operator.index(merits.item())
        if merits.size != mask.size or merits.dtype.kind not in "biuf":
            raise DominoError(
                f"a policy must return an action, or a number for each of the {mask.size} actions, "
                f"not {merits.dtype} values in the shape {merits.shape}"
            )
        legal = np.flatnonzero(mask)
        if np.isnan(of_legal := merits.ravel()[legal]).any():
            raise DominoError("the policy gave a legal action a merit that is not a number")
        return int(legal[of_legal.argmax()])
