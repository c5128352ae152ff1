"""Typed boards that could be read, but probably not as they were meant. Each is refused."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise, takewhile

from fastzip.errors import InvalidInput, brief
from fastzip.model.source import Source
from fastzip.reading.grid import MOST_TITLE_LINES, WORD, Grid, Row, check_stated_size

_CLUE = re.compile(r"\br\d\d?c\d\d?\b|\b(?:wall|hedge|hole|tie|crosse)s ?[:=]", re.IGNORECASE)
_SIZE = re.compile(r"\b(\d\d?) ?[x×] ?(\d\d?)\b", re.IGNORECASE | re.ASCII)
_LEAST_BOARD = 4


def refuse_misleading_titles(source: Source, size: tuple[int, int]) -> None:
    """A title is skipped, so one that lists clues, or gives another size, means another puzzle."""
    above = source if source.data is None else Source(re.split(r"[\[{(]", source.text)[0])
    for place, (number, text) in enumerate(above.lines):
        if source.data is None and _CLUE.search(text):
            message = f"{brief(text)} seems to give clues; put them on the board or in a record"
            raise InvalidInput(f"{message}, or remove the line", line=number)
        found = place < MOST_TITLE_LINES and WORD.search(text) and _SIZE.search(text)
        # 1x1 is two Takuzu squares with a cross between them.
        if found and max(stated := [int(side) for side in found.groups()]) > 1:
            check_stated_size(number, stated, size)


def refuse_stacked_boards(rows: Sequence[Row], signs: Collection[int] = ()) -> None:
    """Boards of one size, one below another. The lines in `signs` do not part two rows."""
    lines = [row.line for row in rows if row.line is not None]
    starts = [
        index
        for index, (above, below) in enumerate(pairwise(lines), 1)
        if any(line not in signs for line in range(above + 1, below))
    ]
    if not starts:
        return
    height, width = starts[0], len(rows[0].cells)
    is_regular = [*starts, len(rows)] == list(range(height, len(rows) + 1, height))
    if is_regular and len(rows) > width > 1 and height >= min(width, _LEAST_BOARD):
        raise InvalidInput(
            f"this looks like {len(starts) + 1} boards of {height}x{width}; "
            "give one at a time, or close the gap if they are one",
            line=lines[height],
        )


def refuse_margins(grid: Grid, rows: Sequence[Row]) -> None:
    """A square board that a title's spacer, or a spreadsheet's spare cells, have made oblong."""
    if grid.size or not grid.lines:  # a size line, or nested lists, leave no doubt
        return
    across = [row.cells for row in rows]
    down = list(zip(*across, strict=True))
    excess = len(across) - len(down)
    lines = across if excess > 0 else down
    before, after = _empty_run(lines), _empty_run(reversed(lines))
    if 0 < abs(excess) <= after + (before if grid.titles else 0):
        kind = "row" if excess > 0 else "column"
        raise InvalidInput(
            f"an empty {kind} at the edge makes this board {len(across)}x{len(down)}; "
            "remove it, or write a dot in it if it is part of the board",
            line=rows[0].line,
        )


def _empty_run(lines: Iterable[Sequence[str]]) -> int:
    return sum(1 for _ in takewhile(lambda cells: not any(cells), lines))
