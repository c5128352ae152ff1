"""A Train Tracks puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from fastzip._native import plain_fields
from fastzip._native.layers import Layer
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields, schemas
from fastzip.model.marks import Square, square_mark
from fastzip.model.puzzle import (
    GRID,
    ROUTE,
    Cells,
    Column,
    Field,
    Puzzle,
    Removal,
    Typed,
    field,
    puzzle_class,
    side_field,
    squares_in_order,
)

Track = tuple[Square, ...]
Totals = tuple[int | None, ...]

SIDES = "NESW"
SIDE_NAMES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
# The sides that each four-bit number stands for.
SIDE_SETS = tuple("".join(s for i, s in enumerate(SIDES) if bits >> i & 1) for bits in range(16))
SIDE_BITS = {sides: bits for bits, sides in enumerate(SIDE_SETS)}
_HIDDEN = 255
_ONE_SIDE, _TWO_SIDES = ({each: each for each in SIDE_SETS if len(each) == n} for n in (1, 2))
_TOTAL = schemas.nullable(schemas.whole(0, fields.MAX_SIDE))
_END = schemas.entries({"at": schemas.SQUARE, "side": schemas.text("^[NESW]$")})
_PIECE = schemas.entries({"at": schemas.SQUARE, "sides": schemas.text("^[NESW]{2}$")})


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


def _read_totals(name: str, value: object, length: int) -> Totals:
    return plain_fields.numbers(value, length, fields.MAX_SIDE + 1) or tuple(
        None if total is None else fields.whole(f"{name}[{i}]", total, 0, fields.MAX_SIDE)
        for i, total in enumerate(fields.items(name, value, length))
    )


def _read_track(name: str, value: object, puzzle: Tracks) -> Track:
    """A list of squares. One that runs from the second end to the first is turned round."""
    track = fields.squares(name, value, puzzle.rows, puzzle.cols)
    first, second = (end.at for end in puzzle.ends)
    backwards = track and first != second and (track[0], track[-1]) == (second, first)
    return track[::-1] if backwards else track


def _total_numbers(puzzle: Tracks, totals: Totals) -> list[int]:
    return [-1 if total is None else total for total in totals]


def _totals_from(numbers: Sequence[int]) -> list[int | None]:
    return [None if total < 0 else total for total in numbers]


def _end_numbers(puzzle: Tracks, ends: Sequence[End]) -> list[list[int]]:
    return [[*at, SIDES.index(side)] for at, side in ends]


def _ends_from(numbers: Cells) -> list[End]:
    return [End((row, col), SIDES[side : side + 1] or str(side)) for row, col, side in numbers]


def _piece_numbers(puzzle: Tracks, pieces: Sequence[Piece]) -> Layer:
    return Layer(puzzle.size).add(pieces, SIDE_BITS)


def _pieces_from(grid: Cells) -> list[Piece]:
    return [
        Piece((r, c), SIDE_SETS[n]) for r, row in enumerate(grid) for c, n in enumerate(row) if n
    ]


def _joined_sides(puzzle: Tracks, track: Track | None) -> object:
    if track is None:
        return -1
    reached = [end for end in puzzle.ends if end.at in track]
    return Layer(puzzle.size).join(track).add(reached, SIDE_BITS)


@puzzle_class
class Tracks(Puzzle):
    """One track joins two ends. Each row and column holds its total of track squares.

    Args:
        rows, cols: From 1 to 32. Squares are (row, col), counted from 0.
        row_totals, col_totals: A total of None is hidden.
        ends: Two of {"at": (row, col), "side": "W"}, or the same as pairs.
        pieces: Track already laid: {"at": (row, col), "sides": "NE"}, or the same as pairs.

    Raises:
        InvalidInput: The fields describe no board. One that has no answer is still a board.

    Examples:
        >>> ends = [((0, 0), "W"), ((0, 1), "E")]
        >>> fastzip.Tracks(rows=1, cols=2, row_totals=[2], col_totals=[1, 1], ends=ends).size
        (1, 2)
    """

    game: ClassVar[str] = "tracks"

    rows: int = side_field()
    cols: int = side_field()
    row_totals: Typed[Totals, Sequence[int | None]] = field(
        lambda name, value, puzzle: _read_totals(name, value, puzzle.rows),
        schemas.array(_TOTAL, "The track squares in each row; null where that is not given."),
        columns={
            "row_totals": Column("int8", ("rows",), -2, _total_numbers, (-1, fields.MAX_SIDE))
        },
        back=_totals_from,
    )
    col_totals: Typed[Totals, Sequence[int | None]] = field(
        lambda name, value, puzzle: _read_totals(name, value, puzzle.cols),
        schemas.array(_TOTAL, "The same for each column."),
        columns={
            "col_totals": Column("int8", ("cols",), -2, _total_numbers, (-1, fields.MAX_SIDE))
        },
        back=_totals_from,
    )
    ends: Typed[tuple[End, End], Sequence[Mapping[str, Any] | Sequence[Any]]] = field(
        lambda name, value, puzzle: puzzle._checked_ends(value),
        schemas.array(_END, "Where the track leaves the board: A, then B.", least=2, most=2),
        columns={"ends": Column("int8", ("pair", "triple"), 0, _end_numbers, (0, fields.MAX_SIDE))},
        back=_ends_from,
        write=lambda ends: [{"at": at, "side": side} for at, side in ends],
    )
    pieces: Typed[tuple[Piece, ...], Collection[Mapping[str, Any] | Sequence[Any]]] = field(
        lambda name, value, puzzle: puzzle._checked_pieces(value),
        schemas.array(_PIECE, "The track already laid, by the two sides that it joins."),
        default=(),
        columns={"pieces": Column("int8", GRID, -1, _piece_numbers, (0, 15), usual=0)},
        back=_pieces_from,
        removal=Removal(),
        write=lambda pieces: [{"at": at, "sides": sides} for at, sides in pieces],
    )
    ANSWER = Field(
        _read_track,
        schemas.array(schemas.SQUARE, "The track, from A to B."),
        columns={
            "answer": ROUTE,
            "answer_sides": Column("int8", GRID, -1, _joined_sides, (-1, 15)),
        },
        back=squares_in_order,
    )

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
        placed = plain_fields.placed(value, "side", _ONE_SIDE, self.rows, self.cols)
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
        if (
            placed := plain_fields.placed(value, "sides", _TWO_SIDES, self.rows, self.cols)
        ) is None:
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
        return self._with(pieces=tuple(sorted(pieces)))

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
