"""A user's text or data, prepared once for the games' notations to read."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from fastzip.errors import InvalidInput, brief

P = TypeVar("P")

ANY_CELL = re.compile(".*", re.DOTALL)
# What shows a line to be a title.
WORD = re.compile(r"[^\W\d_]{3}")
DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|#\s?\d")
_NOT_A_VALUE = re.compile(r"nan|none|null|true|false|#[a-z/0]+[!?]|#n/a", re.IGNORECASE)
SEPARATOR_LINE = re.compile(r"sep=.", re.IGNORECASE)
# Taller than any board of the largest side with its walls drawn or listed.
_MAX_LINES = 5000
_MAX_PAYLOADS = 100


class Match(IntEnum):
    """How sure a game is that a source is meant for it. The surest game reads it."""

    NO = 0
    POSSIBLE = 1  # it could be read, but is not what this game's boards look like
    LIKELY = 2  # it looks like this game's board, perhaps with a slip in it
    CERTAIN = 3  # an ID, a link or a payload that only this game has


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int | None
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Source:
    """One puzzle as a user gave it. `data` is set when it was JSON or a Python literal."""

    text: str = ""
    data: Any = None
    first_line: int = 1

    @cached_property
    def lines(self) -> list[Line]:
        """The lines that are not blank. A line of tabs is a spreadsheet's empty row, and stays."""
        lines = [
            Line(number, line.replace("\xa0", " ").rstrip(" "))
            for number, line in enumerate(self.text.split("\n"), self.first_line)
            if line.strip(" \xa0")
        ]
        if len(lines) > _MAX_LINES:
            raise InvalidInput(f"{len(lines)} lines are too many for one puzzle")
        return lines

    def holding(self, key: str) -> list[Mapping[str, Any]]:
        """The objects in `data` with a value for this key: a payload may be nested anywhere."""
        return [each for each in self._objects if each.get(key) is not None]

    @cached_property
    def _objects(self) -> list[Mapping[str, Any]]:
        objects, waiting = [], [self.data]
        for value in waiting:
            if isinstance(value, Mapping):
                objects.append(value)
                waiting.extend(value.values())
            elif isinstance(value, list | tuple):
                waiting.extend(value)
        return objects

    def rows(self, cell: re.Pattern[str], *, packed: bool = False) -> list[Row]:
        """The source as rows of cells, each matching `cell`, without any title above them.

        Cells are split at tabs, semicolons, commas or spaces, or come from nested lists; an empty
        one is "". With `packed`, a row that has no separator is one character a cell.
        The rows may differ in length, since some notations have headers: see `rectangle`.
        """
        rows = [_unpacked(row) if packed else row for row in self._split]
        titles = [
            i
            for i, row in enumerate(rows)
            if _is_title(row, cell) and not is_spoilt_row(self._split[i].cells, cell)
        ]
        if titles and not any(any(row.cells) for row in _others(rows[: titles[-1]], cell)):
            rows = rows[titles[-1] + 1 :]
        for row in rows:
            for text in row.cells:
                if not cell.fullmatch(text):
                    raise stray_cell(text, row.line)
        return rows

    @cached_property
    def _split(self) -> list[Row]:
        if self.data is not None:
            return _nested_rows(self.data)
        lines = [line for line in self.lines if not SEPARATOR_LINE.fullmatch(line.text)]
        # A title may hold a comma, so the separator is one that most lines have.
        for separator in "\t;,":
            if 2 * sum(separator in line.text for line in lines) > len(lines):
                return [Row(line.number, _cells(line, separator)) for line in lines]
        return [Row(number, tuple(text.split())) for number, text in lines if text.strip()]


def source_of(lines: Sequence[Line]) -> Source:
    """Some of a source's lines, under the numbers that they had."""
    if not lines:
        return Source()
    texts = dict(lines)
    numbers = range(lines[0].number, lines[-1].number + 1)
    return Source("\n".join(texts.get(number, "") for number in numbers), None, numbers[0])


def only_puzzle(payloads: Sequence[Any], read: Callable[[Any], P]) -> P:
    """The puzzle of some payloads. A response may repeat it, but must not hold another."""
    if len(payloads) > _MAX_PAYLOADS:
        raise InvalidInput(f"there are {len(payloads)} puzzles here; give one at a time")
    puzzles = set(map(read, payloads))
    if len(puzzles) > 1:
        raise InvalidInput(f"there are {len(puzzles)} different puzzles here; give one at a time")
    return puzzles.pop()


def stray_cell(text: str, line: int | None) -> InvalidInput:
    return InvalidInput(f"{brief(text)} is not a square's content", line=line)


def is_spoilt_row(cells: Sequence[str], cell: re.Pattern[str]) -> bool:
    """Whether a line with a word in it is a row of the board with a slip, rather than a title."""
    strays = [text for text in cells if not cell.fullmatch(text)]
    if not strays:
        return False
    squares = sum(map(bool, cells)) - len(strays)
    # A spreadsheet's title is in its first column.
    return not cells[0] or squares > 2 * len(strays) or all(map(_NOT_A_VALUE.fullmatch, strays))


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


def _cells(line: Line, separator: str) -> tuple[str, ...]:
    try:
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InvalidInput(f"not a row of a table: {error}", line=line.number) from None
    return tuple(cell.strip() for cell in cells)


def _nested_rows(data: object) -> list[Row]:
    if not isinstance(data, list | tuple) or len(data) > _MAX_LINES:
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


def _unpacked(row: Row) -> Row:
    if len(row.cells) != 1:
        return row
    # Emoji often carry a variation selector, which is no square.
    return Row(row.line, tuple(row.cells[0].replace("\ufe0f", "")))


def _is_title(row: Row, cell: re.Pattern[str]) -> bool:
    """A row with a word or a date in it. One odd character is a slip, and must be reported."""
    if all(cell.fullmatch(text) for text in row.cells):
        return False
    packed = all(len(text) == 1 for text in row.cells)
    text = ("" if packed else " ").join(row.cells)
    strays = [text for text in row.cells if not cell.fullmatch(text)]
    return len("".join(strays)) > 1 and bool(WORD.search(text) or DATE.search(text))


def _others(rows: list[Row], cell: re.Pattern[str]) -> Iterator[Row]:
    return (row for row in rows if not _is_title(row, cell))
