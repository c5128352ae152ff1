"""The one reader of typed grids: titles, size lines, blanks, separators and frames.

A game says what its squares may hold, and gets rows of cells. What they mean is its own affair.
"""

from __future__ import annotations

import csv
import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from fastzip._native.limits import MAX_SIDE
from fastzip.errors import InvalidInput, brief
from fastzip.model.marks import Link
from fastzip.model.source import MAX_LINES, Line, Source
from fastzip.reading.walls import walls_among, without_walls

TOO_LARGE = f"the board is too large: sides go up to {MAX_SIDE}"
# An empty square. Only a spreadsheet's is "", and that may as well be a margin.
BLANK = re.compile(r"[.·_-]*+|-1")
# What shows a line to be a title.
WORD = re.compile(r"[^\W\d_]{3}")
DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|#\s?\d")
MOST_TITLE_LINES = 6
# Far more than the largest board takes, however it is padded.
MOST_CHARACTERS, MOST_CELLS = 200_000, 10_000

_SIZE_LINE = re.compile(
    r"([1-9]\d{0,8})(?:(?: ?([x×]) ?|[ ,;]+)([1-9]\d{0,8})(?:[ ,;]+(\d{1,4}))?)?[,;]*", re.I | re.A
)
_SEPARATOR_LINE = re.compile(r' *"?sep=.[",;\t]*', re.IGNORECASE)
_RULE = re.compile(r"[┌└├+][-─═][-─═+┬┴┼]*+[┐┘┤]?(?<=[┐┘┤+])|\|(?: *+:?-{3,}+:? *+\|){2,}+")
_NOT_A_VALUE = re.compile(r"none|null|true|false|nan|#[a-z/0]+[!?]|#n/a", re.IGNORECASE)
_WHOLE_FLOAT = re.compile(r"-?\d+\.0", re.ASCII)


class Row(NamedTuple):
    line: int | None
    cells: tuple[str, ...]


class SizeLine(NamedTuple):
    """Such as "6", "6x8" or "10 10 2". What a third number means depends on the game."""

    line: int | None
    sides: tuple[int, int]
    third: int | None


class Grid(NamedTuple):
    """The rows may differ in length, since some notations have headers: see `rectangle`."""

    titles: list[Row]
    size: SizeLine | None
    rows: list[Row]
    lines: list[Line]  # the rows' own text, for a notation in which columns matter
    walls: Sequence[Link] = ()

    def check_size(self, height: int, width: int, *, takes_third: bool = False) -> None:
        if self.size is None:
            return
        line, sides, third = self.size
        check_stated_size(line, sides, (height, width))
        if third is not None and not takes_third:
            raise InvalidInput(f"the {third} after the size is not understood", line=line)


class GridReader(NamedTuple):
    """How one game's grids are typed."""

    cell: re.Pattern[str]  # what a square may hold, blanks included
    # Whether rows that have no separator are one character a square.
    packs: Callable[[list[Row]], bool] = lambda rows: False
    # Whether a line of numbers that would be a true size line is the board's first row after all.
    is_first_row: Callable[[Row, list[Row]], bool] = lambda first, rest: False
    # Lines inside the board mean nothing. Otherwise they may be walls, and are left to be refused.
    has_dividers: bool = False
    # The first row is numbers, so only the form 6x8 is a size; and empty cells pad the others.
    has_totals: bool = False
    # Bars between squares, and dashes between rows, are walls.
    has_walls: bool = False

    def read(self, source: Source) -> Grid:
        """Cells are split at tabs, semicolons, commas, bars or spaces, or come from nested lists.

        They are not checked, so that a board with a slip can be recognised: see `refuse_strays`.
        """
        if len(source.text) > MOST_CHARACTERS:
            raise InvalidInput(TOO_LARGE)
        if source.data is not None:
            return self._grid(_nested_rows(source.data), [])
        lines = self._unframed(source.lines)
        return self._walled(source.lines, lines) or self._grid(self._split(lines), lines)

    def _walled(self, lines: list[Line], unframed: list[Line]) -> Grid | None:
        if not self.has_walls:
            return None
        # A frame's top and bottom go, but what looks like them between two rows is a wall.
        squares = [n for n, text in unframed if not (WORD.search(text) or DATE.search(text))]
        body = [line for line in lines if squares and squares[0] <= line.number <= unframed[-1][0]]
        if (texts := without_walls(body)) is None:
            return None
        plain = [line for line in unframed if line.number < squares[0]]
        plain += [Line(*each) for each in sorted(texts.items())]
        grid = self._grid([Row(number, tuple(text.split())) for number, text in plain], plain)
        if len({len(row.cells) for row in grid.rows}) > 1:
            return grid  # to be refused for that
        widths = {row.line or 0: len(row.cells) for row in grid.rows}
        return grid._replace(walls=walls_among(lines, widths))

    def _grid(self, rows: list[Row], lines: list[Line]) -> Grid:
        if sum(len(row.cells) for row in rows) > MOST_CELLS:
            raise InvalidInput(TOO_LARGE)
        rows = [Row(n, tuple(map(self._plain, c))) if len(c) > 1 else Row(n, c) for n, c in rows]
        size, body = self._sized(rows) or (None, self._below_titles(rows))
        titles = [row for row in rows[: len(rows) - len(body)] if any(row.cells)]
        first = (body[0].line or 0) if body else math.inf
        own_lines = [Line(n, re.sub("[|│]", " ", text)) for n, text in lines if n >= first]
        return Grid(titles, size, body, own_lines)

    def refuse_strays(self, rows: Iterable[Row]) -> None:
        for row in rows:
            for text in row.cells:
                if not self.cell.fullmatch(text):
                    raise stray_cell(text, row.line)

    def is_comment(self, text: str) -> bool:
        """Where a # may be a square, or a spreadsheet's error, only words make a comment."""
        text = text.strip()
        is_square = self.cell.fullmatch("#") and not WORD.search(text)
        return text.startswith(("#", "//")) and not (is_square or _NOT_A_VALUE.match(text))

    def _plain(self, cell: str) -> str:
        """A data frame with empty cells writes them as nan, and its numbers like 4.0."""
        if cell in ("nan", "NaN"):
            return "" if self.has_totals else "."
        return cell[:-2] if _WHOLE_FLOAT.fullmatch(cell) else cell

    def _unframed(self, lines: list[Line]) -> list[Line]:
        lines = [line for line in lines if not _SEPARATOR_LINE.fullmatch(line.text)]
        while lines[1:] and self.is_comment(lines[-1].text):
            lines.pop()
        if self.has_dividers or any(_is_barred(line.text) for line in lines):
            return [line for line in lines if not _RULE.fullmatch(line.text.strip())]
        return lines

    def _split(self, lines: list[Line]) -> list[Row]:
        inner = [Line(number, _within_bars(text)) for number, text in lines]
        # A title may hold a comma, so the separator is one that most lines have.
        for separator in "\t;,":
            if _mostly_have(separator, inner):
                return [Row(line.number, _cells(line, separator)) for line in inner]
        barred = [text.split("|") for _, text in inner if "|" in text]
        is_table = all(len(cell.split()) < 2 for row in barred for cell in row) and (
            not self.has_totals or any(_is_barred(line.text) for line in lines)
        )
        if is_table and _mostly_have("|", inner):
            rows = [Row(line.number, _cells(line, "|")) for line in inner]
            # Markdown's tables must have a header, which is left empty above a board.
            return rows[len(rows) > len(rows[0].cells) and not any(rows[0].cells) :]
        if self.has_dividers:
            inner = [Line(number, _without_dividers(text, number)) for number, text in inner]
        return [Row(number, tuple(text.split())) for number, text in inner if text.strip()]

    def _sized(self, rows: list[Row]) -> tuple[SizeLine, list[Row]] | None:
        """A size line with only titles above it, and the board below it."""
        filled = [at for at, row in enumerate(rows[: 2 * MOST_TITLE_LINES]) if any(row.cells)]
        at = next((at for at in filled if not self._has_words(rows[at])), None)
        found = at is not None and _SIZE_LINE.fullmatch(" ".join(filter(None, rows[at].cells)))
        if at is None or not found or (self.has_totals and not found[2]):
            return None
        sides = int(found[1]), int(found[3] or found[1])
        size = SizeLine(rows[at].line, sides, None if found[4] is None else int(found[4]))
        size, below = _continued(size, rows[at + 1 :])
        body = self._below_titles(below)
        if not body or (max(sides) == 1 and size.third is None):
            return None
        first, squares = unpacked(rows[at]), list(map(unpacked, body))
        is_as_wide = len(first.cells) in (len(squares[0].cells), len(squares[-1].cells))
        # Bare numbers as wide as the board may be its first row.
        if is_as_wide and not found[2]:
            fits = sorted(size.sides) == sorted((len(body), len(squares[0].cells)))
            if not fits or self.is_first_row(first, body):
                return None
        return size, body

    def _has_words(self, row: Row) -> bool:
        text = " ".join(row.cells)
        return bool(WORD.search(text) or DATE.search(text)) and not self._is_spoilt(row)

    def _below_titles(self, split: list[Row]) -> list[Row]:
        rows = list(map(unpacked, split)) if self.packs(split) else split
        start = 0
        for at, row in enumerate(rows):
            if not self._is_title(row):
                if any(row.cells):
                    break
            elif not self._is_spoilt(split[at]):
                start = at + 1
        return rows[start:]

    def _is_title(self, row: Row) -> bool:
        """A row with a word or a date in it. One odd character is a slip, and must be reported."""
        strays = "".join(text for text in row.cells if not self.cell.fullmatch(text))
        text = ("" if all(len(text) == 1 for text in row.cells) else " ").join(row.cells)
        return len(strays) > 1 and bool(WORD.search(text) or DATE.search(text))

    def _is_spoilt(self, row: Row) -> bool:
        """Whether a line with a word in it is a row of the board with a slip, not a title."""
        strays = [text for text in row.cells if not self.cell.fullmatch(text)]
        squares = sum(map(bool, row.cells)) - len(strays)
        # A spreadsheet's title is in its first column.
        return bool(strays) and (
            not row.cells[0]
            or squares > 2 * len(strays)
            or all(map(_NOT_A_VALUE.fullmatch, strays))
        )


def _continued(size: SizeLine, rows: list[Row]) -> tuple[SizeLine, list[Row]]:
    """The size line with the numbers that stand alone below it: the other side, or a third."""
    width = len(unpacked(rows[-1]).cells) if rows else 0
    for row in rows[:2]:
        text = " ".join(filter(None, row.cells))
        # In a spreadsheet that has blanks, one number and empty cells are a row of the board.
        is_row = len(row.cells) == width and any("" in each.cells for each in rows[2:] or rows)
        found = re.fullmatch(r"({} {} )?([1-9][0-9]?)".format(*size.sides), text)
        if width < 3 + bool(found and found[1]) or is_row or size.third is not None or not found:
            break
        is_side = size.sides[0] == size.sides[1] and text == str(width)
        sides = (size.sides[0], width) if is_side else size.sides
        size, rows = SizeLine(size.line, sides, None if is_side else int(found[2])), rows[1:]
    return size, rows


def check_stated_size(line: int | None, stated: Sequence[int], found: Sequence[int]) -> None:
    """Sources differ on which side comes first, so either order will do."""
    if sorted(stated) != sorted(found):
        message = "this line says {}x{}, but the grid is {}x{}".format(*stated, *found)
        raise InvalidInput(message, line=line)


def rectangle(rows: list[Row]) -> tuple[int, int]:
    """The height and width of rows that must all be of one length."""
    if not rows:
        raise InvalidInput("there is no grid here")
    lengths = [len(row.cells) for row in rows]
    width = max(dict.fromkeys(lengths), key=lengths.count)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != width:
            message = f"row {number} has {len(row.cells)} squares where the others have {width}"
            raise InvalidInput(message, line=row.line)
    return len(rows), width


def stray_cell(text: str, line: int | None) -> InvalidInput:
    return InvalidInput(f"{brief(text)} is not a square's content", line=line)


def unpacked(row: Row) -> Row:
    """A row that has no separator, as one character a square."""
    if len(row.cells) != 1:
        return row
    # Emoji often carry a variation selector, which is no square.
    return Row(row.line, tuple(row.cells[0].replace("\ufe0f", "")))


def _mostly_have(separator: str, lines: list[Line]) -> bool:
    texts = [line.text for line in lines]
    below = list(dropwhile(lambda text: separator not in text and WORD.search(text), texts))
    having = sum(separator in text for text in below)
    return 2 * having > len(below if having > 1 else texts)


def _is_barred(text: str) -> bool:
    text = text.strip()
    return len(text) > 2 and text[0] in "|│" and text[-1] in "|│"


def _within_bars(text: str) -> str:
    return text.strip()[1:-1].replace("│", "|") if _is_barred(text) else text


def _without_dividers(text: str, line: int) -> str:
    if re.search(r"[|│] *+[|│]", text):
        raise InvalidInput("write '.' for a blank square between bars", line=line)
    return re.sub("[|│]", " ", text)


def _cells(line: Line, separator: str) -> tuple[str, ...]:
    try:
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InvalidInput(f"not a row of a table: {error}", line=line.number) from None
    return tuple(cell.strip() for cell in cells)


def _nested_rows(data: object) -> list[Row]:
    if not isinstance(data, list | tuple) or len(data) > MAX_LINES:
        raise InvalidInput("expected a list of rows")
    return [
        Row(None, tuple(row.split() if isinstance(row, str) else map(_cell_text, row)))
        if isinstance(row, str | list | tuple)
        else Row(None, (_cell_text(row),))
        for row in data
    ]


def _cell_text(value: object) -> str:
    if value is None:
        return ""
    return value.strip() if isinstance(value, str) else brief(value)
