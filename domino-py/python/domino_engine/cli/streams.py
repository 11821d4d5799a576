"""The standard streams, whatever their encoding, and even if they are closed."""

import codecs
import errno
import io
import os
import sys
import unicodedata

from .._text import printable

_FALLBACK = "domino-ascii"
# One sign for one, so that columns stay in line.
_PLAIN_SIGNS = {"±": "~", "×": "x", "–": "-", "−": "-", "…": ".", "·": "."}


class _ClosedOutput(io.TextIOBase):
    """Fails only when written to, since a command that writes a file needs no output."""

    def write(self, _text: str, /) -> int:
        raise OSError(errno.EBADF, "it is closed", "standard output")


def _plain(sign: str) -> str:
    unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    escaped = printable(sign).encode("ascii", "backslashreplace").decode()
    return _PLAIN_SIGNS.get(sign) or unaccented or escaped


def _write_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def prepare() -> None:
    """See to it that all three streams exist, and that no text is beyond them."""
    codecs.register_error(_FALLBACK, _write_plainly)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = sys.stdout or _ClosedOutput()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors=_FALLBACK)


def write_bytes(data: bytes) -> None:
    """Print a file's UTF-8 contents as they are, whatever the terminal's encoding."""
    if not hasattr(sys.stdout, "buffer"):
        sys.stdout.write(data.decode())
        return
    sys.stdout.flush()
    unwritten = memoryview(data)
    # An unbuffered stream may take only a part.
    while unwritten:
        unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]


def drop_unwritable_output() -> None:
    """Python flushes again as it exits, and would report the same error a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def argument_text(argument: str) -> str:
    """A word of the command line that is meant as text, even if the locale could not read it."""
    try:
        argument.encode()
    except UnicodeEncodeError:
        typed = os.fsencode(argument)
        try:
            return typed.decode()
        except UnicodeDecodeError:
            return typed.decode("cp1252", "replace")
    return argument
