"""What an environment asks of its rules."""

from .._native import Batch, Rules


def check_somebody_moves(rules: Rules) -> None:
    """Refuses rules whose matches end before anybody moves, as a batch does."""
    Batch(rules, 1, seed=0)
