"""`generate --resume`: a file that grows in whole lines, and is taken up where it stopped."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from fastzip.batch.progress import OtherBatch, Progress
from fastzip.errors import InvalidInput
from fastzip.export.files import sole_writer
from fastzip.reading.literals import from_json
from fastzip.reading.text import MAX_BYTES, decoded, file_error
from fastzip.record import Record


class _Stored:
    """The whole lines of a file. `torn` is what a kill or a full disk left of the next."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.count = 0
        self.last = self.torn = b""

    def records(self) -> Iterator[Record]:
        if not os.path.exists(self.path):
            return
        with open(self.path, "rb") as file:
            while (line := file.readline(MAX_BYTES + 1)).endswith(b"\n"):
                self.count, self.last = self.count + 1, line
                try:
                    yield Record.from_dict(from_json(decoded(line)))
                except InvalidInput:
                    raise OtherBatch(f"line {self.count} is not a record") from None
            self.torn = line


def resume_file(
    path: str,
    n: int,
    progress_of: Callable[[Iterable[Record]], Progress],
    lines_from: Callable[[Progress], Iterator[str]],
) -> None:
    """Add the lines that the file lacks. One that other arguments made is left as it is."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise InvalidInput("--resume needs an ordinary file", file=path)
    try:
        with sole_writer(path):
            stored = _Stored(path)
            progress = progress_of(stored.records())
            if stored.count > n:
                raise OtherBatch(f"it holds {stored.count} puzzles, which is more than {n}")
            _append(stored, map(str.encode, lines_from(progress)))
    except OtherBatch as error:
        advice = "give the arguments that made it, or another -o"
        raise InvalidInput(f"cannot resume: {error.message}; {advice}", file=path) from None
    except OSError as error:
        raise file_error(error, path) from None


def _append(stored: _Stored, lines: Iterator[bytes]) -> None:
    if stored.count and _content(next(lines)) != _content(stored.last):
        raise OtherBatch("its last line is not what these arguments write")
    first = next(lines, b"")
    if not first.startswith(stored.torn):
        raise OtherBatch("it does not end with a record")
    if first:
        with open(stored.path, "ab") as file:
            for line in chain([first[len(stored.torn) :]], lines):
                file.write(line)
                file.flush()
            os.fsync(file.fileno())


def _content(line: bytes) -> object:
    """A line but for how its origin is spelt, which the batch has already compared."""
    data = from_json(decoded(line))
    return {**data, "origin": "origin" in data}
