"""Takuzu behind the interface of every game."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.errors import GaveUp
from fastzip.games.arrays import GRID, SIZE, east_and_south
from fastzip.games.base import Game
from fastzip.games.marks import Link, Marks
from fastzip.games.parts import Column, Made, Rating, Walk
from fastzip.games.takuzu import _counter, _deduce, notation, picture, rules, techniques, typed
from fastzip.games.takuzu.board import lines_of, marks_in
from fastzip.games.takuzu.generate import generate
from fastzip.games.takuzu.options import Options, settle
from fastzip.games.takuzu.puzzle import BLANK, Grid, Takuzu, read_grid
from fastzip.games.takuzu.repair import repair

_NO_LIMIT = 2**64 - 1
_MOST_ROWS_LISTED = 2**23  # over all the answers of one call: under 1 GB
_COLUMNS = {
    "size": SIZE,
    "givens": Column("int8", GRID, -2, "0 or 1; -1 for a blank"),
    "signs_east": Column("int8", GRID, 0, "to the square on the right: 1 a tie, -1 a cross"),
    "signs_south": Column("int8", GRID, 0, "to the square below: 1 a tie, -1 a cross"),
    "distinct_lines": Column("bool", (), 0, "whether no two rows or columns may be alike"),
    "answer": Column("int8", GRID, -1, "0 or 1"),
}


class TakuzuGame(Game[Takuzu, Grid, Options]):
    name = "takuzu"
    title = "Takuzu"
    puzzle_type = Takuzu
    options_type = Options
    techniques = techniques.CATALOGUE
    columns = _COLUMNS
    writers = {"unruly": notation.to_unruly, "typed": typed.write}  # noqa: RUF012

    violations = staticmethod(rules.violations)
    why_impossible = staticmethod(rules.why_impossible)
    rules = staticmethod(rules.sentences)
    settle = staticmethod(settle)
    repair = staticmethod(repair)
    recognise = staticmethod(notation.recognise)
    read = staticmethod(notation.read)
    text = staticmethod(typed.drawing)
    controls = staticmethod(picture.controls)
    picture = staticmethod(picture.picture)

    def read_answer(self, puzzle: Takuzu, data: object, field: str) -> Grid:
        return read_grid(field, data, puzzle.rows, puzzle.cols)

    def canonical(self, puzzle: Takuzu) -> bytes:
        givens, same, differ = _deduce.canonical(puzzle)
        signs = f"{same} {differ}" if same or differ else ""
        return f"{'/'.join(givens)} {puzzle.distinct_lines:d} {signs}".encode()

    def canonical_answer(self, puzzle: Takuzu, answer: Grid) -> bytes:
        clues = {"givens": answer, "same": (), "differ": (), "distinct_lines": False}
        return self.canonical(Takuzu._trusted(rows=puzzle.rows, cols=puzzle.cols, **clues))

    def arrays(self, puzzle: Takuzu, answer: Grid | None) -> Mapping[str, Any]:
        signs = dict.fromkeys(puzzle.same, 1) | dict.fromkeys(puzzle.differ, -1)
        east, south = east_and_south(self.size(puzzle), signs)
        return {
            "size": self.size(puzzle),
            "givens": _numbers(puzzle.givens),
            "signs_east": east,
            "signs_south": south,
            "distinct_lines": puzzle.distinct_lines,
            **({} if answer is None else {"answer": _numbers(answer)}),
        }

    def marks(self, puzzle: Takuzu) -> Sequence[str]:
        rows = lines_of(puzzle.rows, puzzle.cols)[: puzzle.rows]
        return [mark for row in rows for mark in row.marks]

    def given_marks(self, puzzle: Takuzu) -> Marks:
        return marks_in(puzzle.givens)

    def attempt_marks(self, puzzle: Takuzu, attempt: Grid) -> Marks:
        return marks_in(attempt)

    def goal(self, puzzle: Takuzu, answer: Grid) -> Marks:
        return marks_in(answer)

    def count(self, puzzle: Takuzu, limit: int | None, budget: Budget) -> int:
        return 0 if _is_crowded(puzzle) else _counter.count(puzzle, limit or _NO_LIMIT, budget)

    def answers(self, puzzle: Takuzu, limit: int, budget: Budget) -> list[Grid]:
        if _is_crowded(puzzle):
            return []
        most = _MOST_ROWS_LISTED // puzzle.rows
        answers = _counter.answers(puzzle, min(limit, most + 1), budget)
        if len(answers) > most:
            raise GaveUp("there are too many answers to hold in memory")
        return answers

    def rate(self, puzzle: Takuzu, version: int, budget: Budget) -> Rating | None:
        return techniques.rate(puzzle, budget)

    def walk(
        self,
        puzzle: Takuzu,
        level: str,
        known: Marks,
        limit: int | None,
        version: int,
        budget: Budget,
    ) -> Walk:
        return techniques.walk(puzzle, level, known, limit, budget)

    def generate(
        self, options: Options, level: str | None, recipe: int, random: Random, budget: Budget
    ) -> Made[Takuzu, Grid]:
        return generate(options, level, random, budget)

    def removable(self, puzzle: Takuzu) -> Sequence[Hashable]:
        """Givens by their marks, and signs by their pairs of squares."""
        return [*marks_in(puzzle.givens), *puzzle.same, *puzzle.differ]

    def without(self, puzzle: Takuzu, clues: Collection[str | Link]) -> Takuzu:
        gone = set(clues)
        rows = zip(lines_of(puzzle.rows, puzzle.cols), puzzle.givens, strict=False)
        return Takuzu._trusted(
            rows=puzzle.rows,
            cols=puzzle.cols,
            givens=tuple(
                "".join(BLANK if m in gone else s for m, s in zip(line.marks, row, strict=True))
                for line, row in rows
            ),
            same=tuple(link for link in puzzle.same if link not in gone),
            differ=tuple(link for link in puzzle.differ if link not in gone),
            distinct_lines=puzzle.distinct_lines,
        )

    def notes(self, puzzle: Takuzu) -> Sequence[str]:
        return [rules.DISTINCT_RULE] * puzzle.distinct_lines

    def describe(self, mark: str, value: bool, puzzle: Takuzu) -> str:
        return f"{mark} is {value:d}"

    def size(self, puzzle: Takuzu) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols


def _is_crowded(puzzle: Takuzu) -> bool:
    """A search would take for ever to find that there are too few different lines to go round."""
    return puzzle.distinct_lines and rules.too_few_lines(puzzle.rows, puzzle.cols) is not None


def _numbers(grid: Grid) -> list[list[int]]:
    return [["01".find(symbol) for symbol in row] for row in grid]


GAME = TakuzuGame()
