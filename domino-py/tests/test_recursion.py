"""Bots and scorers that call the engine, in a process of their own in case they crash it."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys, threading
import domino_engine as de

def plays_out(view):
    de.Game("block", 1).play_out(plays_out)

def simulates(view):
    de.simulate("block", simulates, 4, threads=2)

def scorer_plays(placed):
    game = de.Game("block", 1, scorer=scorer_plays)
    game.play(game.legal_moves()[0])

def scorer_solves(placed):
    de.solve(de.Game("block", 1, scorer=scorer_solves))

def with_only(method):
    def plays(told):
        scorer = de.Scorer()
        setattr(scorer, method, plays)
        de.Game("block", 1, scorer=scorer).play_out("random")

    return plays

def searches_too(view):
    de.solve(de.Game("block", 1), nodes=100)
    de.Game("block", 1).play_out(searches_too)

def first(view):
    return view.legal_moves()[0]

def rolls_out(view):
    de.Game(de.Rules("block", rounds=1), 1).play_out(first)
    return first(view)

def run():
    hooks = map(with_only, ("pass_", "round_winner", "next_leader"))
    for runaway in (plays_out, simulates, scorer_plays, scorer_solves, searches_too, *hooks):
        try:
            runaway(None)
        except RecursionError:
            print("stopped")
    game = de.Game(de.Rules("block", rounds=1), 1)
    game.play_out(rolls_out)
    print(game.phase)

sys.setrecursionlimit(1_000_000)
if kib := int(sys.argv[1]):
    threading.stack_size(kib << 10)
    threading.Thread(target=run).start()
else:
    run()
"""


@pytest.mark.parametrize("kib", [0, 128, 256, 1024], ids=["main", "128", "256", "1024"])
def test_a_runaway_is_a_recursion_error_on_any_stack_and_a_little_nesting_works(kib):
    command = [sys.executable, "-c", PROGRAM, str(kib)]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (finished.returncode, finished.stderr) == (0, "")
    assert finished.stdout.split() == ["stopped"] * 8 + ["over"]
