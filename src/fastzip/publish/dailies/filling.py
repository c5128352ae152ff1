"""Filling an archive from a schedule."""

from __future__ import annotations

import dataclasses
import datetime as dt
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from shlex import quote
from time import monotonic
from typing import TYPE_CHECKING

from fastzip.batch.workers import Workers
from fastzip.errors import GenerationFailed, InvalidInput, TimedOut, VerificationFailed, brief
from fastzip.export.records import line_of
from fastzip.language import Language
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel
from fastzip.model.phrases import counted, listing, short_listing
from fastzip.model.seeds import derived_seed, seed_text
from fastzip.publish.dailies.archive import Archive, Likeness, likeness_of, locked_archive
from fastzip.publish.dailies.holes import scheduled_holes
from fastzip.publish.dailies.schedules import Entry, Schedule, read_schedule
from fastzip.publish.dailies.verification import faults_of
from fastzip.reading.literals import from_json
from fastzip.reading.text import StrPath, checked_path
from fastzip.record import Record, read_date

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CHANGED = (
    "The schedule or seed differs from that of the last stored days; it applies to new days only."
)
# Seeds tried for one slot: a generator's attempts are bounded, so one seed can be unlucky.
_TRIES = 4
# Puzzles made for one slot, before one that repeats is let stand.
_ROUNDS = 25
_SAVE_SECONDS = 1.0
_USUAL_DAYS, _MAX_DAYS = 365, 100_000

_Place = tuple[dt.date, Entry]


@dataclasses.dataclass(frozen=True, slots=True)
class DailyReport:
    """What `daily` gives.

    Attributes:
        days_added, puzzles_added, days_kept: What the run added, and what it found stored.
        notices: Sentences for the publisher.
        replaced, holes: The places that got a new puzzle, and those that lack one, as DATE/SLOT.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> report.notices
        ()
    """

    days_added: int
    puzzles_added: int
    days_kept: int
    notices: tuple[str, ...] = ()
    replaced: tuple[str, ...] = ()
    holes: tuple[str, ...] = ()


def daily(
    schedule: StrPath,
    archive: StrPath,
    *,
    start: dt.date | str | None = None,
    days: int | None = None,
    seed: str | int | None = None,
    replace: Iterable[dt.date | str] | dt.date | str = (),
    language: Language = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DailyReport:
    """Add the days that an archive lacks. A stored puzzle changes only if `replace` names it.

    Args:
        schedule: A built-in name or a TOML file.
        archive: The file to make or extend.
        start, days: The first day (today), and how many (365; with `replace` alone, none).
        seed: A secret with which any run makes the same days. Without one they are drawn afresh.
        replace: Each "DATE" or "DATE/SLOT" that is to get new puzzles, be it filled or a hole.
        language: That of the names in new puzzles, in place of the schedule's.
        jobs, executor: Worker processes (None: one a core), or an executor in their place.
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.
        progress: Called with the puzzles made and the puzzles to make.

    Raises:
        InvalidInput: The archive is damaged, locked or another schedule's.
        GenerationFailed, GaveUp, VerificationFailed: The whole days made until then are kept.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> report.days_added
        2
    """
    is_one = isinstance(replace, str) or not isinstance(replace, Iterable)
    named = fields.items("replace", [replace] if is_one else list(replace))  # type: ignore[arg-type]
    span = [] if named and start is None and days is None else _span(start, days)
    secret = seed_text(seed)
    if not secret:
        raise InvalidInput("is empty, so it would keep nothing secret", field="seed")
    workers = Workers(jobs, executor, timeout, cancel)
    with locked_archive(checked_path("archive", archive)) as stored:
        plan = read_schedule(schedule, language)
        for checked in (span, list(stored.days) if named else []):
            _check_is_its_archive(stored, plan, checked, os.fspath(schedule))
        places = {
            f"{day}/{entry.slot}": (day, entry)
            for name in named
            for day, entry in _places(stored, plan, name)
        }
        is_changed = _has_changed(stored, plan, None if seed is None else secret)
        kept = len(stored.days)
        _replace(stored, plan, list(places.values()), secret, workers)
        missing = [day for day in span if day not in stored.days and plan.on(day)]
        holes = [
            f"{day}/{slot}"
            for day, slot in scheduled_holes(stored.slots, plan)
            if day in stored.days or not (span and span[0] <= day <= span[-1])
        ]
        added = _extend(stored, plan, missing, secret, workers, progress)
    notices = [_CHANGED] * is_changed
    if holes:
        notices.append(
            f"The archive has {counted(len(holes), 'hole')}: {short_listing(holes, 6, 'more')}. "
            f"To fill one, add --replace {quote(holes[0])}"
        )
    if span and stored.days and not (missing or places) and max(stored.days) < dt.date.max:
        notices.append(
            f"The archive already has the days from {span[0]} to {span[-1]}. To add more, use "
            f"--from {max(stored.days) + dt.timedelta(1)} --days N"
        )
    return DailyReport(len(missing), added, kept, tuple(notices), tuple(places), tuple(holes))


def _places(archive: Archive, plan: Schedule, name: object) -> list[_Place]:
    """What "DATE" or "DATE/SLOT" names."""
    date, has_slot, slot = name.partition("/") if isinstance(name, str) else (name, "", "")
    day, days = read_date("replace", date), archive.days
    entries = [entry for entry in plan.on(day) if not has_slot or entry.slot == slot]
    # A line that was lost at either end took its day with it.
    if not days or (min(days) - day).days > 7 or (day - max(days)).days > 7:
        stored = f"the days from {min(days)} to {max(days)}" if days else "no days"
        problem = f"the archive has {stored}, and so not {day}"
    elif not entries:
        slots = listing(brief(entry.slot) for entry in plan.on(day)) or "no puzzle"
        problem = f"on {day} the schedule has {slots}" + f", not {brief(slot)}" * bool(has_slot)
    elif not has_slot and (left := {s for _, s in days.get(day, ())} - {e.slot for e in entries}):
        problem = f"{day} holds {listing(sorted(map(brief, left)))}, which the schedule cannot make"
        problem += "; name each slot, as DATE/SLOT"
    else:
        return [(day, entry) for entry in entries]
    raise InvalidInput(problem, field="replace")


def _replace(
    archive: Archive, plan: Schedule, places: list[_Place], secret: str, workers: Workers
) -> None:
    """All or none. The day's own seeds would bring back the puzzle that was to go."""
    for day, entry in places:
        game, slots = entry.request.game.name, [each.slot for each in plan.on(day)]
        own = seed_text(None)  # nothing is known of what a hole held
        if (number := archive.line_for(day, game, entry.slot)) is not None:
            own = derived_seed(secret, likeness_of(archive.record_at(number)).puzzle.hex())
        job = partial(_checked_line, own)
        (first,) = workers.map(job, [(day, entry, 0)], lambda: 1)
        line = _varied(archive, job, workers, (day, entry), first, must=True)
        archive.put(day, game, entry.slot, line, slots[slots.index(entry.slot) + 1 :])
    archive.save()


def _varied(
    archive: Archive,
    job: Callable[[tuple[dt.date, Entry, int], Budget], tuple[str, Likeness]],
    workers: Workers,
    place: _Place,
    made: tuple[str, Likeness],
    *,
    must: bool = False,
) -> str:
    """The line that was made, or another if it repeats. If it `must`, its puzzle is new."""
    day, entry = place
    for again in range(1, _ROUNDS):
        if not archive.variety.repeats(day, made[1]):
            break
        (made,) = workers.map(job, [(day, entry, again)], lambda: 1)
    if must and made[1].puzzle in archive.variety.puzzles:
        raise GenerationFailed(f"{day} {brief(entry.slot)}: found no puzzle that the archive lacks")
    archive.variety.add(day, made[1])
    return made[0]


def _span(start: dt.date | str | None, days: int | None) -> list[dt.date]:
    first = dt.date.today() if start is None else read_date("start", start)
    most = min(_MAX_DAYS, (dt.date.max - first).days + 1)
    count = fields.whole("days", _USUAL_DAYS if days is None else days, 1, most)
    return [first + dt.timedelta(n) for n in range(count)]


def _check_is_its_archive(archive: Archive, plan: Schedule, span: list[dt.date], name: str) -> None:
    """Days that another schedule filled would be taken for done, and nothing added to them."""
    slots = {
        day: {(entry.request.game.name, entry.slot) for entry in plan.on(day)}
        for day in span
        if day in archive.days and plan.on(day)
    }
    if slots and all(archive.days[day].isdisjoint(own) for day, own in slots.items()):
        first, last = min(slots), max(archive.days)
        held = listing(sorted(f"{game} {brief(slot)}" for game, slot in archive.days[first]))
        raise InvalidInput(
            f"{first} holds {held}, and nothing of the schedule {name}; give that an archive of "
            f"its own (site and serve take several), or begin it after {last} with --from",
            file=os.fspath(archive.path),
        )


def _extend(
    archive: Archive,
    plan: Schedule,
    missing: list[dt.date],
    secret: str,
    workers: Workers,
    progress: Callable[[int, int], None] | None,
) -> int:
    slots = [(day, entry, 0) for day in missing for entry in plan.on(day)]
    made = 0
    save_at = monotonic() + _SAVE_SECONDS
    job = partial(_checked_line, secret)
    try:
        with closing(workers.map(job, slots, lambda: len(slots) - made)) as lines:
            for day in missing:
                day_lines = [
                    _varied(archive, job, workers, (day, e), next(lines)) for e in plan.on(day)
                ]
                archive.add(day, day_lines)
                made += len(day_lines)
                if progress:
                    progress(made, len(slots))
                if (now := monotonic()) >= save_at:
                    archive.save()
                    # Saving rewrites the file, so a large one is saved less often.
                    save_at = monotonic() + max(_SAVE_SECONDS, 20 * (monotonic() - now))
    finally:
        archive.save()
    return made


def _checked_line(
    secret: str, slot: tuple[dt.date, Entry, int], budget: Budget
) -> tuple[str, Likeness]:
    """One daily's line, after it has been read back and checked as a stranger's would be."""
    day, entry, again = slot
    seeds = list(_seeds(secret, day, entry, range(again * _TRIES, (again + 1) * _TRIES)))
    place = f"{day} {brief(entry.slot)}"
    try:
        made = _first_that_works(seeds, entry, budget)
        line = line_of(record := dataclasses.replace(made, date=day, slot=entry.slot))
        reread = Record.from_dict(from_json(line))
        faults = (
            faults_of(reread, budget) if reread == record else ["it does not read back the same"]
        )
    except GenerationFailed as failure:
        raise GenerationFailed(f"{place}: {failure}") from None
    except TimedOut as error:
        raise error.making(f"{place} ({entry.request.description})") from None
    if faults:
        raise VerificationFailed(f"{place} failed its second check: {faults[0]}")
    return line, likeness_of(record)


def _first_that_works(seeds: list[str], entry: Entry, budget: Budget) -> Record:
    *first, last = seeds
    for seed in first:
        with suppress(GenerationFailed):
            return entry.request.record(seed, budget)
    return entry.request.record(last, budget)


def _seeds(secret: str, day: dt.date, entry: Entry, attempts: range) -> Iterator[str]:
    for attempt in attempts:
        yield derived_seed(
            secret, json.dumps([entry.request.game.name, str(day), entry.slot, attempt])
        )


def _has_changed(archive: Archive, plan: Schedule, secret: str | None) -> bool:
    """A hole is no change, and nor is a replaced puzzle, whose seed is its own."""
    holes = set(scheduled_holes(archive.slots, plan))
    seeded = []
    for day, records in archive.recent.items():
        entries = {entry.slot: entry for entry in plan.on(day) if (day, entry.slot) not in holes}
        if entries.keys() != {record.slot for record in records}:
            return True
        for record in records:
            entry = entries[record.slot or ""]
            if record.origin and not entry.request.is_that_of(record.origin):
                return True
            if record.origin and secret:
                seeds = _seeds(secret, day, entry, range(_ROUNDS * _TRIES))
                seeded.append(record.origin.seed in seeds)
    return bool(seeded) and not any(seeded)
