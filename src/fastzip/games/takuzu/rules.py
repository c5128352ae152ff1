"""The rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from fastzip.games.takuzu.marks import Line, lines_of, marks_in
from fastzip.games.takuzu.puzzle import BLANK, Grid, Takuzu
from fastzip.model.marks import Marks, square_mark
from fastzip.model.phrases import counted, listing
from fastzip.results import Violation

DISTINCT_RULE = "No two rows are alike, and no two columns are alike."


def rules(puzzle: Takuzu) -> list[str]:
    return [
        "Fill every square with a 0 or a 1.",
        "Each row and each column holds as many 0s as 1s.",
        "No three squares in a row, across or down, are alike.",
        *["Squares joined by a tie (=) are the same."] * bool(puzzle.same),
        *["Squares joined by a cross (×) are different."] * bool(puzzle.differ),
        DISTINCT_RULE if puzzle.distinct_lines else "Two rows, or two columns, may be alike.",
    ]


def is_answer(puzzle: Takuzu, attempt: Grid) -> bool:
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


def violations(puzzle: Takuzu, marks: Marks) -> list[Violation]:
    given = marks_in(puzzle.givens)
    filled = {**marks, **given}
    lines = lines_of(puzzle.rows, puzzle.cols)
    found = [
        Violation("given", (mark,), f"{mark} is given as {value:d}.")
        for mark, value in given.items()
        if marks.get(mark, value) != value
    ]
    for line in lines:
        found += _runs(line, filled)
        found += _excess(line, filled)
    found += _broken_signs(puzzle, filled)
    if puzzle.distinct_lines:
        found += _repeats(lines, filled)
    blank = [mark for line in lines[: puzzle.rows] for mark in line.marks if mark not in filled]
    if blank:
        which = listing(blank) if len(blank) <= 3 else f"{len(blank)} squares"
        message = f"{which} {'is' if len(blank) == 1 else 'are'} still empty."
        found.append(Violation("unfinished", tuple(blank), message))
    return found


def _runs(line: Line, filled: Marks) -> Iterator[Violation]:
    for value, group in groupby(line.marks, filled.get):
        run = tuple(group)
        if value is not None and len(run) > 2:
            message = f"{run[0]} to {run[-1]} are {len(run)} {value:d}s in a row."
            yield Violation("three-alike", run, message)


def _excess(line: Line, filled: Marks) -> Iterator[Violation]:
    for value in (False, True):
        holding = tuple(mark for mark in line.marks if filled.get(mark) == value)
        if len(holding) > line.half:
            held = counted(len(holding), "square")
            message = f"{line.name.capitalize()} has a {value:d} in {held}, but needs {line.half}."
            yield Violation("balance", holding, message)


def _broken_signs(puzzle: Takuzu, filled: Marks) -> Iterator[Violation]:
    for rule, links, alike in (("tie", puzzle.same, True), ("cross", puzzle.differ, False)):
        for link in links:
            one, other = map(square_mark, link)
            if one in filled and other in filled and (filled[one] == filled[other]) != alike:
                must = "be the same" if alike else "differ"
                message = f"{one} and {other} are joined by a {rule}, so they must {must}."
                yield Violation(rule, (one, other), message)


def _repeats(lines: tuple[Line, ...], filled: Marks) -> Iterator[Violation]:
    first_with: dict[object, Line] = {}
    for line in lines:
        values = tuple(map(filled.get, line.marks))
        if (
            None not in values
            and (first := first_with.setdefault((line.kind, values), line)) != line
        ):
            message = f"{line.kind.capitalize()}s {first.number} and {line.number} are alike."
            yield Violation("distinct-lines", first.marks + line.marks, message)
