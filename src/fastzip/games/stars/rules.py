"""The rules of Stars, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fastzip.games.stars.puzzle import Answer, Stars, region_squares
from fastzip.model.marks import Marks, Square, board_squares, square_mark
from fastzip.model.phrases import counted, listing
from fastzip.results import Violation


def quota(puzzle: Stars) -> str:
    return f"{counted(puzzle.stars, 'star')} in each row, column and region"


def rules(puzzle: Stars) -> list[str]:
    return [f"Place {quota(puzzle)}.", "No two stars may touch, not even diagonally."]


def is_answer(puzzle: Stars, attempt: Answer) -> bool:
    regions = 1 + max(map(max, puzzle.regions))
    return all(
        sorted(starred) == sorted([*range(units)] * puzzle.stars)
        for units, starred in (
            (puzzle.rows, [row for row, _ in attempt]),
            (puzzle.cols, [col for _, col in attempt]),
            (regions, [puzzle.regions[row][col] for row, col in attempt]),
        )
    ) and not any(_touching(attempt))


def violations(puzzle: Stars, marks: Marks) -> list[Violation]:
    board = board_squares(puzzle.rows, puzzle.cols)
    values = {square: marks.get(square_mark(square)) for square in board}
    found = list(_touching([square for square in board if values[square]]))
    short: list[str] = []
    for name, squares in _units(puzzle):
        stars = [square_mark(square) for square in squares if values[square]]
        crosses = [square_mark(square) for square in squares if values[square] is False]
        if len(stars) > puzzle.stars:
            message = f"There are {len(stars)} stars in {name}, not {puzzle.stars}"
            found.append(Violation("too-many", tuple(stars), f"{message}: {listing(stars)}."))
        elif crosses and len(squares) - len(crosses) < puzzle.stars:
            message = f"The crosses leave {name} no room for {counted(puzzle.stars, 'star')}."
            found.append(Violation("no-room", tuple(crosses), message))
        elif len(stars) < puzzle.stars:
            short.append(name)
    if short:
        named = listing(short)
        found.append(Violation("unfinished", (), f"Stars are missing from {named}."))
    return found


def _units(puzzle: Stars) -> Iterator[tuple[str, list[Square]]]:
    for row in range(puzzle.rows):
        yield f"row {row + 1}", [(row, col) for col in range(puzzle.cols)]
    for col in range(puzzle.cols):
        yield f"column {col + 1}", [(row, col) for row in range(puzzle.rows)]
    for squares in region_squares(puzzle.regions).values():
        yield f"the region of {square_mark(squares[0])}", squares


def _touching(stars: Sequence[Square]) -> Iterator[Violation]:
    starred = set(stars)
    for row, col in stars:
        for other in ((row, col + 1), (row + 1, col - 1), (row + 1, col), (row + 1, col + 1)):
            if other in starred:
                pair = square_mark((row, col)), square_mark(other)
                yield Violation("touching", pair, f"The stars at {listing(pair)} touch.")
