"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from fastzip.games.logic.marks import category_items, item_key, pair_mark
from fastzip.games.logic.picture import staircase
from fastzip.games.logic.puzzle import Arrangement, Item, Logic
from fastzip.games.logic.rules import notes
from fastzip.language import all_of, say
from fastzip.model.tasks import Attempts, Task
from fastzip.reading.answers import NEGATION

CURRICULUM_SIZES: Sequence[int | str] = ("3x4", "4x4", "4x5", "5x5", "6x6")
_DRAWN_ROW = re.compile(r"\s*+([a-h][1-8]) [^│]*+│([ ·x●│]++)")
_BULLET = re.compile(r"\s*+[-*•]\s")
_LONGEST_ROW = 2000


def task(puzzle: Logic) -> Task:
    first, *others = names = [category.name for category in puzzle.categories]
    categories = [f"{name}: {', '.join(items)}" for name, items, _ in puzzle.categories]
    row = r" *+\| *+".join(
        f"(?:{'|'.join(map(re.escape, each.items))})" for each in puzzle.categories
    )
    return Task(
        "\n".join([*categories, "", *notes(puzzle)]),
        [
            say(
                "Each line at the top is a category with its items. "
                "The numbered lines are the clues."
            ),
            say("There is no grid to tick here: give the matches in words."),
        ],
        # Translators: the places are the names of categories.
        say(
            "Write one line for each {first}, then the matching {others}, spelt as above.",
            first=first,
            others=all_of(others),
        ),
        "\n".join([" | ".join(name.upper() for name in names)] * 2),
        r" *+\n *+".join([row] * puzzle.size[1]),
    )


def write_answer(puzzle: Logic, answer: Arrangement) -> str:
    pools = [category.items for category in puzzle.categories]
    return "\n".join(" | ".join(pools[c][i] for c, i in enumerate(row)) for row in answer)


def attempts_in(puzzle: Logic, lines: Sequence[str]) -> Attempts:
    """Runs of lines that each match some items or hold a category, and our own drawing."""
    names, clues = _Names(puzzle), set(notes(puzzle))

    def marks_of(line: str) -> dict[str, bool] | None:
        if line.strip() in clues:
            return None
        if drawn := _DRAWN_ROW.fullmatch(line):
            return _drawn_ticks(puzzle, drawn[1], drawn[2])
        matches = names.matches_in(line[:_LONGEST_ROW])
        return {
            pair_mark(*pair): True for each in matches for pair in combinations(each, 2)
        } or None

    # Blank lines and a table's rules do not end a run.
    worded = [(at, line) for at, line in enumerate(lines) if re.search(r"[^\s|:+─┼├┘-]", line)]
    worded = list(names.undenied(worded))
    yield from _transposed(names, worded)
    read = [(at, marks_of(line)) for at, line in _unnested(worded, names, puzzle.size[0])]
    for is_run, group in groupby(read, lambda each: each[1] is not None):
        if is_run:
            run = list(group)
            yield run[-1][0], {mark: True for _, marks in run for mark in marks or ()}


def _transposed(names: _Names, lines: list[tuple[int, str]]) -> Attempts:
    """Tables with a category on each line, so that each column is a match."""
    read = [(at, line, names.category_in(line[:_LONGEST_ROW])) for at, line in lines]
    for is_run, group in groupby(read, lambda each: bool(each[2])):
        places, texts, rows = zip(*group, strict=True)
        # The prompt and our drawing list the items in order, and that matches nothing.
        is_listing = all(row == sorted(row) for row in rows) and "|" not in texts[0]
        if is_run and not is_listing and len({row[0][0] for row in rows}) == len(rows) > 1:
            pairs = (pair for match in zip(*rows, strict=True) for pair in combinations(match, 2))
            yield places[-1], {pair_mark(*pair): True for pair in pairs}


def _unnested(lines: list[tuple[int, str]], names: _Names, size: int) -> Iterator[tuple[int, str]]:
    """A heading, and under it a bullet for each other category, become one line."""
    at = 0
    while at < len(lines):
        block = [line[:_LONGEST_ROW] for _, line in lines[at : at + size]]
        is_nested = (
            all(_BULLET.match(line) for line in block[1:])
            and all(len(names.items_in(line)) == 1 for line in block)
            and len(names.items_in(" | ".join(block))) == size
        )
        at += size if is_nested else 1
        yield (lines[at - 1][0], " | ".join(block)) if is_nested else lines[at - 1]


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
        labels = sorted((each.name for each in puzzle.categories), key=len, reverse=True)
        self._label = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, labels))})(?!\w)", re.I)
        self._denials = {each.wording and each.wording.negative for each in puzzle.categories}

    def _named(self, line: str) -> list[str]:
        """No name counts in a line that denies anything. A list's own numbering names nothing."""
        names = self._name.findall(line := re.sub(r"^\s*+\d++[.)]\s", "", line))
        rest = self._label.sub(" ", self._name.sub(" ", line)) if names else ""
        is_denial = NEGATION.search(rest) or any(each and each in rest for each in self._denials)
        return [] if is_denial else names

    def undenied(self, lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """A table whose headings deny something, as in "not at", has no rows."""
        is_denied = False
        for at, line in lines:
            cells = line[:_LONGEST_ROW]
            if "|" not in cells or not self._name.search(cells):
                is_denied = "|" in cells and bool(NEGATION.search(self._label.sub(" ", cells)))
                is_denied &= not re.match(r"[\s|*]*+no\b", cells, re.I)  # a column of numbers
            yield at, "" if is_denied else line

    def category_in(self, line: str) -> list[Item]:
        """The line's items, if they are as many as a category has, and all of one."""
        names = [name.casefold() for name in self._named(line)]
        for c, spelt in enumerate(self._spelt):
            items = [item for name in names for item in self._items.get(name, ()) if item[0] == c]
            if len(items) == len(names) == len(spelt):
                return items
        return []

    def matches_in(self, line: str) -> list[list[Item]]:
        """The line's one match, or several whole ones as sentences or between slashes."""
        if items := self.items_in(line):
            return [items]
        parts = (part for part in re.split(r";| / |\. ", line) if part.strip())
        matches = list(map(self.items_in, parts))
        return matches if all(len(each) == len(self._spelt) for each in matches) else []

    def items_in(self, line: str) -> list[Item]:
        """One item of each category at most. A name that two have goes to the first still free."""
        found: dict[int, int] = {}
        for name in self._named(line):
            free = [item for item in self._items.get(name.casefold(), ()) if item[0] not in found]
            if not free:
                return []
            category, index = min(free, key=lambda at: (at[0], self._spelt[at[0]][at[1]] != name))
            found[category] = index
        return list(found.items())
