"""Boards as people type them: totals along two edges, and pieces as box-drawing characters.

An end is a piece that runs off the board, or an A or B in the margin:

      2 1 4 4               2 1 4 4
    4 . . . .             + - - - - +
    3 ┘ . . .           4 | . . . . |
    2 . . . .           3 A . . . . |
    2 . . ┌ .           2 | . . . . |
                        2 | . . . . |
                          + - - B - +
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.games.tracks.puzzle import SIDE_NAMES, End, Piece, Tracks, beside
from fastzip.model import fields
from fastzip.model.marks import Square, square_mark
from fastzip.model.source import Match, Source
from fastzip.reading.grid import TOO_LARGE, Grid, GridReader, Row

# Each shape light, heavy, double and rounded.
SHAPES = {"NS": "│┃║", "EW": "─━═", "NE": "└┗╚╰", "NW": "┘┛╝╯", "ES": "┌┏╔╭", "SW": "┐┓╗╮"}
_SIDES_OF = {glyph: sides for sides, glyphs in SHAPES.items() for glyph in glyphs}
_BLANKS = ("", ".", "·", "_")
_LETTERS = ("A", "B")
_MARGIN = ("", "|", *_LETTERS)
_CELL = re.compile(rf"[0-9?.·_|+\-ABab {''.join(_SIDES_OF)}]{{0,200}}")
_TOKEN = re.compile(r"[0-9]+|\S")
READER = GridReader(_CELL, has_totals=True)
_MOST_ROWS = fields.MAX_SIDE + 3


class _BoardRow(NamedTuple):
    total: int | None
    left: str
    squares: Sequence[str]
    right: str


def recognise(source: Source) -> Match:
    grid = READER.read(source)
    if not _is_laid_out(grid):
        return Match.LIKELY if _has_track(grid.rows) and _bad_total(grid) else Match.NO
    try:
        _puzzle(grid)
    except InvalidInput:
        return Match.LIKELY
    return Match.CERTAIN


def _is_laid_out(grid: Grid) -> bool:
    try:
        rows = _rows(grid)
    except InvalidInput:
        return False
    if len(rows) < 2 or not all(map(_is_total, filter(None, rows[0].cells))):
        return False
    with_total = sum(sum(map(_is_total, row.cells)) == 1 for row in rows[1:])
    return _has_track(rows) and with_total >= max(1, len(rows) - 4)


def _has_track(rows: list[Row]) -> bool:
    return any(cell in _SIDES_OF or cell in _LETTERS for row in rows for cell in row.cells)


def _rows(grid: Grid) -> list[Row]:
    """The rows that are not empty, with squares that were typed together taken apart."""
    READER.refuse_strays(grid.rows)
    rows = [row for row in grid.rows if any(row.cells)]
    if len(rows) > _MOST_ROWS or any(len(row.cells) > 200 for row in rows):
        raise InvalidInput(TOO_LARGE)
    return [Row(line, tuple(chain.from_iterable(map(_tokens, cells)))) for line, cells in rows]


def _tokens(cell: str) -> list[str]:
    return _TOKEN.findall(cell.upper()) or [""]


def _is_total(cell: str) -> bool:
    return cell == "?" or cell.isdecimal()


def _total(cell: str) -> int | None:
    return None if cell == "?" else int(cell)


def read(source: Source) -> Tracks:
    grid = READER.read(source)
    try:
        return _puzzle(grid)
    except InvalidInput as error:
        raise _bad_total(grid) or error from None


def _bad_total(grid: Grid) -> InvalidInput | None:
    """The error for one total that is no number, on a board whose other totals are in place."""
    header, *body = [row for row in grid.rows if any(row.cells)][:_MOST_ROWS] or [Row(None, ())]
    filled = [at for at, cell in enumerate(header.cells) if cell]
    across = header.cells[filled[0] : filled[-1] + 1] if filled else ()
    # The lines of a frame, and a margin with a letter in it, have no total.
    body = [row for row in body if not set(row.cells) <= {"", "+", "-", *_LETTERS}]
    end = max((0, -1), key=lambda end: sum(_is_total(row.cells[end]) for row in body))
    totals = [(f"column {n}", cell, header.line) for n, cell in enumerate(across, 1)]
    totals += [(f"row {n}", row.cells[end], row.line) for n, row in enumerate(body, 1)]
    bad = [total for total in totals if not _is_total(total[1])]
    if len(bad) != 1 or len(across) < 2 or any(len(row.cells) <= len(across) for row in body):
        return None
    ((name, cell, line),) = bad
    message = f"the total of {name} is {brief(cell) if cell else 'empty'}"
    return InvalidInput(f"{message}; write a whole number, or ? for a hidden one", line=line)


def _puzzle(grid: Grid) -> Tracks:
    header, *body = _rows(grid) or [Row(None, ())]
    top = body.pop(0) if body and not any(map(_is_total, body[0].cells)) else None
    bottom = body.pop() if body and not any(map(_is_total, body[-1].cells)) else None
    if not body:
        raise InvalidInput("expected the column totals, then each row with its total")
    col_totals = _col_totals(header, body[0])
    board = [_board_row(_without_padding(row, header), len(col_totals)) for row in body]
    pieces = [
        Piece((row, col), _SIDES_OF[cell])
        for row, each in enumerate(board)
        for col, cell in enumerate(each.squares)
        if cell in _SIDES_OF
    ]
    rows, cols = len(board), len(col_totals)
    grid.check_size(rows, cols)
    exits = [
        End(at, side)
        for at, sides in pieces
        for side in "WNES"
        if side in sides and not _is_inside(beside(at, side), rows, cols)
    ]
    lettered = [(each.left, End((row, 0), "W")) for row, each in enumerate(board)]
    lettered += [(each.right, End((row, cols - 1), "E")) for row, each in enumerate(board)]
    for margin, row, side in ((top, 0, "N"), (bottom, rows - 1, "S")):
        if margin:
            hints = [end.at[1] for end in exits if end.side == side]
            letters = _margin_letters(margin, header, cols, hints)
            lettered += [(letter, End((row, col), side)) for col, letter in letters]
    return Tracks(
        rows=rows,
        cols=cols,
        row_totals=[each.total for each in board],
        col_totals=col_totals,
        ends=_ends([pair for pair in lettered if pair[0] in _LETTERS], exits),
        pieces=pieces,
    )


def _is_inside(square: Square, rows: int, cols: int) -> bool:
    return 0 <= square[0] < rows and 0 <= square[1] < cols


def _col_totals(header: Row, first: Row) -> list[int | None]:
    cells = " ".join(cell or " " for cell in header.cells).strip()
    if "  " in cells or not all(map(_is_total, cells.split())):
        message = "expected the column totals first, with ? for a hidden one"
        raise InvalidInput(message, line=header.line)
    is_packed = " " not in cells and sum(c in _SIDES_OF or c in _BLANKS for c in first.cells) > 1
    return [_total(cell) for cell in (cells if is_packed else cells.split())]


def _without_padding(row: Row, header: Row) -> Row:
    """A spreadsheet's row, less the empty cells that are not under a column total."""
    pairs = list(zip(row.cells, header.cells, strict=False))
    if len(row.cells) != len(header.cells) or any(top and _is_total(cell) for cell, top in pairs):
        return row
    return Row(row.line, tuple(cell for cell, top in pairs if cell or top))


def _board_row(row: Row, cols: int) -> _BoardRow:
    cells = list(row.cells)
    places = [i for i, cell in enumerate(cells) if _is_total(cell)]
    if len(places) != 1 or not any(
        set(part) <= set(_MARGIN) for part in (cells[: places[0]], cells[places[0] + 1 :])
    ):
        message = "expected one total, before or after the row, with ? for a hidden one"
        raise InvalidInput(message, line=row.line)
    total = _total(cells.pop(places[0]))
    left = right = ""
    if len(cells) == cols + 2 and cells[0] in _MARGIN and cells[-1] in _MARGIN:
        left, *cells, right = cells
    else:
        left = cells.pop(0) if cells and cells[0] in _MARGIN[1:] else ""
        right = cells.pop() if cells and cells[-1] in _MARGIN[1:] else ""
    if len(cells) != cols:
        message = f"this row has {len(cells)} squares, but there are {cols} column totals"
        raise InvalidInput(message, line=row.line)
    for cell in cells:
        if cell not in _SIDES_OF and cell not in _BLANKS:
            message = f"{brief(cell)} is not a piece; use one of ─ │ ┌ ┐ └ ┘, or . for none"
            raise InvalidInput(message, line=row.line)
    return _BoardRow(total, left, cells, right)


def _margin_letters(margin: Row, header: Row, cols: int, hints: list[int]) -> list[tuple[int, str]]:
    """The columns of the letters above or below the board. `hints`: where pieces run off there."""
    cells = [cell for cell in margin.cells if cell]
    if not set(cells) <= {"+", "-", *_BLANKS, *_LETTERS} or (
        set(cells) <= set(_BLANKS) and len(cells) >= cols
    ):
        raise InvalidInput("this row has no total; write ? for a hidden one", line=margin.line)
    if len(cells) == cols + 2 and cells[0] == cells[-1] == "+":
        return list(enumerate(cells[1:-1]))
    if len(cells) == cols and "+" not in cells and not set(cells) & set(_BLANKS):
        return list(enumerate(cells))
    if "" in margin.cells and len(margin.cells) == len(header.cells):
        under_totals = [c for c, total in zip(margin.cells, header.cells, strict=True) if total]
        if len(under_totals) == cols and [cell for cell in under_totals if cell] == cells:
            return list(enumerate(under_totals))
    if len(cells) == len(hints) and set(cells) <= set(_LETTERS):
        return list(zip(hints, cells, strict=True))
    message = "cannot tell the columns of this line; draw it like + - - B - +, with a sign for each"
    raise InvalidInput(message, line=margin.line)


def _ends(lettered: list[tuple[str, End]], exits: list[End]) -> list[End]:
    """A first and B second. Ends without a letter take the free places in reading order."""
    named = dict(lettered)
    if len(named) < len(lettered):
        raise InvalidInput("A and B may each mark only one end")
    others = [end for end in exits if end not in named.values()]
    found = [*named.values(), *others]
    if len(found) != 2:
        places = "".join(f", {square_mark(at)} {SIDE_NAMES[side]}" for at, side in found[:4])
        raise InvalidInput(
            "expected two ends, each a piece that runs off the board or an A or B in the margin; "
            f"found {len(found)}{places}"
        )
    return [named[letter] if letter in named else others.pop(0) for letter in _LETTERS]
