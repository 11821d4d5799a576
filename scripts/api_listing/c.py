"""The public C surface: what include/domino.h declares, with its numbers and field order."""

import re
from collections.abc import Iterator
from pathlib import Path

# These say which release this is.
CHANGING = re.compile(r"(#define DOMINO_VERSION(_MAJOR|_MINOR|_PATCH)?) .*")


def entries(root: Path) -> Iterator[str]:
    """Every macro, enumerator, type, struct field and function."""
    source = re.sub(
        r"/\*.*?\*/|//[^\n]*|\\\n", "", (root / "include/domino.h").read_text("utf-8"), flags=re.S
    )
    for macro in re.findall(r"^#define DOMINO_\w+[ (].*", source, re.M):
        yield CHANGING.sub(r"\1", " ".join(macro.split()))
    source = " ".join(re.sub(r'^\s*#.*|^extern "C" \{|^\}\s*$', "", source, flags=re.M).split())
    compound = re.compile(r"(?:typedef )?(struct|enum) (\w*) ?\{(.*?)\} ?\w*;")
    for kind, name, body in compound.findall(source):
        members = [
            member.strip()
            for member in body.split(";" if kind == "struct" else ",")
            if member.strip()
        ]
        for place, member in enumerate(members):
            yield (
                f"struct {name}: field {place:02} {member}"
                if kind == "struct"
                else f"enum {name}: {member}"
            )
    yield from (line.strip() for line in compound.sub("", source).split(";") if line.strip())
