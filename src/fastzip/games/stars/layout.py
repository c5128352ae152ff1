"""A setter's layout and answer: reading them, and saying why they cannot work."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fastzip.errors import InvalidInput
from fastzip.games.stars import notation
from fastzip.games.stars.puzzle import Answer, Stars, beside, region_letters
from fastzip.games.stars.task import starred_in
from fastzip.games.stars.typed import OPEN, read_labels
from fastzip.model import fields
from fastzip.model.marks import Square, board_squares, square_mark
from fastzip.model.phrases import counted
from fastzip.model.source import Match, Source
from fastzip.reading.layouts import read_answer_data, read_layout
from fastzip.solving.attempts import violations


class Layout(NamedTuple):
    """The lettered squares, with their regions numbered from 0 in reading order."""

    side: int
    lettered: dict[Square, int]
    stars: int | None = None  # if its title says

    @property
    def drawn(self) -> int:
        return len(set(self.lettered.values()))

    @property
    def text(self) -> str:
        lines = range(self.side)
        letters = {square: region_letters(region) for square, region in self.lettered.items()}
        return "\n".join(" ".join(letters.get((r, c), OPEN) for c in lines) for r in lines)

    def name(self, region: int) -> str:
        first = next(square for square, each in self.lettered.items() if each == region)
        return f"the region of {square_mark(first)}"

    def reach(self, region: int) -> list[Square]:
        """A region's squares, and the open ones that it could spread to."""
        found = [square for square, each in self.lettered.items() if each == region]
        unseen = set(board_squares(self.side, self.side)) - self.lettered.keys()
        for square in found:
            found += [other for other in beside(square) if other in unseen]
            unseen.difference_update(beside(square))
        return found


def layout_from(value: object) -> Layout:
    return read_layout(value, Stars, _typed, _of_puzzle)


def answer_from(value: object, layout: Layout, stars: int) -> Answer:
    """The setter's stars, which must obey the rules of rows, columns and touching."""
    side = layout.side
    data = read_answer_data(value)
    if isinstance(data, Source):
        data = _typed_stars(data, side)
    answer = fields.square_set("answer", data, side, side)
    if len(answer) != side * stars:
        message = f"{counted(stars, 'star')} a row make {side * stars}, not {len(answer)}"
        raise InvalidInput(message, field="answer")
    rows = Stars(rows=side, cols=side, stars=stars, regions=[[row] * side for row in range(side)])
    if broken := violations(rows, dict.fromkeys(map(square_mark, answer), True)):
        raise InvalidInput(broken[0].message, field="answer")
    return answer


def check_layout(
    layout: Layout, stars: int, answer: Answer | None, smallest: int, largest: int
) -> None:
    """Refuse a layout that plainly cannot work."""
    if reason := _obstacle(layout, stars, answer, smallest, largest):
        raise InvalidInput(reason, field="layout")


def _obstacle(
    layout: Layout, stars: int, answer: Answer | None, smallest: int, largest: int
) -> str | None:
    side, drawn = layout.side, layout.drawn
    spare = side * side - len(layout.lettered)
    if drawn > side or (side - drawn) * max(2 * stars - 1, smallest) > spare:
        short = f", and too few squares marked {OPEN} for the rest" if drawn < side else ""
        return f"it has {counted(drawn, 'region')} for {side} rows{short}"
    sizes = Counter(layout.lettered.values())
    starred = Counter(map(layout.lettered.get, answer or ()))
    reaches = [layout.reach(region) for region in range(drawn)]
    for region, reach in enumerate(reaches):
        name = layout.name(region)
        height, width = (max(axis) - min(axis) + 1 for axis in zip(*reach, strict=True))
        if ((height + 1) // 2) * ((width + 1) // 2) < stars:
            return f"{name} has no room for {stars} stars"
        if sizes[region] > largest:
            return f"{name} has {sizes[region]} squares, more than max_region"
        if len(reach) < smallest:
            return f"{name} can have only {counted(len(reach), 'square')}, fewer than min_region"
        if starred[region] > stars:
            return f"{name} holds {starred[region]} of the answer's stars, not {stars}"
        if answer and len(set(answer).intersection(reach)) < stars:
            return f"{name} cannot reach {counted(stars, 'star')} of the answer"
    return _crowded_lines(reaches, side)


def _crowded_lines(reaches: list[list[Square]], side: int) -> str | None:
    for axis, line in enumerate(("row", "column")):
        spans = [(min(s[axis] for s in each), max(s[axis] for s in each)) for each in reaches]
        for width in range(side):
            for first in range(side - width):
                inside = sum(first <= low and high <= first + width for low, high in spans)
                if inside > width + 1:
                    lines = f"{line}s {first + 1} to {first + width + 1}"
                    return (
                        f"{inside} regions lie within {lines if width else f'{line} {first + 1}'}"
                    )
    return None


def _typed_stars(source: Source, side: int) -> list[Square]:
    grids = list(starred_in([line.text for line in source.lines], (side, side)))
    if len(grids) != 1:
        forms = f"[row, col] pairs, names like r1c2, or one {side}x{side} grid of * and ."
        raise InvalidInput(f"expected the starred squares as {forms}", field="answer")
    return grids[0][1]


def _typed(source: Source) -> Layout:
    if notation.recognise(source) is Match.CERTAIN:
        return _of_puzzle(notation.read(source))
    try:
        return _of_labels(*read_labels(source))
    except InvalidInput as error:
        if error.message.startswith("'.'") or error.message.endswith("has no region"):
            error.message += f"; type {OPEN} for a square that may join any region"
        raise


def _of_puzzle(puzzle: Stars) -> Layout:
    return _of_labels(puzzle.regions, puzzle.stars)


def _of_labels(rows: Sequence[Sequence[object]], stars: int | None) -> Layout:
    if len(rows) != len(rows[0]):
        raise InvalidInput(f"a Stars board is square, not {len(rows)}x{len(rows[0])}")
    numbers: dict[object, int] = {}
    lettered = {
        (row, col): numbers.setdefault(label, len(numbers))
        for row, labels in enumerate(rows)
        for col, label in enumerate(labels)
        if label != OPEN
    }
    return Layout(len(rows), lettered, stars)
