"""Spreading a run over an executor, and surviving the loss of its workers."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass, field

from .._native import _Simulation, _Summary
from .columns import Grain, PackedRows
from .executors import Task, Workers

_PART_SECONDS = 1.0
_PART_BYTES = 1 << 20
_ATTEMPTS = 4
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Job:
    """What every part of a run shares. It travels to the workers."""

    prepare: Callable[[], _Simulation]
    threads: int
    grain: Grain | None
    """What each row tells of, if rows are wanted."""


def _play(
    job: Job, start: int, stop: int, _attempt: int
) -> tuple[_Summary, list[PackedRows], float]:
    # The attempt is an argument so that an executor that caches by arguments runs it afresh.
    batches: list[PackedRows] = []

    def keep(packed: bytes, labels: list[str]) -> None:
        batches.append((packed, labels))

    simulation, began = job.prepare(), time.perf_counter()
    sums = simulation.run(start, stop, job.threads, None, (job.grain, keep) if job.grain else None)
    return sums, batches, time.perf_counter() - began


def _worker_was_lost(error: BaseException) -> bool:
    lost = futures.BrokenExecutor, futures.CancelledError, ConnectionError
    # Dask's errors go by name, since it need not be installed.
    return isinstance(error, lost) or type(error).__name__ in ("KilledWorker", "CommClosedError")


@dataclass
class Dispatcher:
    """One run on an executor. Parts begin as one group, and grow to about a second each."""

    job: Job
    matches: range
    group: int
    in_flight: int
    on_progress: Callable[[int], object]
    on_rows: Callable[[bytes, list[str]], object]
    _running: dict[Task, tuple[range, int]] = field(default_factory=dict)
    _early_rows: dict[int, tuple[int, list[PackedRows]]] = field(default_factory=dict)
    _sums: _Summary | None = None
    _done: int = 0
    _seconds: float = 0.0
    _bytes: int = 0

    def run(self, workers: Workers) -> _Summary:
        unsent = next_row = self.matches.start
        try:
            while self._sums is None or self._done < len(self.matches):
                while unsent < self.matches.stop and self._has_room():
                    part = range(unsent, min(unsent + self._part_size(), self.matches.stop))
                    self._submit(workers, part, 1)
                    unsent = part.stop
                workers.wait(self._running, _POLL_SECONDS)
                # `wait` overlooks a future that was cancelled before it began.
                for future in [future for future in self._running if future.done()]:
                    self._collect(future, workers)
                while next_row in self._early_rows:
                    next_row, batches = self._early_rows.pop(next_row)
                    for batch in batches:
                        self.on_rows(*batch)
                self.on_progress(self._done)
            return self._sums
        finally:
            for future in self._running:
                future.cancel()

    def _submit(self, workers: Workers, part: range, attempt: int) -> None:
        task = workers.submit(_play, self.job, part.start, part.stop, attempt)
        self._running[task] = part, attempt

    def _has_room(self) -> bool:
        return len(self._running) + len(self._early_rows) < self.in_flight

    def _part_size(self) -> int:
        # Growing no faster than the work done keeps one quick match from sizing every part.
        size = min(
            4 * self._done,
            int(_PART_SECONDS * self._done / max(self._seconds, 1e-9)),
            len(self.matches) // self.in_flight,
            _PART_BYTES * self._done // self._bytes if self._bytes else len(self.matches),
        )
        return max(size // self.group, 1) * self.group

    def _collect(self, future: Task, workers: Workers) -> None:
        part, attempt = self._running.pop(future)
        try:
            sums, batches, seconds = future.result()
        except Exception as error:
            if attempt == _ATTEMPTS or not _worker_was_lost(error):
                raise
            self._submit(workers, part, attempt + 1)
            return
        self._sums = sums if self._sums is None else self._sums.merged(sums)
        self._done += len(part)
        self._seconds += seconds
        self._bytes += sum(len(packed) for packed, _ in batches)
        if self.job.grain:
            self._early_rows[part.start] = part.stop, batches
