"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu
from fastzip.model.constraints import (
    Constraint,
    at_least,
    at_most_in_a_row,
    choice,
    counts,
    distinct,
    fixed,
)
from fastzip.model.marks import Marks, Square, square_mark
from fastzip.results import Violation

GENERAL_RULES: Sequence[str] = (
    "Fill every square with a 0 or a 1.",
    "Each row and each column holds as many 0s as 1s.",
    "No three squares in a row, across or down, are alike.",
    "Squares joined by a tie (=) are the same, and those joined by a cross (×) are different.",
    "Some puzzles also forbid two equal rows or columns. Those say so beside the board.",
)
MARKS_GUIDE = (
    "A mark is a square, such as r1c2: true for a 1, and false for a 0. To finish, set every "
    "square that is not given."
)

DISTINCT_RULE = "No two rows are alike, and no two columns are alike."

_VALUES = (False, True)


class Line(NamedTuple):
    kind: str  # "row" or "column"
    number: int
    squares: tuple[Square, ...]
    marks: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.kind} {self.number}"

    @property
    def half(self) -> int:
        return len(self.squares) // 2


@lru_cache(maxsize=32)
def lines_of(rows: int, cols: int) -> tuple[Line, ...]:
    """The rows, then the columns."""
    across = [tuple((row, col) for col in range(cols)) for row in range(rows)]
    return tuple(
        Line(kind, number, squares, tuple(map(square_mark, squares)))
        for kind, lines in (("row", across), ("column", zip(*across, strict=True)))
        for number, squares in enumerate(lines, 1)
    )


def marks_in(grid: Sequence[str]) -> dict[str, bool]:
    """The squares that are not blank. A mark is true for a 1."""
    return {
        mark: symbol == "1"
        for line, row in zip(lines_of(len(grid), len(grid[0])), grid, strict=False)
        for mark, symbol in zip(line.marks, row, strict=True)
        if symbol != BLANK
    }


def grid_with(puzzle: Takuzu, marks: Marks) -> Rows:
    """The givens, and the marks in the other squares."""
    return tuple(
        "".join(
            "01"[marks[mark]] if given == BLANK and mark in marks else given
            for mark, given in zip(line.marks, row, strict=True)
        )
        for line, row in zip(lines_of(puzzle.rows, puzzle.cols), puzzle.givens, strict=False)
    )


def all_marks(puzzle: Takuzu) -> Sequence[str]:
    rows = lines_of(puzzle.rows, puzzle.cols)[: puzzle.rows]
    return [mark for row in rows for mark in row.marks]


def given_marks(puzzle: Takuzu) -> Marks:
    return marks_in(puzzle.givens)


def attempt_marks(puzzle: Takuzu, attempt: Rows) -> Marks:
    return marks_in(attempt)


goal = attempt_marks


def sentences(puzzle: Takuzu) -> list[str]:
    return [
        "Fill every square with a 0 or a 1.",
        "Each row and each column holds as many 0s as 1s.",
        "No three squares in a row, across or down, are alike.",
        *["Squares joined by a tie (=) are the same."] * bool(puzzle.same),
        *["Squares joined by a cross (×) are different."] * bool(puzzle.differ),
        DISTINCT_RULE if puzzle.distinct_lines else "Two rows, or two columns, may be alike.",
    ]


def is_answer(puzzle: Takuzu, attempt: Rows) -> bool:
    columns = ["".join(column) for column in zip(*attempt, strict=True)]
    lines = [*attempt, *columns]
    text = " ".join(lines)
    pairs = zip("".join(puzzle.givens), "".join(attempt), strict=True)
    return (
        not (BLANK in text or "000" in text or "111" in text)
        and all(2 * line.count("1") == len(line) for line in lines)
        and {("0", "1"), ("1", "0")}.isdisjoint(pairs)
        and all(attempt[r][c] == attempt[row][col] for (r, c), (row, col) in puzzle.same)
        and all(attempt[r][c] != attempt[row][col] for (r, c), (row, col) in puzzle.differ)
        and not (puzzle.distinct_lines and len(set(attempt)) + len(set(columns)) < len(lines))
    )


def broken_moves(puzzle: Takuzu, attempt: Rows) -> list[Violation]:
    return []


def story(puzzle: Takuzu) -> None:
    return None


def describe(puzzle: Takuzu, mark: str, value: bool) -> str:
    return f"{mark} is {value:d}"


def notes(puzzle: Takuzu) -> list[str]:
    return [DISTINCT_RULE] * puzzle.distinct_lines


def constraints(puzzle: Takuzu) -> Iterator[Constraint]:
    for mark, value in given_marks(puzzle).items():
        yield fixed({mark: value}, "given", f"{mark} is given as {value:d}.")
    lines = lines_of(puzzle.rows, puzzle.cols)
    runs = [
        at_most_in_a_row(
            2, v, "three-alike", f"{{first}} to {{last}} are {{count}} {v:d}s in a row."
        )
        for v in _VALUES
    ]
    for parallel in (lines[: puzzle.rows], lines[puzzle.rows :]):
        groups, half = [(each.name, each.marks) for each in parallel], parallel[0].half
        empty = "Squares are still empty in {name}." * (parallel[0] is lines[0])
        balances = (
            at_least(
                half, value, "balance", f"{{name}} has too many {not value:d}s.", unfinished=empty
            )
            for value in _VALUES
        )
        yield counts(groups, *runs, *balances)
        if puzzle.distinct_lines:
            numbered = [(str(each.number), each.marks) for each in parallel]
            message = f"{parallel[0].kind.title()}s {{name}} are alike."
            yield distinct(numbered, "distinct-lines", message)
    for rule, links, alike in (("tie", puzzle.same, True), ("cross", puzzle.differ, False)):
        for link in links:
            one, other = map(square_mark, link)
            must = "be the same" if alike else "differ"
            message = f"{one} and {other} are joined by a {rule}, so they must {must}."
            yield choice(({one: v, other: v == alike} for v in _VALUES), rule, message)
