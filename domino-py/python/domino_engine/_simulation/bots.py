"""The bots of a simulation."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from .._families import AnyRules
from .._native import Bot, SimulationError
from .fingerprint import fingerprint, keep_fingerprint

if TYPE_CHECKING:
    from .._native import _AnyBotLike

_MOST_SEATS = 8
# A summary compares bots by name, so that of a bot with no `name` of its own ends in this.
_FINGERPRINT = re.compile(r" #([0-9a-f]{12})$")


@dataclass(frozen=True)
class BotFactory:
    """Has `make(seed)` called for a fresh bot in every match.

    A bot that remembers or draws random numbers needs this, or else its moves would depend on which
    matches it had played before. `make` is often the bot's class.
    """

    make: Callable[[int], _AnyBotLike]
    name: str | None = None


OneBot: TypeAlias = "_AnyBotLike | BotFactory"
NativeBot: TypeAlias = "tuple[str, int | Callable[[int], _AnyBotLike] | None]"


@dataclass(frozen=True)
class _Same:
    """Gives the same bot whatever the seed. Unlike a lambda, it can be pickled."""

    bot: _AnyBotLike

    def __call__(self, _seed: int) -> _AnyBotLike:
        return self.bot


def by_seat(bots: OneBot | Iterable[OneBot], rules: AnyRules) -> tuple[OneBot, ...]:
    """One bot for all, or one for each side or seat, as one for each seat."""
    players: int = rules.players
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        return (bots,) * players
    given = tuple(itertools.islice(bots, _MOST_SEATS + 1))
    if len(given) not in (players, rules.sides):
        count = len(given) if len(given) <= _MOST_SEATS else f"{len(given)} or more"
        raise SimulationError(f"there are {players} seats, so name {players} bots, not {count}")
    return given * (players // len(given))


def _full_name(value: Any) -> str:
    if isinstance(name := getattr(value, "name", None), str):
        return name
    name = getattr(value, "__name__", None)
    return f"{name if isinstance(name, str) else type(value).__name__} #{fingerprint(value)}"


def shown_name(name: str) -> str:
    """A bot's name without its fingerprint."""
    return _FINGERPRINT.sub("", name)


def name_of(bot: OneBot) -> str:
    """What a summary calls it."""
    name, how = for_native(bot)
    has_own_nodes = isinstance(how, int) and how != Bot(name, seed=0).nodes
    return f"{name} nodes={how}" if has_own_nodes else shown_name(name)


def keep_fingerprints(bots: Iterable[NativeBot]) -> None:
    """After a run, see to it that what these bots remember of it does not make others of them."""
    for name, make in bots:
        if found := _FINGERPRINT.search(name):
            keep_fingerprint(make.bot if isinstance(make, _Same) else make, found[1])


def for_native(bot: OneBot) -> NativeBot:
    """A level with any nodes, or else a name and a function from a seed to a bot."""
    if isinstance(bot, str):
        return bot, None
    if isinstance(bot, Bot):
        return bot.level, bot.nodes
    if isinstance(bot, BotFactory):
        if not callable(bot.make):
            raise TypeError(f"a BotFactory needs a function, not {type(bot.make).__name__}")
        return bot.name or _full_name(bot.make), bot.make
    if isinstance(bot, type):
        raise TypeError(f"give an instance of {bot.__name__}, or BotFactory({bot.__name__})")
    if not callable(getattr(bot, "choose", bot)):
        wanted = "a level's name, a function of a view or a BotFactory"
        raise TypeError(f"a bot must be {wanted}, not {type(bot).__name__}")
    return _full_name(bot), _Same(bot)
