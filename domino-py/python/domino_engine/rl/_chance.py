"""A match in which each tile dealt or drawn, each lot and each roll is a chance event."""

import copy
from math import comb
from typing import Literal

from .._native import Game, IllegalMoveError, Move, Rules, Tile

Due = Literal["hand", "starter", "leader", "roll", "draw"]
Dice = tuple[int, int]

_TILES = Rules("block", set=12).tiles
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


class ChanceMatch:
    """Outcomes are numbered by `Tile.index`, by seat for the lot, and by their place in `ROLLS`.

    The engine wants the boneyard's order with the deal, but settling it then would multiply the
    game tree by every order. So a tile is chosen only when it is drawn, and the moves since the
    deal are played again on a boneyard that has it next.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.game = rules, Game(rules, manual=True)
        self._dealing: tuple[Tile, ...] = ()
        self._is_drawing = False
        # The last deal made here, and all since. An exchanged round belongs to the deal before it.
        self._before_deal = self.game
        self._dealt: tuple[Tile, ...] = ()
        self._leader: int | None = None
        self._drawn: tuple[Tile, ...] = ()
        self._steps: tuple[Move | Dice, ...] = ()

    def __deepcopy__(self, memo: object) -> "ChanceMatch":
        other = copy.copy(self)
        other.game = self.game.copy()
        return other

    @property
    def due(self) -> Due | None:
        """What chance must decide now, if anything."""
        phase = self.game.phase
        if phase != "deal":
            return "roll" if phase == "roll" else "draw" if self._is_drawing else None
        beyond_hands = len(self._dealing) - self.rules.players * self.rules.hand_size
        if beyond_hands < 0:
            return "hand"
        return "starter" if beyond_hands == 0 and self.rules.starter == "random" else "leader"

    def outcomes(self) -> dict[int, float]:
        """The probability of each outcome that can happen now, lowest number first."""
        due, players = self.due, self.rules.players
        if due is None:
            return {}
        if due == "roll":
            return {at: (1 if a == b else 2) / 36 for at, (a, b) in enumerate(ROLLS)}
        if due == "leader":
            return dict.fromkeys(range(players), 1 / players)
        if due == "draw":
            pool = self._undealt(self._dealt + self._drawn, self._before_deal)
        else:
            pool = self._undealt(self._dealing, self.game)
        if due != "hand" or self.rules.rows > 1:
            return {tile.index: 1 / len(pool) for tile in pool}
        # A hand is dealt lowest tile first, so that it comes about in only one way.
        held = len(self._dealing) % self.rules.hand_size
        pool = [tile for tile in pool if not held or tile.index > self._dealing[-1].index]
        wanted, size = self.rules.hand_size - held, len(pool)
        return {
            tile.index: comb(size - 1 - place, wanted - 1) / comb(size, wanted)
            for place, tile in enumerate(pool[: size - wanted + 1])
        }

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
            self._drawn, self._is_drawing = (*self._drawn, _TILES[outcome]), False
            self._steps += (Move("draw"),)
            self._replay()
        elif due == "leader":
            self._deal(outcome)
        else:
            self._dealing += (_TILES[outcome],)
            if self.due == "leader" and not self._lead_goes_by_lot():
                self._deal(None)

    def play(self, move: Move) -> None:
        """Makes a move. A draw waits for chance, unless an exchanged round has fixed its tile."""
        if move.kind == "draw" and self.game.is_legal(move):
            undecided = self._undealt(self._dealt + self._drawn, self._before_deal)
            self._is_drawing = self.game.boneyard_size == len(undecided)
        if not self._is_drawing:
            self._take(move)

    def __str__(self) -> str:
        """What chance has settled, or has been asked for, that the game does not show yet."""
        return "draw" if self._is_drawing else " ".join(map(str, self._dealing))

    def _take(self, step: Move | Dice) -> None:
        _apply(self.game, step)
        self._steps += (step,)

    def _undealt(self, gone: tuple[Tile, ...], before_deal: Game) -> list[Tile]:
        tiles, taken = self.rules.tiles, set(gone)
        if self.rules.starter == "descending-double":
            doubles = [tile for tile in reversed(tiles) if tile.is_double]
            taken.add(doubles[before_deal.round % len(doubles)])
        return [tile for tile in tiles if tile not in taken]

    def _lead_goes_by_lot(self) -> bool:
        as_first = self.game.round == 0 or self.rules.next_lead == "as-first"
        return bool(as_first and self.rules.first_lead == "lot")

    def _deal(self, leader: int | None) -> None:
        self._before_deal, self._dealt, self._leader = self.game, self._dealing, leader
        self._dealing, self._drawn, self._steps = (), (), ()
        self._replay()

    def _replay(self) -> None:
        size, dealt = self.rules.hand_size, self._dealt
        hands = [dealt[seat * size :][:size] for seat in range(self.rules.players)]
        boneyard = [*self._drawn, *self._undealt(dealt + self._drawn, self._before_deal)]
        starter = dealt[-1] if self.rules.starter == "random" else None
        self.game = self._before_deal.copy()
        self.game.deal(hands, boneyard, starter, self._leader)
        for step in self._steps:
            _apply(self.game, step)


def _apply(game: Game, step: Move | Dice) -> None:
    if isinstance(step, Move):
        game.play(step)
    else:
        game.roll(*step)
