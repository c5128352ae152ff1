"""Records as SVG, PNG or PDF pictures: many on one sheet, or a file for each."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fastzip.drawing.images import Width, image
from fastzip.drawing.sheet import captioned, heading, sheet
from fastzip.drawing.slot_looks import look_for
from fastzip.export.files import replacing, sole_writer
from fastzip.export.names import facts, filled
from fastzip.games import load_game
from fastzip.language import Language, say, speaking
from fastzip.model.looks import COLOUR, Look
from fastzip.model.shapes import Picture, tiled
from fastzip.reading.text import file_error
from fastzip.record import Record

Numbered = Sequence[tuple[int, Record]]


def summary(record: Record, look: Look = COLOUR) -> str:
    """Such as "Zip 7x7, hard, 2027-01-31"."""
    name = heading(load_game(record.puzzle.game), record.puzzle, look_for(look, [record]))
    return ", ".join(filter(None, [name, *facts(record).values()]))


@dataclass(frozen=True)
class Pictures:
    """How records are drawn. `caption` is a template, as a file's name is."""

    kind: str
    look: Look
    width: Width | None
    caption: str | None
    answers: bool
    language: Language = None

    def write_sheet(self, numbered: Numbered, name: str) -> None:
        data = self._image(numbered)
        with sole_writer(name), replacing(name) as file:
            file.write(data)

    def write_each(self, numbered: Numbered, names: Sequence[str]) -> None:
        """A caption that cannot be filled stops the run before any file is written."""
        for number, record in numbered:
            filled(self.caption or "", record, number, self.look)
        for each, name in zip(numbered, names, strict=True):
            data = self._image([each])
            try:
                Path(name).parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise file_error(error, name) from None
            with sole_writer(name), replacing(name) as file:
                file.write(data)

    def _image(self, numbered: Numbered) -> bytes:
        first = numbered[0][1]
        with speaking(self.language):
            name = heading(load_game(first.puzzle.game), first.puzzle, look_for(self.look, [first]))
            title = name if len(numbered) == 1 else say("Puzzles")
            data = image(self.kind, partial(self._sheet, numbered), title, self.look, self.width)
        return data + b"\n" * (self.kind == "svg")

    def _sheet(self, numbered: Numbered, look: Look) -> Picture:
        """One puzzle alone, or many in numbered rows."""
        if len(numbered) == 1:
            return self._picture(*numbered[0], "", look)
        pictures = [
            self._picture(number, record, f"{number}. {summary(record, look)}", look)
            for number, record in numbered
        ]
        return tiled(pictures, min(4, math.isqrt(len(pictures) - 1) + 1))

    def _picture(self, number: int, record: Record, label: str, look: Look) -> Picture:
        game, puzzle = load_game(record.puzzle.game), record.puzzle
        shown = self.answers and record.answer is not None
        marks = game.rules.goal(puzzle, record.answer) if shown else {}
        with speaking(look=(look := look_for(look, [record]))):
            picture = sheet(game, puzzle, marks, look)
        if self.caption:
            text = filled(self.caption, record, number, look)
            return captioned(picture, text, max(0.34, picture.width / 24))
        return captioned(picture, label, 0.4 if look.large_type else 0.28) if label else picture
