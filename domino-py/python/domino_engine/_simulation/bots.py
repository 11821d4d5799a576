"""The bots of a simulation."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from .._native import Bot, Rules, SimulationError

if TYPE_CHECKING:
    from .._native import _BotLike

_MOST_SEATS = 8


@dataclass(frozen=True)
class BotFactory:
    """Has `make(seed)` called for a fresh bot in every match.

    A bot that remembers or draws random numbers needs this, or else its moves would depend on which
    matches it had played before. `make` is often the bot's class.
    """

    make: Callable[[int], _BotLike]
    name: str | None = None


OneBot: TypeAlias = "_BotLike | BotFactory"
NativeBot: TypeAlias = "tuple[str, int | Callable[[int], _BotLike] | None]"


@dataclass(frozen=True)
class _Same:
    """Gives the same bot whatever the seed. Unlike a lambda, it can be pickled."""

    bot: _BotLike

    def __call__(self, _seed: int) -> _BotLike:
        return self.bot


def by_seat(bots: OneBot | Iterable[OneBot], rules: Rules) -> tuple[OneBot, ...]:
    """One bot for all, or one for each side or seat, as one for each seat."""
    players: int = rules.players
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        return (bots,) * players
    given = tuple(itertools.islice(bots, _MOST_SEATS + 1))
    if len(given) not in (players, rules.sides):
        count = len(given) if len(given) <= _MOST_SEATS else f"{len(given)} or more"
        raise SimulationError(f"there are {players} seats, so name {players} bots, not {count}")
    return given * (players // len(given))


def _name_of(value: Any) -> str:
    for attribute in ("name", "__name__"):
        if isinstance(name := getattr(value, attribute, None), str):
            return name
    return type(value).__name__


def for_native(bot: OneBot) -> NativeBot:
    """A level with any nodes, or else a name and a function from a seed to a bot."""
    if isinstance(bot, str):
        return bot, None
    if isinstance(bot, Bot):
        return bot.level, bot.nodes
    if isinstance(bot, BotFactory):
        if not callable(bot.make):
            raise TypeError(f"a BotFactory needs a function, not {type(bot.make).__name__}")
        return bot.name or _name_of(bot.make), bot.make
    if isinstance(bot, type):
        raise TypeError(f"give an instance of {bot.__name__}, or BotFactory({bot.__name__})")
    if not callable(getattr(bot, "choose", bot)):
        wanted = "a level's name, a function of a view or a BotFactory"
        raise TypeError(f"a bot must be {wanted}, not {type(bot).__name__}")
    return _name_of(bot), _Same(bot)
