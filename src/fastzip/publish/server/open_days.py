"""The archives as the server offers them at this moment."""

from __future__ import annotations

import datetime as dt
import logging
import os
from collections.abc import Callable
from functools import lru_cache
from threading import Lock

from fastzip.errors import GaveUp, InvalidInput, PuzzleError, VerificationFailed, brief
from fastzip.language import date_text, say
from fastzip.model.budget import Budget
from fastzip.publish.rechecking import ProvedPuzzle
from fastzip.publish.website import collection
from fastzip.publish.website.collection import Archives, Collection, Daily
from fastzip.publish.website.play import key_of
from fastzip.reading.text import StrPath
from fastzip.record import Record, read_date

Clock = Callable[[], dt.datetime]

TIMEOUT = 10
_LOG = logging.getLogger("fastzip")


class Absent(PuzzleError):
    """There is no such thing, or not yet."""


class Replaced(PuzzleError):
    """Another puzzle now stands where a request expected its own."""


class _Archive:
    """A file's good records, read again whenever it changes."""

    def __init__(self, path: StrPath) -> None:
        self._path = path
        self._stamp = self._current_stamp()
        self.records = self._read()

    def refresh(self) -> bool:
        """Whether it changed. A file that has gone or cannot be read keeps its last records."""
        if (stamp := self._current_stamp()) in (self._stamp, None):
            return False
        self._stamp = stamp
        try:
            self.records = self._read()
        except InvalidInput as error:
            _LOG.error("%s", error)
        return True

    def _read(self) -> list[Record | None]:
        faults: list[InvalidInput] = []
        records = list(collection.dated_records(self._path, faults.append))
        if not any(records):
            raise faults[0] if faults else InvalidInput("it is empty", file=str(self._path))
        for fault in faults:
            _LOG.error("%s", fault)
        return records

    def _current_stamp(self) -> tuple[int, int, int] | None:
        """None for a pipe, which can be read only once."""
        if not isinstance(self._path, str | os.PathLike) or not os.path.isfile(self._path):
            return None
        try:
            found = os.stat(self._path)
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns, found.st_size


class OpenDays:
    """A day that has not begun anywhere is not open, nor is a puzzle that fails its check."""

    def __init__(self, archives: Archives, now: Clock, preview: dt.date | None = None) -> None:
        self._archives = list(map(_Archive, collection.listed(archives)))
        self._now, self._preview = now, preview
        self._lock = Lock()
        self._days = self._collected()
        self._checked = lru_cache(maxsize=1024)(self._check)

    def days(self) -> Collection:
        with self._lock:
            if [archive for archive in self._archives if archive.refresh()]:
                self._days = self._collected()
            return self._days

    def in_play(self) -> dt.date:
        return self._preview or collection.first_day_in_play(self._now())

    def last_open(self) -> dt.date:
        return self._preview or collection.last_day_begun(self._now())

    def begun(self) -> list[dt.date]:
        last = self.last_open()
        return [day for day in self.days() if day <= last]

    def ended(self) -> Collection:
        first = self.in_play()
        return {day: dailies for day, dailies in self.days().items() if day < first}

    def day(self, date: str) -> list[Daily]:
        day = read_date("date", date)
        if day > self.last_open():
            opening = _at(collection.begins(day))
            raise Absent(say("This day opens at {time} UTC on {date}.", **opening))
        if not (dailies := self.days().get(day)):
            raise Absent(say("There are no puzzles for this day."))
        return dailies

    def sound(self, date: str) -> list[Daily]:
        return list(filter(self._is_sound, self.day(date)))

    def daily(self, date: str, puzzle: str, key: str | None = None) -> Daily:
        for daily in self.day(date):
            if daily.id == puzzle:
                if key not in (None, key_of(daily.record)):
                    raise Replaced(
                        f"{puzzle} of {date} is not the puzzle with the key {brief(key)}"
                    )
                return daily
        raise Absent(say("This day has no puzzle {name}.", name=brief(puzzle)))

    def answered(self, date: str, puzzle: str) -> Daily:
        """A puzzle whose answer may be published."""
        day = read_date("date", date)
        if self.in_play() <= day < dt.date.max - dt.timedelta(days=1):
            opening = _at(collection.ends(day))
            raise Absent(say("This day's answers open at {time} UTC on {date}.", **opening))
        return self.daily(date, puzzle)

    def proof(self, daily: Daily) -> ProvedPuzzle:
        checked = self._checked(daily)
        if isinstance(checked, str):
            raise VerificationFailed(checked)
        return checked

    def _collected(self) -> Collection:
        return collection.collected(each.records for each in self._archives)

    def _is_sound(self, daily: Daily) -> bool:
        try:
            return isinstance(self._checked(daily), ProvedPuzzle)
        except GaveUp:
            return False

    def _check(self, daily: Daily) -> ProvedPuzzle | str:
        """A failure is remembered too, but not a timeout, which a busy moment can cause."""
        try:
            return daily.proof(Budget(TIMEOUT))
        except VerificationFailed as error:
            _LOG.error("%s", error)
            return str(error)


def _at(moment: dt.datetime) -> dict[str, str]:
    return {"time": f"{moment:%H:%M}", "date": date_text(moment.date())}
