"""The progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

Progress: TypeAlias = bool | Callable[[int, int], object] | None

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_WIDTH = 24


class _Bar:
    """One line on standard error, which appears only once a run has proved long."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._next_drawing = self._started + _QUIET_SECONDS
        self._drawn = 0

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        if now < self._next_drawing or done == total:
            return
        self._next_drawing = now + _REDRAW_SECONDS
        bar = "#" * (_WIDTH * done // total)
        line = f"{100 * done // total:3}% [{bar:{_WIDTH}}] {done:,} of {total:,} matches"
        if done:
            minutes, seconds = divmod(round((now - self._started) * (total - done) / done), 60)
            line += f", {minutes}:{seconds:02} left"
        self._draw(line)

    def _draw(self, line: str, end: str = "") -> None:
        print(f"\r{line:{self._drawn}}", end=end, file=sys.stderr, flush=True)
        self._drawn = len(line)

    def erase(self) -> None:
        if self._drawn:
            self._draw("", end="\r")


def _somebody_watches() -> bool:
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)


@contextmanager
def reporter(progress: Progress) -> Iterator[Callable[[int, int], object]]:
    """The function to tell how many matches are done, and of how many."""
    if callable(progress):
        yield progress
    elif progress or (progress is None and _somebody_watches()):
        bar = _Bar()
        try:
            yield bar
        finally:
            bar.erase()
    else:
        yield lambda _done, _total: None
