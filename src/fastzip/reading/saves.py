"""The save files of Simon Tatham's games: lines of KEY:LENGTH:VALUE, which hold the game's ID."""

from __future__ import annotations

import re

from fastzip.errors import InvalidInput
from fastzip.model.source import Line, Source, source_of

_ENTRY = re.compile(r"([A-Z]{1,8}) *+:([0-9]{1,9}):(.*)")


def saved_game(source: Source) -> str | None:
    """The name of the game, if the source is a save file."""
    if source.data is not None or not source.text.lstrip().startswith("SAVEFILE:"):
        return None
    found = _entry(source, "GAME")
    return found and found[1][3].strip()


def saved_id(source: Source) -> Source:
    """The puzzle of a save file, as an ID. The player's moves are left out."""
    _, size = _value(source, "CPARAMS")
    line, clues = _value(source, "DESC")
    return source_of([Line(line, f"{size}:{clues}")])


def _entry(source: Source, key: str) -> tuple[int, re.Match[str]] | None:
    entries = ((number, _ENTRY.fullmatch(text.strip())) for number, text in source.lines)
    return next(((number, found) for number, found in entries if found and found[1] == key), None)


def _value(source: Source, key: str) -> Line:
    if (entry := _entry(source, key)) is None:
        raise InvalidInput(f"this save file has no {key} line")
    number, found = entry
    if len(found[3]) != int(found[2]):
        message = f"{key} should have {found[2]} characters, but has {len(found[3])}"
        raise InvalidInput(message, line=number)
    return Line(number, found[3])
