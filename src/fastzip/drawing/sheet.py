"""A game's picture with what goes round it: its notes, and the places that a step is about."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from fastzip.language import speaking
from fastzip.model.game import Game, P
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks
from fastzip.model.shapes import Circle, Line, Picture, Point, Rect, Shape, Text, moved
from fastzip.results import Step

# Generous, since the reader's font is not known.
_LETTER_WIDTH, _BOLD_LETTER_WIDTH = 0.56, 0.68


def heading(game: Game[P, Any], puzzle: P, look: Look = COLOUR) -> str:
    """Such as "Zip 7x7"."""
    rows, cols = puzzle.size
    return f"{game.title_in(look)} {rows}x{cols}"


def sheet(game: Game[P, Any], puzzle: P, marks: Marks, look: Look = COLOUR) -> Picture:
    """The picture with the puzzle's notes below it."""
    picture = game.drawing.picture(puzzle, marks, look)
    with speaking(look=look):
        notes = game.rules.notes(puzzle)
    width = max(picture.width, 4) if notes else picture.width
    size = max(0.4, width / 28) if look.large_type else max(0.28, width / 38)
    y = picture.height
    lines = []
    for note in notes:
        y += 0.45 * size
        for line in textwrap.wrap(note, int(width / size / _LETTER_WIDTH)):
            y += 1.3 * size
            lines.append(Text(0, y - 0.5 * size, line, size, anchor="start"))
    return replace(picture, width=width, height=y, top=(*picture.top, *lines))


def captioned(picture: Picture, caption: str, size: float = 0.28) -> Picture:
    """The picture under a caption, which wraps to its width."""
    width = max(picture.width, 4)
    lines = textwrap.wrap(caption, int(width / size / _BOLD_LETTER_WIDTH))
    labels = [
        Text(0, (0.7 + 1.3 * number) * size, line, size, anchor="start", bold=True)
        for number, line in enumerate(lines)
    ]
    down = (0.85 + 1.3 * len(lines)) * size
    shapes = moved((*picture.shapes, *picture.top), 0, down)
    return Picture(width, picture.height + down, (*labels, *shapes))


def illustration(
    game: Game[P, Any], puzzle: P, known: Marks, step: Step, look: Look = COLOUR
) -> Picture:
    """The board just after a step, with the marks that it settles outlined."""
    picture = game.drawing.picture(puzzle, {**known, **step.marks}, look)
    spots = game.drawing.controls(puzzle, look).spots
    centres = {spot.mark: (spot.x + 0.5, spot.y + 0.5) for spot in spots}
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
