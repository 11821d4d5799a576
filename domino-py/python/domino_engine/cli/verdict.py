"""The last line of `domino advise`."""

from typing import Any

from .output import spaced


def verdict(report: dict[str, Any]) -> str:
    """The move that a report advises, or why it has none."""
    move, seat = report["move"], report["to_move"]
    if move is not None:
        others = spaced(other for other in report["legal_moves"] if other != move)
        return f"Advice: {move} ({f'also legal: {others}' if others else 'the only legal move'})"
    if seat is None:
        return "No advice: the round is not in play."
    if seat == report["seat"]:
        return "No advice yet: roll the dice, and add them to the moves, as in roll=5,3."
    return f"No advice yet: seat {seat} is to move."
