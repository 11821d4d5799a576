"""Check a saved game or a transcript, and tell it move by move."""

import argparse
from collections.abc import Iterator
from typing import Literal

from ... import Event, Game, View
from ..cursor import positions, rounds_of
from ..files import game_text, names_transcript, read_game
from ..narration import narrate_all
from ..output import add_ascii_argument, add_json_argument, print_json, terminal_width
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, scorer_from
from ..seat_record import seat_transcript


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a saved game or a transcript; - to read stdin"
    )
    parser.add_argument("--seat", type=int, help="show only what this seat saw")
    parser.add_argument("--moves", type=int, metavar="N", help="stop after this many moves")
    parser.add_argument("--tables", action="store_true", help="draw the table after every tile")
    add_output_argument(
        parser, "--save", help="write the game again: a transcript for .txt, otherwise JSON"
    )
    add_ascii_argument(parser)
    add_scorer_argument(parser)
    add_json_argument(parser)


def _is_move(event: Event) -> bool:
    return event.move is not None and event.seat is not None


def _tell(
    game: Game, observer: int | Literal["referee"], args: argparse.Namespace
) -> Iterator[str]:
    def table(view: View) -> str:
        return "\n" + view.text("table", columns=terminal_width(), ascii=args.ascii)

    rules = game.rules
    names = [f"seat {seat}" for seat in range(rules.players)]
    after_placements = positions(game)
    moves = 0
    yield f"Rules: {rules}"
    for number, events in enumerate(rounds_of(game), 1):
        is_last = number == game.round
        seen = [event.seen_by(observer) for event in events]
        yield ""
        for event, sentence in zip(seen, narrate_all(seen, rules, names), strict=True):
            moves += _is_move(event)
            label = f"{moves}." if _is_move(event) else ""
            yield f"{label:>5} {sentence}"
            if args.tables and event.kind == "placed":
                position = next(after_placements)
                # The table that ends a round is drawn after its points.
                if is_last or (position.round == number and position.round_end is None):
                    yield table(position.view(observer))
        if not is_last:
            yield table(game.after_round(number, observer)).rstrip()
    yield "\n" + game.view(observer).text(columns=terminal_width(), ascii=args.ascii).rstrip()


def _saved(game: Game, seat: int | None, path: str) -> str:
    if seat is None:
        return game_text(path, game)
    return seat_transcript(game, seat) if names_transcript(path) else game.view(seat).to_json()


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file, scorer_from(args))
    if args.moves is not None:
        game = game.after_moves(args.moves)
    observer: int | Literal["referee"] = "referee" if args.seat is None else args.seat
    view = game.view(observer)
    if args.save:
        args.save.write(_saved(game, args.seat, args.save.path))
    elif args.json:
        summary = {"phase": game.phase, "scores": game.scores, "winners": game.winners}
        events = game.update_since(0, observer)["events"]
        print_json({**summary, "events": events, "view": view.to_dict()})
    else:
        for line in _tell(game, observer, args):
            print(line)
