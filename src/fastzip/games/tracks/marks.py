"""The marks of a board, and of an attempt at it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from fastzip.games.tracks.puzzle import SIDES, Piece, Track, Tracks, beside
from fastzip.model import fields
from fastzip.model.marks import Marks, Square, are_neighbours, board_squares, link_mark, square_mark


@lru_cache(maxsize=64)
def board_marks(rows: int, cols: int) -> tuple[str, ...]:
    """Each square, followed by its links to the east and the south."""
    marks = []
    for square in board_squares(rows, cols):
        marks.append(square_mark(square))
        for row, col in (beside(square, "E"), beside(square, "S")):
            if row < rows and col < cols:
                marks.append(link_mark(square, (row, col)))
    return tuple(marks)


def piece_marks(puzzle: Tracks, piece: Piece) -> dict[str, bool]:
    marks = {square_mark(piece.at): True}
    for side in SIDES:
        if puzzle.holds(other := beside(piece.at, side)):
            marks[link_mark(piece.at, other)] = side in piece.sides
    return marks


def given_marks(puzzle: Tracks) -> dict[str, bool]:
    marks = {square_mark(end.at): True for end in puzzle.ends}
    for piece in puzzle.pieces:
        marks.update(piece_marks(puzzle, piece))
    return marks


def joined_sides(puzzle: Tracks, marks: Marks, square: Square) -> str:
    """The sides by which the marks and the ends lead out of a square."""
    return "".join(
        side
        for side in SIDES
        if (square, side) in puzzle.ends or marks.get(link_mark(square, beside(square, side)))
    )


def read_answer(puzzle: Tracks, data: object, field: str) -> Track:
    """A list of squares. One that runs from the second end to the first is turned round."""
    track = fields.squares(field, data, puzzle.rows, puzzle.cols)
    first, second = (end.at for end in puzzle.ends)
    backwards = track and first != second and (track[0], track[-1]) == (second, first)
    return track[::-1] if backwards else track


def track_marks(track: Track) -> dict[str, bool]:
    marks = {square_mark(square): True for square in track[:1]}
    for last, square in pairwise(track):
        if are_neighbours(last, square):
            marks[link_mark(last, square)] = True
        marks[square_mark(square)] = True
    return marks


def all_marks(puzzle: Tracks) -> Sequence[str]:
    return board_marks(puzzle.rows, puzzle.cols)


def attempt_marks(puzzle: Tracks, attempt: Track) -> Marks:
    return track_marks(attempt)


def goal(puzzle: Tracks, answer: Track) -> Marks:
    marks = track_marks(answer)
    return {mark: True for mark in marks if "-" in mark} or marks
