"""A board as shapes. A 1 is a disc and a 0 a square; givens are solid, a player's marks open."""

from __future__ import annotations

from fastzip.games.takuzu.puzzle import BLANK, Takuzu
from fastzip.model.controls import Controls, Spot
from fastzip.model.marks import Link, Marks, Square, board_squares, square_mark
from fastzip.model.shapes import (
    Circle,
    Line,
    Picture,
    Rect,
    Shape,
    Text,
    cross,
    frame,
    grid_lines,
    moved,
)


def picture(puzzle: Takuzu, marks: Marks) -> Picture:
    shapes = [*grid_lines(puzzle.rows, puzzle.cols), frame(puzzle.rows, puzzle.cols)]
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        given, mark = puzzle.givens[row][col], square_mark((row, col))
        if given != BLANK:
            shapes += moved(_token(given == "1", solid=True), col, row)
        elif mark in marks:
            shapes += moved(_token(marks[mark], solid=False), col, row)
    signs = [shape for link in puzzle.same for shape in _sign(link, alike=True)]
    signs += [shape for link in puzzle.differ for shape in _sign(link, alike=False)]
    return Picture(puzzle.cols, puzzle.rows, tuple(shapes), tuple(signs))


def controls(puzzle: Takuzu) -> Controls:
    said: dict[Square, list[str]] = {each: [] for each in board_squares(puzzle.rows, puzzle.cols)}
    for relation, links in (("same as", puzzle.same), ("different from", puzzle.differ)):
        for one, other in links:
            said[one].append(f"{relation} {_place(other)}")
            said[other].append(f"{relation} {_place(one)}")
    spots = []
    for (row, col), signs in said.items():
        given = [f"given {puzzle.givens[row][col]}"] * (puzzle.givens[row][col] != BLANK)
        label = ", ".join([_place((row, col)), *given, *signs])
        spots.append(Spot(square_mark((row, col)), col, row, label))
    yes, no = _token(True, solid=False), _token(False, solid=False)
    return Controls("squares", spots, yes, no, yes_name="1", no_name="0", first=False)


def _place(square: Square) -> str:
    return f"row {square[0] + 1} column {square[1] + 1}"


def _token(value: bool, *, solid: bool) -> list[Shape]:
    colour, tint = ("accent", "tint0") if value else ("second", "tint1")
    fill = colour if solid else tint
    body = (
        Circle(0.5, 0.5, 0.315, fill, colour, 0.04)
        if value
        else Rect(0.215, 0.215, 0.57, 0.57, fill, colour, 0.04, radius=0.08)
    )
    return [body, Text(0.5, 0.5, f"{value:d}", 0.42, "paper" if solid else "ink", bold=solid)]


def _sign(link: Link, *, alike: bool) -> list[Shape]:
    (row, col), (last_row, last_col) = link
    x, y = (col + last_col + 1) / 2, (row + last_row + 1) / 2
    bars = [Line(((x - 0.09, y + up), (x + 0.09, y + up)), "ink", 0.045) for up in (-0.05, 0.05)]
    return [Circle(x, y, 0.16, fill="paper"), *(bars if alike else cross(x, y, 0.075, "ink"))]
