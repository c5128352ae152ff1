"""Filled-in grids in free text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

_LABEL = re.compile(r"[\s|*-]*+(?:r|row ?)\d++\**+[:.)]?(?!c\d)", re.IGNORECASE)
# Frames, separators and signs, and the column labels above a grid.
_NOISE = re.compile(r"""[\s|│┃,;"'`()\[\]{}$&=×/]++""")
# What may come before a row: words and a colon, or the sign of a list or a quotation.
_LEAD = re.compile(r"[^:]*+:\**+|\s*+(?:[-*•>]|\d++[.)])\s")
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
        text = text.translate(dict.fromkeys(map(ord, between), " "))
        if cells := _cells(text, size, cell) or _cells(_bare(text, cell), size, cell):
            rows += [cells[start : start + width] for start in range(0, len(cells), width)]
        elif not _RULE.fullmatch(_NOISE.sub("", text)):
            rows = []
        if len(rows) >= height:
            yield at, rows[-height:]
            rows = []


def _cells(text: str, size: tuple[int, int], cell: re.Pattern[str]) -> list[str]:
    """The cells of one row, or of the whole board; else none."""
    height, width = size
    cells = _NOISE.sub(" ", text).split()
    if len(cells) != width or not all(map(cell.fullmatch, cells)):
        cells = list("".join(cells))
    is_whole = len(cells) in (width, height * width) and all(map(cell.fullmatch, cells))
    return cells if is_whole else []


def _bare(text: str, cell: re.Pattern[str]) -> str:
    """A row without its lead, its bold type or its sentence's full stop."""
    lead = _LEAD.match(text)
    text = text[lead.end() if lead else 0 :].strip()
    if not cell.fullmatch("*"):
        text = text.replace("*", "")
    return text.removesuffix(".") if text.count(".") == 1 else text
