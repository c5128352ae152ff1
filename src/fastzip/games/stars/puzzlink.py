"""Star Battle on puzz.link and pzv.jp: links, which list the borders, and pzprv3 files."""

from __future__ import annotations

import re

from fastzip.errors import InvalidInput, brief
from fastzip.games.stars.puzzle import Stars, beside, pieces, region_squares
from fastzip.model import fields
from fastzip.model.marks import Link, Square, board_squares, link_mark, square_mark
from fastzip.model.source import Line, Source

LINK = re.compile(r"(?<![a-z])starbattle(?:_edit|_play)?/(?=[0-9]|v:)(\S*)", re.IGNORECASE)
_PARTS = re.compile(r"([0-9]{1,4})/([0-9]{1,4})/([0-9]{1,4})/([^/]*)/?")
_FILE = re.compile(r"\s*+pzprv3[.\d]*+[\s/]++starbattle\b")
_PLAYERS_MARKS = frozenset(".#+")
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_BITS_A_DIGIT = 5


def read_link(path: str) -> Stars:
    """The puzzle in what follows "starbattle/"."""
    parts = _PARTS.fullmatch(path.rstrip("\"'>),;."))
    if not parts:
        raise InvalidInput(f"expected starbattle/COLS/ROWS/STARS/BORDERS, not {brief(path)}")
    cols, rows = fields.side("cols", int(parts[1])), fields.side("rows", int(parts[2]))
    borders = _borders_in(parts[4].lower(), rows, cols)
    region_at = _flooded(rows, cols, borders)
    for one, other in sorted(borders):
        if region_at[one] == region_at[other]:
            raise InvalidInput(f"the border {link_mark(one, other)} lies within a region")
    regions = [[region_at[row, col] for col in range(cols)] for row in range(rows)]
    return Stars(rows=rows, cols=cols, stars=int(parts[3]), regions=regions)


def is_file(source: Source) -> bool:
    return source.data is None and bool(_FILE.match(source.text))


def read_file(source: Source) -> Stars:
    """Rows, columns, stars and regions, a line each; the grid of regions; the player's marks."""
    lines = [Line(n, part) for n, text in source.lines for part in text.split("/") if part.strip()]
    if len(lines) < 6:
        raise InvalidInput("this pzprv3 file is cut short")
    (rows,), (cols,), (stars,), _ = (_numbers(line, 1) for line in lines[2:6])
    body = lines[6:]
    regions = [_numbers(line, fields.side("cols", cols)) for line in body[:rows]]
    for number, text in body[rows : 2 * rows]:
        if stray := next((cell for cell in text.split() if cell not in _PLAYERS_MARKS), None):
            raise InvalidInput(f"{brief(stray)} is not a player's mark", line=number)
    return Stars(rows=rows, cols=cols, stars=stars, regions=regions)


def _numbers(line: Line, count: int) -> list[int]:
    words = line.text.split()
    if len(words) != count or not all(word.isdecimal() and len(word) < 5 for word in words):
        wanted = "a number" if count == 1 else f"{count} numbers"
        raise InvalidInput(f"expected {wanted}, not {brief(line.text)}", line=line.number)
    return list(map(int, words))


def write_link(puzzle: Stars) -> str:
    for squares in region_squares(puzzle.regions).values():
        if len(pieces(squares)) > 1:
            region = f"the region of {square_mark(squares[0])}"
            raise InvalidInput(f"{region} is in pieces, which a puzz.link address cannot express")
    grid, digits = puzzle.regions, []
    for seams in _seams(puzzle.rows, puzzle.cols):
        bits = "".join("01"[grid[r1][c1] != grid[r2][c2]] for (r1, c1), (r2, c2) in seams)
        for start in range(0, len(bits), _BITS_A_DIGIT):
            group = bits[start : start + _BITS_A_DIGIT].ljust(_BITS_A_DIGIT, "0")
            digits.append(_DIGITS[int(group, 2)])
    path = f"{puzzle.cols}/{puzzle.rows}/{puzzle.stars}/{''.join(digits)}"
    return f"https://puzz.link/p?starbattle/{path}"


def _seams(rows: int, cols: int) -> tuple[list[Link], list[Link]]:
    """The two lists of neighbours that a link has a bit for."""
    return (
        [((row, col), (row, col + 1)) for row, col in board_squares(rows, cols - 1)],
        [((row, col), (row + 1, col)) for row, col in board_squares(rows - 1, cols)],
    )


def _borders_in(digits: str, rows: int, cols: int) -> set[Link]:
    lists = _seams(rows, cols)
    widths = [-(-len(seams) // _BITS_A_DIGIT) for seams in lists]
    if len(digits) != sum(widths):
        message = f"the borders of a {rows}x{cols} board take {sum(widths)} characters"
        raise InvalidInput(f"{message}, not {len(digits)}")
    if stray := next((digit for digit in digits if digit not in _DIGITS), None):
        raise InvalidInput(f"{stray!r} is not a digit of the borders, which use 0-9 and a-v")
    borders = set()
    for seams, part in zip(lists, (digits[: widths[0]], digits[widths[0] :]), strict=True):
        bits = "".join(f"{_DIGITS.index(digit):05b}" for digit in part)
        borders |= {seam for seam, bit in zip(seams, bits, strict=False) if bit == "1"}
    return borders


def _flooded(rows: int, cols: int, borders: set[Link]) -> dict[Square, int]:
    """A number for each square, equal where no border keeps two apart."""
    board = board_squares(rows, cols)
    left = set(board)
    region_at = {}
    for number, start in enumerate(board):
        region = [start] if start in left else []
        left.discard(start)
        for square in region:
            region_at[square] = number
            for other in beside(square):
                if other in left and (min(square, other), max(square, other)) not in borders:
                    left.remove(other)
                    region.append(other)
    return region_at
