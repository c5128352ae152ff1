"""Filled-in grids in free text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

_LABEL = re.compile(r"[\s|*-]*+(?:r|row ?)\d++\**+[:.)]?(?!c\d)", re.IGNORECASE)
# Frames, separators and signs, and the column labels above a grid.
_NOISE = re.compile(r"""[\s|│┃,;"'`()\[\]=×/]++""")
_RULE = re.compile(r"[-+:─━┌┐└┘├┤┬┴┼]*+|(?:c\d++)++", re.IGNORECASE)
_LONGEST_ROW = 4000


def grids_in(
    lines: Sequence[str], size: tuple[int, int], cell: re.Pattern[str], between: str = ""
) -> Iterator[tuple[int, list[list[str]]]]:
    """Each run of rows that fills the board, with its last line. `between` may part the cells."""
    height, width = size
    rows: list[list[str]] = []
    for at, line in enumerate(lines):
        label = _LABEL.match(line)
        text = line[label.end() if label else 0 : _LONGEST_ROW].replace("\ufe0f", "")
        cells = _NOISE.sub(" ", text.translate(dict.fromkeys(map(ord, between), " "))).split()
        if len(cells) != width or not all(map(cell.fullmatch, cells)):
            cells = list("".join(cells))
        if len(cells) in (width, height * width) and all(map(cell.fullmatch, cells)):
            rows += [cells[start : start + width] for start in range(0, len(cells), width)]
        elif not _RULE.fullmatch("".join(cells)):
            rows = []
        if len(rows) >= height:
            yield at, rows[-height:]
            rows = []
