"""An archive file: dated records, one a line, that are only ever added to and do not repeat."""

from __future__ import annotations

import datetime as dt
import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from fastzip.errors import InvalidInput
from fastzip.export.files import replacing, sole_writer
from fastzip.games import load_game
from fastzip.reading.literals import from_json
from fastzip.reading.text import MAX_BYTES, TOO_BIG, StrPath, decoded, file_error
from fastzip.record import Record

_DAYS_APART = 31

_RECENT_DAYS = 7
_MEND_IT = (
    "only a sound archive of dailies can be extended: restore this line from a copy, or delete it "
    "and the rest of its day, which `daily --from` that day then makes anew"
)


class Likeness(NamedTuple):
    """What a player would recognise of a puzzle."""

    puzzle: bytes
    layout: tuple[str, bytes] | None  # only where the style drew it


def likeness_of(record: Record) -> Likeness:
    game = load_game(record.puzzle.game)
    puzzle = game.fingerprint(record.puzzle)
    if not (record.origin and record.origin.options.get("style")):
        return Likeness(puzzle, None)
    return Likeness(puzzle, (game.name, game.counter.canonical_layout(record.puzzle) or puzzle))


class Variety:
    """The puzzles and layouts of an archive."""

    def __init__(self) -> None:
        self._puzzles: set[bytes] = set()
        self._days: dict[tuple[str, bytes], list[dt.date]] = {}

    def add(self, day: dt.date, likeness: Likeness) -> None:
        self._puzzles.add(likeness.puzzle)
        if likeness.layout:
            self._days.setdefault(likeness.layout, []).append(day)

    def repeats(self, day: dt.date, likeness: Likeness) -> bool:
        """Whether the puzzle is there at all, or its layout within a month of this day."""
        others = self._days.get(likeness.layout, ()) if likeness.layout else ()
        is_recent = any(abs(day - other).days <= _DAYS_APART for other in others)
        return is_recent or likeness.puzzle in self._puzzles


class Archive:
    """The stored lines, byte for byte, and the whole days that wait to join them.

    Saving replaces the file in one step, so whatever stops a run, it holds whole days only.
    """

    def __init__(self, path: StrPath) -> None:
        self.path = path
        self._lines: list[tuple[dt.date, bytes]] = []
        self._new: list[tuple[dt.date, bytes]] = []
        self.recent: dict[dt.date, list[Record]] = {}  # the last week, to notice a change
        self.variety = Variety()
        self.days: dict[dt.date, set[tuple[str, str | None]]] = {}  # each day's games and slots
        if os.path.exists(path):
            self._load()

    def add(self, day: dt.date, lines: list[str]) -> None:
        """Add a whole day, later than any added before."""
        self._new.append((day, "".join(lines).encode()))

    def save(self) -> None:
        if not self._new:
            return
        waiting = deque(self._new)
        merged = []
        for stored in self._lines:
            while waiting and waiting[0][0] < stored[0]:
                merged.append(waiting.popleft())
            merged.append(stored)
        merged.extend(waiting)
        with replacing(self.path) as file:
            file.writelines(line for _, line in merged)
        self._lines, self._new = merged, []

    def _load(self) -> None:
        name, number = os.fspath(self.path), 0
        try:
            with open(self.path, "rb") as file:
                while line := file.readline(MAX_BYTES + 3):
                    number += 1
                    self._keep(line)
        except InvalidInput as error:
            message = f"{error.message}; {_MEND_IT}"
            raise InvalidInput(message, file=name, line=number, field=error.field) from None
        except OSError as error:
            raise file_error(error, name) from None

    def _keep(self, line: bytes) -> None:
        if len(line) > MAX_BYTES + 2:
            raise InvalidInput(TOO_BIG)
        if b"\0" in line:
            raise InvalidInput("not UTF-8 text")
        day = dt.date.min
        if text := decoded(line).strip():
            record = Record.from_dict(from_json(text))
            if record.date is None:
                raise InvalidInput("the record has no date")
            day = record.date
            self._remember(day, record)
        self._lines.append((day, line if line.endswith(b"\n") else line + b"\n"))

    def _remember(self, day: dt.date, record: Record) -> None:
        self.days.setdefault(day, set()).add((record.puzzle.game, record.slot))
        self.variety.add(day, likeness_of(record))
        self.recent.setdefault(day, []).append(record)
        if len(self.recent) > _RECENT_DAYS:
            del self.recent[min(self.recent)]


@contextmanager
def locked_archive(path: StrPath) -> Iterator[Archive]:
    """The archive, for this run alone."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise InvalidInput("an archive must be an ordinary file", file=os.fspath(path))
    with sole_writer(path):
        yield Archive(path)
