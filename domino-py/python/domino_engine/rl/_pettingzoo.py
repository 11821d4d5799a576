"""A match as a PettingZoo environment."""

import random
import warnings
from typing import Any, ClassVar, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .._native import DominoError, Encoder, Game, View, _reward_totals
from ._checks import check_somebody_moves

Reward = Literal["outcome", "points"]


class MatchEnv(AECEnv):  # type: ignore[misc]
    """`encoder` explains its actions and observations, and `game` is the match in play."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"domino_engine_v{Encoder.VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, encoder: Encoder, reward: Reward, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise DominoError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        check_somebody_moves(encoder.rules)
        self.encoder, self.render_mode, self._reward = encoder, render_mode, reward
        self.game = Game(encoder.rules, manual=True)
        self._paid = _reward_totals(self.game, reward)
        # Without a seed there is no generator, so that copies of this object do not share one.
        self._seeds: random.Random | None = None
        self.possible_agents = [f"seat_{seat}" for seat in range(encoder.rules.players)]
        self.action_spaces: dict[str, spaces.Space[np.int64]] = {
            agent: spaces.Discrete(encoder.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _space_of(encoder) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Starts the match that `Game(rules, seed)` plays, or else the next after the last seed."""
        game = None
        if seed is not None:
            game = Game(self.encoder.rules, seed)
            self._seeds = random.Random(int(seed))
        # A deal can be blocked from the start, and an episode needs somebody to move.
        while game is None or game.is_over:
            next_seed = None if self._seeds is None else self._seeds.getrandbits(64)
            game = Game(self.encoder.rules, next_seed)
        self.game, self.agents = game, list(self.possible_agents)
        self._paid = [0.0] * len(self.agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._skip_agent_selection = None
        self._show_position()

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{agent} is to move, so its action cannot be None")
        self.game.play(self.encoder.move_of(action))
        before, self._paid = self._paid, _reward_totals(self.game, self._reward)
        self.rewards = {
            agent: self._paid[seat] - before[seat] for seat, agent in enumerate(self.agents)
        }
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._show_position()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self._view(agent)
        return {
            "observation": self.encoder.observe(view),
            "action_mask": self.encoder.mask(view).view(np.int8),
        }

    def render(self) -> str | None:
        """The table as the selected agent sees it: returned for "ansi", printed for "human"."""
        if self.render_mode is None:
            warnings.warn("render needs render_mode='ansi' or 'human'", stacklevel=2)
            return None
        picture = str(self._view(self.agent_selection))
        if self.render_mode == "ansi":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _view(self, agent: str) -> View:
        if agent not in self.possible_agents:
            raise DominoError(f"there is no agent {agent!r}: choose from {self.possible_agents}")
        return self.game.view(self.possible_agents.index(agent))

    def _show_position(self) -> None:
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self.infos = {agent: {"scores": self.game.scores} for agent in self.agents}
        self.agent_selection: str = self.agents[self.game.to_move or 0]
        if self.render_mode == "human":
            self.render()


def _space_of(encoder: Encoder) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-1, 1, (encoder.observation_size,), np.float32),
        action_mask=spaces.Box(0, 1, (encoder.action_count,), np.int8),
    )


def make(encoder: Encoder, reward: Reward, render_mode: str | None) -> Any:
    return OrderEnforcingWrapper(MatchEnv(encoder, reward, render_mode))
