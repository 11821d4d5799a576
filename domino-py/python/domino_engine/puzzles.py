"""Magic squares and chains.

A search releases the GIL, stops at Ctrl-C, and takes a budget of `nodes` or `seconds`.
"""

from ._native import (
    BestLine,
    Chain,
    Family,
    GeneratedSquare,
    MagicSquare,
    SquarePlacement,
    SquarePuzzle,
    count_full_lines,
    full_line,
    full_ring,
    generate_family,
    generate_square,
    heaviest_line,
    longest_line,
    magic_squares,
)

__all__ = [
    "BestLine",
    "Chain",
    "Family",
    "GeneratedSquare",
    "MagicSquare",
    "SquarePlacement",
    "SquarePuzzle",
    "count_full_lines",
    "full_line",
    "full_ring",
    "generate_family",
    "generate_square",
    "heaviest_line",
    "longest_line",
    "magic_squares",
]
