"""The rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from fastzip.budget import Budget
from fastzip.games.marks import Marks, counted, listing, square_mark
from fastzip.games.takuzu.board import Line, lines_of, marks_in
from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.results import Violation

DISTINCT_RULE = "No two rows are alike, and no two columns are alike."


def sentences(puzzle: Takuzu) -> list[str]:
    return [
        "Fill every square with a 0 or a 1.",
        "Each row and each column holds as many 0s as 1s.",
        "No three squares in a row, across or down, are alike.",
        *["Squares joined by a tie (=) are the same."] * bool(puzzle.same),
        *["Squares joined by a cross (×) are different."] * bool(puzzle.differ),
        DISTINCT_RULE if puzzle.distinct_lines else "Two rows, or two columns, may be alike.",
    ]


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


def why_impossible(puzzle: Takuzu, budget: Budget) -> str | None:
    for violation in violations(puzzle, {}):
        if violation.rule != "unfinished":
            return violation.message[0].lower() + violation.message[1:-1]
    return too_few_lines(puzzle.rows, puzzle.cols) if puzzle.distinct_lines else None


def too_few_lines(rows: int, cols: int) -> str | None:
    """Why a board of this size cannot have distinct lines, if it cannot."""
    length, needed = sorted((rows, cols))
    if (ways := _ways_to_fill(length)) >= needed:
        return None
    kind = "rows" if rows > cols else "columns"
    return f"{needed} {kind} must all differ, but there are only {ways} ways to fill one"


@cache
def _ways_to_fill(length: int) -> int:
    endings = Counter({("", 0): 1})  # by the last two symbols and the number of 1s
    for _ in range(length):
        longer: Counter[tuple[str, int]] = Counter()
        for (last, ones), ways in endings.items():
            for symbol in "01":
                if last != 2 * symbol:
                    longer[last[-1:] + symbol, ones + int(symbol)] += ways
        endings = longer
    return sum(ways for (_, ones), ways in endings.items() if 2 * ones == length)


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
