"""Typed grids and text drawings. Signs stand between squares, or on lines of their own:

1 . .=.
  x
. 0 . .
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from math import isqrt
from typing import NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.games.doubts import refuse_clues_in_title, refuse_margins, refuse_stacked_boards
from fastzip.games.fields import MAX_SIDE
from fastzip.games.marks import Link, Marks
from fastzip.games.source import (
    DATE,
    SEPARATOR_LINE,
    WORD,
    Line,
    Match,
    Row,
    Source,
    is_spoilt_row,
    rectangle,
    source_of,
    stray_cell,
)
from fastzip.games.takuzu.board import grid_with
from fastzip.games.takuzu.puzzle import BLANK, Takuzu, even_side
from fastzip.games.takuzu.rules import DISTINCT_RULE

_SYMBOLS = {
    **dict.fromkeys(["0.0", *"0sS"], "0"),
    **dict.fromkeys(["1.0", *"1mM"], "1"),
    **dict.fromkeys(["", "-1", "-1.0", "nan", "NaN", *".-_·?"], BLANK),
}
_IS_TIE = {"=": True, "x": False, "X": False, "×": False}
_CELL = re.compile("|".join(map(re.escape, _SYMBOLS)))
_CELL_OR_SLIP = re.compile(f"{_CELL.pattern}|..?")
_TITLE = re.compile(rf"{WORD.pattern}|{DATE.pattern}|\d\s?[x×]\s?\d")
_DRAWN = re.compile(r"(?:[01sm._·?=x×,;|│\"\s-]|nan)*+", re.IGNORECASE)
_BORDER = re.compile(r"[┌└][─]+[┐┘]|\+-[-+]*\+|```\w*")
_EMPTY_BETWEEN_BARS = re.compile(r"[|│] *+[|│]")
_NOTE = re.compile(r"distinct[ _-]lines(?: ?[:=] ?(true|yes|on|false|no|off))?\.?", re.IGNORECASE)
_ABOUT_REPEATS = re.compile(
    r"distinct|(?:unique|identical|different|equal|duplicated?|repeat(?:ed|ing)|no two) "
    r"(?:row|line|col)|no (?:duplicate|repeat)"
    r"|(?:row|line|column)s (?:are|must(?: be)?)(?: all)? (?:unique|differ)",
    re.IGNORECASE,
)
_SIZE = re.compile(r"\b(\d\d?) ?[x×] ?(\d\d?)\b", re.IGNORECASE | re.ASCII)
_MOST_CHARACTERS = 50_000  # far more than the largest board needs, however it is padded


class _Sketch(NamedTuple):
    rows: list[Row]
    signs: dict[Link, bool]  # true for a tie
    distinct: bool


def drawing(puzzle: Takuzu, marks: Marks) -> str:
    """The board in a frame, for a terminal."""
    body = _body(puzzle, marks, spaced=bool(puzzle.same or puzzle.differ))
    rule = "─" * (len(body[0]) + 2)
    framed = [f"┌{rule}┐", *(f"│ {line} │" for line in body), f"└{rule}┘"]
    return "\n".join(framed + [DISTINCT_RULE] * puzzle.distinct_lines)


def write(puzzle: Takuzu) -> str:
    """The board in plain ASCII, as a person would type it."""
    signed = puzzle.same or puzzle.differ
    body = _body(puzzle, {}, spaced=True) if signed else puzzle.givens
    lines = [line.rstrip().replace("×", "x") for line in body if line.strip()]
    return "\n".join(lines + ["distinct_lines: true"] * puzzle.distinct_lines)


def recognise(source: Source) -> Match:
    """Likely for 0s, 1s and blanks, with signs or a slip at most."""
    if source.data is None and _ABOUT_REPEATS.search(source.text[:_MOST_CHARACTERS]):
        # A note that is not understood should still get this game's message.
        source = source_of([line for line in source.lines if not _ABOUT_REPEATS.search(line.text)])
    sketch = _sketch(source, _CELL_OR_SLIP)
    cells = [cell for row in sketch.rows for cell in row.cells]
    strays = [cell for cell in cells if cell not in _SYMBOLS]
    if len(sketch.rows) < 2 or len(strays) > 1:
        return Match.NO
    if strays and len(sketch.rows) > MAX_SIDE:
        return Match.NO
    # One 2 among the 0s and a 1 is a Zip.
    return Match.POSSIBLE if strays else Match.LIKELY


def read(source: Source) -> Takuzu:
    rows, signs, distinct = _sketch(source, _CELL)
    refuse_clues_in_title(source)
    titled = source.data is None and any(is_title(line.text) for line in source.lines[:1])
    if source.data is None:
        rows = _without_margins(rows, titled=titled)
    height, width = rectangle(rows)
    for row in rows:
        if stray := next((cell for cell in row.cells if cell not in _SYMBOLS), None):
            raise stray_cell(stray, row.line)
    if height % 2 and titled:
        number, title = source.lines[0]
        message = f"{brief(title)} was read as a title, which leaves an odd number of rows"
        raise InvalidInput(message, line=number)
    if source.data is None:
        refuse_stacked_boards(rows, {line.number for line in _without_notes(source.lines)[0]})
        refuse_margins(source, rows)
        _check_stated_size(source, height, width)
    return Takuzu(
        rows=even_side("rows", height),
        cols=even_side("cols", width),
        givens=["".join(_SYMBOLS[cell] for cell in row.cells) for row in rows],
        same=[link for link, tie in signs.items() if tie],
        differ=[link for link, tie in signs.items() if not tie],
        distinct_lines=distinct,
    )


def is_title(text: str) -> bool:
    has_words = not _DRAWN.fullmatch(text) and bool(_TITLE.search(text))
    return has_words and not is_spoilt_row(re.split("[\t,;]| +", text.strip(" ")), _CELL)


def _check_stated_size(source: Source, height: int, width: int) -> None:
    for number, text in takewhile(lambda line: is_title(line.text), source.lines):
        found = _SIZE.search(text)
        if found and sorted(map(int, found.groups())) != sorted((height, width)):
            message = f"this line says {found[0]}, but the grid is {height}x{width}"
            raise InvalidInput(message, line=number)


def _body(puzzle: Takuzu, marks: Marks, *, spaced: bool) -> list[str]:
    """Lines of one length. `spaced` leaves room for signs."""
    down, along = (2, 4) if spaced else (1, 2)
    canvas = [[" "] * (along * (puzzle.cols - 1) + 1) for _ in range(down * (puzzle.rows - 1) + 1)]
    for row, symbols in enumerate(grid_with(puzzle, marks)):
        canvas[down * row][::along] = symbols
    for sign, links in (("=", puzzle.same), ("×", puzzle.differ)):
        for (row, col), (last_row, last_col) in links:
            canvas[row + last_row][2 * (col + last_col)] = sign
    return ["".join(line) for line in canvas]


def _sketch(source: Source, cell: re.Pattern[str]) -> _Sketch:
    if source.data is not None:
        return _Sketch(_listed(source, cell), {}, False)
    if len(source.text) > _MOST_CHARACTERS:
        raise InvalidInput("the text is too long for one board")
    lines, distinct = _without_notes(source.lines)
    if any(sign in line.text for line in lines for sign in _IS_TIE):
        return _Sketch(*_drawn(lines), distinct)
    return _Sketch(_folded(source_of(lines).rows(cell, packed=True)), {}, distinct)


def _without_margins(rows: list[Row], *, titled: bool) -> list[Row]:
    """Drop a spreadsheet's empty row under the title, or last column, if it makes a side odd."""
    if titled and len(rows) % 2 and not any(rows[0].cells):
        rows = rows[1:]
    if all(len(cells) % 2 and not cells[-1] for _, cells in rows):
        return [Row(line, cells[:-1]) for line, cells in rows]
    return rows


def _listed(source: Source, cell: re.Pattern[str]) -> list[Row]:
    """The rows of nested lists, of a list of strings or of one flat list."""
    rows = source.rows(cell, packed=True)
    if all(len(row.cells) <= 1 for row in rows):
        rows = [Row(None, tuple("".join(row.cells) for row in rows))]
    return _folded(rows)


def _without_notes(lines: list[Line]) -> tuple[list[Line], bool]:
    """The board's own lines, without title or frame, and whether a note asks for distinct lines."""
    board: list[Line] = []
    said: set[bool] = set()
    for number, text in lines:
        words = text.strip(' \t,;"')
        if words.lower().rstrip(".") == DISTINCT_RULE.lower().rstrip("."):
            said.add(True)
        elif note := _NOTE.fullmatch(words):
            said.add((note[1] or "yes").lower() in ("true", "yes", "on"))
        elif _ABOUT_REPEATS.search(words):
            message = f"{brief(words)} is not understood; write 'distinct_lines: true' or 'false'"
            raise InvalidInput(message, line=number)
        elif not board and is_title(text):
            continue
        elif _EMPTY_BETWEEN_BARS.search(text) and text.count("|") + text.count("│") > 2:
            raise InvalidInput("write '.' for a blank square between bars", line=number)
        elif not _BORDER.fullmatch(words) and not SEPARATOR_LINE.fullmatch(words):
            board.append(Line(number, text.replace("│", " ").replace("|", " ")))
    if len(said) > 1:
        raise InvalidInput("distinct_lines is both true and false")
    return board, True in said


def _folded(rows: list[Row]) -> list[Row]:
    """One flat row is a square board."""
    if len(rows) != 1:
        return rows
    line, cells = rows[0]
    side = isqrt(len(cells))
    if side * side != len(cells) or not cells:
        raise InvalidInput(f"one line of {len(cells)} squares is no square board", line=line)
    return [Row(line, cells[start : start + side]) for start in range(0, len(cells), side)]


def _drawn(lines: list[Line]) -> tuple[list[Row], dict[Link, bool]]:
    """The rows and signs of a drawing. A sign between rows must stand exactly under a square."""
    rows: list[Row] = []
    signs: dict[Link, bool] = {}
    columns: list[int] = []
    below_row = False
    for line, tokens in _tokens(lines):
        squares = {at: token for at, token in tokens.items() if token not in _IS_TIE}
        if squares:
            columns, below_row = list(squares), True
            signs.update(_signs_along(line, list(tokens.values()), len(rows)))
            rows.append(Row(line.number, tuple(squares.values())))
        elif tokens:
            if not below_row:
                raise InvalidInput("these signs are not just below a row", line=line.number)
            below_row = False
            signs.update(_signs_below(line, tokens, len(rows) - 1, columns))
    if not below_row:
        raise InvalidInput("there is no row below these signs", line=lines[-1].number)
    return rows, signs


def _tokens(lines: list[Line]) -> Iterator[tuple[Line, dict[int, str]]]:
    """What each line holds, by position: in cells where a separator is used, or in characters."""
    separator = next((s for s in "\t;," if all(s in line.text for line in lines)), None)
    for line in lines:
        parts = line.text.split(separator) if separator else list(line.text.expandtabs())
        tokens = {at: token for at, part in enumerate(parts) if (token := part.strip(' \t"'))}
        yield line, tokens


def _signs_along(line: Line, tokens: list[str], row: int) -> Iterator[tuple[Link, bool]]:
    col = 0
    for at, token in enumerate(tokens):
        if token not in _IS_TIE:
            col += 1
        elif 0 < at < len(tokens) - 1 and tokens[at + 1] not in _IS_TIE:
            yield ((row, col - 1), (row, col)), _IS_TIE[token]
        else:
            raise InvalidInput(f"{token!r} is not between two squares", line=line.number)


def _signs_below(
    line: Line, tokens: dict[int, str], row: int, columns: list[int]
) -> Iterator[tuple[Link, bool]]:
    col_at = {at: col for col, at in enumerate(columns)}
    for at, token in tokens.items():
        if at not in col_at:
            message = f"the {token!r} at position {at + 1} is not under a square"
            raise InvalidInput(message, line=line.number)
        yield ((row, col_at[at]), (row + 1, col_at[at])), _IS_TIE[token]
