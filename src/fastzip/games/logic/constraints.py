"""The rules and the clues as data, for the player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from fastzip.games.logic.marks import category_items, item_key, pair_mark
from fastzip.games.logic.puzzle import Clue, Item, Logic
from fastzip.games.logic.wording import narrator_for
from fastzip.model.constraints import Constraint, at_least, at_most, choice, counts, matching

Pairs = Sequence[tuple[Item, Item]]

_MESSAGES = {
    "one-match": "These ticks put two items of one category together.",
    "agreement": "These ticks show a match that is crossed out.",
}


def constraints(puzzle: Logic) -> Iterator[Constraint]:
    categories, size = puzzle.size
    words = narrator_for(puzzle.categories)
    lines = [category_items(category, size) for category in range(categories)]
    for is_top in (True, False):
        groups = [
            (
                f"{words.subject(item)} under “{puzzle.categories[box].name}”",
                [pair_mark(item, other) for other in lines[box]],
            )
            for own, box in product(range(categories), repeat=2)
            if own != box and (own == 0) == is_top
            for item in lines[own]
        ]
        yield counts(
            groups,
            at_most(1, "one-match", "There is more than one tick for {name}.", evident=True),
            at_least(1, True, "no-match", "Every option is crossed out for {name}.", needed=is_top),
        )
    yield matching((map(item_key, items) for items in lines), _MESSAGES)
    for number, clue in enumerate(puzzle.clues, 1):
        options = (_marks(together, apart) for together, apart in _ways(clue, size))
        possible = (option for option in options if option is not None)
        yield choice(possible, "clue", f"Clue {number} is broken: {words.clue(clue)}")


def _ways(clue: Clue, size: int) -> list[tuple[Pairs, Pairs]]:
    """Each way for a clue to hold: the pairs that go together, and those that do not."""
    a, b, *rest = clue.items
    if clue.along is not None:
        places = product(category_items(clue.along, size), repeat=2)
        return [([(a, i), (b, j)], [(a, b)]) for i, j in places if clue.in_order(i[1], j[1])]
    if clue.kind == "same":
        return [([(a, b)], [])]
    if clue.kind == "either":
        return [([(a, each)], [(b, rest[0])]) for each in (b, rest[0])]
    if clue.kind == "pairs":
        return [([(a, c), (b, d)], [(a, b), (c, d)]) for c, d in (rest, rest[::-1])]
    return [([], list(combinations(clue.items, 2)))]


def _marks(together: Pairs, apart: Pairs) -> dict[str, bool] | None:
    """None if it cannot be. Two items of one category have no mark, and are always apart."""
    if any(one[0] == other[0] and one != other for one, other in together):
        return None
    ticks, crosses = (
        [pair_mark(one, other) for one, other in pairs if one[0] != other[0]]
        for pairs in (together, apart)
    )
    if set(ticks) & set(crosses):
        return None
    return dict.fromkeys(ticks, True) | dict.fromkeys(crosses, False)
