"""The rules as data, for the player."""

from __future__ import annotations

from collections.abc import Iterator

from fastzip.games.takuzu.marks import lines_of
from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.model.constraints import (
    Constraint,
    at_least,
    at_most_in_a_row,
    choice,
    counts,
    distinct,
)
from fastzip.model.marks import square_mark

_VALUES = (False, True)


def constraints(puzzle: Takuzu) -> Iterator[Constraint]:
    lines = lines_of(puzzle.rows, puzzle.cols)
    runs = [at_most_in_a_row(2, v, "three-alike", "{marks} are alike in a row.") for v in _VALUES]
    for parallel in (lines[: puzzle.rows], lines[puzzle.rows :]):
        groups, half = [(each.name, each.marks) for each in parallel], parallel[0].half
        balances = (
            at_least(half, value, "balance", f"{{name}} has too many {not value:d}s.")
            for value in _VALUES
        )
        yield counts(groups, *runs, *balances)
        if puzzle.distinct_lines:
            yield distinct(groups, "distinct-lines", "{name} are alike.")
    for rule, links, alike in (("tie", puzzle.same, True), ("cross", puzzle.differ, False)):
        for link in links:
            one, other = map(square_mark, link)
            must = "be the same" if alike else "differ"
            message = f"{one} and {other} are joined by a {rule}, so they must {must}."
            yield choice(({one: v, other: v == alike} for v in _VALUES), rule, message)
