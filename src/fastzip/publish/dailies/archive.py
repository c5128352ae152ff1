"""An archive file: dated records, one a line, that do not repeat and change only when told."""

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
_MEND_IT = "restore this line from a copy, or delete it and fill its hole with --replace DATE/SLOT"


class _Line(NamedTuple):
    day: dt.date
    text: bytes
    place: tuple[str, str | None] | None = None  # its game and slot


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
        self.puzzles: set[bytes] = set()
        self._days: dict[tuple[str, bytes], list[dt.date]] = {}

    def add(self, day: dt.date, likeness: Likeness) -> None:
        self.puzzles.add(likeness.puzzle)
        if likeness.layout:
            self._days.setdefault(likeness.layout, []).append(day)

    def repeats(self, day: dt.date, likeness: Likeness) -> bool:
        """Whether the puzzle is there at all, or its layout within a month of this day."""
        others = self._days.get(likeness.layout, ()) if likeness.layout else ()
        is_recent = any(abs(day - other).days <= _DAYS_APART for other in others)
        return is_recent or likeness.puzzle in self.puzzles


class Archive:
    """The stored lines, byte for byte, and the whole days that wait to join them.

    Saving replaces the file in one step, so whatever stops a run, it holds whole days only.
    """

    def __init__(self, path: StrPath) -> None:
        self.path = path
        self._lines: list[_Line] = []
        self._new: list[_Line] = []
        self._is_changed = False
        self.recent: dict[dt.date, list[Record]] = {}  # the last week, to notice a change
        self.variety = Variety()
        self.days: dict[dt.date, set[tuple[str, str | None]]] = {}  # each day's games and slots
        if os.path.exists(path):
            self._load()

    @property
    def slots(self) -> dict[int, set[str]]:
        return {day.toordinal(): {slot or "" for _, slot in own} for day, own in self.days.items()}

    def add(self, day: dt.date, lines: list[str]) -> None:
        """Add a whole day, later than any added before."""
        self._new.append(_Line(day, "".join(lines).encode()))

    def line_for(self, day: dt.date, game: str, slot: str) -> int | None:
        """Which line fills a slot. Its game may differ, unless games share that slot's name."""
        own = {
            line.place[0]: number
            for number, line in enumerate(self._lines)
            if line.day == day and line.place and line.place[1] == slot
        }
        is_shared = any(sum(slot == s for _, s in places) > 1 for places in self.days.values())
        return own.get(game, None if is_shared else min(own.values(), default=None))

    def record_at(self, number: int) -> Record:
        return Record.from_dict(from_json(decoded(self._lines[number].text).strip()))

    def put(self, day: dt.date, game: str, slot: str, text: str, later_slots: list[str]) -> None:
        """Write over a slot's line, or into its hole, which is before the day's later slots."""
        line = _Line(day, text.encode(), (game, slot))
        if (number := self.line_for(day, game, slot)) is not None:
            self._lines[number] = line
        else:
            later = (
                number
                for number, (other, _, place) in enumerate(self._lines)
                if other > day or (other == day and place and place[1] in later_slots)
            )
            self._lines.insert(next(later, len(self._lines)), line)
        self.days.setdefault(day, set()).add((game, slot))
        self._is_changed = True

    def save(self) -> None:
        if not (self._new or self._is_changed):
            return
        waiting = deque(self._new)
        merged = []
        for stored in self._lines:
            while waiting and waiting[0].day < stored.day:
                merged.append(waiting.popleft())
            merged.append(stored)
        merged.extend(waiting)
        with replacing(self.path) as file:
            file.writelines(line.text for line in merged)
        self._lines, self._new, self._is_changed = merged, [], False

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
        day, place = dt.date.min, None
        if text := decoded(line).strip():
            record = Record.from_dict(from_json(text))
            if record.date is None:
                raise InvalidInput("the record has no date")
            day, place = record.date, (record.puzzle.game, record.slot)
            self._remember(day, record)
        self._lines.append(_Line(day, line if line.endswith(b"\n") else line + b"\n", place))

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
