"""Telling apart bots and scorers that have no name, so that their summaries are not merged.

A fingerprint is a hash of code and of the values that the code is given: defaults, closures,
attributes, and the global data and functions of its own module. It holds no address and no file's
name, so it is the same in every process that runs the same version of Python.
"""

import contextlib
import functools
import hashlib
import re
import types
from collections.abc import Iterable, Iterator
from typing import Any

_MOST_VALUES = 100_000
_MOST_DEPTH = 20
_MOST_ALIASES = 1024
_ATOMS = (type(None), int, float, complex, str, bytes)
_CONTAINERS = (tuple, list, set, frozenset, dict)
_ADDRESS = re.compile(r"0x[0-9a-fA-F]+")

# From what a run left a bot as, to what it was before: filling a cache makes no other bot of it.
_aliases: dict[str, str] = {}


def _global_names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _global_names(constant)


def _function_parts(function: types.FunctionType) -> Iterator[object]:
    yield from (function.__code__, function.__defaults__, function.__kwdefaults__)
    for cell in function.__closure__ or ():
        # A cell is empty until its variable is assigned.
        with contextlib.suppress(ValueError):
            yield cell.cell_contents
    for name in dict.fromkeys(_global_names(function.__code__)):
        value = function.__globals__.get(name)
        is_code = isinstance(value, types.FunctionType | type)
        is_data = isinstance(value, _ATOMS + _CONTAINERS) or _buffer(value) is not None
        if is_data or (is_code and value.__module__ == function.__module__):
            yield value


def _class_parts(kind: type) -> Iterator[object]:
    yield kind.__qualname__
    for base in kind.__mro__:
        for name, member in sorted(vars(base).items()):
            is_setting = isinstance(member, _ATOMS + _CONTAINERS) and not name.startswith("_")
            if is_setting or isinstance(member, types.FunctionType):
                yield name, member


def _buffer(value: Any) -> bytes | None:
    """The contents of an array, unless they are addresses."""
    try:
        view = memoryview(value)
    except (TypeError, ValueError, BufferError):
        return None
    return None if "O" in view.format else hashlib.sha256(view.tobytes()).digest()


def _parts(value: Any) -> Iterable[object]:
    """What makes this value what it is."""
    if isinstance(value, tuple | list | set | frozenset):
        return value
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, types.FunctionType):
        return _function_parts(value)
    if isinstance(value, types.CodeType):
        return value.co_code, value.co_consts, value.co_names
    if isinstance(value, types.MethodType):
        return value.__func__, value.__self__
    if isinstance(value, functools.partial):
        return value.func, value.args, value.keywords
    if isinstance(value, types.ModuleType):
        return [value.__name__]
    if isinstance(value, type):
        return _class_parts(value)
    if (contents := _buffer(value)) is not None:
        return [contents]
    slots = [name for base in type(value).__mro__ for name in vars(base).get("__slots__", ())]
    if not slots and not hasattr(value, "__dict__"):
        return [_ADDRESS.sub("", repr(value))]
    in_slots = [getattr(value, name, None) for name in slots if not name.startswith("__")]
    return getattr(value, "__dict__", None), in_slots, type(value)


class _Hasher:
    def __init__(self) -> None:
        self._values_left = _MOST_VALUES
        self._path: list[int] = []

    def digest(self, value: object) -> bytes:
        self._values_left -= 1
        if isinstance(value, _ATOMS):
            # Python refuses to write a very long number in decimal.
            text = hex(value) if isinstance(value, int) else ascii(value)
            return hashlib.sha256(text.encode()).digest()
        if id(value) in self._path or len(self._path) == _MOST_DEPTH:
            return b""
        self._path.append(id(value))
        digests = []
        for part in _parts(value):
            if self._values_left <= 0:
                break
            digests.append(self.digest(part))
        self._path.pop()
        if isinstance(value, set | frozenset):
            digests.sort()
        return hashlib.sha256(b"(" + b"".join(digests)).digest()


def _as_it_is(value: object) -> str:
    return _Hasher().digest(value).hex()[:12]


def fingerprint(value: object) -> str:
    """Twelve hexadecimal digits, which differ for different code or different settings."""
    found = _as_it_is(value)
    return _aliases.get(found, found)


def keep_fingerprint(value: object, before: str) -> None:
    """Have `value` keep the fingerprint that it had before a run, whatever the run did to it."""
    if (after := _as_it_is(value)) != before:
        _aliases[after] = before
    for oldest in list(_aliases)[:-_MOST_ALIASES]:
        _aliases.pop(oldest, None)
