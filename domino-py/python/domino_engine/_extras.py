"""Packages that are needed only for some features."""

from importlib import import_module
from types import ModuleType


def require(module: str, extra: str) -> ModuleType:
    """Imports `module`, or says which extra of this package installs it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        message = f"this needs {error.name}: pip install 'domino-engine[{extra}]'"
        raise ModuleNotFoundError(message, name=error.name) from error
