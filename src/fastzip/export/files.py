"""Writing files so that a failure leaves the old one as it was."""

from __future__ import annotations

import errno
import glob
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fastzip.errors import InvalidInput
from fastzip.reading.text import StrPath, checked_path, file_error

# The workers of a killed run may hold its lock for a moment longer.
_LOCK_SECONDS = 3
_READER_SECONDS = 10


class NewFile(str):
    """A path at which nothing may be replaced, whenever it came to be there."""

    __slots__ = ()


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole and on the disk."""
    path = checked_path("path", path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe must be written to, never replaced.
            with open(path, "wb") as file:
                yield file
        else:
            with _beside(Path(os.path.realpath(path)), isinstance(path, NewFile)) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error(error, os.fspath(path)) from error


@contextmanager
def sole_writer(path: StrPath) -> Iterator[None]:
    """Keep other runs from a file, and clear away the drafts that killed ones left beside it."""
    target = Path(os.path.realpath(checked_path("path", path)))
    if os.path.exists(path) and not os.path.isfile(path):
        yield
        return
    with locked(target.with_name(f".{target.name}.lock"), os.fspath(path)):
        for draft in target.parent.glob(_draft_name(glob.escape(target.name), "[0-9a-f]" * 8)):
            with suppress(OSError):
                draft.unlink()
        yield


@contextmanager
def locked(lock_file: Path, name: str) -> Iterator[None]:
    """Hold the lock of the file or folder `name`. The system frees it however the run ends."""
    from filelock import FileLock, Timeout

    lock = FileLock(lock_file, timeout=_LOCK_SECONDS)
    try:
        lock_file.parent.stat()  # or FileLock would make the missing folder
        lock.acquire()
    except Timeout:
        raise InvalidInput("another run is writing to it", file=name) from None
    except OSError as error:
        raise file_error(error, name) from None
    try:
        yield
    finally:
        # The name must go while it is still locked. On Windows it cannot, and releasing removes it.
        with suppress(OSError):
            lock_file.unlink()
        lock.release()


def replace_file(new: Path, old: Path) -> None:
    """Windows replaces no file that a reader has open, so there it waits for the reader."""
    deadline = time.monotonic() + (_READER_SECONDS if sys.platform == "win32" else 0)
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return os.replace(new, old)
        time.sleep(0.05)
    return os.replace(new, old)


def _draft_name(name: str, tag: str) -> str:
    return f".{name}.{tag}.tmp"


@contextmanager
def _beside(target: Path, is_new: bool) -> Iterator[BinaryIO]:
    draft = target.with_name(_draft_name(target.name, os.urandom(4).hex()))
    existed = not is_new and target.exists()
    try:
        with open(draft, "xb") as file:
            if existed:
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists() and not existed:
            raise FileExistsError(errno.EEXIST, "Something else made this file meanwhile")
        replace_file(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
