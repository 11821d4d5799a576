"""Measures the figures of docs/performance.md, a section at a time."""

import argparse
import shlex
import subprocess
import sys

from . import speed
from .builds import python_with_package
from .sections import COMMANDS


def run(command: str) -> None:
    print(f"$ {command}", flush=True)
    words = shlex.split(command)
    if words[0] == "python":
        words[0] = str(python_with_package())
    subprocess.run(words, check=True)


def main() -> None:
    sections = ["speed", *COMMANDS]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(sections)}; all by default")
    wanted = parser.parse_args().sections or sections
    if unknown := [section for section in wanted if section not in sections]:
        parser.error(f"{unknown[0]} is no section: choose from {', '.join(sections)}")
    try:
        for section in wanted:
            print(f"\n## {section}\n", flush=True)
            if section == "speed":
                speed.compare()
            for command in COMMANDS.get(section, []):
                run(command)
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{shlex.join(map(str, failure.cmd))} failed")


if __name__ == "__main__":
    main()
