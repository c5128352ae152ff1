"""Typed grids: one cell a square, as in a text file, a spreadsheet or nested lists."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.doubts import refuse_margins
from fastzip.games.marks import Square, square_mark
from fastzip.games.source import ANY_CELL, Match, Row, Source, rectangle, stray_cell
from fastzip.games.zip.puzzle import Zip

_NUMBERED = re.compile(r"(\d{1,9})?(?:\.0)?([st])?", re.IGNORECASE | re.ASCII)
_BLANK = re.compile(r"[.·_-]*+|-1(?:\.0)?")
_HOLE = re.compile(r"[x#█]++", re.IGNORECASE)
_SIZE = re.compile(r"\d{1,9}[x×]\d{1,9}", re.IGNORECASE | re.ASCII)
_CELL = re.compile(
    "|".join(each.pattern for each in (_NUMBERED, _BLANK, _HOLE, _SIZE)), re.IGNORECASE | re.ASCII
)
_NUMERIC = re.compile(r"\s*+[\d.,;_-][\d.,;_\s-]*+")
# Far more than the largest board with two matrices of walls below it.
_MOST_CELLS = 10_000
_MOST_CHARACTERS = 20 * _MOST_CELLS


def resemblance(cells: Sequence[str]) -> Match:
    """Zip grids have blanks, and numbers that go above 1 and mostly do not repeat."""
    if len(cells) > _MOST_CELLS:
        return Match.POSSIBLE
    numbers = [number for cell in cells if (number := _number_in(cell))]
    strays = sum(not _CELL.fullmatch(cell) for cell in cells)
    if not numbers or 4 * strays > len(cells):
        return Match.NO
    distinct = set(numbers)
    # Matrices of walls add a few 1s.
    repeats = sum(number > 1 for number in numbers) - len(distinct - {1})
    is_sparse = len(numbers) + strays < len(cells) or len(distinct) == len(cells)
    is_likely = max(numbers) > 1 and 2 * repeats <= len(distinct) and is_sparse
    return Match.LIKELY if is_likely and numbers.count(1) <= 3 * len(distinct) else Match.POSSIBLE


def recognise_grid(source: Source) -> Match:
    if len(source.text) > _MOST_CHARACTERS:
        # Enough for the reader to say that it is too large.
        return Match.POSSIBLE if _NUMERIC.fullmatch(source.text[-2000:]) else Match.NO
    try:
        rows = _rows(source)
    except InvalidInput:
        # A slip in one cell should still get this game's message.
        rows = source.rows(ANY_CELL)
        if any(not cell.isascii() for row in rows[1:] for cell in row.cells):
            return Match.NO
    if len(rows) > 2 and len(rows[0].cells) < len(rows[1].cells):
        rows = rows[1:]
    return resemblance([cell for row in rows for cell in row.cells])


def read_grid(source: Source, walls: Any = ()) -> Zip:
    every_row = _rows(source)
    rows = _without_header(every_row)
    cells = [cell for row in rows for cell in row.cells]
    blanks = {cell for cell in cells if _is_blank(cell)}
    if len(blanks) > 1 and any(cell.startswith("-1") for cell in blanks):
        other = min(cell for cell in blanks if not cell.startswith("-1"))
        raise InvalidInput(f"both -1 and {other!r} are used for empty squares; write a hole as #")
    if not blanks and (hole := next(filter(_HOLE.fullmatch, cells), None)):
        raise InvalidInput(f"{brief(hole)} is a hole; write an empty square as a dot")
    puzzle = puzzle_from(rows, walls)
    if len(rows) == len(every_row):  # a size line leaves no doubt
        refuse_margins(source, rows)
    return puzzle


def puzzle_from(rows: list[Row], walls: Any) -> Zip:
    """The puzzle whose squares hold these cells."""
    height, width = rectangle(rows)
    if height * width > _MOST_CELLS:
        raise InvalidInput(f"a {height}x{width} board is too large: sides go up to 32")
    numbers: list[tuple[int, Square, int | None]] = []
    marked: dict[str, list[Square]] = {"s": [], "t": [], "#": []}
    for row, (line, cells) in enumerate(rows):
        for col, cell in enumerate(cells):
            if found := _NUMBERED.fullmatch(cell):
                if number := int(found[1] or 0):
                    numbers.append((number, (row, col), line))
                if found[2]:
                    marked[found[2].lower()].append((row, col))
            elif _HOLE.fullmatch(cell):
                marked["#"].append((row, col))
            elif not _BLANK.fullmatch(cell):
                raise stray_cell(cell, line)
    return Zip(
        rows=height,
        cols=width,
        numbers=in_order(numbers),
        walls=walls,
        straights=marked["s"],
        turns=marked["t"],
        holes=marked["#"],
    )


def in_order(numbers: Iterable[tuple[int, Square, int | None]]) -> list[Square]:
    """The squares of 1, 2, 3 and so on, from each number with its square and line."""
    places: dict[int, tuple[Square, int | None]] = {}
    for number, square, line in numbers:
        if number in places:
            both = f"{square_mark(places[number][0])} and {square_mark(square)}"
            raise InvalidInput(f"the number {number} is repeated, on {both}", line=line)
        places[number] = square, line
    for wanted, number in enumerate(sorted(places), 1):
        if number != wanted:
            square, line = places[number]
            message = f"the number {wanted} is missing, though {square_mark(square)} holds {number}"
            raise InvalidInput(message, line=line)
    return [places[number][0] for number in sorted(places)]


def _rows(source: Source) -> list[Row]:
    plain = [] if len(source.text) > _MOST_CHARACTERS else source.rows(ANY_CELL)
    if len(source.text) > _MOST_CHARACTERS or sum(len(row.cells) for row in plain) > _MOST_CELLS:
        raise InvalidInput("the board is too large: sides go up to 32")
    unspaced = sum(len(row.cells) == 1 and len(row.cells[0]) > 2 for row in plain)
    return source.rows(_CELL, packed=2 * unspaced > len(plain))


def _without_header(rows: list[Row]) -> list[Row]:
    """The grid below a line such as "5 6", "5x6" or "6", which must agree with it."""
    if len(rows) < 2:
        return rows
    header, body = rows[0], rows[1:]
    words = " ".join(header.cells).split()
    is_size = len(words) == 1 and bool(_SIZE.fullmatch(words[0]))
    words = re.split("[xX×]", words[0]) if is_size else words
    if not (1 <= len(words) <= 2 and all(word.isdecimal() for word in words)):
        return rows
    sides = int(words[0]), int(words[-1])
    width = len(body[0].cells)
    fits = sorted(sides) == sorted((len(body), width))
    if not is_size and len(header.cells) >= width:
        # As wide as the grid, it is the grid's first row unless that would repeat its numbers.
        below = {_number_in(cell) for row in body for cell in row.cells}
        return body if fits and not below.isdisjoint(sides) else rows
    if not fits:
        _, width = rectangle(body)
        if sides[1] == width and 0 < sides[0] < len(body) and len(body) >= 3 * sides[0] - 1:
            message = "the matrices below the grid are not understood; draw the walls or list them"
            raise InvalidInput(message, line=body[sides[0]].line)
        message = f"the first line says {sides[0]}x{sides[1]}, but the grid is {len(body)}x{width}"
        raise InvalidInput(message, line=header.line)
    return body


def _number_in(cell: str) -> int:
    found = _NUMBERED.fullmatch(cell)
    return int(found[1] or 0) if found else 0


def _is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell)) or not cell.strip("0.")
