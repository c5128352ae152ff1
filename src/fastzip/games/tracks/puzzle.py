"""A Train Tracks puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from fastzip._native import plain_fields as plain
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.game import plain_fields
from fastzip.model.marks import Square, square_mark
from fastzip.model.puzzle import Puzzle

Track = tuple[Square, ...]

SIDES = "NESW"
SIDE_NAMES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
# The sides that each four-bit number stands for.
SIDE_SETS = tuple("".join(s for i, s in enumerate(SIDES) if bits >> i & 1) for bits in range(16))
SIDE_BITS = {sides: bits for bits, sides in enumerate(SIDE_SETS)}
_HIDDEN = 255
_ONE_SIDE, _TWO_SIDES = ({each: each for each in SIDE_SETS if len(each) == n} for n in (1, 2))


class End(NamedTuple):
    """The square where the track leaves the board, and the side that it leaves by."""

    at: Square
    side: str


class Piece(NamedTuple):
    """A given square of track, and the two sides that it joins, in NESW order."""

    at: Square
    sides: str


class Line(NamedTuple):
    """A row or a column. `clue` is its total's place in the record."""

    name: str
    clue: str
    total: int | None
    squares: tuple[Square, ...]


@dataclass(frozen=True, init=False)
class Tracks(Puzzle):
    """One track joins the two `ends`. Each row and column holds its total of track squares.

    A total of None is hidden. An end is `{"at": (row, col), "side": "W"}` and a piece is
    `{"at": (row, col), "sides": "NE"}`, or the same as a pair. Squares count from 0.
    """

    game: ClassVar[str] = "tracks"

    rows: int
    cols: int
    row_totals: tuple[int | None, ...]
    col_totals: tuple[int | None, ...]
    ends: tuple[End, End]
    pieces: tuple[Piece, ...]

    def __init__(
        self,
        *,
        rows: int,
        cols: int,
        row_totals: Sequence[int | None],
        col_totals: Sequence[int | None],
        ends: Sequence[Mapping[str, Any] | Sequence[Any]],
        pieces: Collection[Mapping[str, Any] | Sequence[Any]] = (),
    ) -> None:
        rows, cols = fields.side("rows", rows), fields.side("cols", cols)
        self._hold(
            rows=rows,
            cols=cols,
            row_totals=_totals("row_totals", row_totals, rows),
            col_totals=_totals("col_totals", col_totals, cols),
        )
        self._hold(ends=self._checked_ends(ends))
        self._hold(pieces=self._checked_pieces(pieces))

    def _placed(self, field: str, value: object, key: str, count: int) -> tuple[Square, str]:
        if isinstance(value, list | tuple) and len(value) == 2 and isinstance(value[1], str):
            value = {"at": value[0], key: value[1]}
        entry = fields.entries(field, value, ("at", key))
        at = fields.square(f"{field}.at", entry["at"], self.rows, self.cols)
        letters = entry[key].upper() if isinstance(entry[key], str) else ""
        sides = in_order(letters)
        if not len(letters) == len(sides) == count:
            wanted = "one" if count == 1 else "two"
            message = f"expected {wanted} of N, E, S and W, not {brief(entry[key])}"
            raise InvalidInput(message, field=f"{field}.{key}")
        return at, sides

    def _checked_ends(self, value: object) -> tuple[End, ...]:
        placed = plain.placed(value, "side", _ONE_SIDE, self.rows, self.cols)
        if placed is None or len(placed) != 2:
            listed = enumerate(fields.items("ends", value, 2))
            placed = [self._placed(f"ends[{i}]", entry, "side", 1) for i, entry in listed]
        ends = End(*placed[0]), End(*placed[1])
        for i, (at, side) in enumerate(ends):
            if self.holds(beside(at, side)):
                message = f"the {SIDE_NAMES[side]} of {square_mark(at)} is not on the border"
                raise InvalidInput(message, field=f"ends[{i}]")
        if ends[0] == ends[1]:
            raise InvalidInput("the two ends are the same", field="ends")
        return ends

    def _checked_pieces(self, value: object) -> tuple[Piece, ...]:
        pieces: dict[Square, str] = {}
        placed: Iterable[tuple[Square, str]] | None
        if (placed := plain.placed(value, "sides", _TWO_SIDES, self.rows, self.cols)) is None:
            listed = enumerate(fields.items("pieces", value, ordered=False))
            placed = (self._placed(f"pieces[{i}]", entry, "sides", 2) for i, entry in listed)
        for i, (at, sides) in enumerate(placed):
            if pieces.setdefault(at, sides) != sides:
                message = f"{square_mark(at)} holds two different pieces"
                raise InvalidInput(message, field=f"pieces[{i}]")
            if not (0 < at[0] < self.rows - 1 and 0 < at[1] < self.cols - 1):
                self._check_border_piece(f"pieces[{i}]", at, sides)
        return tuple(map(Piece._make, sorted(pieces.items())))

    def _check_border_piece(self, field: str, at: Square, sides: str) -> None:
        for side, word in SIDE_NAMES.items():
            is_end = (at, side) in self.ends
            if is_end and side not in sides:
                message = f"the piece on {square_mark(at)} does not meet the end at its {word}"
                raise InvalidInput(message, field=field)
            if side in sides and not is_end and not self.holds(beside(at, side)):
                fault = f"runs off the {word}, where there is no end"
                raise InvalidInput(f"the piece on {square_mark(at)} {fault}", field=field)

    def holds(self, square: Square) -> bool:
        """Whether the square is on the board."""
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def with_pieces(self, pieces: Iterable[Piece]) -> Tracks:
        """The puzzle with other pieces, which must fit its board."""
        return Tracks._trusted(**{**self.__getstate__(), "pieces": tuple(sorted(pieces))})

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows, then the columns."""
        rows, cols = range(self.rows), range(self.cols)
        return (
            *(
                Line(f"row {r + 1}", f"row_totals[{r}]", total, tuple((r, c) for c in cols))
                for r, total in enumerate(self.row_totals)
            ),
            *(
                Line(f"column {c + 1}", f"col_totals[{c}]", total, tuple((r, c) for r in rows))
                for c, total in enumerate(self.col_totals)
            ),
        )

    @cached_property
    def plan(self) -> bytes:
        """The puzzle as the kernels read it: see kernel/convert.pxd."""
        squares = bytearray(self.rows * self.cols)
        for (row, col), sides in self.pieces:
            squares[row * self.cols + col] = SIDE_BITS[sides]
        for (row, col), side in self.ends:
            squares[row * self.cols + col] |= SIDE_BITS[side] << 4
        totals = [_HIDDEN if n is None else n for n in self.row_totals + self.col_totals]
        return bytes([self.rows, self.cols, *totals]) + squares


def _totals(field: str, value: object, length: int) -> tuple[int | None, ...]:
    return plain.numbers(value, length, fields.MAX_SIDE + 1) or tuple(
        None if total is None else fields.whole(f"{field}[{i}]", total, 0, fields.MAX_SIDE)
        for i, total in enumerate(fields.items(field, value, length))
    )


def in_order(sides: Collection[str]) -> str:
    """Sides in NESW order, each once."""
    return "".join(side for side in SIDES if side in sides)


def beside(square: Square, side: str) -> Square:
    down, right = STEPS[side]
    return square[0] + down, square[1] + right


def pieces_along(puzzle: Tracks, track: Track) -> list[Piece]:
    """The piece on each square of an answer, in the track's order."""
    side_of = {step: side for side, step in STEPS.items()}
    squares = (beside(*puzzle.ends[0]), *track, beside(*puzzle.ends[1]))
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(squares)]
    return [
        Piece(square, in_order((side_of[-came[0], -came[1]], side_of[goes])))
        for square, (came, goes) in zip(track, pairwise(moves), strict=True)
    ]


def record_fields(puzzle: Tracks) -> dict[str, Any]:
    data = plain_fields(puzzle)
    data["ends"] = [{"at": at, "side": side} for at, side in puzzle.ends]
    if puzzle.pieces:
        data["pieces"] = [{"at": at, "sides": sides} for at, sides in puzzle.pieces]
    return data
