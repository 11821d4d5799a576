"""Where the rows of a run go: into memory, or to a file."""

from __future__ import annotations

import math
from contextlib import ExitStack
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

from .._native import SimulationError
from .columns import GRAINS, TEXT, Columns, Grain
from .files import CsvFile, CsvTarget, ParquetFile, ParquetTarget

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RowsWanted: TypeAlias = bool | Grain
KeptRows: TypeAlias = Any
"""A dict of arrays, an array of records or None, by the value of `rows`."""

MOST_ROWS = 20_000_000
_ADVICE = "write them to a file with csv= or parquet=, or run them in parts with start="
# No game's matches vary in length by nearly this many times their mean.
_SPREAD = 4


def _numpy() -> ModuleType:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("keeping rows needs NumPy: pip install numpy, or use csv=") from error
    return numpy


class _Records:
    """An array with a record for each match."""

    def __init__(self, columns: Columns, matches: range) -> None:
        if len(matches) > MOST_ROWS:
            raise SimulationError(f"rows=True keeps at most {MOST_ROWS:,} matches: {_ADVICE}")
        self._array: NDArray[np.void] = _numpy().empty(len(matches), columns.dtype)
        self._filled = 0

    def take(self, packed: bytes, _labels: list[str]) -> None:
        self._array.view("u1").data[self._filled : self._filled + len(packed)] = packed
        self._filled += len(packed)

    def finish(self) -> NDArray[np.void]:
        return self._array


class _Table:
    """An array for each column. Each grows in place, so no row is ever held twice."""

    def __init__(self, columns: Columns, matches: range) -> None:
        self._columns = columns
        self._matches = matches
        if len(matches) > MOST_ROWS:
            raise self._too_many(len(matches))
        self._numpy = _numpy()
        self._bytes = {name: bytearray() for name in columns.codes}
        self._places: dict[str, int] = {}
        self._rows = 0

    def _too_many(self, rows: float) -> SimulationError:
        grain = self._columns.grain
        return SimulationError(
            f"rows={grain!r} keeps at most {MOST_ROWS:,} {grain}, and this run would have some "
            f"{float(f'{rows:.2g}'):,.0f} or more: {_ADVICE}"
        )

    def _check_size(self, last_match: int) -> None:
        """Refuses as soon as the matches so far show that all of them would be too many."""
        seen = last_match - self._matches.start + 1
        expected = self._rows * len(self._matches) / seen
        if self._rows > MOST_ROWS or expected > MOST_ROWS * (1 + _SPREAD / math.sqrt(seen)):
            raise self._too_many(expected)

    def take(self, packed: bytes, labels: list[str]) -> None:
        self._rows += len(packed) // self._columns.row_size
        self._check_size(self._columns.last_match(packed))
        places = [self._places.setdefault(label, len(self._places)) for label in labels]
        renumbered = self._numpy.array(places, f"<{TEXT}")
        for name, values in self._columns.split(packed).items():
            is_text = self._columns.codes[name] == TEXT
            self._bytes[name] += (renumbered[values] if is_text else values).data

    def finish(self) -> dict[str, NDArray[Any]]:
        texts = self._numpy.array(list(self._places), object)
        table = {}
        for name, code in self._columns.codes.items():
            values = self._numpy.frombuffer(self._bytes.pop(name), f"<{code}")
            table[name] = texts[values] if code == TEXT else values
        return table


class RowSink:
    """Takes batches of packed rows, in order. `files` closes any file that it opens."""

    def __init__(
        self,
        sides: int,
        matches: range,
        rows: RowsWanted,
        csv: CsvTarget | None,
        parquet: ParquetTarget | None,
        files: ExitStack,
    ) -> None:
        if isinstance(rows, str) and rows not in GRAINS:
            raise SimulationError(f"rows must be 'matches', 'rounds' or 'moves', not {rows[:40]!r}")
        if csv is not None and parquet is not None:
            raise SimulationError("write the rows to one file: give csv or parquet, not both")
        has_file = csv is not None or parquet is not None
        columns = Columns(rows if isinstance(rows, str) else "matches", sides)
        self.grain: Grain | None = columns.grain if rows or has_file else None
        """What each row tells of, if any are wanted."""
        # What may refuse comes first, so that no file is emptied in vain.
        self._keeper: _Records | _Table | None = None
        if isinstance(rows, str):
            self._keeper = None if has_file else _Table(columns, matches)
        elif rows:
            self._keeper = _Records(columns, matches)
        self._file: CsvFile | ParquetFile | None = None
        if csv is not None:
            self._file = CsvFile(csv, columns, files)
        elif parquet is not None:
            self._file = ParquetFile(parquet, columns, files)

    def take(self, packed: bytes, labels: list[str]) -> None:
        for taker in (self._keeper, self._file):
            if taker is not None:
                taker.take(packed, labels)

    def kept(self) -> KeptRows:
        return None if self._keeper is None else self._keeper.finish()
