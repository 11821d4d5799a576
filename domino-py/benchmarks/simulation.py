"""The speed and memory of `simulate`. Run it on a release build, on a quiet machine.

python simulation.py rounds     random single rounds a second, on one thread and on two
python simulation.py variants   moves a second in every variant, on one thread
python simulation.py memory     the peak memory of a process after one and ten million matches
python simulation.py rows       the time and memory that a row for each of 6.7 million moves takes
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import domino_engine as de

REPEATS = 5
ROWS = 6_700_000
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


def rounds_per_second(name: str, threads: int, clock: Callable[[], float]) -> float:
    rules, matches = de.Rules(name, rounds=1), 1_000_000 * threads
    started = clock()
    de.simulate(rules, "random", matches, seed=1, threads=threads, progress=False)
    return matches / (clock() - started)


def rounds(clock: Callable[[], float]) -> None:
    for name in ("block", "partnership"):
        # Taking turns spreads any noise over both.
        runs = [[rounds_per_second(name, n, clock) for n in (1, 2)] for _ in range(REPEATS)]
        one, two = map(max, zip(*runs, strict=True))
        print(
            f"{name:12} 1 thread {one:10,.0f}/s   2 threads {two:10,.0f}/s   {two / one:.2f} times"
        )


def variants(clock: Callable[[], float]) -> None:
    print(f"{'million moves a second':24} random  greedy")
    for variant in de.variants():
        speeds = []
        for bot, moves in (("random", 2_000_000), ("greedy", 400_000)):
            simulation = de.Simulation(variant, bot, seed=1)
            matches = round(moves / simulation.run(20, threads=1).moves.value)
            started = clock()
            summary = simulation.run(matches, threads=1, progress=False)
            speeds.append(summary.moves.value * matches / (clock() - started) / 1e6)
        print(f"{variant.name:24} {speeds[0]:6.1f}  {speeds[1]:6.1f}")


def peak_megabytes(matches: int, csv: str | None) -> float:
    script = f"""
import resource, domino_engine as de
de.simulate(de.Rules("block", rounds=1), "random", {matches}, 1, 2, csv={csv!r}, progress=False)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    return int(subprocess.check_output([sys.executable, "-c", script])) * PEAK_UNIT / 1e6


def memory(_clock: Callable[[], float]) -> None:
    for label, csv in (("summary only", None), ("with CSV", os.devnull)):
        one, ten = (peak_megabytes(matches, csv) for matches in (10**6, 10**7))
        print(f"{label:12} 1 million {one:.1f} MB   10 million {ten:.1f} MB")


def timed_run(bot: str, matches: int, arguments: str, clock: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run, in a process of its own."""
    script = f"""
import resource, time, domino_engine as de
started = time.{clock}()
de.simulate("muggins", {bot!r}, {matches}, 1, progress=False, {arguments})
print(time.{clock}() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    seconds, peak = subprocess.check_output([sys.executable, "-c", script]).split()
    return float(seconds), int(peak) * PEAK_UNIT / 1e6


def rows(clock: Callable[[], float]) -> None:
    for bot in ("greedy", "random"):
        matches = round(ROWS / de.simulate("muggins", bot, 2000, seed=1).moves.value)
        print(f"muggins, {bot}: {matches:,} matches")
        with tempfile.TemporaryDirectory() as folder:
            ways = {
                "no rows": "",
                "in memory": "rows='moves'",
                "CSV": f"rows='moves', csv={folder + '/moves.csv'!r}",
                "Parquet": f"rows='moves', parquet={folder + '/moves.parquet'!r}",
            }
            runs = [
                [timed_run(bot, matches, way, clock.__name__) for way in ways.values()]
                for _ in range(3)
            ]
        best = [min(of_way) for of_way in zip(*runs, strict=True)]
        for label, (seconds, megabytes) in zip(ways, best, strict=True):
            ratio = seconds / best[0][0]
            print(f"  {label:10} {seconds:5.2f} s  {ratio:4.2f} times  {megabytes:4.0f} MB")


def main() -> None:
    parts = {part.__name__: part for part in (rounds, variants, memory, rows)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", nargs="?", choices=parts, help="default: all")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    args = parser.parse_args()
    for name in [args.part] if args.part else parts:
        parts[name](time.process_time if args.cpu else time.perf_counter)


if __name__ == "__main__":
    main()
