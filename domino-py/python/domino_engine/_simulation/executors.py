"""The executors that a run can use, behind one interface."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection
from concurrent import futures
from typing import Any, Protocol, TypeAlias

from .._native import SimulationError

ExecutorLike: TypeAlias = futures.Executor | Callable[[], futures.Executor]

_DASK_POLL_SECONDS = 0.005


class Task(Protocol):
    """What a run needs of a future."""

    def done(self) -> bool: ...
    def result(self) -> Any: ...
    def cancel(self) -> object: ...


class Workers(Protocol):
    def submit(self, function: Callable[..., Any], *arguments: object) -> Task: ...
    def wait(self, tasks: Collection[Any], seconds: float) -> None:
        """Return when some task is done, or after this long."""

    def close(self) -> None: ...


class _Pool:
    """The user's executor, or one from the user's function, which is replaced if it breaks."""

    def __init__(self, given: Any) -> None:
        self._make: Callable[[], futures.Executor] | None = None
        if callable(given):
            self._make = given
            given = given()
        if not hasattr(given, "submit"):
            wanted = "a concurrent.futures executor, or a function that makes one"
            raise TypeError(f"executor must be {wanted}, not {type(given).__name__}")
        self._executor: futures.Executor = given

    def submit(self, function: Callable[..., Any], *arguments: object) -> Task:
        try:
            return self._executor.submit(function, *arguments)
        except futures.BrokenExecutor as error:
            if self._make is None:
                raise SimulationError(
                    "a worker died and this executor cannot go on: to have it replaced, pass a "
                    "function that makes one, as in executor=ProcessPoolExecutor"
                ) from error
        self.close()
        self._executor = self._make()
        return self._executor.submit(function, *arguments)

    def wait(self, tasks: Collection[Any], seconds: float) -> None:
        futures.wait(tasks, seconds, futures.FIRST_COMPLETED)

    def close(self) -> None:
        if self._make is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)


class _DaskTask:
    """A Dask future, which counts as cancelled once a restart has made its client forget it."""

    def __init__(self, future: Any) -> None:
        self._future = future

    def _is_lost(self) -> bool:
        return self._future.cancelled() or self._future.key not in self._future.client.futures

    def done(self) -> bool:
        return self._is_lost() or bool(self._future.done())

    def result(self) -> Any:
        try:
            if not self._is_lost():
                return self._future.result()
        except Exception:
            if not self._is_lost():
                raise
        raise futures.CancelledError

    def cancel(self) -> None:
        if not self._is_lost():
            self._future.cancel()


class _Dask:
    """A Dask client. Its own executor never finishes a task that a restart catches in transit."""

    def __init__(self, client: Any, settings: dict[str, Any]) -> None:
        self._client = client
        self._settings = settings | {"pure": False}

    def submit(self, function: Callable[..., Any], *arguments: object) -> Task:
        return _DaskTask(self._client.submit(function, *arguments, **self._settings))

    def wait(self, tasks: Collection[Any], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not any(task.done() for task in tasks):
            time.sleep(_DASK_POLL_SECONDS)

    def close(self) -> None:
        """The client is the user's."""


def workers_from(given: Any) -> Workers:
    """The `executor` argument of a run."""
    if hasattr(given, "get_executor"):
        given = given.get_executor(pure=False)
    # Dask has no public way from an executor back to its client.
    if type(given).__name__ == "ClientExecutor" and hasattr(given, "_client"):
        return _Dask(given._client, getattr(given, "_kwargs", {}))
    return _Pool(given)
