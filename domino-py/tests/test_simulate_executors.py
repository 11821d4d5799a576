"""`simulate` on executors, some of whose workers die."""

import functools
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import domino_engine as de

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and SIGKILL")


def forking_pool():
    return ProcessPoolExecutor(2, multiprocessing.get_context("fork"))


def killer(token: Path):
    """A bot that kills the first process in which it plays after `token` has been made."""

    def choose(view):
        try:
            token.unlink()
        except FileNotFoundError:
            return view.legal_moves()[0]
        os.kill(os.getpid(), signal.SIGKILL)

    return choose


class Killer:
    """The same, for executors that cannot pickle a closure."""

    def __init__(self, token):
        self.token = token

    def __call__(self, view):
        return killer(self.token)(view)


def arm_midway(token):
    arm = functools.cache(token.touch)
    return lambda done, total: done > 0 and arm()


def divide_by_zero(view):
    return 1 / 0


def assert_same(summary, expected):
    assert summary == expected
    assert summary.rows.tolist() == expected.rows.tolist()


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, pytest.param(forking_pool, marks=posix_only)])
def test_an_executor_gives_the_result_of_one_process(pool):
    simulation = de.Simulation(de.Rules("blitz", players=3), "random", 1, paired=True)
    # Threads have been used before the fork, and are used again after it.
    expected = simulation.run(3000, start=30, threads=2, rows=True)
    with pool() as executor:
        spread = simulation.run(3000, start=30, threads=2, rows=True, executor=executor)
        assert_same(spread, expected)
        with pytest.raises(ZeroDivisionError):
            de.simulate("blitz", divide_by_zero, executor=executor)
        assert executor.submit(abs, -1).result(60) == 1


class Unreliable:
    """Holds on to its tasks, finishes them last first, and loses every seventh."""

    def __init__(self):
        self.held, self.most_held, self.submitted = [], 0, 0

    def submit(self, function, *arguments):
        self.submitted += 1
        self.held.append((Future(), functools.partial(function, *arguments), self.submitted))
        self.most_held = max(self.most_held, len(self.held))
        return self.held[-1][0]

    def work(self, _done, _total):
        for _ in range(min(len(self.held), 5)):
            future, task, number = self.held.pop()
            if number % 7 == 0:
                future.set_exception(ConnectionResetError())
            else:
                future.set_result(task())


def test_parts_are_bounded_retried_and_put_in_order(monkeypatch):
    monkeypatch.setattr("domino_engine._simulation.dispatch._POLL_SECONDS", 0)
    simulation, executor = de.Simulation("blitz", "random", 1), Unreliable()
    spread = simulation.run(500, rows=True, executor=executor, in_flight=8, progress=executor.work)
    assert_same(spread, simulation.run(500, rows=True))
    assert executor.most_held == 8 and executor.submitted > 14


def test_a_part_that_is_always_lost_ends_the_run():
    attempts = []

    def disconnect(view):
        attempts.append(view)
        raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        de.simulate("blitz", disconnect, matches=1, executor=ThreadPoolExecutor)
    assert len(attempts) == 4


@posix_only
def test_a_broken_process_pool_is_replaced_if_it_can_be(tmp_path):
    token = tmp_path / "token"
    simulation = de.Simulation("blitz", [Killer(token), "random"], 1)
    expected = simulation.run(200, rows=True)
    options = {"rows": True, "in_flight": 4}
    spread = simulation.run(200, executor=forking_pool, progress=arm_midway(token), **options)
    assert not token.exists()
    assert_same(spread, expected)
    token.touch()
    with forking_pool() as pool, pytest.raises(de.SimulationError, match="a worker died"):
        simulation.run(200, executor=pool)


@pytest.fixture
def client(tmp_path):
    import dask
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even without a dashboard there is a small HTTP server, by default on a fixed port.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    )
    # A local cluster gives up for good on a worker that is slow to come back.
    patience = dask.config.set({"distributed.deploy.lost-worker-timeout": "10m"})
    with patience, cluster, Client(cluster) as client:
        yield client


@posix_only
@pytest.mark.extras
def test_a_dask_cluster_gives_the_same_result_even_when_a_worker_is_killed(client, tmp_path):
    token = tmp_path / "token"
    simulation = de.Simulation("blitz", [killer(token), "greedy"], 1, paired=True)
    expected = simulation.run(200, rows=True)
    options = {"rows": True, "in_flight": 8}
    assert_same(simulation.run(200, executor=client.get_executor(), **options), expected)
    before = set(client.run(os.getpid).values())
    spread = simulation.run(200, executor=client, progress=arm_midway(token), **options)
    assert_same(spread, expected)
    assert len(before - set(client.run(os.getpid).values())) == 1
    with pytest.raises(ZeroDivisionError):
        de.simulate("blitz", lambda view: 1 / 0, matches=2, executor=client)


@pytest.mark.extras
@pytest.mark.parametrize("as_executor", [False, True])
def test_the_parts_lost_in_a_dask_restart_are_played_again(client, monkeypatch, as_executor):
    simulation = de.Simulation("blitz", "random", 1)
    gather, restarted = client._gather, threading.Event()

    async def restart_first(*arguments, **settings):
        # The worst moment: a part has finished, and its result has not been fetched.
        if not restarted.is_set():
            restarted.set()
            await client.restart(timeout=120)
        return await gather(*arguments, **settings)

    monkeypatch.setattr(client, "_gather", restart_first)
    executor = client.get_executor() if as_executor else client
    spread = simulation.run(400, executor=executor, rows=True, in_flight=8)
    assert restarted.is_set()
    assert_same(spread, simulation.run(400, rows=True))
