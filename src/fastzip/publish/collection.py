"""The dated puzzles of some archives, as the site and the server offer them."""

from __future__ import annotations

import datetime as dt
import re
import sys
from collections.abc import Iterable
from typing import IO, Any, NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.publish.proofs import Proof, proved
from fastzip.reading.files import entries
from fastzip.reading.text import StrPath
from fastzip.record import Record

Archives = StrPath | Iterable[StrPath]

# A date begins first at UTC+14 and ends last at UTC-12.
_EARLIEST, _LATEST = dt.timedelta(hours=14), dt.timedelta(hours=-12)


class Daily(NamedTuple):
    """One slot of one day. `id` is safe in a URL and as a file name."""

    day: dt.date
    id: str
    record: Record

    @property
    def title(self) -> str:
        return load_game(self.record.puzzle.game).title

    @property
    def name(self) -> str:
        """Such as "Zip, small"."""
        slot = self.record.slot
        return f"{self.title}, {slot}" if slot and slot != "daily" else self.title

    def proof(self, budget: Budget) -> Proof:
        return proved(self.record, f"the puzzle {brief(self.name)} of {self.day}", budget)


Collection = dict[dt.date, list[Daily]]


def read_collection(archives: Archives) -> Collection:
    """Every day of the archives, in order."""
    days: Collection = {}
    for archive in (
        [archives] if isinstance(archives, str) or not isinstance(archives, Iterable) else archives
    ):
        source: StrPath | IO[Any] = sys.stdin.buffer if archive == "-" else archive
        for file, line, record in entries(source):
            if isinstance(record, InvalidInput):
                raise record
            if record.date is None:
                message = "the record has no date; `fastzip daily` writes archives"
                raise InvalidInput(message, file=file, line=line)
            day = days.setdefault(record.date, [])
            if all(other.record.puzzle != record.puzzle for other in day):
                day.append(Daily(record.date, _free_id(record, day), record))
    if not days:
        raise InvalidInput("no archive was given")
    return dict(sorted(days.items()))


def last_day_begun(now: dt.datetime) -> dt.date:
    """The latest date that it is anywhere on Earth."""
    return (now.astimezone(dt.UTC) + _EARLIEST).date()


def first_day_in_play(now: dt.datetime) -> dt.date:
    """The earliest date that it is anywhere on Earth."""
    return (now.astimezone(dt.UTC) + _LATEST).date()


def _free_id(record: Record, day: list[Daily]) -> str:
    slot = re.sub(r"[^a-z0-9]+", "-", (record.slot or "").lower())[:40].strip("-")
    stem = name = f"{record.puzzle.game}-{slot or 'daily'}"
    taken = {other.id for other in day}
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name
