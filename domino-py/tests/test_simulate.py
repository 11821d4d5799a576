"""`simulate` in one process."""

import csv
import io
import itertools
import json
import pickle
import random
import signal
import subprocess
import sys
import threading

import pytest

import domino_engine as de
from domino_engine._simulation import progress as progress_module

ENDLESS = 10**12


class RandomBot:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.legal_moves())


class OopsError(Exception):
    pass


def first_legal(view):
    return view.legal_moves()[0]


def test_wins_are_a_list_by_side():
    rules = de.Rules("muggins", players=4, teams=True)
    summary = de.simulate(rules, bots=["greedy", "random"], matches=200, seed=1, threads=2)
    assert sum(summary.wins) + summary.draws == 200
    assert isinstance(summary.wins, list) and summary.wins[0] > 150
    assert summary.bot_names == ["greedy", "random"] * 2
    assert 0.5 not in summary.sides[0].win_rate and summary.rules == rules
    assert f"{summary.wins[0]}  {summary.sides[0].win_rate.value:.1%}" in str(summary)


def test_a_fresh_seed_is_reported_and_repeats():
    summary = de.simulate("blitz", matches=20)
    assert summary == de.simulate("blitz", de.Bot("greedy"), 20, summary.seed)
    assert summary.seed != de.simulate("blitz", matches=1).seed


def test_a_bot_keeps_its_nodes():
    hasty = de.Simulation("blitz", [de.Bot("expert", nodes=100), de.Bot("skilled")], seed=1)
    assert pickle.loads(pickle.dumps(hasty)).run(1).bot_names == ["expert nodes=100", "skilled"]


@pytest.mark.parametrize("bot", ["random", first_legal, de.BotFactory(RandomBot)])
def test_threads_and_splitting_change_nothing(bot):
    simulation = de.Simulation("blitz", [bot, "greedy"], seed=5, paired=True)
    whole = simulation.run(40)
    assert simulation.run(40, threads=3) == whole
    parts = [simulation.run(30, start=10), simulation.run(4), simulation.run(6, start=4)]
    assert parts[0].merge(*parts[1:]) == whole != parts[0]
    with pytest.raises(de.SimulationError, match="both summaries count match 10"):
        whole.merge(parts[0])


def test_rows_agree_with_the_summary_the_csv_and_the_replay(tmp_path):
    rules, path = de.Rules("block", players=3, rounds=1), tmp_path / "rows.csv"
    summary = de.simulate(rules, "random", 30_000, 2, 2, paired=True, start=3, rows=True, csv=path)
    rows = summary.rows
    assert rows["match"].tolist() == list(range(3, 30_003))
    assert [(rows["winner"] == side).sum() for side in range(3)] == summary.wins
    assert (rows["winner"] == -1).sum() == summary.draws > 0
    assert (rows["winning_bot"] == 1).sum() == summary.bots[1].wins
    assert rows["score_2"].mean() == pytest.approx(summary.sides[2].score.value)
    assert rows["blocked_rounds"].mean() == pytest.approx(summary.blocked_rate.value)
    header, *lines = csv.reader(path.read_text().splitlines())
    assert tuple(header) == rows.dtype.names
    assert [tuple(map(int, line)) for line in lines] == rows.tolist()
    row = rows[rows["moves"].argmax()]
    game = de.Game.from_json(summary.replay(row["match"]).to_json())
    assert game.scores == [row["score_0"], row["score_1"], row["score_2"]]
    assert (game.phase, game.leader) == ("over", row["first_mover"])


def test_a_summary_is_saved_and_pickled():
    summary = de.simulate("blitz", matches=1, seed=2**64 - 1)
    loaded, unpickled = de.Summary.from_json(summary.to_json()), pickle.loads(pickle.dumps(summary))
    assert loaded == unpickled == summary
    assert unpickled.replay(0).scores == [side.score.value for side in summary.sides]
    assert json.loads(json.dumps(loaded.to_dict(), allow_nan=False))["moves"]["high"] is None
    with pytest.raises(de.SimulationError, match="no bots"):
        loaded.replay(0)
    with pytest.raises(de.LoadError):
        de.Summary.from_json("[]")


def test_a_python_scorer_counts_and_stays_with_the_replay():
    def doubles(placed):
        return 50 * placed.tile.is_double

    rules = de.Rules("block", target=None, rounds=1)
    plain = de.simulate(rules, "random", 30, 1, rows=True)
    scored = de.simulate(rules, "random", 30, 1, scorer=doubles, rows=True)
    extra = scored.rows["score_0"] - plain.rows["score_0"]
    assert not (extra % 50).any() and extra.any()
    assert scored == de.simulate(rules, "random", 30, 1, threads=2, scorer=doubles)
    game = scored.replay(7)
    game.play(game.undo().move)
    assert game.scores[0] == scored.rows["score_0"][7]


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("place", ["bot", "factory", "scorer", "progress", "csv"])
def test_an_exception_arrives_intact(place, threads):
    error = OopsError("mine")

    def fail(*_):
        raise error

    class FullDisk(io.StringIO):
        def write(self, text):
            return fail() if self.tell() else super().write(text)

    arguments = {
        "bot": {"bots": ["random", fail]},
        "factory": {"bots": ["random", de.BotFactory(fail)]},
        "scorer": {"scorer": fail},
        "progress": {"progress": fail},
        "csv": {"csv": FullDisk(), "bots": "random"},
    }[place]
    with pytest.raises(OopsError) as caught:
        de.simulate("blitz", matches=ENDLESS, threads=threads, **arguments)
    assert caught.value is error and caught.traceback[-1].name == "fail"


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"bots": ["random"] * 3}, de.SimulationError, "name 2 bots, not 3"),
        ({"bots": itertools.repeat("random")}, de.SimulationError, "9 or more"),
        ({"bots": "gredy"}, de.ParseError, "greedy"),
        ({"bots": [1, 2]}, TypeError, "not int"),
        ({"bots": RandomBot}, TypeError, r"BotFactory\(RandomBot\)"),
        ({"matches": 0}, de.DominoError, "matches must be from 1"),
        ({"matches": 10**30}, de.DominoError, "matches must be from 1"),
        ({"matches": 1e6}, TypeError, "whole number"),
        ({"matches": 5, "paired": True}, de.SimulationError, "multiple of 2"),
        ({"start": -1}, de.DominoError, "start"),
        ({"seed": -1}, de.DominoError, "seed"),
        ({"threads": 1025}, de.DominoError, "1024"),
        ({"in_flight": 0}, de.SimulationError, "in_flight"),
        ({"matches": 10**9, "rows": True}, de.SimulationError, "20,000,000"),
        ({"executor": 4}, TypeError, "executor"),
    ],
)
def test_bad_arguments_are_refused_before_a_file_is_touched(tmp_path, arguments, error, words):
    path = tmp_path / "rows.csv"
    path.write_text("precious")
    with pytest.raises(error, match=words):
        de.simulate("block", csv=path, **arguments)
    assert path.read_text() == "precious"


def test_an_illegal_move_is_an_error():
    with pytest.raises(de.IllegalMoveError):
        de.simulate("block", ["random", lambda view: "draw"])


def test_the_bar_is_for_long_runs_and_standard_error(capsys, monkeypatch):
    monkeypatch.setattr(progress_module, "_QUIET_SECONDS", 3600)
    de.simulate("blitz", matches=10, progress=True)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress_module, "_QUIET_SECONDS", 0)
    de.simulate("blitz", matches=10)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    de.simulate("blitz", matches=10)
    out, err = capsys.readouterr()
    assert out == "" and "0 of 10 matches" in err and err.endswith(" \r")


@pytest.mark.parametrize("threads", [1, 2])
def test_other_threads_run_meanwhile(threads):
    # Python hands over the GIL only when asked to, so the callback's own code cannot.
    interval, started, ran = sys.getswitchinterval(), threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(started.wait(60)))

    def progress(done, _total):
        started.set()
        assert done < 10**7
        if ran:
            raise OopsError

    other.start()
    sys.setswitchinterval(1000)
    try:
        with pytest.raises(OopsError):
            de.simulate("block", "random", ENDLESS, threads=threads, progress=progress)
    finally:
        sys.setswitchinterval(interval)
        other.join(60)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_run(threads):
    script = f"""
import signal, domino_engine as de
signal.signal(signal.SIGINT, signal.default_int_handler)
tell = lambda done, total: done or print(flush=True)
de.simulate("block", matches={ENDLESS}, threads={threads}, progress=tell)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[1].endswith("KeyboardInterrupt\n")
        finally:
            child.kill()
