"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fastzip.games.tracks.puzzle import Track, Tracks, beside
from fastzip.games.tracks.typed import SHAPES
from fastzip.language import later, say
from fastzip.model.marks import board_squares, link_mark, square_mark
from fastzip.model.names import SIDES
from fastzip.model.tasks import SQUARE_NAMES, Attempts, Task, labelled_grid, square_names
from fastzip.reading.answers import grids_in

CURRICULUM_SIZES: Sequence[int | str] = (6, 7, 8, 9, 10, 12)
_SIDES_OF = {
    **{glyph: sides for sides, glyphs in SHAPES.items() for glyph in glyphs},
    **dict(zip("╵╶╷╴├┤┬┴┼", ("N", "E", "S", "W", "NES", "NSW", "ESW", "NEW", "NESW"), strict=True)),
}
_SQUARE = re.compile(f"[.·x_{''.join(_SIDES_OF)}]")
_FRAME = re.compile(r" *+\+(?: ++[-AB])++ ++\+ *+")
_OPPOSITE = dict(zip("NESW", "SWNE", strict=True))
_TOTALS = (
    later("The numbers, which count the squares with track in a row: {totals}."),
    later("The numbers, which count the squares with track in a column: {totals}."),
)
_FORMAT = later("List every square of the track in order, each once, from {first} to {last}.")
# Translators: {line} is such as r1 or c1.
_TOTAL, _NO_TOTAL = later("{line} has {total}"), later("{line} has no number")
_ENDS = (
    later("A is just outside the board: the track enters {square} by its {side} side."),
    later("B is just outside the board: the track leaves {square} by its {side} side."),
)
_PIECE = later("The piece laid on {square} joins its {one} and {other} sides.")


def task(puzzle: Tracks) -> Task:
    cells = [["."] * puzzle.cols for _ in range(puzzle.rows)]
    for (row, col), sides in puzzle.pieces:
        cells[row][col] = SHAPES[sides][0]
    dots = say("A dot is a square that may or may not hold track.")
    legend = [f"{say(SQUARE_NAMES)} {dots}"]
    lines = puzzle.row_totals, puzzle.col_totals
    for sentence, letter, totals in zip(_TOTALS, "rc", lines, strict=True):
        named = {f"{letter}{i}": n for i, n in enumerate(totals, 1)}
        shown = (
            say(_NO_TOTAL if n is None else _TOTAL, line=at, total=n) for at, n in named.items()
        )
        legend.append(say(sentence, totals=", ".join(shown)))
    legend += [
        say(sentence, square=square_mark(at), side=say(SIDES[side]))
        for sentence, (at, side) in zip(_ENDS, puzzle.ends, strict=True)
    ]
    for at, sides in puzzle.pieces:
        one, other = (say(SIDES[side]) for side in sides)
        legend.append(say(_PIECE, square=square_mark(at), one=one, other=other))
    first, last = (square_mark(end.at) for end in puzzle.ends)
    asked = say(_FORMAT, first=first, last=last)
    return Task(labelled_grid(cells), legend, asked, "r2c1 r2c2 r1c2 r1c3")


def write_answer(puzzle: Tracks, answer: Track) -> str:
    return square_names(answer)


def attempts_in(puzzle: Tracks, lines: Sequence[str]) -> Attempts:
    """Grids of pieces, and our own drawing, whose frame says where the squares stand."""
    # A bar is a piece here, so it must not be taken for a frame.
    for at, rows in grids_in(
        [line.replace("│", "║").replace("┃", "║") for line in lines], puzzle.size, _SQUARE
    ):
        yield at, _links(puzzle, rows)
    for at, line in enumerate(lines[: -puzzle.rows - 1]):
        if _FRAME.fullmatch(line) and _FRAME.fullmatch(lines[at + puzzle.rows + 1]):
            places = [found.start() for found in re.finditer("[-AB]", line)]
            if len(places) == puzzle.cols:
                rows = [
                    [text[x : x + 1] for x in places] for text in lines[at + 1 :][: puzzle.rows]
                ]
                yield at + puzzle.rows + 1, _links(puzzle, rows)


def _links(puzzle: Tracks, rows: list[list[str]]) -> dict[str, bool]:
    """A piece that leads nowhere is marked empty, so that the rules refuse it."""
    sides = {at: _SIDES_OF.get(rows[at[0]][at[1]], "") for at in board_squares(*puzzle.size)}
    marks = {square_mark(at): True for at in sides if sides[at]}
    for at, own in sides.items():
        for side in own:
            if _OPPOSITE[side] in sides.get(other := beside(at, side), ""):
                marks[link_mark(at, other)] = True
            elif (at, side) not in puzzle.ends:
                marks[square_mark(at)] = False
    return marks
