"""Schedules: which puzzle goes in which slot on which weekday."""

from __future__ import annotations

import datetime as dt
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastzip import games
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.request import Request, names_a_file, request_for
from fastzip.reading.text import StrPath, checked_path, read_toml

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_OWN_KEYS = ("slot", "days", "game", "level", "recipe")
_MAX_ENTRIES = 700


@dataclass(frozen=True)
class Entry:
    slot: str
    weekdays: frozenset[int]
    request: Request


@dataclass(frozen=True)
class Schedule:
    entries: tuple[Entry, ...]

    def on(self, day: dt.date) -> list[Entry]:
        """A day's entries, in the file's order."""
        return [entry for entry in self.entries if day.weekday() in entry.weekdays]


def built_in() -> dict[str, Path]:
    """The schedules that the games bring, by name."""
    paths = Path(games.__file__).parent.glob("*/schedules/*.toml")
    return dict(sorted((path.stem, path) for path in paths))


def read_schedule(name_or_path: StrPath, recipes: Mapping[str, int]) -> Schedule:
    """A built-in schedule or a TOML file. `recipes` are by game, for entries that name none."""
    name = checked_path("schedule", name_or_path)
    path = built_in().get(name.lower()) or Path(name)
    if not os.path.exists(path):
        known = ", ".join(built_in())
        raise InvalidInput(f"no such file, and the built-in schedules are {known}", file=name)
    try:
        return _schedule_of(read_toml(path), path.parent, recipes)
    except InvalidInput as error:
        error.file = error.file or name
        raise


def _schedule_of(data: dict[str, Any], folder: Path, recipes: Mapping[str, int]) -> Schedule:
    fields.entries("", data, ["puzzle"], ["title"])
    fields.text("title", data.get("title", ""))
    tables = fields.items("puzzle", data["puzzle"])
    if not 0 < len(tables) <= _MAX_ENTRIES:
        raise InvalidInput(f"a schedule has from 1 to {_MAX_ENTRIES} [[puzzle]] tables")
    entries: list[Entry] = []
    for number, table in enumerate(tables, 1):
        try:
            entry = _entry_of(table, folder, recipes)
            _check_slot_is_free(entry, entries)
        except InvalidInput as error:
            if error.file is None:
                error.field = ", ".join(filter(None, (f"puzzle {number}", error.field)))
            raise
        entries.append(entry)
    return Schedule(tuple(entries))


def _entry_of(table: object, folder: Path, recipes: Mapping[str, int]) -> Entry:
    if not isinstance(table, dict) or "game" not in table:
        raise InvalidInput("expected a [[puzzle]] table with a game")
    game = games.game_named(table["game"])
    options = {
        key.replace("-", "_"): _beside(folder, key, value)
        for key, value in table.items()
        if key not in _OWN_KEYS
    }
    request = request_for(
        game, table.get("level"), table.get("recipe", recipes.get(game.name)), options
    )
    slot = fields.text("slot", table.get("slot", "daily"))
    if not slot.strip():
        raise InvalidInput("must not be empty", field="slot")
    days = table.get("days", WEEKDAYS)
    names = fields.items("days", [days] if isinstance(days, str) else days)
    if not names:
        raise InvalidInput("must not be empty; leave it out to mean every day", field="days")
    return Entry(slot, frozenset(map(_weekday, names)), request)


def _beside(folder: Path, key: str, value: object) -> object:
    """A file that a schedule names lies beside it, wherever the command is run."""
    return str(folder / str(value)) if names_a_file(key, value) else value


def _weekday(name: object) -> int:
    start = name.strip().lower() if isinstance(name, str) else ""
    for number, weekday in enumerate(WEEKDAYS):
        if len(start) >= 3 and weekday.startswith(start):
            return number
    raise InvalidInput(f"{brief(name)} is not a weekday such as 'mon'", field="days")


def _check_slot_is_free(entry: Entry, earlier: list[Entry]) -> None:
    for number, other in enumerate(earlier, 1):
        if other.slot == entry.slot and (shared := other.weekdays & entry.weekdays):
            weekday = WEEKDAYS[min(shared)].title()
            raise InvalidInput(f"puzzle {number} already fills {brief(entry.slot)} on {weekday}")
