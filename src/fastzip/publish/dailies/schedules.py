"""Schedules: which puzzle goes in which slot on which day."""

from __future__ import annotations

import datetime as dt
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastzip import games
from fastzip.errors import InvalidInput, brief, within
from fastzip.language import Catalogue, Language, catalogue_of
from fastzip.model import fields
from fastzip.publish.tables import language_beside, options_in
from fastzip.reading.text import StrPath, checked_path, read_toml
from fastzip.record import read_date
from fastzip.request import Request, request_for

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_OWN_KEYS = ("slot", "days", "dates", "game", "level", "recipe")
_MAX_ENTRIES = 700


@dataclass(frozen=True)
class Entry:
    slot: str
    weekdays: frozenset[int]
    dates: frozenset[dt.date]  # an entry has these or weekdays
    request: Request


@dataclass(frozen=True)
class Schedule:
    entries: tuple[Entry, ...]

    def on(self, day: dt.date) -> list[Entry]:
        """A day's entries, in the file's order. One for this date takes its slot's place."""
        slots = {entry.slot: entry for entry in self.entries if day.weekday() in entry.weekdays}
        slots.update((entry.slot, entry) for entry in self.entries if day in entry.dates)
        return list(slots.values())


def built_in() -> dict[str, Path]:
    """The schedules that the games bring, and those that mix games, by name."""
    paths = [*Path(games.__file__).parent.glob("*/schedules/*.toml")]
    paths += Path(__file__).parent.glob("*.toml")
    return dict(sorted((path.stem, path) for path in paths))


def read_schedule(name_or_path: StrPath, language: Language = None) -> Schedule:
    """A built-in schedule or a TOML file. `language` takes the place of its own."""
    chosen = None if language is None else catalogue_of(language)
    name = checked_path("schedule", name_or_path)
    path = built_in().get(name.lower()) or Path(name)
    if not os.path.exists(path):
        known = ", ".join(built_in())
        raise InvalidInput(f"no such file, and the built-in schedules are {known}", file=name)
    with within(name):
        return _schedule_of(read_toml(path), path.parent, chosen)


def _schedule_of(data: dict[str, Any], folder: Path, language: Catalogue | None) -> Schedule:
    fields.entries("", data, ["puzzle"], ["title", "language"])
    language = language or language_beside(folder, data.get("language", "en"))
    fields.text("title", data.get("title", ""))
    tables = fields.items("puzzle", data["puzzle"])
    if not 0 < len(tables) <= _MAX_ENTRIES:
        raise InvalidInput(f"a schedule has from 1 to {_MAX_ENTRIES} [[puzzle]] tables")
    entries: list[Entry] = []
    for number, table in enumerate(tables, 1):
        with within(part=f"puzzle {number}"):
            entry = _entry_of(table, folder, language)
            _check_slot_is_free(entry, entries)
        entries.append(entry)
    return Schedule(tuple(entries))


def _entry_of(table: object, folder: Path, language: Catalogue) -> Entry:
    if not isinstance(table, dict) or "game" not in table:
        raise InvalidInput("expected a [[puzzle]] table with a game")
    game = games.game_named(table["game"])
    given = {key.replace("-", "_"): table[key] for key in table if key not in _OWN_KEYS}
    options = options_in(given, game, folder, language)
    request = request_for(game, table.get("level"), table.get("recipe"), options)
    slot = fields.text("slot", table.get("slot", "daily"))
    if not slot.strip():
        raise InvalidInput("must not be empty", field="slot")
    if "dates" not in table:
        weekdays = map(_weekday, _one_or_more("days", table.get("days", WEEKDAYS)))
        return Entry(slot, frozenset(weekdays), frozenset(), request)
    if "days" in table:
        raise InvalidInput("an entry has days or dates, not both", field="dates")
    dates = (read_date("dates", each) for each in _one_or_more("dates", table["dates"]))
    return Entry(slot, frozenset(), frozenset(dates), request)


def _one_or_more(field: str, value: object) -> list[Any]:
    if listed := fields.items(field, [value] if isinstance(value, str | dt.date) else value):
        return listed
    raise InvalidInput("must not be empty; leave it out to mean every day", field=field)


def _weekday(name: object) -> int:
    start = name.strip().lower() if isinstance(name, str) else ""
    for number, weekday in enumerate(WEEKDAYS):
        if len(start) >= 3 and weekday.startswith(start):
            return number
    raise InvalidInput(f"{brief(name)} is not a weekday such as 'mon'", field="days")


def _check_slot_is_free(entry: Entry, earlier: list[Entry]) -> None:
    for number, other in enumerate(earlier, 1):
        weekdays = [WEEKDAYS[each].title() for each in sorted(other.weekdays & entry.weekdays)]
        dates = [str(each) for each in sorted(other.dates & entry.dates)]
        if other.slot == entry.slot and (shared := weekdays or dates):
            raise InvalidInput(f"puzzle {number} already fills {brief(entry.slot)} on {shared[0]}")
