"""The staircase grid as text."""

from __future__ import annotations

from fastzip.games.logic.marks import category_items, item_key, pair_mark
from fastzip.games.logic.picture import columns_taken, staircase
from fastzip.games.logic.puzzle import Item, Logic
from fastzip.games.logic.wording import notes
from fastzip.model.marks import Marks

_SQUARES = {True: "●", False: "x", None: "·"}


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
