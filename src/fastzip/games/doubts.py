"""Typed boards that could be read, but probably not as they were meant. Each is refused."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise, takewhile

from fastzip.errors import InvalidInput, brief
from fastzip.games.source import SEPARATOR_LINE, Row, Source

_CLUE = re.compile(r"\br\d\d?c\d\d?\b|\b(?:wall|hedge|hole|tie|crosse)s ?[:=]", re.IGNORECASE)
_LEAST_BOARD = 4


def refuse_clues_in_title(source: Source) -> None:
    """A title is skipped, so one that lists clues would leave another puzzle."""
    for number, text in source.lines if source.data is None else ():
        if _CLUE.search(text):
            message = f"{brief(text)} seems to give clues; put them on the board or in a record"
            raise InvalidInput(f"{message}, or remove the line", line=number)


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


def refuse_margins(source: Source, rows: Sequence[Row]) -> None:
    """A square board that a title's spacer, or a separator ending each line, has made oblong."""
    if source.data is not None:
        return
    across = [row.cells for row in rows]
    down = list(zip(*across, strict=True))
    excess = len(across) - len(down)
    first = next(number for number, text in source.lines if not SEPARATOR_LINE.fullmatch(text))
    if first != rows[0].line:
        lines = across if excess > 0 else down
        is_padded = 0 < abs(excess) <= _empty_run(lines) + _empty_run(reversed(lines))
    else:
        is_padded = excess == -1 and not any(down[-1])
    if is_padded:
        kind = "row" if excess > 0 else "column"
        raise InvalidInput(
            f"an empty {kind} at the edge makes this board {len(across)}x{len(down)}; "
            "remove it, or write a dot in it if it is part of the board",
            line=rows[0].line,
        )


def _empty_run(lines: Iterable[Sequence[str]]) -> int:
    return sum(1 for _ in takewhile(lambda cells: not any(cells), lines))
