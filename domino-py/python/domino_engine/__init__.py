"""A dominoes engine: 30 games, a solver, bots and pictures.

>>> import domino_engine as de
>>> game = de.Game("muggins", seed=1)
>>> events = game.play(game.legal_moves()[0])
>>> len(game.table)
1
"""

from . import puzzles
from ._native import (
    AmbiguousMoveError,
    Bot,
    DealError,
    DominoError,
    Event,
    Game,
    HistoryError,
    IllegalMoveError,
    Laid,
    LoadError,
    Move,
    OptionInfo,
    Outcome,
    ParseError,
    PlacementContext,
    Preview,
    PuzzleError,
    RollError,
    RoundContext,
    Rules,
    RulesError,
    ScorerContext,
    ScorerError,
    Step,
    TableEnd,
    Tile,
    Variant,
    View,
    bot_levels,
    magic_squares,
    options,
    tiles_svg,
    tiles_text,
    variants,
)
from ._native import __version__ as __version__
from ._scorer import Scorer

__all__ = [
    "AmbiguousMoveError",
    "Bot",
    "DealError",
    "DominoError",
    "Event",
    "Game",
    "HistoryError",
    "IllegalMoveError",
    "Laid",
    "LoadError",
    "Move",
    "OptionInfo",
    "Outcome",
    "ParseError",
    "PlacementContext",
    "Preview",
    "PuzzleError",
    "RollError",
    "RoundContext",
    "Rules",
    "RulesError",
    "Scorer",
    "ScorerContext",
    "ScorerError",
    "Step",
    "TableEnd",
    "Tile",
    "Variant",
    "View",
    "bot_levels",
    "magic_squares",
    "options",
    "puzzles",
    "tiles_svg",
    "tiles_text",
    "variants",
]
