"""`compare`, and the commands `simulate` and `compare`."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import domino_engine as de
from domino_engine.cli import main

SMALL = {"stronger": "greedy", "weaker": "random", "matches": 300, "skill_matches": 100, "seed": 1}
SMALL_FLAGS = [f"--{name.replace('_', '-')}={value}" for name, value in SMALL.items()]


def test_a_report_is_two_simulations():
    three, told = de.Rules("muggins", players=3), []
    comparison = de.compare("blitz", three, progress=lambda *args: told.append(args), **SMALL)
    assert list(comparison) == ["blitz", "muggins players=3"]
    report = comparison["muggins players=3"]
    assert report.even == de.simulate(three, "random", 300, 1)
    assert report.skill == de.simulate(three, ["greedy", "random", "random"], 102, 1, paired=True)
    assert report.stronger_share.low > report.fair_share == 1 / 3
    assert told == sorted(told) and told[-1] == (802, 802)
    assert comparison == de.compare(["blitz", three], executor=ThreadPoolExecutor, **SMALL)


@pytest.mark.extras
def test_an_unfair_house_rule_shows_in_the_table_and_the_plot(tmp_path):
    def favour(placed):
        return {1: 3}

    comparison = de.compare({"plain": "block", "rigged $^$": ("block", favour)}, **SMALL)
    plain, rigged = (report.even.sides[1].share for report in comparison.values())
    assert 0.5 in plain and rigged.low > 0.9
    for table in (str(comparison), comparison.to_markdown()):
        line = next(line for line in table.splitlines() if "rigged" in line)
        assert f"{100 * (1 - rigged.value):.1f} {100 * rigged.value:.1f} ±" in line
    figure = comparison.plot(tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    dots, _, (bars,) = figure.axes[1].containers[1]
    assert dots.get_xdata()[1] == pytest.approx(100 * rigged.value - 50)
    ends = bars.get_segments()[1][:, 0]
    assert list(ends) == pytest.approx([100 * rigged.low - 50, 100 * rigged.high - 50])


@pytest.mark.parametrize(
    ("games", "options", "words"),
    [
        ((), {}, "at least one"),
        (("block", "block"), {}, "two games are called block"),
        (("block", "blok"), {}, "blok"),
        (("block",), {"skill_matches": 0}, "matches must be"),
        (("block",), {"stronger": "nobody"}, "nobody"),
    ],
)
def test_a_bad_comparison_is_refused_before_any_play(games, options, words):
    with pytest.raises(de.DominoError, match=words):
        de.compare(*games, matches=10**12, **options)


def test_the_simulate_command(capsys, tmp_path):
    command = ["simulate", "blitz", "--players=4", "--teams", "--seed=3", "--paired"]
    command += ["--bots", "greedy,random", "--matches=10"]
    rules = de.Rules("blitz", players=4, teams=True)
    expected = de.simulate(rules, ["greedy", "random"], 10, 3, paired=True)

    def printed(*flags):
        assert main([*command, *flags]) == 0
        return capsys.readouterr().out

    assert printed() == f"{expected}\n"
    assert json.loads(printed("--json", f"--csv={tmp_path / 'rows.csv'}")) == expected.to_dict()
    rows = printed("--csv=-")
    assert rows == (tmp_path / "rows.csv").read_text() and len(rows.splitlines()) == 11
    assert printed("--replay=9").strip() == expected.replay(9).to_json().strip()


@pytest.mark.extras
def test_the_compare_command(capsys, tmp_path):
    house, plot = tmp_path / "house.toml", tmp_path / "plot.svg"
    house.write_text('variant = "blitz"\ntarget = 21\n')
    assert (
        main(["compare", "blitz", str(house), "--players=3", f"--plot={plot}", *SMALL_FLAGS]) == 0
    )
    blitz = de.Rules("blitz", players=3)
    games = {"blitz players=3": blitz, str(house): de.Rules(blitz, target=21)}
    assert capsys.readouterr().out == f"{de.compare(games, **SMALL)}\n"
    assert "<svg" in plot.read_text()
    tiny = [*SMALL_FLAGS, "--matches=2", "--skill-matches=1"]
    assert main(["compare", "--all", "--json", *tiny]) == 0
    assert list(json.loads(capsys.readouterr().out)) == [each.name for each in de.variants()]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate block --bots greedy random random", "name 2 bots"),
        ("simulate block --matches -1", "matches must be"),
        ("simulate block --replay 3", "needs the --seed"),
        ("simulate block --csv missing/rows.csv", "missing/rows.csv"),
        ("compare", "name the games"),
        ("compare mate --players 3", "mate: "),
        ("compare block --matches 1000000000 --plot plot.txt", "must end in"),
        ("compare block --matches 1000000000 --plot missing/plot.png", "no such directory"),
    ],
)
def test_a_bad_command_says_why(capsys, monkeypatch, tmp_path, command, words):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 1
    out, err = capsys.readouterr()
    assert out == "" and words in err


def test_the_commands_of_the_manual_run_and_its_table_is_complete(capsys, monkeypatch, tmp_path):
    page = (Path(__file__).parents[2] / "docs/lab.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^domino (.*)", page, re.MULTILINE)
    assert len(commands) > 4
    for command in commands:
        # At their own size they take minutes.
        small = ["--skill-matches=2", "--stronger=greedy"] if command.startswith("compare") else []
        assert main([*command.split(), "--matches=2", *small]) == 0
        assert capsys.readouterr().out
    assert all(f"\n| {variant.name} | " in page for variant in de.variants())
