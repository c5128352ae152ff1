"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import combinations, groupby

from fastzip.games.logic.marks import category_items, item_key, pair_mark
from fastzip.games.logic.picture import staircase
from fastzip.games.logic.puzzle import Arrangement, Item, Logic
from fastzip.games.logic.wording import notes
from fastzip.model.phrases import listing
from fastzip.model.tasks import Attempts, Task

CURRICULUM_SIZES = ("3x4", "4x4", "4x5", "5x5", "6x6")
_DRAWN_ROW = re.compile(r"\s*+([a-h][1-8]) [^│]*+│([ ·x●│]++)")
_LONGEST_ROW = 2000


def task(puzzle: Logic) -> Task:
    first, *others = names = [category.name for category in puzzle.categories]
    categories = [f"{name}: {', '.join(items)}" for name, items, _ in puzzle.categories]
    return Task(
        "\n".join([*categories, "", *notes(puzzle)]),
        [
            "Each line at the top is a category with its items. The numbered lines are the clues.",
            "There is no grid to tick here: give the matches in words.",
        ],
        f"Write one line for each {first}, then the matching {listing(others)}, spelt as above.",
        "\n".join([" | ".join(name.upper() for name in names)] * 2),
    )


def write_answer(puzzle: Logic, answer: Arrangement) -> str:
    pools = [category.items for category in puzzle.categories]
    return "\n".join(" | ".join(pools[c][i] for c, i in enumerate(row)) for row in answer)


def attempts_in(puzzle: Logic, lines: Sequence[str]) -> Attempts:
    """Runs of lines that each name some items that go together, and our own drawing."""
    names, clues = _Names(puzzle), set(notes(puzzle))

    def marks_of(line: str) -> dict[str, bool] | None:
        if line.strip() in clues:
            return None
        if drawn := _DRAWN_ROW.fullmatch(line):
            return _drawn_ticks(puzzle, drawn[1], drawn[2])
        pairs = combinations(names.items_in(line[:_LONGEST_ROW]), 2)
        return {pair_mark(*pair): True for pair in pairs} or None

    # Blank lines and a table's rules do not end a run.
    read = [
        (at, marks_of(line)) for at, line in enumerate(lines) if re.search(r"[^\s|:+─┼├┘-]", line)
    ]
    for is_run, group in groupby(read, lambda each: each[1] is not None):
        if is_run:
            run = list(group)
            yield run[-1][0], {mark: True for _, marks in run for mark in marks or ()}


def _drawn_ticks(puzzle: Logic, key: str, cells: str) -> dict[str, bool]:
    size = puzzle.size[1]
    return {
        pair_mark(item, other): True
        for row, columns in staircase(puzzle.size[0])
        for item in category_items(row, size)
        if item_key(item) == key
        for other, cell in zip(
            (other for column in columns for other in category_items(column, size)),
            cells.replace("│", " ").split(),
            strict=False,
        )
        if cell == "●"
    }


class _Names:
    def __init__(self, puzzle: Logic) -> None:
        self._items: dict[str, list[Item]] = {}
        for c, category in enumerate(puzzle.categories):
            for index, name in enumerate(category.items):
                self._items.setdefault(name.casefold(), []).append((c, index))
        self._spelt = [category.items for category in puzzle.categories]
        longest_first = sorted(self._items, key=len, reverse=True)
        self._name = re.compile(
            rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.I
        )

    def items_in(self, line: str) -> list[Item]:
        """One item of each category at most. A name that two have goes to the first still free."""
        found: dict[int, int] = {}
        # A list's own numbering names nothing.
        for name in self._name.findall(re.sub(r"^\s*+\d++[.)]\s", "", line)):
            free = [item for item in self._items.get(name.casefold(), ()) if item[0] not in found]
            if not free:
                return []
            category, index = min(free, key=lambda at: (at[0], self._spelt[at[0]][at[1]] != name))
            found[category] = index
        return list(found.items())
