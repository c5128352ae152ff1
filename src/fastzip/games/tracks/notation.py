"""Which notation a source is in, and those that can be written."""

from __future__ import annotations

from fastzip.errors import InvalidInput
from fastzip.games.tracks import tatham, typed
from fastzip.games.tracks.drawn import text
from fastzip.games.tracks.puzzle import Tracks
from fastzip.model.source import Match, Source


def recognise(source: Source) -> Match:
    try:
        return tatham.recognise(source) or typed.recognise(source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Tracks:
    return tatham.read(source) if tatham.recognise(source) else typed.read(source)


def write_typed(puzzle: Tracks) -> str:
    """The board, without its frame if the pieces show both ends in their order."""
    shown = {piece.at for piece in puzzle.pieces}
    first, second = ((at, "WNES".index(side)) for at, side in puzzle.ends)
    return text(puzzle, {}, framed=not (first < second and {first[0], second[0]} <= shown))


WRITERS = {"tatham": tatham.write, "typed": write_typed}
