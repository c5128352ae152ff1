"""Logic grids have no common notation, so only records are read."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NoReturn

from fastzip.errors import InvalidInput
from fastzip.games.logic.marks import category_items, item_key, pair_mark
from fastzip.games.logic.picture import columns_taken, staircase
from fastzip.games.logic.puzzle import Item, Logic
from fastzip.games.logic.rules import notes
from fastzip.model.marks import Marks
from fastzip.model.source import Match, Source

_SQUARES = {True: "●", False: "x", None: "·"}

_DRAWN_HEADER = re.compile(r" b1 b2 .{0,300}\n {1,300}┌─")


def text(puzzle: Logic, marks: Marks) -> str:
    """A key to the columns, the grid, and the clues."""
    parts = [_key(puzzle), _grid(puzzle, marks), notes(puzzle)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _label(puzzle: Logic, item: Item) -> str:
    return f"{item_key(item)} {puzzle.categories[item[0]].items[item[1]]}"


def _key(puzzle: Logic) -> list[str]:
    return [
        f"{name}: {', '.join(_label(puzzle, item) for item in category_items(c, len(items)))}"
        for c, (name, items, _) in enumerate(puzzle.categories)
    ]


def _grid(puzzle: Logic, marks: Marks) -> list[str]:
    categories, size = puzzle.size
    items = [category_items(c, size) for c in range(categories)]
    stairs = staircase(categories)
    labels = {item: _label(puzzle, item) for row, _ in stairs for item in items[row]}
    width = max(map(columns_taken, labels.values())) + 1
    bar, indent = "─" * (3 * size + 1), " " * width
    lines = [
        f"{indent}  {'   '.join(' '.join(map(item_key, line)) for line in items[1:])}",
        f"{indent}┌{'┬'.join([bar] * (categories - 1))}┐",
    ]
    for row, columns in stairs:
        for item in items[row]:
            boxes = (
                "  ".join(_SQUARES[marks.get(pair_mark(item, other))] for other in items[column])
                for column in columns
            )
            padding = " " * (width - columns_taken(labels[item]))
            lines.append(f"{labels[item]}{padding}│  {' │  '.join(boxes)} │")
        corner = "├" if len(columns) > 1 else "└"
        lines.append(f"{indent}{corner}{'┼'.join([bar] * len(columns))}┘")
    return lines


def recognise(source: Source) -> Match:
    """Our own drawing is claimed, so that it gets a refusal that makes sense."""
    return Match.LIKELY if _DRAWN_HEADER.search(source.text[:20_000]) else Match.NO


def read(source: Source) -> NoReturn:
    raise InvalidInput(
        "a logic grid is read only as a record with 'categories' and 'clues', not from sentences",
        line=source.first_line if source.text else None,
    )


OPEN_RULE = None
WRITERS: Mapping[str, Callable[[Logic], str]] = {}
scan = None
