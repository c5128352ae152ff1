"""The pages of puzzles. Each gets as much room as its type and its clues need."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from fastzip.drawing.pages import Box, Placed
from fastzip.drawing.sheet import heading
from fastzip.language import date_text, say
from fastzip.model.shapes import Line, Picture, Shape, Text
from fastzip.model.techniques import level_name
from fastzip.publish.books.contents import LAYOUTS, Drawn, Entry
from fastzip.publish.books.pagination import LEADING, Pagination

_GAP, _ABOVE_NOTES = 20.0, 12.0
# Clues get smaller type, if need be, until a square is this many times its size.
_SQUARE_TO_TYPE = 2.1
# Under this size, a picture with large type is tried.
_EASY_TYPE = 9.5
_SMALLEST_NOTES = 8.0
_WIDTH_FOR_COLUMNS = 34  # in type sizes


class _Setting(NamedTuple):
    """A puzzle's picture at a scale, and its notes below or beside it."""

    drawn: Drawn
    scale: float
    notes: Picture
    beside: bool = False


def set_puzzles(
    pagination: Pagination, entries: Sequence[Entry], per_page: int
) -> dict[Entry, int]:
    """Each page holds as many as can be read, up to `per_page`. Returns the page of each."""
    pages: dict[Entry, int] = {}
    while len(pages) < len(entries):
        upcoming = entries[len(pages) : len(pages) + per_page]
        count, settings = _fullest_page(pagination, upcoming, per_page)
        if not settings:
            pages[upcoming[0]] = _set_over_pages(pagination, upcoming[0])
            continue
        pagination.turn()
        for entry, setting, cell in zip(
            upcoming, settings, _cells(pagination, count), strict=False
        ):
            head = _head(pagination, entry, cell.width)
            pagination.page.append(Placed(head, cell.left, cell.top))
            body = cell.below(cell.top + head.height)
            _place(
                pagination,
                _with_rules(pagination, entry, setting, body) if count == 1 else setting,
                body,
            )
            pages[entry] = pagination.number
    return pages


def _fullest_page(
    pagination: Pagination, upcoming: Sequence[Entry], most: int
) -> tuple[int, list[_Setting]]:
    for count in sorted((each for each in LAYOUTS if each <= most), reverse=True):
        cell, settings = _cells(pagination, count)[0], []
        for entry in upcoming[:count]:
            body = cell.below(cell.top + _head(pagination, entry, cell.width).height)
            if not (setting := _setting(pagination, entry, body)):
                break
            settings.append(setting)
        else:
            return count, _alike(pagination, upcoming, settings)
    return 1, []


def _alike(
    pagination: Pagination, entries: Sequence[Entry], settings: list[_Setting]
) -> list[_Setting]:
    """Boards of one game and size get squares of one size, where their type stays legible."""
    kinds = [(entry.proof.game, entry.proof.puzzle.size) for entry in entries]
    pairs = list(zip(kinds, settings, strict=False))
    return [
        own._replace(scale=max(least, _least_scale(pagination, own.drawn)))
        for kind, own in pairs
        for least in [min(other.scale for each, other in pairs if each == kind)]
    ]


def _cells(pagination: Pagination, count: int) -> list[Box]:
    area = pagination.area
    columns, rows = LAYOUTS[count][:: -1 if area.width > area.height else 1]
    width, height = (area.width + _GAP) / columns, (area.height + _GAP) / rows
    return [
        Box(area.left + column * width, area.top + row * height, width - _GAP, height - _GAP)
        for row in range(rows)
        for column in range(columns)
    ]


def _head(pagination: Pagination, entry: Entry, width: float) -> Picture:
    """The puzzle's number, its game, size, level and date, and a rule."""
    game, puzzle, _, level = entry.proof
    sizes, fonts = pagination.sizes, pagination.fonts
    number, large = str(entry.number), 1.3 * sizes.body
    label = f"{heading(game, puzzle, pagination.look)} · {level_name(level)}"
    labels = [label, date_text(entry.date)] if entry.date and pagination.design.dates else [label]
    if width >= _WIDTH_FOR_COLUMNS * sizes.small:
        labels = [label := " · ".join(labels)]
    room = width - fonts.width(number, large, bold=True) - 6
    size = max(sizes.least, min(sizes.small, 0.99 * room / fonts.width(label, 1)))
    shapes: list[Shape] = [Text(0, large / 2, number, large, anchor="start", bold=True)]
    y = 0.85 * large - 0.35 * size
    for line in (line for each in labels for line in fonts.wrapped(each, size, room)):
        shapes.append(Text(width, y, line, size, "muted", "end"))
        y += 1.15 * size
    y += 2 - 0.5 * size
    return Picture(width, y + 9, (*shapes, Line(((0, y), (width, y)), "grid", 0.75, cap="butt")))


def _setting(pagination: Pagination, entry: Entry, body: Box) -> _Setting | None:
    """The largest type at which the notes fit with a picture that can be read and written in."""
    sizes = pagination.sizes
    if not _is_usable(pagination, *_picture_in(pagination, entry, body)):
        return None
    notes = entry.notes
    if not notes:
        return _Setting(*_picture_in(pagination, entry, body), Picture(0, 0, ()))
    size, best = sizes.body, None
    while size >= max(sizes.least, _SMALLEST_NOTES):
        options = _arrangements(pagination, entry, notes, size, body)
        usable = [each for each in options if _is_usable(pagination, each.drawn, each.scale)]
        best = max(usable, key=lambda each: each.scale, default=None)
        if best and best.scale >= _SQUARE_TO_TYPE * size:
            break
        size -= 0.5
    return best


def _arrangements(
    pagination: Pagination, entry: Entry, notes: Sequence[str], size: float, body: Box
) -> Iterator[_Setting]:
    wide = body.width >= _WIDTH_FOR_COLUMNS * size
    for columns in (1, 2) if wide and len(notes) > 3 else (1,):
        below = _notes(pagination, notes, size, body.width, columns)
        room = body._replace(height=body.height - below.height - _ABOVE_NOTES)
        yield _Setting(*_picture_in(pagination, entry, room), below)
    if body.width > body.height:
        beside = _notes(pagination, notes, size, 0.46 * body.width)
        if beside.height <= body.height:
            room = body._replace(width=body.width / 2)
            yield _Setting(*_picture_in(pagination, entry, room), beside, beside=True)


def _picture_in(pagination: Pagination, entry: Entry, box: Box) -> tuple[Drawn, float]:
    drawn = entry.drawn(pagination.look, large=pagination.design.large_print)
    if drawn.type * box.scale_for(drawn.picture) < _EASY_TYPE:
        drawn = entry.drawn(pagination.look, large=True)
    return drawn, box.scale_for(drawn.picture)


def _is_usable(pagination: Pagination, drawn: Drawn, scale: float) -> bool:
    return scale >= _least_scale(pagination, drawn)


def _least_scale(pagination: Pagination, drawn: Drawn) -> float:
    return max(pagination.sizes.puzzle_square, pagination.sizes.least / drawn.type)


def _notes(
    pagination: Pagination,
    notes: Sequence[str],
    size: float,
    width: float,
    columns: int = 1,
    colour: str = "ink",
) -> Picture:
    measure = (width + _GAP) / columns - _GAP
    blocks = [pagination.lines(note, size, measure) for note in notes]
    tops = [0.0, *accumulate(size * (LEADING * len(lines) + 0.35) for lines in blocks)]
    # The second column starts where the two come out most even.
    split = min(tops, key=lambda top: max(top, tops[-1] - top)) if columns == 2 else tops[-1]
    shapes: list[Shape] = []
    for lines, top in zip(blocks, tops, strict=False):
        x, y = (0.0, top) if top < split else (measure + _GAP, top - split)
        for number, line in enumerate(lines):
            shapes += line.at(x, y + number * LEADING * size, colour)
    return Picture(width, max(split, tops[-1] - split) - 0.5 * size, tuple(shapes))


def _with_rules(pagination: Pagination, entry: Entry, setting: _Setting, body: Box) -> _Setting:
    """A board that is alone on its page has the rules below it, if there is room to spare."""
    game, puzzle, *_ = entry.proof
    rules = list(game.rules.sentences(puzzle))
    rules += [note for note in game.rules.notes(puzzle) if note not in rules]
    if setting.beside or len(entry.notes) > 2:
        return setting
    bullets = [f"• {rule}" for rule in rules]
    notes = _notes(pagination, bullets, pagination.sizes.body, body.width, colour="muted")
    spare = body.height - setting.scale * setting.drawn.picture.height - _ABOVE_NOTES
    return setting._replace(notes=notes) if notes.height <= spare else setting


def _place(pagination: Pagination, setting: _Setting, body: Box) -> None:
    (picture, _), scale, notes, beside = setting
    width, height = scale * picture.width, scale * picture.height
    if beside:
        pagination.page.append(Placed(picture, body.left, body.top, scale))
        pagination.page.append(Placed(notes, body.right - notes.width, body.top))
        return
    between = _ABOVE_NOTES * bool(notes.shapes)
    spare = body.height - height - between - notes.height
    top = body.top + 0.3 * spare
    pagination.page.append(Placed(picture, body.middle - width / 2, top, scale))
    pagination.page.append(Placed(notes, body.left, top + height + between + min(0.3 * spare, 14)))


def _set_over_pages(pagination: Pagination, entry: Entry) -> int:
    """A puzzle that is too large for a page: its picture fills one, and its notes run on."""
    notes = entry.notes
    area = pagination.area
    head = _head(pagination, entry, area.width)
    drawn, scale = _picture_in(pagination, entry, area.below(area.top + head.height))
    needed = _notes(pagination, notes, pagination.sizes.body, area.width).height + _ABOVE_NOTES
    runs_on = notes and head.height + scale * drawn.picture.height + needed > area.height
    pagination.turn()
    if runs_on and pagination.number % 2:
        # Start on the left, so that the grid and its clues face each other.
        pagination.heading(say("Notes"))
        pagination.turn()
    first, area = pagination.number, pagination.area
    left, top = area.middle - scale * drawn.picture.width / 2, area.top + head.height
    pagination.page.extend(
        [Placed(head, area.left, area.top), Placed(drawn.picture, left, top, scale)]
    )
    pagination.y = top + scale * drawn.picture.height + _ABOVE_NOTES
    for note in notes:
        pagination.paragraph(note)
    return first
