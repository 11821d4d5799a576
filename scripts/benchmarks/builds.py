"""The programs that are timed: today's, the first release's, and the yardsticks."""

import functools
import json
import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

FIRST_RELEASE = "9714805"
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve()
WORK = TARGET / "bench"
SPEED = Path("domino-core/benches/speed.rs")
C_LOOP = Path("domino-ffi/benches/loop.c")


@dataclass(frozen=True)
class Programs:
    """Each takes a kind of work, a variant and a count, and prints its seconds and a checksum."""

    rust: Path
    c: Path


def cargo(tree: Path, target: Path, *words: str, flags: str | None = None) -> list[Path]:
    """Builds for release, and returns the files that were made last."""
    environment = {**os.environ, "CARGO_TARGET_DIR": str(target)}
    if flags:
        environment["RUSTFLAGS"] = flags
    options = ["--quiet", "--release", "--message-format=json-render-diagnostics"]
    command = ["cargo", words[0], *options, *words[1:]]
    output = subprocess.check_output(command, cwd=tree, env=environment, text=True)
    messages = [json.loads(line) for line in output.splitlines()]
    made = [message for message in messages if message["reason"] == "compiler-artifact"]
    return [Path(name) for name in made[-1]["filenames"]]


def build(tree: Path, target: Path, *rustc_flags: str) -> Programs:
    rust = cargo(tree, target, "rustc", "-p", "domino-core", "--bench", "speed", "--", *rustc_flags)
    libraries = cargo(tree, target, "build", "-p", "domino-ffi")
    static = next(library for library in libraries if library.suffix == ".a")
    c = target / "release" / "c-loop"
    sources = [f"-I{tree / 'include'}", str(C_LOOP), str(static)]
    subprocess.check_call(["cc", "-O2", *sources, "-lpthread", "-ldl", "-lm", "-o", str(c)])
    return Programs(rust[0], c)


def today() -> Programs:
    return build(Path.cwd(), TARGET)


def first_release() -> Programs:
    """That commit, with today's benchmark added to it."""
    tree = WORK / FIRST_RELEASE
    if not tree.exists():
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE])
        tree.mkdir(parents=True)
        subprocess.run(["tar", "-xC", tree], input=archive, check=True)
        with (tree / "domino-core/Cargo.toml").open("a") as manifest:
            manifest.write(f'\n[[bench]]\nname = "speed"\npath = "benches/{SPEED.name}"\n')
            manifest.write("harness = false\n")
    shutil.copy2(SPEED, tree / SPEED)
    return build(tree, tree / "target", "--cfg=first_release", "--check-cfg=cfg(first_release)")


def yardsticks() -> Path | None:
    """None on a processor that they are not written for."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return None
    return cargo(Path("yardsticks"), WORK / "native", "build", flags="-C target-cpu=native")[0]


@functools.cache
def python_with_package() -> Path:
    """An interpreter with a release build of the package, and the libraries it is compared with."""
    python = WORK / "venv/bin/python"
    if not python.exists():
        subprocess.check_call([sys.executable, "-m", "venv", WORK / "venv"])
    subprocess.check_call([python, "-m", "pip", "install", "--quiet", ".[benchmark,parquet]"])
    return python
