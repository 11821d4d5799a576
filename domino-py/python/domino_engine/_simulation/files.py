"""Rows written to a file as they come, so that a stopped run leaves what it had."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO, TextIO, TypeAlias

from .._extras import require
from .._native import _csv_lines
from .columns import TEXT, Columns

CsvTarget: TypeAlias = str | os.PathLike[str] | TextIO
ParquetTarget: TypeAlias = str | os.PathLike[str] | BinaryIO

_ROWS_IN_A_GROUP = 1 << 18


class CsvFile:
    """`files` closes any file that it opens."""

    def __init__(self, target: CsvTarget, columns: Columns, files: ExitStack) -> None:
        if isinstance(target, str | os.PathLike):
            target = files.enter_context(Path(target).open("w", encoding="utf-8", newline=""))  # noqa: SIM115
        elif not hasattr(target, "write"):
            raise TypeError(f"csv must be a path or a text file, not {type(target).__name__}")
        self._file = target
        self._codes = "".join(columns.codes.values())
        target.write(",".join(columns.codes) + "\n")

    def take(self, packed: bytes, labels: list[str]) -> None:
        self._file.write(_csv_lines(self._codes, packed, labels))


def require_parquet() -> tuple[ModuleType, ModuleType]:
    """`pyarrow` and its `parquet`, or else an error that says how to install them."""
    require("numpy", "parquet")
    return require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")


class ParquetFile:
    """`files` finishes it, which makes it readable, and closes any file that it opens."""

    def __init__(self, target: ParquetTarget, columns: Columns, files: ExitStack) -> None:
        arrow, parquet = require_parquet()
        if isinstance(target, str | os.PathLike):
            # Given a name, pyarrow would take it for an address if it could.
            target = files.enter_context(Path(target).open("wb"))  # noqa: SIM115
        elif not hasattr(target, "write"):
            raise TypeError(f"parquet must be a path or a binary file, not {type(target).__name__}")
        kinds = {"q": "int64", "i": "int32", "b": "int8", "?": "bool", TEXT: "string"}
        fields = [arrow.field(name, kinds[code], False) for name, code in columns.codes.items()]
        self._arrow = arrow
        self._schema = arrow.schema(fields)
        self._columns = columns
        self._waiting: list[Any] = []
        self._writer = files.enter_context(parquet.ParquetWriter(target, self._schema))
        files.callback(self._write_group)

    def take(self, packed: bytes, labels: list[str]) -> None:
        texts = self._arrow.array(labels, "string")
        arrays = [
            texts.take(values) if self._columns.codes[name] == TEXT else values
            for name, values in self._columns.split(packed).items()
        ]
        self._waiting.append(self._arrow.record_batch(arrays, schema=self._schema))
        if sum(map(len, self._waiting)) >= _ROWS_IN_A_GROUP:
            self._write_group()

    def _write_group(self) -> None:
        if self._waiting:
            group = self._arrow.Table.from_batches(self._waiting)
            self._waiting = []
            self._writer.write_table(group)
