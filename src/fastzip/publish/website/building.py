"""A static site from archives."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import fastzip
from fastzip.batch.workers import Workers
from fastzip.drawing.looks import look_named
from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput
from fastzip.language import Language
from fastzip.model.budget import Budget, Cancel
from fastzip.publish.website import play
from fastzip.publish.website.collection import (
    Archives,
    Daily,
    first_day_in_play,
    last_day_begun,
    read_collection,
    records_in,
)
from fastzip.publish.website.endless import runtime_files
from fastzip.publish.website.pages import Pages
from fastzip.publish.website.schema import data_schema
from fastzip.publish.website.staging import Stage, digest, staging
from fastzip.reading.text import StrPath, checked_path
from fastzip.record import Record, read_date

_DAY = dt.timedelta(days=1)


@dataclass(frozen=True, slots=True)
class SiteReport:
    """What `site` gives.

    Attributes:
        days, puzzles, answer_pages: How many it holds.
        future_days: Days after today, whose answers a curious player can fetch.
        until: Its last day.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> built = fastzip.publish.site("days.jsonl", "site", today="2027-01-05")
        >>> str(built.until)
        '2027-01-05'
    """

    days: int
    puzzles: int
    answer_pages: int
    future_days: int
    until: dt.date


def site(
    archives: Archives,
    folder: StrPath,
    *,
    today: dt.date | str | None = None,
    until: dt.date | str | None = None,
    title: str | None = None,
    endless: StrPath | None = None,
    look: StrPath = "colour",
    language: Language = None,
    force: bool = False,
    jobs: int | None = 1,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> SiteReport:
    """Write a static site. Days that an earlier build left whole and up to date are kept.

    Args:
        archives: One archive or several.
        folder: Where it goes.
        today: Earlier days get answer pages; by default the earliest date on Earth.
        until: The last day; by default the last that anyone needs before tomorrow's build.
        title, look: Its name, and "colour", "print" or a TOML file.
        language: A code such as "de", or a .po file.
        endless: The folder that `make wasm` wrote, for a page that makes its own puzzles.
        force: Write into a folder that holds something other than a site.
        jobs: Worker processes (None: one a core).
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.
        progress: Called with the days written and the days to write.

    Raises:
        VerificationFailed: A puzzle disagrees with its record, so nothing was written.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> built = fastzip.publish.site("days.jsonl", "site", today="2027-01-05")
        >>> built.answer_pages
        1
    """
    now = first_day_in_play(dt.datetime.now(dt.UTC)) if today is None else read_date("today", today)
    clock = dt.datetime.now(dt.UTC)
    # Until the next day's build, the latest date on Earth is at most two after the earliest.
    needed = (
        last_day_begun(clock + _DAY)
        if today is None
        else min(now, dt.date.max - 2 * _DAY) + 2 * _DAY
    )
    last = needed if until is None else read_date("until", until)
    runtime = {} if endless is None else runtime_files(endless)
    chosen, collection = look_named(look), read_collection(archives)
    records = records_in(collection)
    pages = Pages("daily", title, look_for(chosen, records), language, runtime)
    days = {day: dailies for day, dailies in collection.items() if day <= last}
    if not days:
        message = f"the archives begin after {last}; give a later --until to ship days ahead"
        raise InvalidInput(message, field="until")
    past = {day: dailies for day, dailies in days.items() if day < now}
    workers = Workers(jobs, None, timeout, cancel)
    build = f"{_code_digest()} {pages.version}"
    with pages.speaking(), staging(Path(checked_path("folder", folder)), force) as stage:
        for name, content in runtime.items():
            stage.put(name, content)
        stale = {}
        for day, dailies in days.items():
            workers.check_cancel()
            inputs = " ".join([build, str(day in past), *map(_published, dailies)])
            if not stage.keeps(inputs):
                stale[inputs] = dailies
        for done in _write_days(stage, stale, pages, now, workers):
            if progress:
                progress(len(days) - len(stale) + done, len(days))
        put_shared(stage, pages, records)
        stage.put("answers/index.html", pages.answers_index(past))
        calendar = play.calendar_data(days, max(collection), False, now, pages.assets)
        stage.put("calendar.json", play.encoded(calendar))
    puzzles, answered = (sum(map(len, each.values())) for each in (days, past))
    begun = last_day_begun(clock) if today is None else now
    return SiteReport(len(days), puzzles, answered, sum(day > begun for day in days), max(days))


def put_shared(stage: Stage, pages: Pages, records: Iterable[Record]) -> None:
    """What a site and a pack both have: the player, how to play, and the schema of their data."""
    for name, content in pages.fixed():
        stage.put(name, content)
    taught, build = pages.taught(records), f"{_code_digest()} {pages.version}"
    for game, techniques in taught.items():
        if not stage.keeps(inputs := f"{build} {game.name} {sorted(techniques)}"):
            stage.put_part(inputs, {f"how-to/{game.name}.html": pages.how_to(game, techniques)})
    stage.put("how-to/index.html", pages.games_index(taught))
    stage.put("data.schema.json", play.encoded(data_schema()))


def _write_days(
    stage: Stage, days: Mapping[str, list[Daily]], pages: Pages, today: dt.date, workers: Workers
) -> Iterator[int]:
    """Write each day as the part of its inputs, and yield how many are done."""
    puzzles = ((daily, dailies) for dailies in days.values() for daily in dailies)
    yield 0
    with closing(workers.map(partial(_puzzle_files, pages, today), puzzles)) as made:
        for done, (inputs, dailies) in enumerate(days.items(), 1):
            files, names, folder = {}, {}, f"days/{dailies[0].day}"
            for daily in dailies:
                boards, page = next(made)
                names[daily] = f"{daily.id}.{digest(boards)}.json"
                files[f"{folder}/{names[daily]}"] = boards
                if page:
                    files[f"answers/{daily.day}-{daily.id}.html"] = page
            listed = play.day_data(dailies, pages.look, names.__getitem__)
            files[f"{folder}/index.json"] = play.encoded(listed)
            stage.put_part(inputs, files)
            yield done


def _puzzle_files(
    pages: Pages, today: dt.date, puzzle: tuple[Daily, Sequence[Daily]], budget: Budget
) -> tuple[bytes, bytes | None]:
    """A puzzle's boards and, if its day is past, its answer page."""
    daily, dailies = puzzle
    proof = daily.proof(budget)
    with pages.speaking(daily.record):
        boards = play.boards_file(play.recorded_boards(proof, daily, budget))
        return boards, pages.answer(daily, dailies, proof, budget) if daily.day < today else None


def _published(daily: Daily) -> str:
    """All of a record that its files and their check depend on. Its seed is not among it."""
    record = daily.record
    return f"{record.to_json(public=True)} {record.answer}"


def _code_digest() -> str:
    """Changes with any file of the package that shapes a page."""
    package, kinds = Path(fastzip.__file__).parent, (".py", ".html", ".jsonl", ".toml")
    paths = sorted(path for path in package.rglob("*") if path.suffix in kinds)
    return digest(b"".join(path.read_bytes() for path in paths))
