"""Keeps crafted dailies from repeating: players notice a figure that they saw last week."""

from __future__ import annotations

import datetime as dt
from typing import NamedTuple

from fastzip.games import load_game
from fastzip.record import Record

_DAYS_APART = 31


class Likeness(NamedTuple):
    """What a player would recognise of a puzzle."""

    puzzle: bytes
    layout: tuple[str, bytes]


def likeness_of(record: Record) -> Likeness | None:
    """None unless the style drew the layout: other schedules keep the puzzles that they had."""
    if not (record.origin and record.origin.options.get("style")):
        return None
    game = load_game(record.puzzle.game)
    puzzle = game.fingerprint(record.puzzle)
    return Likeness(puzzle, (game.name, game.canonical_layout(record.puzzle) or puzzle))


class Variety:
    """The crafted puzzles of an archive."""

    def __init__(self) -> None:
        self._puzzles: set[bytes] = set()
        self._days: dict[tuple[str, bytes], list[dt.date]] = {}

    def add(self, day: dt.date, likeness: Likeness | None) -> None:
        if likeness:
            self._puzzles.add(likeness.puzzle)
            self._days.setdefault(likeness.layout, []).append(day)

    def repeats(self, day: dt.date, likeness: Likeness | None) -> bool:
        """Whether the puzzle is there at all, or its layout within a month of this day."""
        return likeness is not None and (
            likeness.puzzle in self._puzzles
            or any(
                abs(day - other).days <= _DAYS_APART
                for other in self._days.get(likeness.layout, ())
            )
        )
