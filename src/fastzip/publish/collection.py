"""The dated puzzles of some archives, as the site and the server offer them."""

from __future__ import annotations

import datetime as dt
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import IO, Any, NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.model.looks import Look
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

    def title(self, look: Look) -> str:
        return look.tabs.get(self.id) or load_game(self.record.puzzle.game).title_in(look)

    def telling_slot(self, day: Sequence[Daily], look: Look) -> str | None:
        """The slot, where it is needed to tell this from the day's other puzzles."""
        slot, title = self.record.slot, self.title(look)
        is_shared = any(other.id != self.id and other.title(look) == title for other in day)
        return slot if is_shared and slot != "daily" else None

    def name(self, day: Sequence[Daily], look: Look) -> str:
        """Such as "Queens", or "Zip, small" on a day with several."""
        return ", ".join(filter(None, (self.title(look), self.telling_slot(day, look))))

    def proof(self, budget: Budget) -> Proof:
        return proved(self.record, f"the puzzle {brief(self.id)} of {self.day}", budget)


Collection = dict[dt.date, list[Daily]]


def read_collection(archives: Archives) -> Collection:
    """Every day of the archives, in order."""
    return collected(record for each in listed(archives) for record in dated_records(each))


def listed(archives: Archives) -> list[StrPath]:
    is_one = isinstance(archives, str) or not isinstance(archives, Iterable)
    return [archives] if is_one else list(archives)  # type: ignore[list-item, arg-type]


def dated_records(
    archive: StrPath, skip: Callable[[InvalidInput], None] | None = None
) -> Iterable[Record]:
    """An archive's records. A bad one is raised, or else passed to `skip`."""
    source: StrPath | IO[Any] = sys.stdin.buffer if archive == "-" else archive
    for file, line, record in entries(source):
        if isinstance(record, Record) and record.date is None:
            message = "the record has no date; `fastzip daily` writes archives"
            record = InvalidInput(message, file=file, line=line)
        if isinstance(record, Record):
            yield record
        elif skip:
            skip(record)
        else:
            raise record


def collected(records: Iterable[Record]) -> Collection:
    days: Collection = {}
    for record in records:
        assert record.date
        day = days.setdefault(record.date, [])
        if all(other.record.puzzle != record.puzzle for other in day):
            day.append(Daily(record.date, _free_id(record, day), record))
    if not days:
        raise InvalidInput("no archive was given")
    return dict(sorted(days.items()))


def games_in(days: Collection) -> set[str]:
    return {daily.record.puzzle.game for dailies in days.values() for daily in dailies}


def begins(day: dt.date) -> dt.datetime:
    """When a day begins somewhere on Earth, in UTC."""
    return dt.datetime.combine(day, dt.time()) - _EARLIEST


def ends(day: dt.date) -> dt.datetime:
    """When a day has ended everywhere, in UTC."""
    return dt.datetime.combine(day, dt.time()) + dt.timedelta(days=1) - _LATEST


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
