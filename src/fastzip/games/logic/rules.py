"""The rules, judged in plain Python from a player's ticks and crosses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from fastzip.games.logic.marks import category_items, items_of, pair_mark
from fastzip.games.logic.puzzle import Arrangement, Clue, Item, Logic
from fastzip.games.logic.wording import narrator_for, sentence
from fastzip.model.marks import Marks
from fastzip.results import Violation

RULES = (
    "Each item goes with exactly one item of every other category.",
    "Items that go with the same item go with each other.",
    "Every clue is true.",
    "Tick the squares that match, and cross out those that cannot. You have finished when every "
    "row of the top boxes has its ticks.",
)


def rules(puzzle: Logic) -> Sequence[str]:
    return RULES


def is_answer(puzzle: Logic, attempt: Arrangement) -> bool:
    row_of = {item: row for row in attempt for item in enumerate(row) if item[1] is not None}
    categories, size = puzzle.size
    return len(row_of) == categories * size and all(
        _holds(clue, [row_of[item] for item in clue.items]) for clue in puzzle.clues
    )


def _holds(clue: Clue, rows: Sequence[tuple[int, ...]]) -> bool:
    """Whether a clue is true, given the row of an answer that each of its items is in."""
    a, b = rows[:2]
    if clue.along is not None:
        return clue.in_order(a[clue.along], b[clue.along])
    if clue.kind == "same":
        return a == b
    if clue.kind == "either":
        return (a == b) != (a == rows[2])
    if clue.kind == "pairs":
        return a != b and {a, b} == set(rows[2:])
    return len(set(rows)) == len(rows)


def violations(puzzle: Logic, marks: Marks) -> list[Violation]:
    grid = _Grid(puzzle, marks)
    found = list(grid.double_matches()) or [
        *grid.crossed_matches(),
        *grid.closed_lines(),
        *grid.broken_clues(),
    ]
    return found + list(grid.unfinished())


class _Grid:
    """The groups that the ticks make, and the crosses between them."""

    def __init__(self, puzzle: Logic, marks: Marks) -> None:
        self.puzzle, self.marks = puzzle, marks
        self.words = narrator_for(puzzle.categories)
        self.lines = [category_items(c, puzzle.size[1]) for c in range(puzzle.size[0])]
        self.group = {item: frozenset([item]) for line in self.lines for item in line}
        for one, other in (items_of(mark) for mark, value in marks.items() if value):
            joined = self.group[one] | self.group[other]
            self.group.update(dict.fromkeys(joined, joined))
        self.crosses: dict[frozenset[frozenset[Item]], list[str]] = {}
        for mark in (mark for mark, value in marks.items() if not value):
            self.crosses.setdefault(self._groups(items_of(mark)), []).append(mark)

    def double_matches(self) -> Iterator[Violation]:
        for group in dict.fromkeys(self.group.values()):
            for one, other in combinations(sorted(group), 2):
                if one[0] == other[0]:
                    both = self.words.objects((one, other))
                    message = f"The ticks put {both} together, but they are of one category."
                    yield Violation("one-match", self._ticks([one]), message)
                    break

    def crossed_matches(self) -> Iterator[Violation]:
        for mark, value in self.marks.items():
            one, other = items_of(mark)
            if not value and other in self.group[one]:
                fact = self.words.fact(one, other)
                message = f"The ticks show that {fact}, but that square is crossed out."
                yield Violation("agreement", (mark, *self._ticks([one])), message)

    def closed_lines(self) -> Iterator[Violation]:
        for item, (c, line) in product(self.group, enumerate(self.lines)):
            squares = () if c == item[0] else tuple(pair_mark(item, other) for other in line)
            if squares and all(self.marks.get(mark) is False for mark in squares):
                box = self.puzzle.categories[c].name
                message = (
                    f"Every option under “{box}” is crossed out for {self.words.subject(item)}"
                )
                yield Violation("no-match", squares, sentence(message))

    def broken_clues(self) -> Iterator[Violation]:
        for number, clue in enumerate(self.puzzle.clues, 1):
            # A clue that can never hold is no fault of a player who has not touched it.
            if not self._may_hold(clue) and (marks := self._marks_about(clue)):
                yield Violation("clue", marks, f"Clue {number} is broken: {self.words.clue(clue)}")

    def unfinished(self) -> Iterator[Violation]:
        boxes = [
            [pair_mark(item, other) for other in line]
            for item, line in product(self.lines[0], self.lines[1:])
        ]
        waiting = [row for row in boxes if not any(map(self.marks.get, row))]
        if waiting:
            blank = tuple(mark for row in waiting for mark in row if mark not in self.marks)
            ticks = "1 tick is" if len(waiting) == 1 else f"{len(waiting)} ticks are"
            yield Violation("unfinished", blank, f"{ticks} still missing from the top boxes.")

    def _groups(self, items: Iterable[Item]) -> frozenset[frozenset[Item]]:
        return frozenset(self.group[item] for item in items)

    def _ticks(self, items: Sequence[Item]) -> tuple[str, ...]:
        linked = {member for item in items for member in self.group[item]}
        return tuple(m for m, value in self.marks.items() if value and items_of(m)[0] in linked)

    def _marks_about(self, clue: Clue) -> tuple[str, ...]:
        places = [] if clue.along is None else self.lines[clue.along]
        pairs = [*combinations(clue.items, 2), *product(clue.items, places)]
        crosses = (mark for pair in pairs for mark in self.crosses.get(self._groups(pair), ()))
        return (*self._ticks(clue.items), *dict.fromkeys(crosses))

    def _may_part(self, one: Item, other: Item) -> bool:
        return other not in self.group[one]

    def _may_meet(self, one: Item, other: Item) -> bool:
        if other in self.group[one]:
            return True
        joined = self.group[one] | self.group[other]
        clash = len({category for category, _ in joined}) < len(joined)
        return not clash and self._groups((one, other)) not in self.crosses

    def _may_hold(self, clue: Clue) -> bool:
        """Hopeful while squares are blank, and exact once every item has its matches."""
        meet, part = self._may_meet, self._may_part
        a, b, *rest = clue.items
        if clue.along is not None:
            firsts, seconds = ([at for at in self.lines[clue.along] if meet(x, at)] for x in (a, b))
            return part(a, b) and any(clue.in_order(i[1], j[1]) for i in firsts for j in seconds)
        if clue.kind == "same":
            return meet(a, b)
        if clue.kind == "either":
            return part(b, rest[0]) and (meet(a, b) or meet(a, rest[0]))
        if clue.kind == "pairs":
            c, d = rest
            ways = (meet(a, c) and meet(b, d)) or (meet(a, d) and meet(b, c))
            return part(a, b) and part(c, d) and ways
        return all(part(one, other) for one, other in combinations(clue.items, 2))
