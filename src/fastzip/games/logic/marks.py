"""The marks of a logic grid: `a1-b3` says that those two items go together."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any

from fastzip._native import plain_fields
from fastzip.errors import InvalidInput
from fastzip.games.logic.puzzle import Arrangement, Item, Logic
from fastzip.model import fields
from fastzip.model.marks import Marks

_LETTERS = "abcdefgh"


def item_key(item: Item) -> str:
    """`b3` for the item (1, 2)."""
    return f"{_LETTERS[item[0]]}{item[1] + 1}"


@cache
def pair_mark(one: Item, other: Item) -> str:
    """The mark of two items of different categories, the earlier category first."""
    return f"{item_key(min(one, other))}-{item_key(max(one, other))}"


@cache
def items_of(mark: str) -> tuple[Item, Item]:
    one, other = ((_LETTERS.index(key[0]), int(key[1:]) - 1) for key in mark.split("-"))
    return one, other


def category_items(category: int, size: int) -> list[Item]:
    return [(category, index) for index in range(size)]


@cache
def board_marks(categories: int, size: int) -> tuple[str, ...]:
    return tuple(
        pair_mark(item, other)
        for first, second in combinations(range(categories), 2)
        for item in category_items(first, size)
        for other in category_items(second, size)
    )


def matches(answer: Arrangement) -> list[tuple[Item, Item]]:
    """The pairs that go together. An unfinished attempt has None for what it leaves open."""
    return [
        pair
        for row in answer
        for pair in combinations([item for item in enumerate(row) if item[1] is not None], 2)
    ]


def read_answer(puzzle: Logic, data: object, field: str) -> Arrangement:
    """Rows in the first category's order. An attempt may have None where it is undecided."""
    categories, size = puzzle.size
    if plain := plain_fields.numbered_rows(data, size, categories, size):
        return plain
    rows: list[tuple[Any, ...]] = []
    for r, row in enumerate(fields.items(field, data, size)):
        cells = fields.items(f"{field}[{r}]", row, categories)
        if cells[0] is None:
            raise InvalidInput(
                "a row starts with its item of the first category", field=f"{field}[{r}]"
            )
        rows.append(
            tuple(
                cell if cell is None else fields.whole(f"{field}[{r}][{c}]", cell, 0, size - 1)
                for c, cell in enumerate(cells)
            )
        )
    return tuple(sorted(rows, key=lambda row: row[0]))


def all_marks(puzzle: Logic) -> Sequence[str]:
    return board_marks(*puzzle.size)


def attempt_marks(puzzle: Logic, attempt: Arrangement) -> Marks:
    return {pair_mark(*pair): True for pair in matches(attempt)}


def goal(puzzle: Logic, answer: Arrangement) -> Marks:
    return {pair_mark(one, other): True for one, other in matches(answer) if one[0] == 0}
