"""Typed grids and text drawings. Signs stand between squares, or on lines of their own:

1 . .=.
  x
. 0 . .
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from math import isqrt
from typing import NamedTuple
from unicodedata import east_asian_width

from fastzip.errors import InvalidInput, TimedOut, brief
from fastzip.games.takuzu.counting import count
from fastzip.games.takuzu.puzzle import BLANK, Takuzu, even_side
from fastzip.model.budget import Budget
from fastzip.model.fields import MAX_SIDE
from fastzip.model.marks import Link
from fastzip.model.source import Line, Match, Source, source_of
from fastzip.reading.grid import (
    MOST_CHARACTERS,
    WORD,
    Grid,
    GridReader,
    Row,
    rectangle,
    stray_cell,
    unpacked,
)
from fastzip.reading.misreadings import refuse_margins, refuse_stacked_boards
from fastzip.reading.unstated import MOST_SECONDS

SYMBOLS = {
    **dict.fromkeys("0sS☀☼🌞🔆", "0"),
    **dict.fromkeys("1mM☾☽🌙🌛🌜🌑🌚", "1"),
    **dict.fromkeys(["", "-1", *".-_·?*⬜⬛◻▫□"], BLANK),
}
_LETTERS = {"o": "0", "x": "1"}
IS_TIE = {**dict.fromkeys("=🟰", True), **dict.fromkeys("xX×✕✖❌", False)}
_AS_EMOJI = "\ufe0f"  # follows a character that is to be shown as one
# Squares may be typed together, and signs between them.
READER = GridReader(
    re.compile(f"[{re.escape(''.join([*SYMBOLS, *IS_TIE]))}{_AS_EMOJI}oO ]*+"),
    is_first_row=lambda first, rest: len(rest) % 2 == 1,
    has_dividers=True,
)
FLAT_FOUR = 16  # squares in a line that may be a row, or a whole board
DISTINCT_WORDS = "No two rows are alike, and no two columns are alike."
_SIGNED_NOTE = re.compile(f"≠ .*{WORD.pattern}")
_NOTE = re.compile(r"distinct[ _-]lines(?: ?[:=] ?(true|yes|on|false|no|off))?\.?", re.IGNORECASE)
_ABOUT_REPEATS = re.compile(
    r"distinct|(?:unique|identical|different|equal|duplicated?|repeat(?:ed|ing)|no two) "
    r"(?:row|line|col)|no (?:duplicate|repeat)|keine zwei (?:zeil|reih|spalt)|dos (?:fila|columna)s"
    r"|(?:row|line|column)s (?:are|must(?: be)?)(?: all)? (?:unique|differ)",
    re.IGNORECASE,
)


class _Typed(NamedTuple):
    grid: Grid
    rows: list[Row]
    signs: dict[Link, bool]  # true for a tie
    distinct: bool | None


def recognise(source: Source) -> Match:
    """Likely for 0s, 1s and blanks, with signs or a slip at most."""
    if source.data is None and _ABOUT_REPEATS.search(source.text[:MOST_CHARACTERS]):
        # A note that is not understood should still get this game's message.
        source = source_of([line for line in source.lines if not _ABOUT_REPEATS.search(line.text)])
    try:
        typed = _typed(source)
    except InvalidInput:
        # So should a sign that is out of place.
        rows = READER.read(source).rows
        READER.refuse_strays(rows)
        return Match.POSSIBLE if len(rows) > 1 else Match.NO
    cells = [cell for row in typed.rows for cell in row.cells]
    strays = [cell for cell in cells if cell not in SYMBOLS]
    if _has_twos(cells):
        return Match.LIKELY
    if len(typed.rows) < 2 or len(strays) > 1 or any(len(stray) > 2 for stray in strays):
        return Match.NO
    if strays and len(typed.rows) > MAX_SIDE:
        return Match.NO
    if not strays and len(typed.grid.rows) == 1 and len(cells) > MAX_SIDE:
        return Match.CERTAIN  # a whole board on one line
    # One 2 among the 0s and a 1 is a Zip.
    return Match.POSSIBLE if strays else Match.LIKELY


def read(source: Source) -> Takuzu:
    grid, rows, signs, distinct = _typed(source)
    if _has_twos([cell for row in rows for cell in row.cells]):
        raise InvalidInput(
            "this looks like a Takuzu in 1s and 2s, and programs differ on what each digit means; "
            "write the symbols as 0 and 1, and a blank as a dot"
        )
    for row in rows:
        if stray := next((cell for cell in row.cells if cell not in SYMBOLS), None):
            raise stray_cell(stray, row.line)
    if grid.lines:
        rows = _without_margins(rows, titled=bool(grid.titles))
    height, width = rectangle(rows)
    grid.check_size(height, width)
    if height % 2 and grid.titles and not grid.size:
        number, title = source.lines[0]
        message = f"{brief(title)} was read as a title, which leaves an odd number of rows"
        raise InvalidInput(message, line=number)
    refuse_stacked_boards(rows, {line.number for line in grid.lines})
    refuse_margins(grid, rows)
    puzzle = Takuzu(
        rows=even_side("rows", height),
        cols=even_side("cols", width),
        givens=["".join(SYMBOLS[cell] for cell in row.cells) for row in rows],
        same=[link for link, tie in signs.items() if tie],
        differ=[link for link, tie in signs.items() if not tie],
        distinct_lines=bool(source.assumed) if distinct is None else distinct,
    )
    if (
        height != width
        and not grid.size
        and {len(t.strip()) for _, t in grid.lines} == {FLAT_FOUR} == {width}
    ):
        _refuse_small_boards(puzzle)
    return puzzle


def _refuse_small_boards(puzzle: Takuzu) -> None:
    budget = Budget(MOST_SECONDS)
    with suppress(TimedOut):
        if any(count(puzzle._with(distinct_lines=on), 2, budget) == 1 for on in (False, True)):
            return
    message = f"this may be {puzzle.rows} boards of 4x4, or one of {puzzle.rows}x{puzzle.cols}"
    raise InvalidInput(f"{message}; give them one at a time, or put that size above it")


def _typed(source: Source) -> _Typed:
    distinct = None
    if source.data is None:
        lines, distinct = _without_notes(source.lines)
        source = source_of(lines)
    grid = READER.read(source)
    rows = [Row(n, tuple(c.rstrip(_AS_EMOJI) for c in cells)) for n, cells in grid.rows]
    rows = list(map(unpacked, rows))
    cells = {cell.lower() for row in rows for cell in row.cells}
    if "o" in cells and cells.isdisjoint("01sm"):  # Binoxxo
        rows = [Row(n, tuple(_LETTERS.get(c.lower(), c) for c in cells)) for n, cells in rows]
    elif _has_x_blanks(rows):
        rows = [Row(n, tuple(BLANK if c in ("x", "X") else c for c in cells)) for n, cells in rows]
    elif any(sign in line.text for line in grid.lines for sign in IS_TIE):
        return _Typed(grid, *_drawn(grid.lines), distinct)
    if source.data is not None and all(len(row.cells) <= 1 for row in rows):
        rows = [Row(None, tuple("".join(row.cells) for row in rows))]
    return _Typed(grid, _folded(rows), {}, distinct)


def _has_twos(cells: list[str]) -> bool:
    strays = [cell for cell in cells if cell not in SYMBOLS]
    return set(strays) == {"2"} and len(strays) > 2 and cells.count("1") > 1


def _has_x_blanks(rows: list[Row]) -> bool:
    """An x is a blank where nothing else is, and it takes a square's place."""
    cells = {cell for row in rows for cell in row.cells}
    if cells.isdisjoint("xX") or "=" in cells or BLANK in map(SYMBOLS.get, cells):
        return False
    # A cross has a square on each side, or stands on a line of signs.
    crosses = re.compile(r"[^x](?:x?[^x])*+|x++", re.IGNORECASE)
    could_be_signs = all(crosses.fullmatch("".join(row.cells)) for row in rows)
    lengths = {len(row.cells) for row in rows}
    return not could_be_signs or (len(lengths) == 1 and lengths.pop() % 2 == 0)


def _without_notes(lines: list[Line]) -> tuple[list[Line], bool | None]:
    """The lines that are not about distinct lines, and what the others say, if any."""
    others: list[Line] = []
    said: set[bool] = set()
    for line in lines:
        words = line.text.strip(' \t,;"#')
        if words.lower().rstrip(".") == DISTINCT_WORDS.lower()[:-1] or _SIGNED_NOTE.match(words):
            said.add(True)
        elif note := _NOTE.fullmatch(words):
            said.add((note[1] or "yes").lower() in ("true", "yes", "on"))
        elif _ABOUT_REPEATS.search(words):
            message = f"{brief(words)} is not understood; write 'distinct_lines: true' or 'false'"
            raise InvalidInput(message, line=line.number)
        else:
            others.append(line)
    if len(said) > 1:
        raise InvalidInput("distinct_lines is both true and false")
    return others, next(iter(said), None)


def _without_margins(rows: list[Row], *, titled: bool) -> list[Row]:
    """Drop a spreadsheet's empty first or last row, or last column, if it makes a side odd."""
    if titled and len(rows) % 2 and not any(rows[0].cells):
        rows = rows[1:]
    if len(rows) % 2 and not any(rows[-1].cells):
        rows = rows[:-1]
    if all(len(cells) % 2 and not cells[-1] for _, cells in rows):
        return [Row(line, cells[:-1]) for line, cells in rows]
    return rows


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
    columns: dict[int, set[int]] = {}
    below_row = False
    for line, tokens in tokens_of(lines):
        squares = {at: token for at, token in tokens.items() if token not in IS_TIE}
        if squares:
            columns, below_row = _columns(line, list(squares)), True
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


def tokens_of(lines: list[Line]) -> Iterator[tuple[Line, dict[int, str]]]:
    """What each line holds, by position: in cells where a separator is used, or in characters."""
    separator = next((s for s in "\t;," if all(s in line.text for line in lines)), None)
    for line in lines:
        text = line.text.replace(_AS_EMOJI, "")
        parts = text.split(separator) if separator else list(text.expandtabs())
        tokens = {at: token for at, part in enumerate(parts) if (token := part.strip(' \t"'))}
        yield line, tokens


def _columns(line: Line, places: list[int]) -> dict[int, set[int]]:
    """The squares that each position may be under. An emoji is shown one or two positions wide."""
    columns = {at: {col} for col, at in enumerate(places)}
    if not any(separator in line.text for separator in "\t;,"):
        characters = re.findall(f".{_AS_EMOJI}?", line.text)
        widths = (1 + (len(c) > 1 or east_asian_width(c) == "W") for c in characters)
        starts = [0, *accumulate(widths)]
        for col, at in enumerate(places):
            for shown in range(starts[at], starts[at + 1]):
                columns.setdefault(shown, set()).add(col)
    return columns


def _signs_along(line: Line, tokens: list[str], row: int) -> Iterator[tuple[Link, bool]]:
    col = 0
    for at, token in enumerate(tokens):
        if token not in IS_TIE:
            col += 1
        elif 0 < at < len(tokens) - 1 and tokens[at + 1] not in IS_TIE:
            yield ((row, col - 1), (row, col)), IS_TIE[token]
        else:
            raise InvalidInput(f"{token!r} is not between two squares", line=line.number)


def _signs_below(
    line: Line, tokens: dict[int, str], row: int, columns: dict[int, set[int]]
) -> Iterator[tuple[Link, bool]]:
    for at, token in tokens.items():
        sign = f"the {token!r} at position {at + 1}"
        if at not in columns:
            raise InvalidInput(f"{sign} is not under a square", line=line.number)
        col, *others = columns[at]
        if others:
            message = f"{sign} may be under either of two squares; write S and M for the emoji"
            raise InvalidInput(message, line=line.number)
        yield ((row, col), (row + 1, col)), IS_TIE[token]
