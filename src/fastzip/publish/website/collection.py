"""The dated puzzles of some archives, as the site and the server offer them."""

from __future__ import annotations

import datetime as dt
import re
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import IO, Any, NamedTuple

from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput, brief
from fastzip.games import load_game
from fastzip.language import later, say
from fastzip.model.budget import Budget
from fastzip.model.looks import Look
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.reading.files import archive_entries
from fastzip.reading.text import StrPath
from fastzip.record import Record

Archives = StrPath | Iterable[StrPath]

# A date begins first at UTC+14 and ends last at UTC-12.
_EARLIEST, _LATEST = dt.timedelta(hours=14), dt.timedelta(hours=-12)
_LONGEST_GAP = 31  # days that one damaged line is taken to have swallowed
_BUILT_IN_SLOTS = (later("small"), later("medium"), later("large"), later("case"))


class Daily(NamedTuple):
    """One slot of one day. `id` is safe in a URL and as a file name."""

    day: dt.date
    id: str
    record: Record

    def title(self, look: Look) -> str:
        game = load_game(self.record.puzzle.game)
        return look.tabs.get(self.id) or game.title_in(look_for(look, [self.record]))

    def telling_slot(self, day: Sequence[Daily], look: Look) -> str | None:
        """The slot, where it is needed to tell this from the day's other puzzles."""
        slot, title = self.record.slot, self.title(look)
        is_shared = any(other.id != self.id and other.title(look) == title for other in day)
        if not is_shared or slot == "daily":
            return None
        return say(slot) if slot in _BUILT_IN_SLOTS else slot

    def name(self, day: Sequence[Daily], look: Look) -> str:
        """Such as "Queens", or "Zip, small" on a day with several."""
        return ", ".join(filter(None, (self.title(look), self.telling_slot(day, look))))

    def proof(self, budget: Budget) -> ProvedPuzzle:
        return proved(self.record, f"the puzzle {brief(self.id)} of {self.day}", budget)


Collection = dict[dt.date, list[Daily]]


def read_collection(archives: Archives) -> Collection:
    """Every day of the archives, in order."""
    return collected(list(dated_records(each)) for each in listed(archives))


def listed(archives: Archives) -> list[StrPath]:
    is_one = isinstance(archives, str) or not isinstance(archives, Iterable)
    return [archives] if is_one else list(archives)  # type: ignore[list-item, arg-type]


def dated_records(
    archive: StrPath, skip: Callable[[InvalidInput], None] | None = None
) -> Iterator[Record | None]:
    """An archive's records. A bad one is raised, or else passed to `skip` and given as None."""
    source: StrPath | IO[Any] = sys.stdin.buffer if archive == "-" else archive
    for file, line, record in archive_entries(source):
        if isinstance(record, Record) and record.date is None:
            message = "the record has no date; `fastzip daily` writes archives"
            record = InvalidInput(message, file=file, line=line)
        if isinstance(record, Record):
            yield record
        elif skip:
            skip(record)
            yield None
        else:
            raise record


def collected(archives: Iterable[Sequence[Record | None]]) -> Collection:
    """A damaged line, None, keeps the id that it had, so that no other puzzle's id shifts."""
    days: Collection = {}
    taken: set[tuple[dt.date, str]] = set()

    def free_id(day: dt.date, stem: str) -> str:
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if (day, name) not in taken)
        taken.add((day, name))
        return name

    for records in archives:
        lost = _lost_places(records)
        for line, record in enumerate(records):
            if record is None:
                for place in lost[line]:
                    free_id(*place)
                continue
            day, stem = _place_of(record)
            if all(other.record.puzzle != record.puzzle for other in days.setdefault(day, [])):
                days[day].append(Daily(day, free_id(day, stem), record))
    if not days:
        raise InvalidInput("there is no dated puzzle: no archive was given, or it is empty")
    return dict(sorted(days.items()))


def records_in(days: Collection) -> list[Record]:
    return [daily.record for dailies in days.values() for daily in dailies]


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


def _place_of(record: Record) -> tuple[dt.date, str]:
    """A record's day, and its id if it is that day's first of its game and slot."""
    assert record.date
    slot = re.sub(r"[^a-z0-9]+", "-", (record.slot or "").lower())[:40].strip("-")
    return record.date, f"{record.puzzle.game}-{slot or 'daily'}"


def _lost_places(records: Sequence[Record | None]) -> dict[int, list[tuple[dt.date, str]]]:
    """What each damaged line held: all that the days round it lack of the archive's usual slots."""
    if all(records):
        return {}
    places = {line: _place_of(record) for line, record in enumerate(records) if record}
    held, usual, lines = Counter(places.values()), Counter[str](), list(places)
    for (_, stem), times in held.items():
        usual[stem] = max(usual[stem], times)
    lost = {}
    for line in (line for line, record in enumerate(records) if record is None):
        after = bisect(lines, line)
        before = [places[each][0].toordinal() for each in lines[max(0, after - 1) : after]]
        later = [places[each][0].toordinal() for each in lines[after : after + 1]]
        between = (
            range(before[0], min(later[0], before[0] + _LONGEST_GAP)) if before and later else ()
        )
        beyond = [*(n + 1 for n in before), *(n - 1 for n in later)]
        for ordinals in ({*before, *between, *later}, beyond):
            days = [dt.date.fromordinal(n) for n in ordinals if 0 < n <= dt.date.max.toordinal()]
            lost[line] = [
                (day, stem) for day in days for stem in usual if held[day, stem] < usual[stem]
            ]
            if lost[line]:
                break
        held.update(lost[line])
    return lost
