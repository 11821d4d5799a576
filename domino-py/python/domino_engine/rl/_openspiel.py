"""A match as an OpenSpiel game. Importing this registers it."""

from typing import Any

import numpy as np
import pyspiel

from .._native import Encoder, Rules, RulesError, _reward_totals, information_key
from ._chance import ROLLS, ChanceMatch
from ._checks import check_somebody_moves

NAME = "domino_engine"
_DEFAULTS = {"variant": "block", "players": 0, "options": ""}
_ROUND_LIMIT = 1000


def _game_type(*, open_hands: bool) -> Any:
    kinds, information = pyspiel.GameType, pyspiel.GameType.Information
    return kinds(
        short_name=NAME,
        long_name="Dominoes",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.PERFECT_INFORMATION if open_hands else information.IMPERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=8,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


def load(rules: Rules) -> Any:
    """The game, under a name from which OpenSpiel can load it again."""

    def written(value: object) -> str:
        return "+".join(map(str, value)) or "none" if isinstance(value, list) else str(value)

    options = ";".join(f"{name}:{written(value)}" for name, value in rules.overrides().items())
    return pyspiel.load_game(NAME, {"variant": rules.variant, "options": options})


def _rules_of(parameters: dict[str, Any]) -> Rules:
    # OpenSpiel's own syntax has taken the comma and the equals sign.
    options = {"players": parameters["players"]} if parameters["players"] else {}
    for option in filter(None, parameters["options"].split(";")):
        name, colon, value = option.partition(":")
        if not colon:
            raise RulesError(f"write options as in 'rounds:1;wild:5-3+6-1', not {option!r}")
        options[name] = value.replace("+", " ")
    return Rules(parameters["variant"], **options)


class DominoGame(pyspiel.Game):  # type: ignore[misc]
    """`encoder` explains its actions and its observation tensor."""

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        parameters = _DEFAULTS | (parameters or {})
        rules = _rules_of(parameters)
        check_somebody_moves(rules)
        self.encoder = Encoder(rules)
        # Before each tile is placed or drawn, each seat can pass twice at most.
        round_length = 2 * len(rules.tiles) * (1 + 2 * rules.players)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoder.action_count,
            max_chance_outcomes=max(rules.tiles[-1].index + 1, len(ROLLS)),
            num_players=rules.players,
            min_utility=-1 / (rules.sides - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=round_length * (rules.rounds or _ROUND_LIMIT),
        )
        super().__init__(_game_type(open_hands=rules.open_hands), info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling restores only the part that is written in C++.
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "DominoState":
        return DominoState(self)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "SeatObserver | None":
        """A seat's own observer, which takes no parameters. There is no other."""
        # Without a kind, OpenSpiel passes the parameters in its place.
        kind, parameters = (None, kind) if isinstance(kind, dict) else (kind, parameters)
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if parameters or (kind and not (kind.public_info and kind.private_info == own)):
            return None
        return SeatObserver(self.encoder.rules, perfect_recall=bool(kind and kind.perfect_recall))


class DominoState(pyspiel.State):  # type: ignore[misc]
    """`match.game` is the `Game` as far as it has been dealt and played."""

    def __init__(self, game: DominoGame) -> None:
        super().__init__(game)
        self._encoder, self.match = game.encoder, ChanceMatch(game.encoder.rules)

    def current_player(self) -> Any:
        if self.match.due:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.match.game.to_move

    def is_terminal(self) -> bool:
        return self.match.game.is_over

    def returns(self) -> list[float]:
        return _reward_totals(self.match.game, "outcome")

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self.match.outcomes().items())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self._encoder.action_of, self.match.game.legal_moves()))

    def _apply_action(self, action: int) -> None:
        if self.match.due:
            self.match.decide(action)
        else:
            self.match.play(self._encoder.move_of(action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return self.match.describe(action)
        return str(self._encoder.move_of(action))

    def information_state_of(self, observer: Any) -> str:
        """The key of each round so far, one to a line: perfect recall for the whole match."""
        game = self.match.game
        earlier = [game.after_round(number, observer) for number in range(1, game.round)]
        return "\n".join(map(information_key, [*earlier, game.view(observer)]))

    def __str__(self) -> str:
        return f"{self.information_state_of('referee')}\n{self.match}".rstrip()


class SeatObserver:
    """What one seat sees: with `perfect_recall`, its information state."""

    def __init__(self, rules: Rules, *, perfect_recall: bool) -> None:
        self._encoder, self._perfect_recall = Encoder(rules, history=perfect_recall), perfect_recall
        self.tensor = np.zeros(self._encoder.observation_size, np.float32)
        self.dict = {
            name: self.tensor[segment.slice].reshape(segment.shape)
            for name, segment in self._encoder.segments.items()
        }

    def set_from(self, state: DominoState, player: int) -> None:
        self.tensor[:] = self._encoder.observe(state.match.game.view(player))

    def string_from(self, state: DominoState, player: int) -> str:
        if self._perfect_recall:
            return state.information_state_of(player)
        return information_key(state.match.game.view(player))


pyspiel.register_game(_game_type(open_hands=False), DominoGame)
