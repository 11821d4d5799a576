"""Fails if a listed entry has disappeared or changed, or if a new one is not listed yet."""

import argparse
import importlib
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = ("rust", "rust_tricks", "c", "cpp", "python", "command_line")


def check(language: str, add: bool) -> bool:
    """Compares one listing with the code. `add` lists new entries, but never drops an old one."""
    listing = ROOT / "api" / f"{language}.txt"
    listed = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    present = set(importlib.import_module(f"{__package__}.{language}").entries(ROOT))
    # A Rust function that has become const can still be called as before.
    present |= listed & {entry.replace("pub const fn ", "pub fn ") for entry in present}
    if add:
        listed |= present
        listing.write_text("".join(f"{entry}\n" for entry in sorted(listed)), "utf-8")
    for entry in sorted(listed - present):
        print(f"{language}: gone or changed, which breaks programs: {entry}")
    for entry in sorted(present - listed):
        print(f"{language}: new, so list it with --add if it is to be kept for good: {entry}")
    print(f"{language}: {len(listed & present)} of {len(listed | present)} entries agree")
    return listed == present


def main() -> int:
    """Runs the check for the languages named, or for all."""
    parser = argparse.ArgumentParser(prog="python -m scripts.api_listing", description=__doc__)
    parser.add_argument("--add", action="store_true", help="add the new entries to the listings")
    parser.add_argument(
        "--only", choices=LANGUAGES, action="append", help="check this language alone"
    )
    arguments = parser.parse_args()
    results = [check(language, arguments.add) for language in arguments.only or LANGUAGES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
