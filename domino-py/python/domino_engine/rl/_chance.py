"""A match in which each tile dealt or drawn, each lot and each roll is a chance event.

No rule of dealing or leading is stated here. The engine says which tiles a deal shuffles, whether
it needs a lot, and whether it counts; this module only numbers the outcomes and gives their odds.
"""

import copy
import itertools
from dataclasses import dataclass, replace
from math import comb
from typing import Literal

from .._native import (
    DealError,
    Game,
    IllegalMoveError,
    Move,
    Rules,
    Tile,
    _deal_leader,
    _deal_shape,
)

ChanceNode = Literal["hand", "starter", "leader", "roll", "draw"]
Dice = tuple[int, int]

_TILES = Rules("block", set=12).tiles
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


@dataclass(frozen=True)
class _Deal:
    """A deal as far as chance has decided it."""

    before: Game
    """The game that is waiting for it, which is never changed."""
    shuffled: list[Tile]
    hand_sizes: list[int]
    shuffles_starter: bool
    chosen: tuple[Tile, ...] = ()
    """The hands, then any starter, then the tiles that have been drawn."""
    leader: int | None = None

    @property
    def due(self) -> ChanceNode:
        beyond_hands = len(self.chosen) - sum(self.hand_sizes)
        if beyond_hands < 0:
            return "hand"
        return "starter" if beyond_hands == 0 and self.shuffles_starter else "leader"

    @property
    def hands(self) -> list[list[Tile]]:
        tiles = iter(self.chosen)
        return [list(itertools.islice(tiles, size)) for size in self.hand_sizes]

    @property
    def starter(self) -> Tile | None:
        return self.chosen[sum(self.hand_sizes)] if self.shuffles_starter else None

    @property
    def unchosen(self) -> list[Tile]:
        taken = set(self.chosen)
        return [tile for tile in self.shuffled if tile not in taken]

    def with_tile(self, tile: Tile) -> "_Deal":
        return replace(self, chosen=(*self.chosen, tile))

    def hand_outcomes(self) -> dict[int, float]:
        """A hand is dealt lowest tile first, so that it comes about in only one way."""
        hands = zip(self.hands, self.hand_sizes, strict=True)
        hand, wanted = next((hand, size - len(hand)) for hand, size in hands if len(hand) < size)
        pool = [tile for tile in self.unchosen if not hand or tile.index > hand[-1].index]
        return {
            tile.index: comb(len(pool) - 1 - place, wanted - 1) / comb(len(pool), wanted)
            for place, tile in enumerate(pool[: len(pool) - wanted + 1])
        }

    def dealt(self) -> Game:
        """The game just after this deal, with the tiles drawn so far first in its boneyard."""
        drawn = self.chosen[sum(self.hand_sizes) + self.shuffles_starter :]
        game = self.before.copy()
        game.deal(self.hands, [*drawn, *self.unchosen], self.starter, self.leader)
        return game


def _next_deal(game: Game) -> _Deal:
    return _Deal(game.copy(), *_deal_shape(game))


class ChanceMatch:
    """Outcomes are numbered by `Tile.index`, by seat for the lot, and by their place in `ROLLS`.

    The engine wants the boneyard's order with the deal, but settling it then would multiply the
    game tree by every order. So a tile is chosen only when it is drawn, and the moves since the
    deal are played again on a boneyard that has it next.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.game = Game(rules, manual=True)
        self._is_drawing = False
        # The deal in progress, or else the last one. An exchanged round belongs to the one before.
        self._deal = _next_deal(self.game)
        self._steps: tuple[Move | Dice, ...] = ()

    def __deepcopy__(self, memo: object) -> "ChanceMatch":
        other = copy.copy(self)
        other.game = self.game.copy()
        return other

    @property
    def due(self) -> ChanceNode | None:
        """What chance must decide now, if anything."""
        phase = self.game.phase
        if phase == "deal":
            return self._deal.due
        if phase == "roll":
            return "roll"
        return "draw" if self._is_drawing else None

    def outcomes(self) -> dict[int, float]:
        """The probability of each outcome that can happen now, lowest number first."""
        due = self.due
        if due is None:
            return {}
        if due == "roll":
            return {at: (1 if a == b else 2) / 36 for at, (a, b) in enumerate(ROLLS)}
        if due == "leader":
            return dict.fromkeys(range(self.rules.players), 1 / self.rules.players)
        # In rows the order of a hand matters.
        if due == "hand" and self.rules.rows == 1:
            return self._deal.hand_outcomes()
        pool = self._deal.unchosen
        return {tile.index: 1 / len(pool) for tile in pool}

    def describe(self, outcome: int) -> str:
        if self.due == "roll" and outcome in range(len(ROLLS)):
            return "roll {} {}".format(*ROLLS[outcome])
        if self.due in ("hand", "starter", "draw") and outcome in range(len(_TILES)):
            return f"{self.due} {_TILES[outcome]}"
        return f"{self.due or 'chance'} {outcome}"

    def decide(self, outcome: int) -> None:
        if outcome not in self.outcomes():
            raise IllegalMoveError(f"{self.describe(outcome)} cannot happen now")
        due = self.due
        if due == "roll":
            self._take(ROLLS[outcome])
        elif due == "draw":
            self._deal = self._deal.with_tile(_TILES[outcome])
            self._is_drawing = False
            self._steps += (Move("draw"),)
            self._replay()
        elif due == "leader":
            self._offer_deal(lot=outcome)
        else:
            self._deal = self._deal.with_tile(_TILES[outcome])
            if self._deal.due == "leader":
                self._offer_deal(lot=None)

    def play(self, move: Move) -> None:
        """Makes a move. A draw waits for chance, unless an exchanged round has fixed its tile."""
        if move.kind == "draw" and self.game.is_legal(move):
            self._is_drawing = self.game.boneyard_size == len(self._deal.unchosen)
        if not self._is_drawing:
            self._take(move)

    def __str__(self) -> str:
        """What chance has settled, or has been asked for, that the game does not show yet."""
        if self.game.phase == "deal":
            return " ".join(map(str, self._deal.chosen))
        return "draw" if self._is_drawing else ""

    def _take(self, step: Move | Dice) -> None:
        _apply(self.game, step)
        self._steps += (step,)
        self._begin_any_deal()

    def _offer_deal(self, lot: int | None) -> None:
        try:
            leader = _deal_leader(self.game, self._deal.hands, self._deal.starter, lot)
        except DealError:
            # The deal does not count. Shuffling again leaves the others equally likely.
            self._deal = replace(self._deal, chosen=())
            return
        if leader is not None:
            self._deal = replace(self._deal, leader=leader)
            self._steps = ()
            self._replay()

    def _replay(self) -> None:
        self.game = self._deal.dealt()
        for step in self._steps:
            _apply(self.game, step)
        self._begin_any_deal()

    def _begin_any_deal(self) -> None:
        if self.game.phase == "deal":
            self._deal = _next_deal(self.game)


def _apply(game: Game, step: Move | Dice) -> None:
    if isinstance(step, Move):
        game.play(step)
    else:
        game.roll(*step)
