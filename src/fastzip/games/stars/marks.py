"""The marks of a board, and of an attempt at it."""

from __future__ import annotations

from collections.abc import Sequence

from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.model import fields
from fastzip.model.marks import Marks, board_squares, square_mark


def read_answer(puzzle: Stars, data: object, field: str) -> Answer:
    return fields.square_set(field, data, puzzle.rows, puzzle.cols)


def all_marks(puzzle: Stars) -> Sequence[str]:
    return [square_mark(square) for square in board_squares(puzzle.rows, puzzle.cols)]


def attempt_marks(puzzle: Stars, attempt: Answer) -> Marks:
    return {square_mark(square): True for square in attempt}


goal = attempt_marks
