"""A game's picture with what goes round it: its notes, and the places that a step is about."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from fastzip.drawing.svg import to_svg
from fastzip.model.game import Game, P
from fastzip.model.marks import Marks
from fastzip.model.shapes import Circle, Line, Picture, Point, Rect, Shape, Text
from fastzip.results import Step

# Generous, since the reader's font is not known.
_LETTER_WIDTH = 0.56


def heading(game: Game[P, Any, Any], puzzle: P) -> str:
    """Such as "Zip 7x7"."""
    rows, cols = puzzle.size
    return f"{game.title} {rows}x{cols}"


def sheet(game: Game[P, Any, Any], puzzle: P, marks: Marks) -> Picture:
    """The picture with the puzzle's notes below it."""
    picture = game.picture(puzzle, marks)
    width = max(picture.width, 4) if game.notes(puzzle) else picture.width
    size = max(0.28, width / 38)
    y = picture.height
    lines = []
    for note in game.notes(puzzle):
        y += 0.45 * size
        for line in textwrap.wrap(note, int(width / size / _LETTER_WIDTH)):
            y += 1.3 * size
            lines.append(Text(0, y - 0.5 * size, line, size, anchor="start"))
    return replace(picture, width=width, height=y, top=(*picture.top, *lines))


def sheet_svg(game: Game[P, Any, Any], puzzle: P, marks: Marks) -> str:
    return to_svg(sheet(game, puzzle, marks), heading(game, puzzle))


def illustration(game: Game[P, Any, Any], puzzle: P, known: Marks, step: Step) -> Picture:
    """The board just after a step, with the marks that it settles outlined."""
    picture = game.picture(puzzle, {**known, **step.marks})
    centres = {spot.mark: (spot.x + 0.5, spot.y + 0.5) for spot in game.controls(puzzle).spots}
    return replace(picture, top=(*_outlines(step.marks.items(), centres), *picture.top))


def _outlines(marks: Iterable[tuple[str, bool]], centres: dict[str, Point]) -> Iterator[Shape]:
    for mark, value in marks:
        if mark in centres:
            x, y = centres[mark]
            yield Rect(x - 0.44, y - 0.44, 0.88, 0.88, stroke="second", weight=0.07, radius=0.14)
            continue
        (x1, y1), (x2, y2) = (centres[end] for end in mark.split("-"))
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        yield Circle(x, y, 0.2, fill=None if value else "paper", stroke="second", weight=0.06)
        if not value:
            for arm in (0.08, -0.08):
                yield Line(((x - 0.08, y - arm), (x + 0.08, y + arm)), "second", 0.05)
