"""Scorers and bots of the user's own, named as `module:name`.

Only the command line can name code. Nothing that is read from a file may be passed to this module.
"""

from __future__ import annotations

import argparse
import functools
import importlib
import inspect
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import Bot, BotFactory, DominoError, Game

if TYPE_CHECKING:
    from .._native import _ScorerLike


def _find(named: str) -> Any:
    """What `module:name` names. The module may be installed, or in the current directory."""
    module_name, _, name = named.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(word.isidentifier() for word in [*module_name.split("."), *name.split(".")]):
        raise DominoError(f"{named}: write module:name, as in mine:doubles for doubles in mine.py")
    # It goes last, so that no file there can stand in for a module that the command imports.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        where = "in the current directory or among the installed packages"
        raise DominoError(f"{named}: there is no module {error.name} {where}") from None
    try:
        return functools.reduce(getattr, name.split("."), module)
    except AttributeError:
        source = getattr(module, "__file__", None) or module_name
        raise DominoError(f"{named}: {source} has no {name}") from None


def _check_arguments(named: str, kind: type, **arguments: object) -> None:
    try:
        inspect.signature(kind).bind(**arguments)
    except (TypeError, ValueError):
        raise DominoError(f"{named}: the class needs arguments: name an instance of it") from None


def add_scorer_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--scorer`."""
    about = "points of your own: a function, a scorer or its class, from a Python module"
    parser.add_argument("--scorer", metavar="MODULE:NAME", help=about)


def scorer_from(args: argparse.Namespace) -> _ScorerLike | None:
    """The scorer that `--scorer` names, if any."""
    if args.scorer is None:
        return None
    scorer: Any = _find(args.scorer)
    if scorer is None:
        raise DominoError(f"{args.scorer} is None, and not a scorer")
    if isinstance(scorer, type):
        _check_arguments(args.scorer, scorer)
        scorer = scorer()
    try:
        Game("block", manual=True, scorer=scorer)
    except TypeError as error:
        raise DominoError(f"{args.scorer}: {error}") from None
    checked: _ScorerLike = scorer
    return checked


def read_bot(named: str) -> Any:
    """A level's name, or for `module:name` that bot. A class makes a new bot for each match."""
    if ":" not in named:
        return Bot(named).level
    bot = _find(named)
    if isinstance(bot, type) and {"choose", "__call__"} & set(dir(bot)):
        takes_seed = "seed" in inspect.signature(bot).parameters
        _check_arguments(named, bot, **({"seed": 0} if takes_seed else {}))
        return BotFactory(lambda seed: bot(seed=seed) if takes_seed else bot(), named)
    is_bot = not isinstance(bot, type) and callable(getattr(bot, "choose", bot))
    if not (is_bot or isinstance(bot, BotFactory)):
        wanted = "a function of a view, an object with a choose method, or its class"
        raise DominoError(f"{named}: a bot must be {wanted}")
    return bot
