"""Which notation a source is in, and those that can be written."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from fastzip.errors import InvalidInput
from fastzip.games.tracks import tatham, typed
from fastzip.games.tracks.puzzle import Tracks, beside
from fastzip.games.tracks.rules import given_marks, joined_sides
from fastzip.model.marks import Marks, Square, board_squares, square_mark
from fastzip.model.source import Match, Source

_GLYPHS = {
    **{sides: glyphs[0] for sides, glyphs in typed.SHAPES.items()},
    **dict(zip(("N", "E", "S", "W", "NES", "NSW", "ESW", "NEW", "NESW"), "╵╶╷╴├┤┬┴┼", strict=True)),
}


_OPEN_EAST = "─└┌╶├┬┴┼AB"


_OPEN_WEST = "─┘┐╴┤┬┴┼AB"


_NOTES = {True: "?", False: "x", None: "."}


def text(puzzle: Tracks, marks: Marks, *, framed: bool = True) -> str:
    """The board with a player's marks: x for an empty square, ? for track of unknown shape."""
    glyphs = _player_glyphs(puzzle, marks) if marks else {}
    glyphs.update((at, _GLYPHS[sides]) for at, sides in puzzle.pieces)
    glyphs.update((beside(*end), letter) for end, letter in zip(puzzle.ends, "AB", strict=True))
    col_totals, row_totals = (
        ["?" if total is None else str(total) for total in totals]
        for totals in (puzzle.col_totals, puzzle.row_totals)
    )
    gap, indent = max(map(len, col_totals)), max(map(len, row_totals))
    lines = [" " * (indent + framed * (gap + 1)) + "".join(n.rjust(gap + 1) for n in col_totals)]
    for row in range(-framed, puzzle.rows + framed):
        line = (row_totals[row] if 0 <= row < puzzle.rows else "").rjust(indent)
        last = " "
        for col in range(-framed, puzzle.cols + framed):
            glyph = glyphs.get((row, col)) or _background(puzzle, (row, col))
            is_joined = marks and last in _OPEN_EAST and glyph in _OPEN_WEST
            line += ("─" if is_joined and 0 <= row < puzzle.rows else " ") * gap + glyph
            last = glyph
        lines.append(line)
    return "\n".join(lines)


def _player_glyphs(puzzle: Tracks, marks: Marks) -> dict[Square, str]:
    marks = {**given_marks(puzzle), **marks}
    return {
        square: _GLYPHS.get(joined_sides(puzzle, marks, square))
        or _NOTES[marks.get(square_mark(square))]
        for square in board_squares(puzzle.rows, puzzle.cols)
    }


def _background(puzzle: Tracks, square: Square) -> str:
    in_rows, in_cols = 0 <= square[0] < puzzle.rows, 0 <= square[1] < puzzle.cols
    return "." if in_rows and in_cols else "|" if in_rows else "-" if in_cols else "+"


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


OPEN_RULE = None
WRITERS: Mapping[str, Callable[[Tracks], str]] = {"tatham": tatham.write, "typed": write_typed}
scan = None
