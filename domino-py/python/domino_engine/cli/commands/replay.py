"""Check a saved game or a transcript, and tell it move by move."""

import argparse
import itertools
from collections.abc import Iterator
from typing import Literal

from ... import Event, Game, View
from ..files import read_game, refuse_to_replace_game, write_game
from ..narration import narrate
from ..output import add_ascii_argument, add_json_argument, print_json, terminal_width


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a saved game or a transcript; - to read stdin"
    )
    parser.add_argument("--seat", type=int, help="show only what this seat saw")
    parser.add_argument("--moves", type=int, metavar="N", help="stop after this many moves")
    parser.add_argument("--tables", action="store_true", help="draw the table after every tile")
    parser.add_argument(
        "--save", metavar="FILE", help="write the game again: a transcript for .txt, otherwise JSON"
    )
    add_ascii_argument(parser)
    add_json_argument(parser)


def _is_move(event: Event) -> bool:
    return event.move is not None and event.seat is not None


def _tell(
    game: Game, observer: int | Literal["referee"], args: argparse.Namespace
) -> Iterator[str]:
    def table(view: View) -> str:
        return "\n" + view.text("table", columns=terminal_width(), ascii=args.ascii)

    rules, moves, round_number = game.rules, 0, 0
    names = [f"seat {seat}" for seat in range(rules.players)]
    yield f"Rules: {rules}"
    for event, following in itertools.pairwise([*game.events, None]):
        assert event is not None
        if event.round is not None:
            round_number = event.round
            yield ""
        moves += _is_move(event)
        label = f"{moves}." if _is_move(event) else ""
        yield f"{label:>5} {narrate(event.seen_by(observer), rules, names)}"
        if following is not None and following.kind == "round-started":
            yield table(game.after_round(round_number, observer)).rstrip()
        elif args.tables and event.kind == "placed":
            position = game.after_moves(moves)
            if position.round == round_number:
                yield table(position.view(observer))
    yield "\n" + game.view(observer).text(columns=terminal_width(), ascii=args.ascii).rstrip()


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file)
    if args.moves is not None:
        game = game.after_moves(args.moves)
    observer: int | Literal["referee"] = "referee" if args.seat is None else args.seat
    view = game.view(observer)
    if args.save:
        refuse_to_replace_game(args.save)
        write_game(args.save, game)
    elif args.json:
        summary = {"phase": game.phase, "scores": game.scores, "winners": game.winners}
        events = game.update_since(0, observer)["events"]
        print_json({**summary, "events": events, "view": view.to_dict()})
    else:
        for line in _tell(game, observer, args):
            print(line)
