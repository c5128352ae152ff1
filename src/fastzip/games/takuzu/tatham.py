"""The game IDs of Simon Tatham's Unruly."""

from __future__ import annotations

import re

from fastzip.errors import InvalidInput
from fastzip.games.takuzu.puzzle import BLANK, Takuzu, even_side
from fastzip.model.source import Source
from fastzip.reading.grid import DATE, WORD

_UNRULY = re.compile(r"(\d{1,9})x(\d{1,9})(u?)(?:d[ten])?(?::([a-z]+)|#\S+)", re.I | re.A)


_UNRULY_LINK = re.compile(r"https?://\S{1,200}/unruly\.html#", re.I)


_LONGEST_SKIP = 25


_LEAST_SIDE = 6


def id_in(source: Source) -> re.Match[str] | None:
    """The ID on the last line, if only a title is above it."""
    if source.data is not None or not 0 < len(source.lines) <= 6:
        return None
    *above, last = (line.text.strip() for line in source.lines)
    if any(
        _UNRULY.fullmatch(text) or not (WORD.search(text) or DATE.search(text)) for text in above
    ):
        return None
    if link := _UNRULY_LINK.match(last):
        last = last[link.end() :].replace("%3A", ":").replace("%23", "#")
    return _UNRULY.fullmatch(last)


def read_id(found: re.Match[str]) -> Takuzu:
    cols, rows = even_side("width", int(found[1])), even_side("height", int(found[2]))
    if not found[4]:
        raise InvalidInput("this is a random seed, not a puzzle; copy the game ID, with its ':'")
    if len(found[4]) > rows * cols + 1:
        raise InvalidInput(f"the ID has more letters than a {cols}x{rows} board has squares")
    squares = "".join(
        BLANK * _LONGEST_SKIP
        if letter in "zZ"
        else BLANK * (ord(letter.lower()) - ord("a")) + "01"[letter.isupper()]
        for letter in found[4]
    )
    if len(squares) != rows * cols + 1:
        raise InvalidInput(f"the ID describes {len(squares) - 1} squares, not {rows * cols}")
    givens = [squares[row * cols : (row + 1) * cols] for row in range(rows)]
    return Takuzu(rows=rows, cols=cols, givens=givens, distinct_lines=bool(found[3]))


def write_id(puzzle: Takuzu) -> str:
    if puzzle.same or puzzle.differ:
        raise InvalidInput("an Unruly ID cannot hold ties or crosses", field="format")
    if min(puzzle.rows, puzzle.cols) < _LEAST_SIDE:
        raise InvalidInput(f"Unruly plays no side shorter than {_LEAST_SIDE}", field="format")
    letters = []
    # The ID ends with a 0 just past the board.
    for blanks, symbol in re.findall(r"(\.*)([01])", "".join(puzzle.givens) + "0"):
        long_skips, skip = divmod(len(blanks), _LONGEST_SKIP)
        run = "z" * long_skips + chr(ord("a") + skip)
        letters.append(run.upper() if symbol == "1" else run)
    return f"{puzzle.cols}x{puzzle.rows}{'u' * puzzle.distinct_lines}:{''.join(letters)}"
