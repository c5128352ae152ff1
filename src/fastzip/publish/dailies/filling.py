"""Filling an archive from a schedule."""

from __future__ import annotations

import datetime as dt
import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from fastzip.batch.workers import Workers
from fastzip.errors import GenerationFailed, InvalidInput, TimedOut, VerificationFailed, brief
from fastzip.export.records import line_of
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel
from fastzip.model.phrases import listing
from fastzip.model.seeds import derived_seed, seed_text
from fastzip.publish.dailies.archive import Archive, Likeness, likeness_of, locked_archive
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
_MAX_DAYS = 100_000


@dataclass(frozen=True, slots=True)
class DailyReport:
    """What `daily` gives.

    Attributes:
        days_added, puzzles_added, days_kept: What the run added, and what it found stored.
        notices: Sentences for the publisher.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> report.notices
        ()
    """

    days_added: int
    puzzles_added: int
    days_kept: int
    notices: tuple[str, ...] = ()


def daily(
    schedule: StrPath,
    archive: StrPath,
    *,
    start: dt.date | str | None = None,
    days: int = 365,
    seed: str | int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DailyReport:
    """Add the days that an archive lacks, and change no stored one.

    Args:
        schedule: A built-in name or a TOML file.
        archive: The file to make or extend.
        start, days: The first day (today), and how many.
        seed: A secret with which any run makes the same days. Without one they are drawn afresh.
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
    span = _span(start, days)
    secret = seed_text(seed)
    if not secret:
        raise InvalidInput("is empty, so it would keep nothing secret", field="seed")
    workers = Workers(jobs, executor, timeout, cancel)
    with locked_archive(checked_path("archive", archive)) as stored:
        plan = read_schedule(schedule)
        _check_is_its_archive(stored, plan, span, os.fspath(schedule))
        notices = [_CHANGED] * _has_changed(stored, plan, None if seed is None else secret)
        missing = [day for day in span if day not in stored.days and plan.on(day)]
        added = _extend(stored, plan, missing, secret, workers, progress)
        return DailyReport(len(missing), added, len(stored.days), tuple(notices))


def _span(start: dt.date | str | None, days: int) -> list[dt.date]:
    first = dt.date.today() if start is None else read_date("start", start)
    most = min(_MAX_DAYS, (dt.date.max - first).days + 1)
    return [first + dt.timedelta(n) for n in range(fields.whole("days", days, 1, most))]


def _check_is_its_archive(archive: Archive, plan: Schedule, span: list[dt.date], name: str) -> None:
    """Days that another schedule filled would be taken for done, and nothing added to them."""
    slots = {
        day: {(entry.request.game.name, entry.slot) for entry in plan.on(day)}
        for day in span
        if day in archive.days and plan.on(day)
    }
    if slots and all(archive.days[day].isdisjoint(own) for day, own in slots.items()):
        first, last = min(slots), max(slots)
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

    def varied(day: dt.date, entry: Entry, line: str, likeness: Likeness) -> str:
        for again in range(1, _ROUNDS):
            if not archive.variety.repeats(day, likeness):
                break
            ((line, likeness),) = workers.map(job, [(day, entry, again)], lambda: 1)
        archive.variety.add(day, likeness)
        return line

    try:
        with closing(workers.map(job, slots, lambda: len(slots) - made)) as lines:
            for day in missing:
                day_lines = [varied(day, entry, *next(lines)) for entry in plan.on(day)]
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
        record = replace(_first_that_works(seeds, entry, budget), date=day, slot=entry.slot)
    except GenerationFailed as failure:
        raise GenerationFailed(f"{place}: {failure}") from None
    except TimedOut as error:
        raise error.making(f"{place} ({entry.request.description})") from None
    line = line_of(record)
    reread = Record.from_dict(from_json(line))
    try:
        faults = (
            faults_of(reread, budget) if reread == record else ["it does not read back the same"]
        )
    except TimedOut as error:
        raise error.making(f"{place} ({entry.request.description})") from None
    if faults:
        raise VerificationFailed(f"{place} failed its second check: {faults[0]}")
    return line, likeness_of(record)


def _first_that_works(seeds: list[str], entry: Entry, budget: Budget) -> Record:
    *first, last = seeds
    for seed in first:
        try:
            return entry.request.record(seed, budget)
        except GenerationFailed:
            continue
    return entry.request.record(last, budget)


def _seeds(secret: str, day: dt.date, entry: Entry, attempts: range) -> Iterator[str]:
    for attempt in attempts:
        yield derived_seed(
            secret, json.dumps([entry.request.game.name, str(day), entry.slot, attempt])
        )


def _has_changed(archive: Archive, plan: Schedule, secret: str | None) -> bool:
    for day, records in archive.recent.items():
        entries = plan.on(day)
        if len(entries) != len(records):
            return True
        for entry, record in zip(entries, records, strict=True):
            origin = record.origin
            if origin and not (
                (not secret or origin.seed in _seeds(secret, day, entry, range(_ROUNDS * _TRIES)))
                and entry.request.is_that_of(origin)
            ):
                return True
    return False
