"""The public Python surface of the installed package."""

import dis
import importlib
import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MODULES = ("domino_engine", "domino_engine.puzzles", "domino_engine.rl", "domino_engine.tricks")
PROTOCOLS = ("bool", "call", "copy", "deepcopy", "eq", "getitem", "hash", "iter", "len", "lt")
PUBLIC_SPECIALS = {*(f"__{name}__" for name in PROTOCOLS), "_repr_svg_", "_repr_html_"}


def parameters(name: str, function: Any) -> Iterator[str]:
    """One entry for each parameter, so that adding one changes no other."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return
    for place, parameter in enumerate(p for p in signature.parameters.values() if p.name != "self"):
        where = "keyword" if parameter.kind >= parameter.KEYWORD_ONLY else f"argument {place}"
        yield f"{name}: {where} {parameter.replace(annotation=parameter.empty)}"


def attributes(cls: type) -> Iterator[str]:
    """What a class defines, and what its constructor sets."""
    yield from (*vars(cls), *getattr(cls, "__dataclass_fields__", ()))
    if inspect.isfunction(constructor := vars(cls).get("__init__")):
        steps = dis.get_instructions(constructor)
        yield from (step.argval for step in steps if step.opname == "STORE_ATTR")


def members(name: str, cls: type) -> Iterator[str]:
    """A class's public bases, attributes and methods, as far as this package defines them."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("domino_engine")]
    for base in cls.__mro__[1:-1]:
        if issubclass(cls, Exception):
            yield f"{name}: is a {base.__name__}"
    for member in {member for base in own for member in attributes(base)}:
        value = getattr(cls, member, None)
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isroutine(value):
                yield from parameters(f"{name}.{member}", value)
        elif member in PUBLIC_SPECIALS and value is not None:
            yield f"{name}.{member}"


def entries(_root: Path) -> Iterator[str]:
    """Every exported name, member and parameter."""
    for module in map(importlib.import_module, MODULES):
        for export in module.__all__:
            name, value = f"{module.__name__}.{export}", getattr(module, export)
            yield name
            if callable(value):
                yield from parameters(name, value)
            if inspect.isclass(value):
                yield from members(name, value)
