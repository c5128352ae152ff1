"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fastzip.games.stars.picture import region_name
from fastzip.games.stars.puzzle import Answer, Stars, region_squares, regions_in_pieces
from fastzip.language import later, say, say_n, voice
from fastzip.model.constraints import JUDGED, Constraint, at_least, at_most, counts, hinted
from fastzip.model.marks import Marks, board_squares, square_mark
from fastzip.model.names import empty_fact, line_name, these
from fastzip.results import Violation

GENERAL_RULES: Sequence[str] = (
    later("Every row, column and region holds the same number of {star:many}."),
    later("That number is one, unless the puzzle says otherwise."),
    later("No two {star:many} may touch, not even diagonally."),
)
MARKS_GUIDE = later(
    "A mark is a square, such as r1c2: true for {star:a}, and false for a cross. To finish, set "
    "every {star}; crosses are optional notes."
)


def all_marks(puzzle: Stars) -> Sequence[str]:
    return [square_mark(square) for square in board_squares(puzzle.rows, puzzle.cols)]


def attempt_marks(puzzle: Stars, attempt: Answer) -> Marks:
    return {square_mark(square): True for square in attempt}


goal = attempt_marks


def _quota(puzzle: Stars) -> str:
    return say_n(
        "Place {n} {star} in each row, column and region.",
        "Place {n} {star:many} in each row, column and region.",
        puzzle.stars,
    )


def sentences(puzzle: Stars) -> list[str]:
    return [_quota(puzzle), say(GENERAL_RULES[-1])]


def is_answer(puzzle: Stars, attempt: Answer) -> bool:
    regions = 1 + max(map(max, puzzle.regions))
    return all(
        sorted(starred) == sorted([*range(units)] * puzzle.stars)
        for units, starred in (
            (puzzle.rows, [row for row, _ in attempt]),
            (puzzle.cols, [col for _, col in attempt]),
            (regions, [puzzle.regions[row][col] for row, col in attempt]),
        )
    ) and set(attempt).isdisjoint(
        (row + down, col + right)
        for row, col in attempt
        for down, right in ((0, 1), (1, -1), (1, 0), (1, 1))
    )


def broken_moves(puzzle: Stars, attempt: Answer) -> list[Violation]:
    return []


def given_marks(puzzle: Stars) -> Marks:
    return {}


def story(puzzle: Stars) -> None:
    return None


def describe(puzzle: Stars, mark: str, value: bool) -> str:
    return say("{square} holds {star:a}", square=these([mark])) if value else empty_fact([mark])


def notes(puzzle: Stars) -> list[str]:
    said = [_quota(puzzle)] if puzzle.stars > 1 else []
    if regions_in_pieces(puzzle):
        said.append(say("Squares with the same label are one region."))
    return said


def constraints(puzzle: Stars) -> Iterator[Constraint]:
    rows, cols, stars = puzzle.rows, puzzle.cols, puzzle.stars
    grid = [[square_mark((row, col)) for col in range(cols)] for row in range(rows)]
    # Two stars touch just when they share a block of two by two.
    blocks = (
        ("", [mark for marks in grid[row : row + 2] for mark in marks[col : col + 2]])
        for row, col in board_squares(max(1, rows - 1), max(1, cols - 1))
    )
    touch = say("The {star:many} at {marks} touch.", **JUDGED)
    too_many = say_n(
        "{Name} has more than {n} {star}: {marks}.",
        "{Name} has more than {n} {star:many}: {marks}.",
        stars,
        **JUDGED,
    )
    if voice().pointing:
        touch = say("These {star:many} touch.")
        too_many = say("{Name} has too many {star:many}.", **JUDGED)
    yield counts(blocks, at_most(1, "touching", touch, evident=True))
    units = [
        *((line_name("row", n), marks) for n, marks in enumerate(grid, 1)),
        *((line_name("column", n), marks) for n, marks in enumerate(zip(*grid, strict=True), 1)),
        *(
            (region_name(puzzle, [square_mark(squares[0])]), list(map(square_mark, squares)))
            for squares in region_squares(puzzle.regions).values()
        ),
    ]
    crowded = say_n(
        "The crosses leave {name} no room for {n} {star}.",
        "The crosses leave {name} no room for {n} {star:many}.",
        stars,
        **JUDGED,
    )
    missing = say("{Star:many} are missing from {name}.", **JUDGED)
    last = say_n(
        "{Name} has no other free square for its {star}.",
        "{Name} has no other free squares for its {star:many}.",
        stars,
        **JUDGED,
    )
    yield counts(
        units,
        at_most(stars, "too-many", too_many, evident=True),
        hinted(at_least(stars, True, "no-room", crowded, unfinished=missing), last),
    )
