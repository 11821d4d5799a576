"""A trick game, told move by move."""

from collections.abc import Iterator
from typing import Literal

from ...tricks import Game
from ..cursor import rounds_of
from ..output import terminal_width
from ..record import Observer, is_move
from .narration import narrate


def tell_trick_game(game: Game, observer: Observer, *, tables: bool, ascii: bool) -> Iterator[str]:
    """The lines that tell what `observer` saw. With `tables`, each trick is drawn too."""
    rules = game.rules
    names = game.names or [f"seat {seat}" for seat in range(rules.players)]
    # It follows the game, since going back to each trick would cost more as the match grew.
    cursor = Game(rules, manual=True, scores=game.starting_scores)

    def picture(of: Game, part: Literal["scene", "table"]) -> str:
        view = of.view(observer)
        return view.text(part, names=game.names or None, columns=terminal_width(), ascii=ascii)

    yield f"Rules: {rules}"
    for events in rounds_of(game.events):
        cursor.deal([event.tiles for event in events if event.tiles], events[0].leader)
        yield ""
        for event in events:
            label = ""
            if event.move and is_move(event):
                cursor.play(event.move)
                label = f"{cursor.move_count}."
            yield f"{label:>5} {narrate(event.seen_by(observer), rules, names)}"
            # The table that ends a round is drawn after its points.
            if tables and event.kind == "trick-taken" and cursor.phase == "move":
                yield f"\n{picture(cursor, 'table')}"
        if cursor.round < game.round:
            yield f"\n{picture(cursor, 'table').rstrip()}"
    yield f"\n{picture(game, 'scene').rstrip()}"
