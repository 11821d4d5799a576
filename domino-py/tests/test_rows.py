"""Rows for each match, round or move: in memory, as CSV and as Parquet."""

import csv
import io
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import domino_engine as de
from domino_engine._simulation import rows as rows_module

GRAINS = ["matches", "rounds", "moves"]
SERIES = de.Simulation(
    de.Rules("muggins", players=4, teams=True), ["greedy", "random"], 1, paired=True
)


def as_lists(columns):
    return {name: values.tolist() for name, values in columns.items()}


def records(columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def test_moves_tell_the_replayed_match():
    summary = SERIES.run(2, start=6, rows="moves")
    rows = [row for row in records(summary.rows) if row["match"] == 7]
    game = summary.replay(7)
    assert len(rows) == game.move_count
    turn = 0
    for made, row in enumerate(rows):
        before = game.after_moves(made)
        after = game.after_moves(made + 1)
        move = de.Move(row["move"])
        side = before.to_move % 2
        assert move in before.legal_moves()
        assert row == {
            "match": 7,
            "round": before.round,
            "turn": turn,
            "seat": before.to_move,
            "side": side,
            "bot": (before.to_move - 1) % 4,
            "move": str(move),
            "tile": str(move.tile or ""),
            "choices": len(before.legal_moves()),
            "points": after.scores[side] - before.scores[side],
            "winner": game.winners[0],
            "score_0": after.scores[0],
            "score_1": after.scores[1],
        }
        turn = turn + 1 if after.round == before.round else 0


def test_rounds_add_up_to_their_matches_and_moves():
    matches, rounds, moves = (SERIES.run(20, rows=grain).rows for grain in GRAINS)
    assert as_lists(matches) == {
        name: SERIES.run(20, rows=True).rows[name].tolist() for name in matches
    }
    for match in records(matches):
        own = {name: values[rounds["match"] == match["match"]] for name, values in rounds.items()}
        assert own["round"].tolist() == list(range(1, match["rounds"] + 1))
        assert (own["moves"].sum(), own["blocked"].sum()) == (
            match["moves"],
            match["blocked_rounds"],
        )
        assert own["points_1"].cumsum().tolist() == own["score_1"].tolist()
        assert own["score_0"][-1] == match["score_0"]
        assert {*own["winner"]} == {match["winner"]} and {*own["rotation"]} == {match["rotation"]}
    assert rounds["first_mover"].tolist() == moves["seat"][moves["turn"] == 0].tolist()
    block = de.simulate("block", "random", 20, 1, rows="rounds").rows
    assert (block["round_winner"][block["points_1"] > 0] == 1).all()


@pytest.mark.parametrize("grain", GRAINS)
def test_threads_executors_and_csv_give_the_same_rows(grain):
    expected = as_lists(SERIES.run(200, threads=1, rows=grain).rows)
    assert as_lists(SERIES.run(200, threads=3, rows=grain).rows) == expected
    with ThreadPoolExecutor(2) as pool:
        assert as_lists(SERIES.run(200, executor=pool, rows=grain).rows) == expected
    file = io.StringIO()
    assert SERIES.run(200, rows=grain, csv=file).rows is None
    header, *lines = csv.reader(file.getvalue().splitlines())
    spelt = [
        [str(cell).lower() if isinstance(cell, bool) else str(cell) for cell in column]
        for column in expected.values()
    ]
    assert header == list(expected) and lines == [list(row) for row in zip(*spelt, strict=True)]


@pytest.mark.extras
@pytest.mark.parametrize("grain", GRAINS)
def test_parquet_has_the_same_rows_in_groups(grain, tmp_path, monkeypatch):
    parquet = pytest.importorskip("pyarrow.parquet")
    monkeypatch.setattr("domino_engine._simulation.files._ROWS_IN_A_GROUP", 1000)
    SERIES.run(300, rows=grain, parquet=tmp_path / "rows.parquet")
    file = parquet.ParquetFile(tmp_path / "rows.parquet")
    assert file.read().to_pydict() == as_lists(SERIES.run(300, rows=grain).rows)
    assert grain != "moves" or file.num_row_groups > 1


@pytest.mark.parametrize("grain", GRAINS)
def test_pandas_and_polars_take_the_columns_as_they_are(grain):
    pandas = pytest.importorskip("pandas")
    polars = pytest.importorskip("polars")
    rows = SERIES.run(4, rows=grain).rows
    assert pandas.DataFrame(rows).to_dict("list") == as_lists(rows)
    frame = polars.DataFrame(rows)
    assert frame.to_dict(as_series=False) == as_lists(rows)
    assert polars.Object not in frame.dtypes


def test_a_stopped_run_leaves_a_parquet_file_that_opens(tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")

    def stop(done, _total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        SERIES.run(10**9, threads=1, rows="rounds", parquet=tmp_path / "r.parquet", progress=stop)
    assert parquet.read_table(tmp_path / "r.parquet")["match"][0].as_py() == 0


def test_too_many_rows_are_refused_after_a_few_matches(monkeypatch):
    played = []
    with pytest.raises(de.SimulationError, match=r"at most 20,000,000 moves.*parquet="):
        SERIES.run(10**7, threads=1, rows="moves", progress=lambda done, _: played.append(done))
    assert max(played) < 1000
    with pytest.raises(de.SimulationError, match="csv="):
        SERIES.run(10**9, rows="rounds")
    rounds = len(SERIES.run(100, rows="rounds").rows["match"])
    monkeypatch.setattr(rows_module, "MOST_ROWS", rounds)
    assert len(SERIES.run(100, rows="rounds").rows["match"]) == rounds
    with pytest.raises(de.SimulationError, match="at most"):
        SERIES.run(102, rows="rounds")


def test_bad_arguments_leave_the_file_alone(domino, monkeypatch):
    path = Path("old")
    path.write_text("old")
    with pytest.raises(de.SimulationError, match="'rounds' or 'moves', not 'turns'"):
        SERIES.run(2, rows="turns", csv=path)
    with pytest.raises(de.SimulationError, match="not both"):
        SERIES.run(2, csv=path, parquet=path)
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(ImportError, match=r"domino-engine\[parquet\]"):
        SERIES.run(2, parquet=path)
    assert "domino-engine[parquet]" in domino("simulate", "block", "--parquet", path).err
    assert "--csv or --parquet" in domino("simulate", "block", "--per", "move").err
    assert path.read_text() == "old"


def test_the_command_writes_rows_of_any_kind(domino):
    parquet = pytest.importorskip("pyarrow.parquet")
    command = ["simulate", "blitz", "--matches", 3, "--seed", 1, "--per", "move"]
    expected = as_lists(de.simulate("blitz", matches=3, seed=1, rows="moves").rows)
    printed = domino(*command, "--csv", "-")
    assert [row["move"] for row in csv.DictReader(printed.out.splitlines())] == expected["move"]
    assert "3 matches" in printed.err
    assert domino(*command, "--parquet", "moves.parquet").status == 0
    assert parquet.read_table("moves.parquet").to_pydict() == expected
