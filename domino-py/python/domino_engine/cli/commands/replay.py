"""Check a saved game or a transcript, and tell it move by move.

A scoresheet, which is a transcript with ? for the other hands, is told as its seat saw it.
"""

import argparse
from collections.abc import Iterator, Sequence

from ... import DominoError, Game, Scoresheet, tricks
from ..._families import AnyEvent, AnyView
from ..cursor import rounds_of, views_after_placements
from ..files import game_text, names_transcript
from ..narration import narrate_all
from ..output import add_ascii_argument, add_json_argument, print_json, spaced, terminal_width
from ..output_file import add_output_argument
from ..own_code import add_scorer_argument, scorer_from
from ..record import (
    Observer,
    Record,
    after_moves,
    after_round,
    events_until,
    is_move,
    observer_of,
    read_rounds,
)
from ..trick_games.replay import tell_trick_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a saved game, a transcript or a scoresheet; - to read stdin"
    )
    parser.add_argument("--seat", type=int, help="show only what this seat saw")
    parser.add_argument("--moves", type=int, metavar="N", help="stop after this many moves")
    parser.add_argument(
        "--tables", action="store_true", help="draw the table after every tile, or trick"
    )
    add_output_argument(
        parser, "--save", help="write the game again: a transcript for .txt, otherwise JSON"
    )
    add_ascii_argument(parser)
    add_scorer_argument(parser)
    add_json_argument(parser)


def _tell(record: Game | Scoresheet, observer: Observer, args: argparse.Namespace) -> Iterator[str]:
    def table(view: AnyView) -> str:
        return "\n" + view.text("table", columns=terminal_width(), ascii=args.ascii)

    rules = record.rules
    names = record.names or [f"seat {seat}" for seat in range(rules.players)]
    last = after_moves(record, args.moves, observer)
    after_placements = views_after_placements(record, observer)
    moves = 0
    yield f"Rules: {rules}"
    for events in rounds_of(events_until(record.events, args.moves)):
        number = events[0].round or 0
        is_last = number == last.round
        seen = [event.seen_by(observer) for event in events]
        yield ""
        for event, sentence in zip(seen, narrate_all(seen, rules, names), strict=True):
            moves += is_move(event)
            label = f"{moves}." if is_move(event) else ""
            yield f"{label:>5} {sentence}"
            if args.tables and event.kind == "placed":
                view = next(after_placements)
                # The table that ends a round is drawn after its points.
                if view and (is_last or (view.round == number and view.to_move is not None)):
                    yield table(view)
        if not is_last:
            ended = after_round(record, number, observer)
            if ended.round_end is None:
                yield f"{'':>5} The round ends, and the scores are {spaced(ended.scores)}."
            yield table(ended).rstrip()
    scene = last.text(names=record.names or None, columns=terminal_width(), ascii=args.ascii)
    yield "\n" + scene.rstrip()


def _saved(record: Record, observer: Observer, args: argparse.Namespace) -> str:
    path = args.save.path
    if observer != "referee" and not names_transcript(path):
        return after_moves(record, args.moves, observer).to_json()
    if isinstance(record, Scoresheet):
        raise DominoError("this is a scoresheet already: save its view, to a file named .json")
    return record.to_scoresheet(observer) if isinstance(observer, int) else game_text(path, record)


def run(args: argparse.Namespace) -> None:
    record = read_rounds(args.file, scorer_from(args))
    if not isinstance(record, Scoresheet) and args.moves is not None:
        record = record.after_moves(args.moves)
    observer = observer_of(record, args.seat)
    view = after_moves(record, args.moves, observer)
    if args.save:
        args.save.write(_saved(record, observer, args))
    elif args.json:
        summary = {"phase": view.phase, "scores": view.scores, "winners": view.winners}
        whole: Sequence[AnyEvent] = record.events
        events = [event.seen_by(observer).to_dict() for event in events_until(whole, args.moves)]
        numbered = [{"sequence": place, **event} for place, event in enumerate(events)]
        print_json({**summary, "events": numbered, "view": view.to_dict()})
    elif isinstance(record, tricks.Game):
        for line in tell_trick_game(record, observer, tables=args.tables, ascii=args.ascii):
            print(line)
    else:
        for line in _tell(record, observer, args):
            print(line)
