"""The public C++ surface: the declarations of include/domino/, less `detail` and private parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

OPENS_SCOPE = re.compile(
    r"(?:template ?<.*> ?)?(namespace|class|struct) ([\w:]+)(?:<.*>)?(?: final)?(?: :.*)?$"
)
ACCESS = re.compile(r"\b(public|protected|private):(?!:)")
NOISE = re.compile(
    r'//[^\n]*|/\*.*?\*/|^[ \t]*#(?:[^\n]*\\\n)*[^\n]*|"(?:\\.|[^"\\])*"', re.S | re.M
)


@dataclass
class Scope:
    name: str
    is_public: bool
    has_declarations: bool = True


def statements(source: str) -> Iterator[tuple[str, str]]:
    """Each run of text up to a brace or semicolon outside parentheses, and that character."""
    start = depth = 0
    for mark in re.finditer(r"[(){};]", source):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth == 0 and mark[0] != ")":
            yield " ".join(source[start : mark.start()].split()), mark[0]
            start = mark.end()


def declarations(source: str) -> Iterator[str]:
    """The public declarations of one header, each after the name of its scope."""
    scopes: list[Scope] = []
    for statement, mark in statements(NOISE.sub("", source)):
        if mark == "}":
            scopes.pop()
            continue
        for access in ACCESS.findall(statement):
            scopes[-1].is_public = access == "public"
        text = ACCESS.split(statement)[-1].strip()
        opened = OPENS_SCOPE.match(text) if mark == "{" else None
        visible = all(s.is_public and s.has_declarations and "detail" not in s.name for s in scopes)
        if (
            text
            and visible
            and not text.startswith(("namespace", "friend class", "static_assert", ","))
        ):
            # A constructor's initialisers are its own business.
            yield f"{'::'.join(scope.name for scope in scopes)}: {re.sub(r'[)] : .*', ')', text)}"
        if mark == "{":
            scopes.append(
                Scope(opened[2], opened[1] != "class") if opened else Scope("", False, False)
            )


def entries(root: Path) -> Iterator[str]:
    """Every public class, member and function."""
    for header in sorted((root / "include").rglob("*.hpp")):
        yield from declarations(header.read_text("utf-8"))
