"""Keeps dailies from repeating: players notice a puzzle or a figure that they saw last week."""

from __future__ import annotations

import datetime as dt
from typing import NamedTuple

from fastzip.games import load_game
from fastzip.record import Record

_DAYS_APART = 31


class Likeness(NamedTuple):
    """What a player would recognise of a puzzle."""

    puzzle: bytes
    layout: tuple[str, bytes] | None  # only where the style drew it


def likeness_of(record: Record) -> Likeness:
    game = load_game(record.puzzle.game)
    puzzle = game.fingerprint(record.puzzle)
    if not (record.origin and record.origin.options.get("style")):
        return Likeness(puzzle, None)
    return Likeness(puzzle, (game.name, game.canonical_layout(record.puzzle) or puzzle))


class Variety:
    """The puzzles and layouts of an archive."""

    def __init__(self) -> None:
        self._puzzles: set[bytes] = set()
        self._days: dict[tuple[str, bytes], list[dt.date]] = {}

    def add(self, day: dt.date, likeness: Likeness) -> None:
        self._puzzles.add(likeness.puzzle)
        if likeness.layout:
            self._days.setdefault(likeness.layout, []).append(day)

    def repeats(self, day: dt.date, likeness: Likeness) -> bool:
        """Whether the puzzle is there at all, or its layout within a month of this day."""
        others = self._days.get(likeness.layout, ()) if likeness.layout else ()
        is_recent = any(abs(day - other).days <= _DAYS_APART for other in others)
        return is_recent or likeness.puzzle in self._puzzles
