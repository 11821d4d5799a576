"""Writing a file whole or not at all: whatever happens, it has its old contents or the new."""

import contextlib
import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_DRAFTS = f".domino-{'[0-9a-f]' * 16}.tmp"
_LOCK_TRIES = 200
_LOCK_PAUSE_SECONDS = 0.01
_ABANDONED_SECONDS = 60


def write(path: str, data: bytes, check: Callable[[], None]) -> None:
    """Write the file, unless it is read-only or `check` raises at the last moment."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device must be written to, not replaced.
            Path(path).write_bytes(data)
        else:
            refuse_read_only(path)
            _replace(Path(os.path.realpath(path)), data, check)
    except OSError as error:
        # The caller knows nothing of drafts, or of where a link leads.
        raise type(error)(error.errno, error.strerror, path) from None


def refuse_read_only(path: str) -> None:
    """A rename ignores a file's permissions, and so does the superuser."""
    if not Path(path).is_file():
        return
    anybody_writes = Path(path).stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    if not (anybody_writes and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only", path)


def _replace(target: Path, data: bytes, check: Callable[[], None]) -> None:
    draft = target.with_name(f".domino-{os.urandom(8).hex()}.tmp")
    with _lock(target.parent) as is_locked:
        _clear_drafts(target.parent, is_locked=is_locked)
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            check()
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextlib.contextmanager
def _lock(directory: Path) -> Iterator[bool]:
    """Keep other runs of the command from writing here, where that can be done. Says if it was."""
    with contextlib.ExitStack() as stack:
        is_locked = False
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                descriptor = os.open(directory, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, descriptor)
                # A holder that has been suspended must not keep a game from being saved.
                for _ in range(_LOCK_TRIES):
                    with contextlib.suppress(BlockingIOError):
                        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        is_locked = True
                        break
                    time.sleep(_LOCK_PAUSE_SECONDS)
        yield is_locked


def _clear_drafts(directory: Path, *, is_locked: bool) -> None:
    """Remove what killed runs have left. Without the lock, a young draft may still be in use."""
    with contextlib.suppress(OSError):
        for draft in directory.glob(_DRAFTS):
            with contextlib.suppress(OSError):
                if is_locked or time.time() - draft.lstat().st_mtime > _ABANDONED_SECONDS:
                    draft.unlink()
