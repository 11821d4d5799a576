"""Scores as people type them."""

import argparse
import re

# A dash after a digit, or with a space after it, parts two scores. Any other is a minus sign.
_BETWEEN_SCORES = re.compile(r"(?<=\d)[-–]|[-–]\s|\bto\b|[,:/\s]")


def read_scores(text: str) -> list[int]:
    """The `type` of a flag that takes a score for each side."""
    try:
        return [int(word) for word in _BETWEEN_SCORES.split(text.strip(" ,")) if word]
    except ValueError:
        raise argparse.ArgumentTypeError("give a number for each side, as in 15,40") from None
