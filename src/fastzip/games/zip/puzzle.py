"""A Zip puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from fastzip._native.layers import Layer
from fastzip.errors import InvalidInput
from fastzip.games.zip.kernel.board import pack
from fastzip.model import fields, schemas
from fastzip.model.marks import Square, square_mark
from fastzip.model.puzzle import (
    GRID,
    ROUTE,
    Column,
    Field,
    Links,
    Puzzle,
    Removal,
    Squares,
    Typed,
    field,
    link_set,
    links_holding,
    on_board,
    puzzle_class,
    side_field,
    square_set,
    squares_holding,
    squares_in_order,
)

Trail = tuple[Square, ...]


def _flags(layer: Callable[[Any, Any], object], usual: int = 0) -> Column:
    return Column("bool", GRID, 0, layer, usual=usual)


_AT = _flags(lambda puzzle, at: Layer(puzzle.size).put(at, 1) if at else 0)
_NOT_AT = _flags(lambda puzzle, squares: Layer(puzzle.size, 1).put(squares, 0), usual=1)
_NUMBERS = Column(
    "int16", GRID, 0, lambda puzzle, at: Layer(puzzle.size).number(at, 1), (0, fields.MAX_SIDE**2)
)


@puzzle_class
class Zip(Puzzle):
    """One trail fills every square, from 1 through the numbers in order to the biggest.

    Args:
        rows, cols: From 1 to 32. Squares are (row, col), counted from 0.
        numbers: The squares of 1, 2, 3 and so on.
        walls: Pairs of neighbours that the trail may not join.
        straights, turns, holes: Squares that it goes straight through, turns on, and skips.

    Raises:
        InvalidInput: The fields describe no board. One that has no answer is still a board.

    Examples:
        >>> fastzip.count(fastzip.Zip(rows=2, cols=3, numbers=[(0, 0), (1, 0)]))
        1
    """

    game: ClassVar[str] = "zip"
    # The clues as the engines read them. A puzzle that skipped __init__ is packed at each use.
    _packed = b""

    rows: int = side_field()
    cols: int = side_field()
    numbers: Typed[tuple[Square, ...], Sequence[Sequence[int]]] = field(
        on_board(fields.squares),
        schemas.array(schemas.SQUARE, "The squares of 1, 2, 3 and so on.", least=2),
        columns={"numbers": _NUMBERS},
        back=lambda grid: squares_in_order(grid, "numbers", 1),
        removal=Removal(lambda numbers: numbers[1:-1]),
    )
    walls: Links = link_set(
        "Neighbours that the trail may not join.",
        default=(),
        columns={
            "walls_east": _flags(lambda puzzle, at: Layer(puzzle.size).put_east(at, 1)),
            "walls_south": _flags(lambda puzzle, at: Layer(puzzle.size).put_south(at, 1)),
        },
        back=links_holding,
    )
    straights: Squares = square_set(
        "Where the trail goes straight.",
        default=(),
        columns={"straights": _AT},
        back=squares_holding,
        removal=Removal(),
    )
    turns: Squares = square_set(
        "Where the trail turns.",
        default=(),
        columns={"turns": _AT},
        back=squares_holding,
        removal=Removal(),
    )
    holes: Squares = square_set(
        "Squares that the trail skips.",
        default=(),
        columns={"playable": _NOT_AT},
        back=lambda playable: squares_holding(playable, 0),
    )
    ANSWER = Field(
        on_board(fields.squares),
        schemas.array(schemas.SQUARE, "The trail, from 1."),
        columns={"answer": ROUTE},
        back=squares_in_order,
    )

    def _check(self) -> None:
        self._check_numbers()
        if self.holes or self.straights or self.turns:
            self._check_shared_squares()
        self.__dict__["_packed"] = pack(self)

    def _check_numbers(self) -> None:
        if len(self.numbers) < 2:
            raise InvalidInput("a board needs at least two numbers", field="numbers")
        if len(set(self.numbers)) == len(self.numbers):
            return
        first_at: dict[Square, int] = {}
        for number, square in enumerate(self.numbers, 1):
            if first_at.setdefault(square, number) != number:
                message = f"{first_at[square]} and {number} are both on {square_mark(square)}"
                raise InvalidInput(message, field="numbers")

    def _check_shared_squares(self) -> None:
        ends = (self.numbers[0], self.numbers[-1])
        for name, squares, others, clash in (
            ("holes", self.holes, self.numbers, "a hole and a number"),
            ("straights", self.straights, self.holes, "a straight sign and a hole"),
            ("turns", self.turns, self.holes, "a turn sign and a hole"),
            ("turns", self.turns, self.straights, "a turn sign and a straight sign"),
            ("straights", self.straights, ends, "a straight sign and an end of the trail"),
            ("turns", self.turns, ends, "a turn sign and an end of the trail"),
        ):
            if squares and (shared := set(squares).intersection(others)):
                raise InvalidInput(f"{square_mark(min(shared))} holds {clash}", field=name)
