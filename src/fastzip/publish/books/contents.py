"""What a book holds, and how it is to look."""

from __future__ import annotations

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fastzip.model.looks import Look
from fastzip.model.shapes import Picture, smallest_type
from fastzip.publish.books.trims import Size
from fastzip.publish.rechecking import ProvedPuzzle
from fastzip.record import Origin

# puzzles a page: columns and rows, on a page that is higher than it is wide
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}


class Drawn(NamedTuple):
    """A picture, and the size of its smallest type in squares."""

    picture: Picture
    type: float

    @classmethod
    def of(cls, picture: Picture) -> Drawn:
        return cls(picture, smallest_type(picture))


@dataclass(frozen=True, eq=False)
class Entry:
    """A puzzle under its number. It keeps its pictures, since pages are set more than once."""

    number: int
    proof: ProvedPuzzle
    date: dt.date | None = None
    origin: Origin | None = None
    _drawn: dict[tuple[Look, bool, bool], Drawn] = field(default_factory=dict)

    @property
    def notes(self) -> list[str]:
        """What is printed with the picture. A story ends with its question."""
        game, puzzle, *_ = self.proof
        story = game.rules.story(puzzle)
        return [*game.rules.notes(puzzle), *([story.question] if story else ())]

    def drawn(self, look: Look, *, large: bool, solved: bool = False) -> Drawn:
        key = look, large or look.large_type, solved
        if key not in self._drawn:
            game, puzzle, answer, *_ = self.proof
            marks = game.rules.goal(puzzle, answer) if solved else {}
            self._drawn[key] = Drawn.of(
                game.drawing.picture(puzzle, marks, replace(look, large_type=key[1]))
            )
        return self._drawn[key]


class Section(NamedTuple):
    title: str
    intro: str
    entries: Sequence[Entry]
    per_page: int


@dataclass(frozen=True)
class Design:
    """Lengths are in points. The gutter is the whole inner margin; None follows the page count."""

    size: Size
    look: Look
    large_print: bool = False
    margin: float = 36.0
    gutter: float | None = None
    answers: bool = True
    dates: bool = True


class Jacket(NamedTuple):
    """A cover's colour, the path of its artwork, and whether words go over that."""

    colour: str
    artwork: str | None
    text: bool


@dataclass(frozen=True)
class Imprint:
    """What a book says of itself."""

    title: str
    subtitle: str = ""
    author: str = ""
    copyright: str = ""
    isbn: str = ""
    intro: str = ""
    blurb: str = ""
