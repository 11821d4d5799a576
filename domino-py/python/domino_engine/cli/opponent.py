"""A bot at the table of `domino play`."""

import hashlib
from typing import Any

from .. import Bot, BotFactory
from .._families import AnyGame
from .own_code import read_bot


class Opponent:
    """The bot that a level's name or `module:name` stands for."""

    def __init__(self, name: str) -> None:
        self._bot: Any = read_bot(name)
        self.name = self._bot if isinstance(self._bot, str) else name

    def choose(self, game: AnyGame) -> Any:
        """Its move for the seat that is to move, from that seat's view alone."""
        # A seed for each move makes a resumed game go on as the first sitting would have.
        moment = (game.key or b"") + game.move_count.to_bytes(8, "little")
        seed = int.from_bytes(hashlib.sha256(moment).digest()[:8], "little")
        if isinstance(self._bot, BotFactory):
            self._bot = self._bot.make(seed)
        bot = Bot(self._bot, seed) if isinstance(self._bot, str) else self._bot
        view = game.view(game.to_move)
        choice: Any = getattr(bot, "choose", bot)(view)
        return view.read_move(choice)
