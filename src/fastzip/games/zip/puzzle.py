"""A Zip puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar

from fastzip.errors import InvalidInput
from fastzip.games.zip.kernel.board import pack
from fastzip.model import fields
from fastzip.model.marks import Link, Square, square_mark
from fastzip.model.puzzle import Puzzle

Trail = tuple[Square, ...]


@dataclass(frozen=True, init=False)
class Zip(Puzzle):
    """One trail fills every square, from 1 through the `numbers` in order to the biggest.

    It crosses none of the `walls`, goes straight through `straights`, turns on `turns` and skips
    `holes`. Squares are (row, col), counted from 0.
    """

    game: ClassVar[str] = "zip"
    # The clues as the engines read them. A puzzle that skipped __init__ is packed at each use.
    _packed = b""

    rows: int
    cols: int
    numbers: tuple[Square, ...]
    walls: tuple[Link, ...]
    straights: tuple[Square, ...]
    turns: tuple[Square, ...]
    holes: tuple[Square, ...]

    def __init__(
        self,
        *,
        rows: int,
        cols: int,
        numbers: Sequence[Sequence[int]],
        walls: Collection[Sequence[Sequence[int]]] = (),
        straights: Collection[Sequence[int]] = (),
        turns: Collection[Sequence[int]] = (),
        holes: Collection[Sequence[int]] = (),
    ) -> None:
        rows, cols = fields.side("rows", rows), fields.side("cols", cols)
        self._hold(
            rows=rows,
            cols=cols,
            numbers=fields.squares("numbers", numbers, rows, cols),
            walls=fields.link_set("walls", walls, rows, cols),
            straights=fields.square_set("straights", straights, rows, cols),
            turns=fields.square_set("turns", turns, rows, cols),
            holes=fields.square_set("holes", holes, rows, cols),
        )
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
        for field, squares, others, clash in (
            ("holes", self.holes, self.numbers, "a hole and a number"),
            ("straights", self.straights, self.holes, "a straight mark and a hole"),
            ("turns", self.turns, self.holes, "a turn mark and a hole"),
            ("turns", self.turns, self.straights, "a turn mark and a straight mark"),
            ("straights", self.straights, ends, "a straight mark and an end of the trail"),
            ("turns", self.turns, ends, "a turn mark and an end of the trail"),
        ):
            if squares and (shared := set(squares).intersection(others)):
                raise InvalidInput(f"{square_mark(min(shared))} holds {clash}", field=field)
