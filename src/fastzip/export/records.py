"""Records as JSON lines."""

from __future__ import annotations

import io
import os
from typing import IO, Any

from fastzip.errors import InvalidInput, brief
from fastzip.export.files import replacing
from fastzip.reading.literals import from_json
from fastzip.reading.text import MAX_BYTES, TOO_BIG, StrPath
from fastzip.record import Record, Records, each_record


def write(records: Records, path_or_file: StrPath | IO[Any], *, public: bool = False) -> None:
    """Write records as JSON lines.

    Args:
        records: Puzzles or records, or just one.
        path_or_file: A path gets all of them, or stays as it was.
        public: Leave out whatever gives the answers away.

    Raises:
        InvalidInput: The file cannot be written, or a record's `meta` is not JSON.

    Examples:
        >>> fastzip.write(fastzip.generate_many("zip", 2, seed=1, jobs=1), "zips.jsonl")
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


def line_of(record: Record, public: bool = False) -> str:
    """A record's line. One that could not be read again is refused."""
    line = record.to_json(public=public)
    if len(line) > MAX_BYTES:
        raise InvalidInput(TOO_BIG)
    if record.meta:
        from_json(line)
    return line + "\n"
