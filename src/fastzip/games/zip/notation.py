"""Which of Zip's notations a source is in: an object, a drawing or a typed grid."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from fastzip.errors import InvalidInput
from fastzip.games.doubts import refuse_clues_in_title
from fastzip.games.source import Match, Source
from fastzip.games.zip import grids, payloads, sketch
from fastzip.games.zip.puzzle import Zip


def recognise(source: Source) -> Match:
    try:
        return _notation_of(source)[0](source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Zip:
    refuse_clues_in_title(source)
    return _notation_of(source)[1](source)


def _notation_of(source: Source) -> tuple[Callable[[Source], Match], Callable[[Source], Zip]]:
    if isinstance(source.data, Mapping) or payloads.linkedin_puzzles(source):
        return payloads.recognise_payload, payloads.read_payload
    if sketch.is_sketch(source):
        return sketch.recognise_sketch, sketch.read_sketch
    return grids.recognise_grid, grids.read_grid
