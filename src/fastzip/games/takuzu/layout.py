"""A Takuzu layout: where the givens and signs stand, and any values that are the setter's.

It is typed like a puzzle, with ? for a given or, between two squares, for a sign.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from fastzip.errors import InvalidInput
from fastzip.games.takuzu import typed
from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu, filled_squares, read_grid
from fastzip.games.takuzu.rules import marks_in
from fastzip.model.marks import Link, Square
from fastzip.model.source import Source, source_of
from fastzip.solving.attempts import violations

_PROSE = re.compile(r"[^\W\d_smx]", re.IGNORECASE)

_Tokens = Mapping[int, Mapping[int, str]]  # by line, then by position in it


class Layout(NamedTuple):
    fixed: Takuzu  # the clues that are filled in
    givens: tuple[Square, ...]  # the places of the others
    signs: tuple[Link, ...]

    def with_rule(self, distinct_lines: bool) -> Layout:
        return self._replace(fixed=self.fixed._with(distinct_lines=distinct_lines))

    @property
    def has_givens(self) -> bool:
        return bool(self.givens or filled_squares(self.fixed.givens))

    @property
    def is_blank(self) -> bool:
        return not (self.has_givens or self.signs or self.fixed.same or self.fixed.differ)

    @property
    def places(self) -> Takuzu:
        """The open clues as 0s and ties, which is how the kernel takes them."""
        rows, cols = self.fixed.rows, self.fixed.cols
        grid = [[BLANK] * cols for _ in range(rows)]
        for row, col in self.givens:
            grid[row][col] = "0"
        clues = {"givens": tuple(map("".join, grid)), "same": self.signs, "differ": ()}
        return Takuzu._trusted(rows=rows, cols=cols, **clues, distinct_lines=False)


@lru_cache(maxsize=16)
def blank(rows: int, cols: int, distinct_lines: bool) -> Takuzu:
    return Takuzu(rows=rows, cols=cols, givens=[BLANK * cols] * rows, distinct_lines=distinct_lines)


def layout_of(puzzle: Takuzu) -> Layout:
    signs = tuple(sorted(puzzle.same + puzzle.differ))
    givens = tuple(filled_squares(puzzle.givens))
    return Layout(blank(puzzle.rows, puzzle.cols, puzzle.distinct_lines), givens, signs)


def read(source: Source) -> Layout:
    """Read it as a puzzle twice, with opposite values for each ?. What differs is open."""
    signs = _open_signs(source) if source.data is None else ()
    one, other = (typed.read(_filled(source, signs, *values)) for values in ("0=", "1x"))
    fixed = Takuzu(
        rows=one.rows,
        cols=one.cols,
        givens=[
            "".join(a if a == b else BLANK for a, b in zip(*rows, strict=True))
            for rows in zip(one.givens, other.givens, strict=True)
        ],
        same=other.same,
        differ=one.differ,
        distinct_lines=one.distinct_lines,
    )
    givens = sorted(set(filled_squares(one.givens)) - set(filled_squares(fixed.givens)))
    return Layout(fixed, tuple(givens), tuple(sorted(set(one.same) - set(other.same))))


@lru_cache(maxsize=16)
def from_text(text: str) -> Layout:
    return read(Source(text))


def text(layout: Layout) -> str:
    """The layout typed, as `origin` holds it. It is part of every seed's meaning."""
    fixed = layout.fixed
    lines = [[" "] * (2 * fixed.cols - 1) for _ in range(2 * fixed.rows - 1)]
    for row, symbols in enumerate(fixed.givens):
        lines[2 * row][::2] = symbols
    for row, col in layout.givens:
        lines[2 * row][2 * col] = "?"
    for sign, links in (("=", fixed.same), ("x", fixed.differ), ("?", layout.signs)):
        for (row, col), (last_row, last_col) in links:
            lines[row + last_row][col + last_col] = sign
    # Without a frame, lines that have no sign would look like gaps between boards.
    edge = "+" + "-" * (4 * fixed.cols - 1) + "+"
    return "\n".join([edge, *(f"| {' '.join(line)} |" for line in lines), edge])


def checked_answer(layout: Layout, data: object) -> Rows:
    """A setter's finished grid: its rows, or typed."""
    fixed = layout.fixed
    try:
        rows = typed.read(data if isinstance(data, Source) else Source(data=data)).givens
    except InvalidInput as error:
        raise InvalidInput(error.reason, line=error.line, field="answer") from None
    grid = read_grid("answer", rows, fixed.rows, fixed.cols)
    for fault in violations(fixed, marks_in(grid)):
        raise InvalidInput(fault.message[0].lower() + fault.message[1:-1], field="answer")
    return grid


def _filled(source: Source, signs: Collection[tuple[int, int]], given: str, sign: str) -> Source:
    """The source with a value for each ?. `signs` has the line and the rank there of each sign."""
    if source.data is not None:
        return Source(data=_filled_data(source.data, given))
    lines = []
    for line in source.lines:
        first, *rest = line.text.split("?")
        values = [sign if (line.number, n) in signs else given for n in range(len(rest))]
        filled = first + "".join(map(str.__add__, values, rest))
        lines.append(line if _PROSE.search(line.text) else line._replace(text=filled))
    return source_of(lines)


def _filled_data(data: Any, given: str) -> Any:
    if isinstance(data, list | tuple):
        return [_filled_data(each, given) for each in data]
    return data.replace("?", given) if isinstance(data, str) else data


def _open_signs(source: Source) -> set[tuple[int, int]]:
    """The question marks that are signs: those off the columns of squares, or between two rows."""
    board = source_of([line for line in source.lines if not _PROSE.search(line.text)])
    lines = typed.READER.read(board).lines if "?" in board.text else []
    tokens = {line.number: found for line, found in typed.tokens_of(lines) if found}
    columns = _columns(tokens)
    if not columns or max(columns) - min(columns) < len(columns):
        return set()
    rows = _rows(tokens, columns)
    return {
        (number, rank)
        for number, found in tokens.items()
        for rank, at in enumerate(at for at, token in found.items() if token == "?")
        if number not in rows or at not in columns
    }


def _has_square(tokens: Mapping[int, str]) -> bool:
    return any(token != "?" and token not in typed.IS_TIE for token in tokens.values())


def _columns(tokens: _Tokens) -> set[int]:
    """Where the squares stand: an even number of evenly spaced places, which every row fills.

    Squares and signs together make an odd number, so they cannot be taken for a row of squares.
    """
    if not tokens:
        return set()
    top = tokens[min(tokens)]
    first, span = min(top), max(top) - min(top)
    rows = [top, *filter(_has_square, tokens.values())]
    for pitch in range(1, span + 1):
        columns = set(range(first, first + span + 1, pitch))
        if span % (2 * pitch) == pitch and all(_fills(row, columns) for row in rows):
            return columns
    return set()


def _fills(row: Mapping[int, str], columns: set[int]) -> bool:
    return (
        columns <= row.keys()
        and len(row) < 2 * len(columns)
        and all(
            token == "?" or (token in typed.IS_TIE) != (at in columns) for at, token in row.items()
        )
    )


def _rows(tokens: _Tokens, columns: set[int]) -> set[int]:
    """The lines that hold squares. A ? in every column may be a row of givens, or of signs."""
    first, last = min(tokens), max(tokens)
    full = {number for number, found in tokens.items() if _fills(found, columns)}
    certain = {first, last} | {
        number
        for number, found in tokens.items()
        if _has_square(found) or (number in full and len(found) > len(columns))
    }
    every_other = set(range(first, last + 1, 2))
    if certain <= every_other <= full and len(every_other) % 2 == 0:
        return every_other
    certain |= {n for n in full if {n - 1, n + 1} & (tokens.keys() - full)}
    could_be_signs = all({n - 1, n + 1} <= certain for n in full - certain)
    is_better = len(certain) == len(columns) or len(full) % 2
    return certain if could_be_signs and is_better else full | certain
