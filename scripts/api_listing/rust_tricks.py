"""The public Rust items of the trick games."""

from collections.abc import Iterator
from pathlib import Path

from .rust import crate_entries


def entries(root: Path) -> Iterator[str]:
    """The entries of domino-tricks."""
    return crate_entries(root, "domino-tricks")
