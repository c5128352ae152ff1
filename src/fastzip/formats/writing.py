"""Writing files so that a failure leaves the old one as it was."""

from __future__ import annotations

import io
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, BinaryIO

from fastzip.errors import InvalidInput, brief
from fastzip.formats.literals import from_json
from fastzip.games.puzzle import Puzzle
from fastzip.record import Record, record_of
from fastzip.textfiles import MAX_BYTES, TOO_BIG, StrPath, file_error

Records = Iterable[Puzzle | Record] | Puzzle | Record


def write(records: Records, path_or_file: StrPath | IO[Any], *, public: bool = False) -> None:
    """Write records as JSON lines. A path gets all of them or stays as it was.

    `public` leaves out the answers and origins.
    """
    lines = (line_of(record, public) for record in each_record(records))
    if isinstance(path_or_file, str | os.PathLike):
        with replacing(path_or_file) as file:
            file.writelines(line.encode() for line in lines)
    elif not hasattr(path_or_file, "write"):
        raise InvalidInput(f"expected a path or an open file, not {brief(path_or_file)}")
    else:
        binary = isinstance(path_or_file, io.RawIOBase | io.BufferedIOBase) or "b" in str(
            getattr(path_or_file, "mode", "")
        )
        for line in lines:
            path_or_file.write(line.encode() if binary else line)


def each_record(records: Records) -> Iterator[Record]:
    """Records from one puzzle or record, or from many."""
    if isinstance(records, Puzzle | Record):
        records = [records]
    if isinstance(records, str) or not isinstance(records, Iterable):
        raise InvalidInput(f"expected puzzles or records, not {brief(records)}")
    return map(record_of, records)


def line_of(record: Record, public: bool = False) -> str:
    """A record's line. One that could not be read again is refused."""
    line = record.to_json(public=public)
    if len(line) > MAX_BYTES:
        raise InvalidInput(TOO_BIG)
    if record.meta:
        from_json(line)
    return line + "\n"


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole and on the disk."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe must be written to, never replaced.
            with open(path, "wb") as file:
                yield file
        else:
            with _beside(Path(os.path.realpath(path))) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error(error, os.fspath(path)) from error


@contextmanager
def _beside(target: Path) -> Iterator[BinaryIO]:
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
