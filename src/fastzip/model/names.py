"""What players' sentences call the parts of a board: by their places, or by pointing."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby

from fastzip.language import Voice, all_of, any_of, later, say, say_n, voice
from fastzip.model.marks import Square, square_mark

SIDES = {"N": later("top"), "E": later("right"), "S": later("bottom"), "W": later("left")}


def place_name(square: Square) -> str:
    """For a screen reader."""
    return say("row {row}, column {column}", row=square[0] + 1, column=square[1] + 1)


def line_name(kind: str, *numbers: int) -> str:
    """One or more of the kind "row" or "column", counted from 1."""
    return _line_name(kind == "row", numbers, voice())


@lru_cache(maxsize=512)
def _line_name(is_row: bool, numbers: tuple[int, ...], spoken: Voice) -> str:
    n = len(numbers)
    if spoken.pointing:
        if is_row:
            return say_n("this row", "these rows", n)
        return say_n("this column", "these columns", n)
    listed = numbers[0] if n == 1 else all_of(map(str, numbers))
    if is_row:
        return say_n("row {numbers}", "rows {numbers}", n, numbers=listed)
    return say_n("column {numbers}", "columns {numbers}", n, numbers=listed)


def these(marks: Collection[str]) -> str:
    """The squares that a step decides."""
    return say_n("this square", "these squares", len(marks)) if voice().pointing else all_of(marks)


def any_of_these(marks: Collection[str]) -> str:
    if voice().pointing:
        return say("any of these squares") if len(marks) > 1 else these(marks)
    return any_of(marks)


def marked(marks: Collection[str]) -> str:
    """The squares that a step rests on."""
    if voice().pointing:
        return say_n("the marked square", "the marked squares", len(marks))
    return all_of(marks)


def area_name(squares: Iterable[Square]) -> str:
    """Every square, with each long run along a row as one entry: "r1c1 to r1c4 and r2c1"."""
    if voice().pointing:
        return say("the marked area")
    entries = []
    for _, run in groupby(enumerate(sorted(squares)), lambda it: (it[1][0], it[1][1] - it[0])):
        marks = [square_mark(square) for _, square in run]
        entries += marks if len(marks) < 4 else [span_name(marks[0], marks[-1])]
    return all_of(entries)


def span_name(first: str, last: str) -> str:
    return say("{first} to {last}", first=first, last=last)


def link_fact(mark: str, value: bool) -> str:
    squares = these(mark.split("-"))
    if value:
        return say("{squares} are joined", squares=squares)
    return say("{squares} are not joined", squares=squares)


def empty_fact(marks: Collection[str]) -> str:
    return say_n("{squares} is empty", "{squares} are empty", len(marks), squares=these(marks))
