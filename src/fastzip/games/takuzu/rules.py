"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu
from fastzip.language import later, name_symbol, say, say_n, symbol, voice
from fastzip.model.constraints import (
    JUDGED,
    Constraint,
    Limit,
    at_least,
    at_most_in_a_row,
    choice,
    counts,
    distinct,
    fixed,
    hinted,
)
from fastzip.model.marks import Marks, Square, square_mark
from fastzip.model.names import line_name, these
from fastzip.results import Violation

_DIGITS = later("0 | a: a 0 | many: 0s"), later("1 | a: a 1 | many: 1s")
_SUNS = (
    later("sun | a: a sun | many: suns | is: a sun | are: suns"),
    later("moon | a: a moon | many: moons | is: a moon | are: moons"),
)
_CIRCLES = (
    later(
        "white circle | a: a white circle | many: white circles | is: a white circle | "
        "are: white circles"
    ),
    later(
        "black circle | a: a black circle | many: black circles | is: a black circle | "
        "are: black circles"
    ),
)
for _v in (0, 1):
    _names = {"digits": _DIGITS[_v], "suns": _SUNS[_v], "circles": _CIRCLES[_v]}
    name_symbol(f"symbol{_v}", Takuzu.game, _names)

GENERAL_RULES: Sequence[str] = (
    later("Fill every square with {symbol0:a} or {symbol1:a}."),
    later("Each row and each column holds as many {symbol0:many} as {symbol1:many}."),
    later("No three squares in a row, across or down, are alike."),
    later(
        "Squares joined by a tie (=) are the same, and those joined by a cross (×) are different."
    ),
    later("Some puzzles also forbid two equal rows or columns. Those say so beside the board."),
)
MARKS_GUIDE = later(
    "A mark is a square, such as r1c2: true for {symbol1:a}, and false for {symbol0:a}. To finish, "
    "set every square that is not given."
)

DISTINCT_RULE = later("No two rows are alike, and no two columns are alike.")

_VALUES = (False, True)


class Line(NamedTuple):
    kind: str  # "row" or "column"
    number: int
    squares: tuple[Square, ...]
    marks: tuple[str, ...]

    @property
    def name(self) -> str:
        return line_name(self.kind, self.number)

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
        *map(say, GENERAL_RULES[:3]),
        *[say("Squares joined by a tie (=) are the same.")] * bool(puzzle.same),
        *[say("Squares joined by a cross (×) are different.")] * bool(puzzle.differ),
        *(notes(puzzle) or [say("Two rows, or two columns, may be alike.")]),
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


def symbol_of(value: bool) -> str:
    return symbol("symbol1" if value else "symbol0")


def fact(squares: str, n: int, kind: str) -> str:
    """That so many squares, as they are named, hold a symbol."""
    return say_n(
        "{squares} is {kind:is}", "{squares} are {kind:are}", n, squares=squares, kind=kind
    )


def describe(puzzle: Takuzu, mark: str, value: bool) -> str:
    return fact(these([mark]), 1, symbol_of(value))


def notes(puzzle: Takuzu) -> list[str]:
    return [say(DISTINCT_RULE)] * puzzle.distinct_lines


def constraints(puzzle: Takuzu) -> Iterator[Constraint]:
    for mark, value in given_marks(puzzle).items():
        given = say("{Square} is given as {kind:is}.", square=these([mark]), kind=symbol_of(value))
        yield fixed({mark: value}, "given", given)
    lines = lines_of(puzzle.rows, puzzle.cols)
    for parallel in (lines[: puzzle.rows], lines[puzzle.rows :]):
        groups, are_rows = [(each.name, each.marks) for each in parallel], parallel[0] is lines[0]
        empty = say("Squares are still empty in {name}.", **JUDGED) * are_rows
        balances = (_balance(parallel[0].half, value, empty) for value in _VALUES)
        yield counts(groups, *map(_no_run, _VALUES), *balances)
        if puzzle.distinct_lines:
            numbered = [(str(each.number), each.marks) for each in parallel]
            yield distinct(numbered, "distinct-lines", _repeated(are_rows))
    for rule, links, alike in (("tie", puzzle.same, True), ("cross", puzzle.differ, False)):
        for link in links:
            one, other = map(square_mark, link)
            both = these([one, other])
            if alike:
                fault = say("{Both} are joined by a tie, so they must be the same.", both=both)
                hint = say("A tie joins these squares, so they are alike.")
            else:
                fault = say("{Both} are joined by a cross, so they must differ.", both=both)
                hint = say("A cross joins these squares, so they differ.")
            options = ({one: v, other: v == alike} for v in _VALUES)
            yield hinted(choice(options, rule, fault), hint)


def _no_run(value: bool) -> Limit:
    kind, other = symbol_of(value), symbol_of(not value)
    if voice().pointing:
        fault = say("These are {count} {kind:many} in a row.", kind=kind, **JUDGED)
    else:
        fault = say("{first} to {last} are {count} {kind:many} in a row.", kind=kind, **JUDGED)
    hint = say(
        "Three {kind:many} may not stand in a row, so this is {other:a}.", kind=kind, other=other
    )
    return hinted(at_most_in_a_row(2, value, "three-alike", fault), hint)


def _balance(half: int, value: bool, unfinished: str) -> Limit:
    kinds = {"kind": symbol_of(not value), "other": symbol_of(value), **JUDGED}
    fault = say("{Name} has too many {kind:many}.", **kinds)
    hint = say("{Name} has all its {kind:many}, so the rest are {other:many}.", **kinds)
    return hinted(at_least(half, value, "balance", fault, unfinished=unfinished), hint)


def _repeated(are_rows: bool) -> str:
    if voice().pointing:
        return say("These rows are alike.") if are_rows else say("These columns are alike.")
    if are_rows:
        return say("Rows {name} are alike.", **JUDGED)
    return say("Columns {name} are alike.", **JUDGED)
