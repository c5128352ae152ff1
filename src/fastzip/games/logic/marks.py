"""The marks of a logic grid: `a1-b3` says that those two items go together."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from fastzip.games.logic.puzzle import Arrangement, Item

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
