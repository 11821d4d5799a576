"""Today's speed beside the first release's and the yardsticks'.

The programs take turns, and each keeps its best time, so that a busy machine slows all alike.
"""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from . import builds

TURNS = 7
TWISTS = [
    "four-corners",
    "nasty-four",
    "blitz",
    "joker-53",
    "win-twice",
    "froggy",
    "i-see-you",
    "five-chain-three",
    "anti-53",
    "five-versus-three",
    "score-or",
    "professional",
    "minus-four",
]


@dataclass(frozen=True)
class Case:
    """`domino-core/benches/speed.rs` says what the kinds of work are. `c-loop` is `loop.c`."""

    work: str
    variant: str
    count: int
    threads: int = 1
    yardsticks: tuple[str, ...] = ()


CASES = [
    Case("rounds", "block", 1_000_000, yardsticks=("rounds", "lanes")),
    Case("rounds", "partnership", 500_000, yardsticks=("rounds", "lanes")),
    Case("rounds", "block", 4_000_000, threads=2),
    *(Case("greedy", variant, 20_000) for variant in ["fives-and-threes", *TWISTS]),
    Case("greedy", "block", 5_000),
    Case("greedy", "partnership", 5_000),
    Case("greedy", "all-fives", 5_000),
    Case("greedy", "mexican-train", 1_000),
    Case("c-loop", "block", 5_000),
    Case("c-loop", "all-fives", 5_000),
    Case("c-loop", "mexican-train", 1_000),
    Case("solve", "partnership", 200),
    Case("solve-round", "partnership", 200, yardsticks=("solve-round",)),
    Case("solve", "i-see-you", 10),
    Case("solve", "i-see-you", 10, threads=2),
    Case("solve-round", "i-see-you", 10, yardsticks=("solve-round",)),
    Case("batch", "block", 200),
    Case("batch", "block", 200, threads=2),
    Case("batch", "mexican-train", 20),
    *(
        Case("expert", variant, 60)
        for variant in ["block", "partnership", "fives-and-threes", "all-fives", "mexican-train"]
    ),
]


def best_of_turns(commands: list[list[str]]) -> list[tuple[float, str]]:
    """The seconds and the checksum of each command."""
    runs: list[list[tuple[float, str]]] = [[] for _ in commands]
    for _ in range(TURNS):
        for command, results in zip(commands, runs, strict=True):
            seconds, checksum = subprocess.check_output(command, text=True).split()
            results.append((float(seconds), checksum))
    return [min(results) for results in runs]


def duration(seconds: float) -> str:
    for unit, size in [("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.0f} ns"


def measure(
    case: Case, now: builds.Programs, first: builds.Programs, yardsticks: Path | None
) -> str:
    """The first release gets one thread, whatever the case has."""

    def command(program: Path, work: str, *more: str) -> list[str]:
        return [str(program), work, case.variant, str(case.count), *more]

    threads = [str(case.threads)] if case.threads > 1 else []
    is_c = case.work == "c-loop"
    commands = [
        command(now.c if is_c else now.rust, case.work, *threads),
        command(first.c if is_c else first.rust, case.work),
    ]
    if yardsticks:
        commands += [command(yardsticks, work) for work in case.yardsticks]
    (seconds, checksum), (before, checksum_before), *bare = best_of_turns(commands)
    name = f"{case.work} {case.variant}" + (f", {case.threads} threads" if threads else "")
    line = f"{name:36}{duration(seconds / case.count):>10}{duration(before / case.count):>15}"
    line += f"{before / seconds:8.2f}"
    for work, (bare_seconds, _) in zip(case.yardsticks, bare, strict=False):
        line += f"  yardstick {work}: {duration(bare_seconds / case.count)}"
    return line if checksum == checksum_before else f"{line}  (other results)"


def compare() -> None:
    now = builds.today()
    first = builds.first_release()
    yardsticks = builds.yardsticks()
    print(f"{'time for each':36}{'today':>10}{'first release':>15}{'ratio':>8}", flush=True)
    for case in CASES:
        print(measure(case, now, first, yardsticks), flush=True)
