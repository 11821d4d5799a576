"""`Simulation` and `simulate`."""

from __future__ import annotations

import copy
import operator
from collections.abc import Iterable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Any

from .._families import AnyRulesLike, any_rules
from .._native import SimulationError, _Simulation
from .bots import OneBot, by_seat, for_native, keep_fingerprints, shown_name
from .files import CsvTarget, ParquetTarget
from .fingerprint import fingerprint, keep_fingerprint
from .progress import Progress, reporter
from .rows import RowSink, RowsWanted
from .start import StartLike, read_start
from .summary import Summary, relabelled

if TYPE_CHECKING:
    from .._native import _ScorerLike
    from .executors import ExecutorLike

_MOST_IN_FLIGHT = 10_000


class Simulation:
    """An endless, numbered series of matches. Each depends on the seed and its number alone.

    The arguments are those of `simulate`, which makes a series and runs it in one step.
    """

    def __init__(
        self,
        rules: AnyRulesLike,
        bots: OneBot | Iterable[OneBot] = "greedy",
        seed: int | None = None,
        *,
        paired: bool = False,
        scorer: _ScorerLike | None = None,
        start_from: StartLike | None = None,
    ) -> None:
        self._rules = any_rules(rules)
        self._bots = [for_native(bot) for bot in by_seat(bots, self._rules)]
        self._start_from, scorer = read_start(start_from, self._rules, scorer)
        self._seed, self._paired, self._scorer = seed, paired, scorer
        self._seed = self._native().seed
        name = getattr(scorer, "name", None)
        is_unnamed = scorer is not None and not (isinstance(name, str) and name)
        self._scorer_fingerprint = fingerprint(scorer) if is_unnamed else None

    def _native(self) -> _Simulation:
        return _Simulation(
            self._rules, self._bots, self._seed, self._paired, self._scorer, self._start_from
        )

    def _with_bots(self, bots: Iterable[OneBot]) -> Simulation:
        """The same series for other bots, given by seat."""
        other = copy.copy(self)
        other._bots = [for_native(bot) for bot in bots]
        other._native()
        return other

    def _calls_python(self) -> bool:
        return self._scorer is not None or any(callable(how) for _, how in self._bots)

    def run(
        self,
        matches: int = 1000,
        *,
        start: int = 0,
        threads: int | None = None,
        rows: RowsWanted = False,
        csv: CsvTarget | None = None,
        parquet: ParquetTarget | None = None,
        progress: Progress = None,
        executor: ExecutorLike | None = None,
        in_flight: int = 64,
    ) -> Summary:
        """Play `matches` matches, from number `start` on. See `simulate`."""
        if threads is None:
            # Threads would only queue for the GIL, or for cores that the executor is using.
            threads = 1 if executor is not None or self._calls_python() else 0
        native = self._native()
        start, stop, threads = native.check(start, matches, threads)
        if not 1 <= operator.index(in_flight) <= _MOST_IN_FLIGHT:
            raise SimulationError(f"in_flight must be from 1 to {_MOST_IN_FLIGHT:,}")
        with ExitStack() as stack:
            stack.callback(keep_fingerprints, self._bots)
            if self._scorer_fingerprint is not None:
                stack.callback(keep_fingerprint, self._scorer, self._scorer_fingerprint)
            if executor is not None:
                # Executors take longer to import than the rest of the package does.
                from .dispatch import Dispatcher, Job
                from .executors import workers_from

                workers = stack.enter_context(closing(workers_from(executor)))
            sink = RowSink(self._rules.sides, range(start, stop), rows, csv, parquet, stack)
            report = stack.enter_context(reporter(progress))

            def on_progress(done: int) -> None:
                report(done, stop - start)

            if executor is None:
                wanted = (sink.grain, sink.take) if sink.grain else None
                sums = native.run(start, stop, threads, on_progress, wanted)
            else:
                job = Job(self._native, threads, sink.grain)
                dispatcher = Dispatcher(
                    job, range(start, stop), native.group_size, in_flight, on_progress, sink.take
                )
                sums = dispatcher.run(workers)
        if self._scorer_fingerprint is not None:
            # Only the summary gets this name: a replayed match must load with the unnamed scorer.
            sums = relabelled(sums, scorer_name=f"#{self._scorer_fingerprint}")
        return Summary(sums, self, sink.kept())

    def replay(self, index: int) -> Any:
        """The match with this number, as a `Game` or a `tricks.Game` to read, draw and save."""
        return self._native().replay(index)

    def __repr__(self) -> str:
        names = [shown_name(name) for name, _ in self._bots]
        return f"<Simulation {self._rules} bots={names} seed={self._seed} paired={self._paired}>"


def simulate(
    rules: AnyRulesLike,
    bots: OneBot | Iterable[OneBot] = "greedy",
    matches: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    *,
    paired: bool = False,
    scorer: _ScorerLike | None = None,
    start_from: StartLike | None = None,
    start: int = 0,
    rows: RowsWanted = False,
    csv: CsvTarget | None = None,
    parquet: ParquetTarget | None = None,
    progress: Progress = None,
    executor: ExecutorLike | None = None,
    in_flight: int = 64,
) -> Summary:
    """Play many matches between bots. The result depends on the seed, not on how the work is split.

    rules: a layout game or a trick game, as its name or its rules.
    bots: one for all, or a list by seat or by side. Each is a name from `bot_levels()`, a `Bot`
        (whose own seed is not used), a function from a view to a move, or a `BotFactory`.
    seed: a fresh one if None; the summary has it.
    threads: by default one per core, or just one with Python bots, a scorer or an executor.
    paired: plays the same deals once for each side, with the bots moved on one seat each time.
    scorer: points of your own, as for `Game`.
    start_from: where every match starts: scores by side; a `Game`, with its hidden tiles as they
        lie; or a `View`, whose hidden tiles are guessed afresh for each match.
    start: the number of the first match, to play a part that `Summary.merge` adds to others.
    rows: "matches", "rounds" or "moves" gives a row for each. Without a file to write them to,
        they are kept in `Summary.rows`, as columns that pandas and Polars take as they are. True
        keeps a NumPy record of each match there, file or no file.
    csv, parquet: a path or an open file, to which the rows are written as they come.
    progress: whether a long run shows a bar on standard error; by default, on a terminal or in a
        notebook. A function is called with the matches done and their total.
    executor: a `concurrent.futures` executor, a Dask client, or a function that makes an executor.
    in_flight: how many parts the executor is given at once. Keep it above its number of workers.
    """
    return Simulation(rules, bots, seed, paired=paired, scorer=scorer, start_from=start_from).run(
        matches,
        start=start,
        threads=threads,
        rows=rows,
        csv=csv,
        parquet=parquet,
        progress=progress,
        executor=executor,
        in_flight=in_flight,
    )
