"""File names and captions with fields, such as `{date}-{slot}.png`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from unicodedata import normalize

from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput, brief
from fastzip.games import load_game
from fastzip.language import date_text, voice
from fastzip.language.catalogues import ENGLISH
from fastzip.model import fields
from fastzip.model.looks import Look
from fastzip.model.techniques import level_name
from fastzip.record import Record

FIELDS = ("date", "slot", "n", "game", "size", "level")
_FIELD = re.compile(r"\{(\w*)(?::([^{}]*))?\}")
_PADDING = re.compile(r"0?([1-9])d?")
_UNSAFE = re.compile(r"[^\w.-]+")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)
_MAX_BYTES = 100


def names_each_puzzle(name: str) -> bool:
    """`{Date}` counts, so that it is refused. Other braces may be a file's own."""
    return any(found[1].lower() in FIELDS for found in _FIELD.finditer(name))


def check_fields(template: str, flag: str) -> None:
    for found in _FIELD.finditer(template):
        name, form = found.groups()
        if name not in FIELDS:
            known = ", ".join(f"{{{each}}}" for each in FIELDS)
            advice = fields.suggestion(name, FIELDS) or f"; there are {known}"
            raise InvalidInput(f"unknown field {brief(found[0])}{advice}", field=flag)
        if form is not None and not (name == "n" and _PADDING.fullmatch(form)):
            message = f"only n takes a form, as in {{n:03}}, not {brief(found[0])}"
            raise InvalidInput(message, field=flag)


def facts(record: Record) -> dict[str, str | None]:
    """Its level and date: in English as the record has them, and otherwise in words."""
    level, date = record.grade.level if record.grade else None, record.date
    if voice().catalogue is ENGLISH:
        return {"level": level, "date": date.isoformat() if date else None}
    return {"level": level and level_name(level), "date": date_text(date) if date else None}


def filled(
    template: str, record: Record, number: int, look: Look, clean: Callable[[str], str] = str
) -> str:
    """The template with the values of this record, which is the `number`th of its file."""
    values = {
        **facts(record),
        "slot": record.slot,
        "n": str(number),
        "game": load_game(record.puzzle.game).title_in(look_for(look, [record])),
        "size": "{}x{}".format(*record.puzzle.size),
    }

    def value(found: re.Match[str]) -> str:
        if not (text := values[found[1]]):
            raise InvalidInput(
                f"puzzle {number} has no {found[1]} for {found[0]}; {{n}} always works"
            )
        padding = _PADDING.fullmatch(found[2] or "")
        return clean(text.zfill(int(padding[1])) if padding else text)

    return _FIELD.sub(value, template)


def file_names(template: str, numbered: Sequence[tuple[int, Record]], look: Look) -> list[str]:
    """A name for each record: all different, and all within the template's own folder."""
    folder = Path(os.path.realpath(os.path.dirname(_FIELD.split(template)[0])))
    names: dict[str, tuple[str, int]] = {}
    for number, record in numbered:
        name = filled(template, record, number, look, _name_part)
        if not Path(os.path.realpath(name)).is_relative_to(folder):
            raise InvalidInput("it leads outside the folder", file=name)
        # On Windows and macOS, names that differ only in case are one file.
        _, first = names.setdefault(os.path.normpath(name).casefold(), (name, number))
        if first != number:
            message = f"puzzles {first} and {number} would share it; add {{n}} to the name"
            raise InvalidInput(message, file=name)
    return [name for name, _ in names.values()]


def _name_part(text: str) -> str:
    """Letters, digits, hyphens and inner dots, which name a plain file on every system."""
    plain = _UNSAFE.sub("-", normalize("NFC", text))
    short = plain.encode()[:_MAX_BYTES].decode(errors="ignore").strip(".-")
    return f"_{short}" if not short or _WINDOWS_DEVICE.match(short) else short
