"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.language import later, say
from fastzip.model.marks import Square, board_links, board_squares, link_mark, square_mark
from fastzip.model.tasks import (
    SQUARE_NAMES,
    Attempts,
    Task,
    labelled_grid,
    pair_names,
    square_names,
)
from fastzip.reading.answers import grids_in

CURRICULUM_SIZES: Sequence[int | str] = (5, 6, 7, 8, 9, 10)
_PLACE = re.compile(r"-?\d{1,4}|[#xX█]+|\.", re.ASCII)


def task(puzzle: Zip) -> Task:
    cells = [["."] * puzzle.cols for _ in range(puzzle.rows)]
    for row, col in puzzle.holes:
        cells[row][col] = "#"
    for number, (row, col) in enumerate(puzzle.numbers, 1):
        cells[row][col] = str(number)
    numbers = (
        say("{number} at {square}", number=n, square=square_mark(at))
        for n, at in enumerate(puzzle.numbers, 1)
    )
    listed = {
        later("The numbers are {squares}."): ", ".join(numbers),
        later("A # is a hatched square."): square_names(puzzle.holes),
        later("A thick wall stands between each of these pairs of squares: {squares}."): pair_names(
            puzzle.walls
        ),
        later("These squares have a plus: {squares}."): square_names(puzzle.straights, ", "),
        later("These squares have a diamond: {squares}."): square_names(puzzle.turns, ", "),
    }
    dots = say("A dot is a square without a number.")
    legend = [say(sentence, squares=squares) for sentence, squares in listed.items() if squares]
    length = puzzle.rows * puzzle.cols - len(puzzle.holes)
    return Task(
        labelled_grid(cells),
        [f"{say(SQUARE_NAMES)} {dots}", *legend],
        say(
            "List all {length} squares of the trail, each once, in order from the number 1.",
            length=length,
        ),
        "r1c1 r1c2 r2c2 r2c1",
    )


def write_answer(puzzle: Zip, answer: Trail) -> str:
    return square_names(answer)


def attempts_in(puzzle: Zip, lines: Sequence[str]) -> Attempts:
    """Grids of each square's place along the trail, and our own drawing."""
    squares = [each for each in board_squares(*puzzle.size) if each not in puzzle.holes]
    for at, rows in grids_in(lines, puzzle.size, _PLACE):
        places = {rows[row][col]: (row, col) for row, col in squares}
        for first in (0, 1):
            if places.keys() == set(order := [str(first + n) for n in range(len(squares))]):
                yield at, [places[place] for place in order]
    for at, line in enumerate(lines[: -2 * puzzle.rows]):
        edges = [joint.start() for joint in re.finditer("[┏┯┓]", line)]
        if len(edges) == puzzle.cols + 1:
            yield at + 2 * puzzle.rows, _drawn_links(puzzle, lines[at + 1 :], edges)


def _drawn_links(puzzle: Zip, lines: Sequence[str], edges: list[int]) -> dict[str, bool]:
    def is_drawn(one: Square, other: Square) -> bool:
        row, col = one
        if other[0] == row:
            return lines[2 * row][edges[col + 1] :].startswith("─")
        return "│" in lines[2 * row + 1][edges[col] + 1 : edges[col + 1]]

    return {link_mark(*link): True for link in board_links(*puzzle.size) if is_drawn(*link)}
