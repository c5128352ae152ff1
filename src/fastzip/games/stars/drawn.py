"""The board drawn for a terminal, and read back from that drawing."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fastzip.errors import InvalidInput, brief
from fastzip.games.stars.puzzle import Regions, Stars, region_letters
from fastzip.language import say_n
from fastzip.model import fields
from fastzip.model.marks import Marks, square_mark
from fastzip.model.source import Line
from fastzip.reading.grid import Row, rectangle

CAPTION = re.compile(r"(?<!\d)([0-9]{1,4}) stars? in each row,? column and region", re.IGNORECASE)
_EDGE = re.compile(r"\+-[-+]*\+")
_SEAM = re.compile(r"[-+|\s]+")
_LABEL = re.compile(r"[A-Z]{1,3}|[0-9]{1,4}")
_SYMBOLS = {True: "★", False: "·"}


def text(puzzle: Stars, marks: Marks) -> str:
    width = len(region_letters(max(map(max, puzzle.regions))))
    caption = say_n(
        "{n} star in each row, column and region",
        "{n} stars in each row, column and region",
        puzzle.stars,
    )
    # Signs say it again where the words are not those that are read back.
    lines = [caption if CAPTION.match(caption) else f"{puzzle.stars}★ {caption}"]
    for row, regions in enumerate(puzzle.regions):
        line = ""
        for col, region in enumerate(regions):
            value = marks.get(square_mark((row, col)))
            content = region_letters(region) if value is None else _SYMBOLS[value]
            line += f"{'|' if _left_border(puzzle.regions, row, col) else ' '} {content:>{width}} "
        lines += [_seam(puzzle.regions, row, width), f"{line}|"]
    return "\n".join([*lines, _seam(puzzle.regions, puzzle.rows, width)])


def is_drawn(lines: Sequence[Line]) -> bool:
    """Edges alone are only a frame round a typed grid: a drawing has seams between its rows."""
    edges = [i for i, line in enumerate(lines) if _EDGE.fullmatch(line.text.strip())]
    inside = lines[edges[0] + 1 : edges[-1]] if edges else []
    return len(inside) == 1 or any(_SEAM.fullmatch(line.text) for line in inside)


def read_drawn(lines: Sequence[Line]) -> tuple[list[Row], list[Line]]:
    """A drawing's rows of labels, and the lines outside its frame."""
    edges = [i for i, line in enumerate(lines) if _EDGE.fullmatch(line.text.strip())]
    inside = lines[edges[0] : edges[-1]]
    rows = [
        Row(number, tuple(text.replace("|", " ").upper().split()))
        for number, text in inside
        if not _SEAM.fullmatch(text)
    ]
    height, width = rectangle(rows)
    fields.side("rows", height)
    fields.side("cols", width)
    for row in rows:
        for cell in row.cells:
            if not _LABEL.fullmatch(cell):
                raise InvalidInput(f"{brief(cell)} is not a region's label", line=row.line)
    _check_borders(inside, rows)
    return rows, [*lines[: edges[0]], *lines[edges[-1] + 1 :]]


def _check_borders(inside: Sequence[Line], rows: list[Row]) -> None:
    """Someone who edits a border, and not the labels beside it, means another puzzle."""
    cells_on = {row.line: row.cells for row in rows}
    above: Sequence[str] = ()
    seam = ""
    for number, text in inside:
        if (cells := cells_on.get(number)) is None:
            seam = text
            continue
        places = list(re.finditer(r"[^|\s]+", text))
        for col, place in enumerate(places):
            drawn, wanted = [], []
            if col:
                drawn.append("|" in text[places[col - 1].end() : place.start()])
                wanted.append(cells[col - 1] != cells[col])
            if above and seam:
                drawn.append(seam[place.start() : place.start() + 1] == "-")
                wanted.append(above[col] != cells[col])
            if drawn != wanted:
                message = f"the borders and the labels disagree in column {col + 1}"
                raise InvalidInput(message, line=number)
        above, seam = cells, ""


def _region_at(regions: Regions, row: int, col: int) -> int | None:
    inside = 0 <= row < len(regions) and 0 <= col < len(regions[0])
    return regions[row][col] if inside else None


def _left_border(regions: Regions, row: int, col: int) -> bool:
    return _region_at(regions, row, col - 1) != _region_at(regions, row, col)


def _top_border(regions: Regions, row: int, col: int) -> bool:
    return _region_at(regions, row - 1, col) != _region_at(regions, row, col)


def _seam(regions: Regions, row: int, width: int) -> str:
    """The line above a row."""
    line = ""
    for col in range(len(regions[0]) + 1):
        across = _top_border(regions, row, col - 1) or _top_border(regions, row, col)
        down = _left_border(regions, row - 1, col) or _left_border(regions, row, col)
        line += " -|+"[across + 2 * down] + " -"[_top_border(regions, row, col)] * (width + 2)
    return line.rstrip()
