"""Typed grids: one cell a square, as in a text file, a spreadsheet or nested lists."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.zip.puzzle import Zip
from fastzip.model.marks import Square, square_mark
from fastzip.model.source import Match, Source
from fastzip.reading.grid import BLANK, TOO_LARGE, Grid, GridReader, Row, rectangle, stray_cell
from fastzip.reading.misreadings import refuse_margins
from fastzip.reading.walls import WallError

_NUMBERED = re.compile(r"(\d{1,9})?([st])?", re.IGNORECASE | re.ASCII)
_HOLE = re.compile(r"[x#█]++", re.IGNORECASE)
_CELL = re.compile(f"{_NUMBERED.pattern}|{BLANK.pattern}|{_HOLE.pattern}", re.IGNORECASE | re.ASCII)
_NUMERIC = re.compile(r"\s*+[\d.,;_-][\d.,;_\s-]*+")


def _are_packed(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) == 1 and len(row.cells[0]) > 2 for row in rows) > len(rows)


def _repeats_no_number(first: Row, rest: list[Row]) -> bool:
    below = {_number_in(cell) for row in rest for cell in row.cells}
    return below.isdisjoint(filter(None, map(_number_in, first.cells)))


READER = GridReader(_CELL, _are_packed, _repeats_no_number, has_walls=True)


def resemblance(cells: Sequence[str]) -> Match:
    """Zip grids have blanks, and numbers that go above 1 and mostly do not repeat."""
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


def recognise_typed(source: Source) -> Match:
    try:
        rows = READER.read(source).rows
    except WallError:
        return resemblance(re.findall(r"\w+|[.·]", source.text))
    except InvalidInput as error:
        # Enough for the reader to say that it is too large.
        is_large = error.message == TOO_LARGE and _NUMERIC.fullmatch(source.text[-2000:])
        return Match.POSSIBLE if is_large else Match.NO
    # A slip in one cell should still get this game's message.
    if any(not (c.isascii() or _CELL.fullmatch(c)) for row in rows[1:] for c in row.cells):
        return Match.NO
    if len(rows) > 2 and len(rows[0].cells) < len(rows[1].cells):
        rows = rows[1:]
    return resemblance([cell for row in rows for cell in row.cells])


def read_typed(source: Source) -> Zip:
    grid = READER.read(source)
    rows = grid.rows
    READER.refuse_strays(rows)
    _refuse_matrices(grid)
    grid.check_size(*rectangle(rows))
    cells = [cell for row in rows for cell in row.cells]
    blanks = {cell for cell in cells if _is_blank(cell)}
    if len(blanks) > 1 and any(cell.startswith("-1") for cell in blanks):
        other = min(cell for cell in blanks if not cell.startswith("-1"))
        raise InvalidInput(f"both -1 and {other!r} are used for empty squares; write a hole as #")
    if not blanks and (hole := next(filter(_HOLE.fullmatch, cells), None)):
        raise InvalidInput(f"{brief(hole)} is a hole; write an empty square as a dot")
    puzzle = puzzle_from(rows, grid.walls)
    refuse_margins(grid, rows)
    return puzzle


def contents(
    rows: list[Row], clue: re.Pattern[str] = _NUMBERED
) -> tuple[list[tuple[int, Square, int | None]], dict[str, list[Square]]]:
    """Each number (0 for a layout's ?) with its square and line, and the squares of s, t and #."""
    numbers: list[tuple[int, Square, int | None]] = []
    holding: dict[str, list[Square]] = {"s": [], "t": [], "#": []}
    for row, (line, cells) in enumerate(rows):
        for col, cell in enumerate(cells):
            if found := clue.fullmatch(cell):
                if (found[1] or "").strip("0"):
                    numbers.append((0 if found[1] == "?" else int(found[1]), (row, col), line))
                if found[2]:
                    holding[found[2].lower()].append((row, col))
            elif _HOLE.fullmatch(cell):
                holding["#"].append((row, col))
            elif not BLANK.fullmatch(cell):
                raise stray_cell(cell, line)
    return numbers, holding


def puzzle_from(rows: list[Row], walls: Any) -> Zip:
    """The puzzle whose squares hold these cells."""
    height, width = rectangle(rows)
    numbers, holding = contents(rows)
    return Zip(
        rows=height,
        cols=width,
        numbers=in_order(numbers),
        walls=walls,
        straights=holding["s"],
        turns=holding["t"],
        holes=holding["#"],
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


def _refuse_matrices(grid: Grid) -> None:
    """Some programs list the walls as two more grids below the board."""
    height = grid.size.sides[0] if grid.size else 0
    if 1 < height <= (len(grid.rows) + 1) // 3:
        message = "the matrices below the grid are not understood; draw the walls or list them"
        raise InvalidInput(message, line=grid.rows[height].line)


def _number_in(cell: str) -> int:
    found = _NUMBERED.fullmatch(cell)
    return int(found[1] or 0) if found else 0


def _is_blank(cell: str) -> bool:
    return bool(BLANK.fullmatch(cell)) or not cell.strip("0.")
