"""Environments for learning programs. NumPy, PettingZoo and OpenSpiel load when first needed.

>>> import domino_engine as de
>>> batch = de.rl.Batch("block", 1000, seed=1)
>>> step = batch.reset()
>>> step = batch.step(step.masks.argmax(axis=1))
>>> step.masks.shape
(1000, 127)
"""

from typing import Any, Literal

from .._extras import require
from .._native import Batch, Encoder, Rules, Segment, Timestep, Variant, information_key
from ._policy import PolicyBot

__all__ = [
    "Batch",
    "Encoder",
    "PolicyBot",
    "Segment",
    "Timestep",
    "env",
    "information_key",
    "openspiel_game",
    "register_openspiel",
]


def env(
    rules: Rules | Variant | str,
    *,
    reward: Literal["outcome", "points"] = "outcome",
    history: bool = False,
    render_mode: Literal["ansi", "human"] | None = None,
) -> Any:
    """A PettingZoo AEC environment whose episode is one match, with the agents `seat_0` and on.

    "outcome" pays 1 for winning the match and shares -1 among the losing sides. "points" pays, at
    each step, a side's points less the mean of the others'. An illegal action raises
    `IllegalMoveError` and changes nothing. `history` is as for `Encoder`.
    """
    require("pettingzoo", "rl")
    from ._pettingzoo import make

    return make(Encoder(rules, history=history), reward, render_mode)


def register_openspiel() -> str:
    """Lets `pyspiel.load_game` load the game, and returns its name there: "domino_engine".

    Its parameters are `variant`, `players` and `options`, as in
    `domino_engine(variant=draw,players=3,options=rounds:1;hand_size:5)`.
    """
    require("pyspiel", "openspiel")
    from ._openspiel import NAME

    return NAME


def openspiel_game(rules: Rules | Variant | str) -> Any:
    """One match under these rules as a `pyspiel.Game`, with explicit chance nodes."""
    register_openspiel()
    from ._openspiel import load

    return load(Rules(rules))
