"""The pages of answers. Each takes the least share of a page's width in which it can be read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from fastzip.drawing.pages import Placed
from fastzip.language import say
from fastzip.model.shapes import Line, Picture, Rect, Shape, Text
from fastzip.publish.books.contents import Drawn, Entry
from fastzip.publish.books.pagination import BLOCK_GAP, Block, Pagination

_MOST_COLUMNS, _LEAST_WIDTH = 4, 84.0
_PADDING = 0.4  # round a table's words, in type sizes

Table = Sequence[Sequence[str]]


def set_answers(pagination: Pagination, puzzle_pages: Mapping[Entry, int]) -> dict[Entry, int]:
    """Returns the page of each answer."""
    labels = {
        entry: (str(entry.number), say("page {page}", page=page))
        for entry, page in puzzle_pages.items()
    }
    blocks = []
    for _, run in groupby(labels, lambda entry: entry.proof.game):
        entries = list(run)
        needs = [_answer_width(pagination, entry, " ".join(labels[entry])) for entry in entries]
        for entry, width in zip(entries, _evened(needs, pagination.area.width), strict=True):
            blocks += [
                (entry, each) for each in answer_blocks(pagination, entry, *labels[entry], width)
            ]
    pagination.turn()
    pagination.heading(say("Answers"))
    pages = pagination.rows((block for _, block in blocks), say("Answers"))
    return {entry: page for (entry, _), page in zip(blocks[::-1], pages[::-1], strict=True)}


def answer_blocks(
    pagination: Pagination, entry: Entry, label: str, aside: str, width: float
) -> Iterator[Block]:
    """A picture of this width, or a table of the width that it needs."""
    game, puzzle, answer, *_ = entry.proof
    if table := game.drawing.answer_table(puzzle, answer):
        story, goal = game.rules.story(puzzle), game.rules.goal(puzzle, answer)
        ending = " ".join(story.endings[m] for m in story.endings if goal.get(m)) if story else ""
        parts = list(_parts(pagination, table))
        for part in parts:
            yield _table_block(pagination, part, label, aside, ending * (part is parts[-1]))
    else:
        drawn = entry.drawn(pagination.look, large=True, solved=True)
        yield picture_block(pagination, drawn, label, aside, width)


def picture_width(
    pagination: Pagination, drawn: Drawn, label: str, most_columns: int = _MOST_COLUMNS
) -> float:
    wanted = max(
        _least_scale(pagination, drawn) * drawn.picture.width, _label_width(pagination, label)
    )
    return pagination.column_width(max(wanted, _LEAST_WIDTH), most_columns)


def picture_block(
    pagination: Pagination, drawn: Drawn, label: str, aside: str, width: float
) -> Block:
    picture, least, top = drawn.picture, _least_scale(pagination, drawn), _label_height(pagination)
    room = pagination.area.height - 2 * pagination.sizes.heading + BLOCK_GAP
    growth = 2.5 if width < pagination.area.width else 1.1
    # A tall board does not grow to fill its column, and any board gives a little to gain a row.
    scale = min(width / picture.width, max(least, width / picture.height), growth * least)
    rows = max(1, int(room / (top + max(least, 0.85 * scale) * picture.height + BLOCK_GAP)))
    scale = min(scale, (room / rows - top - BLOCK_GAP) / picture.height)
    shown = min(width, max(scale * picture.width, _label_width(pagination, f"{label} {aside}")))
    parts = [_label(pagination, label, aside, shown), Placed(picture, 0, top, scale)]
    return Block(width, top + scale * picture.height, parts)


def _answer_width(pagination: Pagination, entry: Entry, label: str) -> float:
    if entry.proof.game.drawing.answer_table(entry.proof.puzzle, entry.proof.answer):
        return pagination.area.width
    return picture_width(pagination, entry.drawn(pagination.look, large=True, solved=True), label)


def _evened(widths: Sequence[float], room: float) -> Iterator[float]:
    """The answers that share a row all take the width of its widest."""
    start = 0
    while start < len(widths):
        for count in range(_MOST_COLUMNS, 0, -1):
            row = widths[start : start + count]
            if len(row) * (max(row) + BLOCK_GAP) <= room + BLOCK_GAP + 0.01:
                break
        yield from [max(row)] * len(row)
        start += len(row)


def _least_scale(pagination: Pagination, drawn: Drawn) -> float:
    return max(pagination.sizes.answer_square, pagination.sizes.least / drawn.type)


def _label(pagination: Pagination, label: str, aside: str, width: float) -> Placed:
    size = pagination.sizes.small
    shapes = [Text(0, size / 2, label, size, anchor="start", bold=True)]
    shapes += [Text(width, size / 2, aside, size, "muted", "end")] * bool(aside)
    return Placed(Picture(width, size, tuple(shapes)), 0, 0)


def _label_width(pagination: Pagination, label: str) -> float:
    return pagination.fonts.width(label, pagination.sizes.small, bold=True)


def _label_height(pagination: Pagination) -> float:
    return pagination.sizes.small + 4


def _table_size(pagination: Pagination) -> float:
    return max(pagination.sizes.least, pagination.sizes.small - 1)


def _column_widths(pagination: Pagination, table: Table) -> list[float]:
    """No column is wider than half of the page; its words wrap instead."""
    size = _table_size(pagination)
    return [
        min(
            max(pagination.fonts.width(text, size, row == 0) for row, text in enumerate(column))
            + 2 * _PADDING * size
            + 0.1,
            pagination.area.width / 2,
        )
        for column in zip(*table, strict=True)
    ]


def _parts(pagination: Pagination, table: Table) -> Iterator[Table]:
    """A table that is wider than the page is cut, and each part repeats the first column."""
    widths, groups = _column_widths(pagination, table), [[0]]
    for column in range(1, len(widths)):
        if sum(widths[each] for each in (*groups[-1], column)) > pagination.area.width + 0.01:
            groups.append([0])
        groups[-1].append(column)
    return ([[row[column] for column in group] for row in table] for group in groups)


def _table_block(
    pagination: Pagination, table: Table, label: str, aside: str, ending: str
) -> Block:
    size, widths = _table_size(pagination), _column_widths(pagination, table)
    width = pagination.column_width(
        max(sum(widths), _label_width(pagination, f"{label} {aside}")), 3
    )
    widths = [each + (width - sum(widths)) / len(widths) for each in widths]
    shapes: list[Shape] = []
    y, pad = _label_height(pagination), _PADDING * size
    for row, texts in enumerate(table):
        cells = [
            pagination.fonts.wrapped(text, size, room - 2 * pad, bold=row == 0)
            for text, room in zip(texts, widths, strict=True)
        ]
        height = size * (1.2 * max(map(len, cells)) + 0.45)
        shapes += [Rect(0, y, width, height, fill="shade")] * (row == 0)
        for column, lines in enumerate(cells):
            x = sum(widths[:column]) + pad
            shapes += [
                Text(x, y + size * (0.8 + 1.2 * i), line, size, anchor="start", bold=row == 0)
                for i, line in enumerate(lines)
            ]
        y += height
        shapes.append(Line(((0, y), (width, y)), "grid", 0.75, cap="butt"))
    for line in pagination.fonts.wrapped(ending, size, width - pad):
        shapes.append(Text(pad, y + 0.95 * size, line, size, anchor="start"))
        y += 1.3 * size
    y += 0.3 * size * bool(ending)
    drawn = Placed(Picture(width, y, tuple(shapes)), 0, 0)
    return Block(width, y, [_label(pagination, label, aside, width), drawn])
