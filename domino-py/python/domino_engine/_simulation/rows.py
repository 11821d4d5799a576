"""A row for each match, as a NumPy array or as CSV."""

from __future__ import annotations

import os
import struct
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeAlias

from .._native import SimulationError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RowArray: TypeAlias = "NDArray[np.void]"
CsvTarget: TypeAlias = str | os.PathLike[str] | TextIO

MOST_ROWS = 20_000_000


def _columns(sides: int) -> dict[str, str]:
    """The fields that the native module packs, with codes that `struct` and NumPy share."""
    return {
        "match": "q",
        **dict.fromkeys(["rotation", "first_mover", "winner", "winning_bot"], "b"),
        **dict.fromkeys(["rounds", "blocked_rounds", "moves"], "i"),
        **{f"score_{side}": "i" for side in range(sides)},
    }


def _empty_array(columns: dict[str, str], matches: int) -> RowArray:
    if matches > MOST_ROWS:
        advice = "write them with csv=, or run them in parts with start="
        raise SimulationError(f"rows=True keeps at most {MOST_ROWS:,} matches: {advice}")
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("rows=True needs NumPy: pip install numpy, or use csv=") from error
    return np.empty(matches, dtype=[(name, f"<{code}") for name, code in columns.items()])


class RowSink:
    """Takes batches of packed rows, in order. `files` closes any file that it opens."""

    def __init__(
        self, sides: int, matches: int, keep: bool, csv: CsvTarget | None, files: ExitStack
    ) -> None:
        columns = _columns(sides)
        self._layout = struct.Struct("<" + "".join(columns.values()))
        self._line = ",".join(["%d"] * len(columns)) + "\n"
        self._filled = 0
        self.array = _empty_array(columns, matches) if keep else None
        if isinstance(csv, str | os.PathLike):
            csv = files.enter_context(Path(csv).open("w", encoding="utf-8", newline=""))  # noqa: SIM115
        elif csv is not None and not hasattr(csv, "write"):
            raise TypeError(f"csv must be a path or a text file, not {type(csv).__name__}")
        self._file = csv
        if csv is not None:
            csv.write(",".join(columns) + "\n")

    def take(self, batch: bytes) -> None:
        if self.array is not None:
            self.array.view("u1").data[self._filled : self._filled + len(batch)] = batch
            self._filled += len(batch)
        if self._file is not None:
            self._file.write("".join(self._line % row for row in self._layout.iter_unpack(batch)))
