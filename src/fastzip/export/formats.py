"""Records as text, SVG and .npz files."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import BinaryIO

from fastzip.drawing.sheet import heading, sheet
from fastzip.drawing.svg import to_svg
from fastzip.export.arrays import to_numpy
from fastzip.games import load_game
from fastzip.model.marks import Marks
from fastzip.model.shapes import Picture, Text, moved, tiled
from fastzip.record import Record


def text_blocks(texts: Iterable[tuple[Record, str]]) -> Iterator[str]:
    """Each record's text. One of several lines goes under a divider, by which it is read back."""
    for number, (record, text) in enumerate(texts, 1):
        if number == 1:
            divided = "\n" in text
        yield f"--- puzzle {number}: {_caption(record)} ---\n{text}\n\n" if divided else f"{text}\n"


def svg_sheet(records: list[Record], with_answers: bool) -> str:
    """One puzzle alone, or many in numbered rows."""
    drawn = [(load_game(r.puzzle.game), r.puzzle, _marks(r, with_answers)) for r in records]
    if len(drawn) == 1:
        return to_svg(sheet(*drawn[0]), heading(*drawn[0][:2]))
    pictures = [
        _captioned(sheet(*each), f"{number}. {_caption(record)}")
        for number, (record, each) in enumerate(zip(records, drawn, strict=True), 1)
    ]
    return to_svg(tiled(pictures, min(4, math.isqrt(len(pictures) - 1) + 1)), "Puzzles")


def write_npz(records: Iterable[Record], file: BinaryIO, public: bool) -> None:
    import numpy as np

    arrays = to_numpy(replace(r, answer=None) if public else r for r in records)
    np.savez_compressed(file, **arrays)  # type: ignore[arg-type, unused-ignore]


def _marks(record: Record, with_answers: bool) -> Marks:
    if record.answer is None or not with_answers:
        return {}
    return load_game(record.puzzle.game).goal(record.puzzle, record.answer)


def _caption(record: Record) -> str:
    facts = [heading(load_game(record.puzzle.game), record.puzzle)]
    facts += [record.grade.level] if record.grade else []
    facts += [record.date.isoformat()] if record.date else []
    return ", ".join(facts)


def _captioned(picture: Picture, caption: str) -> Picture:
    shapes = moved((*picture.shapes, *picture.top), 0, 0.6)
    label = Text(0, 0.2, caption, 0.28, anchor="start", bold=True)
    return Picture(max(picture.width, 0.17 * len(caption)), picture.height + 0.6, (label, *shapes))
