"""The pages round the puzzles: title, copyright, contents and the openers of sections."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from fastzip.drawing.pages import Box, Page, Placed
from fastzip.model.looks import Look
from fastzip.model.phrases import counted, listing
from fastzip.model.shapes import Line, Text
from fastzip.publish.books.contents import Drawn, Entry, Imprint, Section
from fastzip.publish.books.pagination import LEADING, Pagination, Words, centred, paragraphs
from fastzip.publish.books.rules import example_for, runs
from fastzip.publish.rechecking import level_label
from fastzip.results import LEVELS, UNFAIR


class Item(NamedTuple):
    """A line of the contents."""

    title: str
    main: bool = True


def tally(entries: Sequence[Entry], look: Look) -> tuple[str, str]:
    """How many puzzles there are, and of which games."""
    games = listing(dict.fromkeys(entry.proof.game.title_in(look) for entry in entries))
    return f"{counted(len(entries), 'puzzle')}, each with exactly one answer", games


def set_title(pagination: Pagination, imprint: Imprint, entries: Sequence[Entry]) -> None:
    pagination.turn(numbered=False)
    area, body = pagination.area, pagination.sizes.body
    count, games = tally(entries, pagination.look)
    stack = [
        Words(
            imprint.title,
            area.width / (10 if len(imprint.title) < 14 else 13),
            0.12 * area.height,
            bold=True,
        ),
        Words(imprint.subtitle, 1.4 * body, 10),
        Words(imprint.author, 1.4 * body, 26, bold=True),
        Words(count, body, 26, colour="muted"),
        Words(games, body, 4, colour="muted"),
    ]
    _set_display(
        pagination, stack, entries[0].drawn(pagination.look, large=pagination.design.large_print)
    )


def set_copyright(pagination: Pagination, imprint: Imprint) -> None:
    """At the foot of the title's back."""
    pagination.turn(numbered=False)
    owner = imprint.author and f"Copyright © {imprint.author}. All rights reserved."
    notice = (imprint.copyright or owner).strip().splitlines()
    texts = [
        imprint.title,
        *filter(str.strip, notice),
        *[f"ISBN {imprint.isbn}"] * bool(imprint.isbn),
    ]
    area, size = pagination.area, pagination.sizes.small
    pagination.y = max(area.top, area.bottom - pagination.height_of(texts, size))
    for text in texts:
        pagination.paragraph(text, size)


def set_contents(pagination: Pagination, items: Sequence[Item]) -> list[tuple[int, float]]:
    """The titles. Returns the page and height of each, for `set_page_numbers`."""
    pagination.turn_to_right()
    pagination.heading("Contents")
    places = []
    for title, main in items:
        size = pagination.sizes.body * (1.1 if main else 1)
        indent = 0 if main else 1.2 * size
        lines = pagination.fonts.wrapped(
            title, size, pagination.area.width - indent - 4 * size, main
        )
        pagination.y += (0.9 if main else 0.2) * size
        pagination.need(LEADING * size * len(lines))
        for line in lines or [""]:
            pagination.need(size)
            x, y = pagination.area.left + indent, pagination.y + size / 2
            pagination.page.draw(Text(x, y, line, size, anchor="start", bold=main))
            pagination.y += LEADING * size
        start = x + pagination.fonts.width(line, size, main) + size / 2
        ends = (start, y + 0.35 * size), (pagination.area.right - 3 * size, y + 0.35 * size)
        pagination.page.draw(*[Line(ends, "grid", 0.75)] * main)
        places.append((pagination.number, y))
    return places


def set_page_numbers(
    pagination: Pagination, places: Sequence[tuple[int, float]], numbers: Sequence[int]
) -> None:
    for (page, y), number in zip(places, numbers, strict=True):
        x = pagination.area_of(page).right
        pagination.pages[page - 1].draw(
            Text(x, y, str(number), pagination.sizes.body, anchor="end")
        )


def set_intro(pagination: Pagination, intro: str) -> None:
    pagination.turn()
    pagination.heading("Introduction")
    for text in paragraphs(intro):
        pagination.paragraph(text)


def set_opener(pagination: Pagination, section: Section, part: int | None) -> None:
    pagination.turn_to_right(numbered=False)
    area, body, entries = pagination.area, pagination.sizes.body, section.entries
    present = {entry.proof.level for entry in entries}
    levels = [level_label(level) for level in (*LEVELS, UNFAIR) if level in present]
    (span,) = runs(entry.number for entry in entries)
    stack = [
        Words(f"Part {part}" if part else " ", 1.2 * body, 0.12 * area.height, colour="muted"),
        Words(section.title, area.width / 11, 8, bold=True),
        Words(f"Puzzle{'s' * (len(entries) > 1)} {span}", body, 14, colour="muted"),
        Words(" · ".join(levels), body, 2, colour="muted"),
        *(Words(text, body, 14) for text in paragraphs(section.intro)),
    ]
    same_game = [entry for entry in entries if entry.proof.game is entries[0].proof.game]
    _set_display(
        pagination, stack, example_for(same_game).drawn(pagination.look, large=True, solved=True)
    )


def _set_display(pagination: Pagination, stack: Sequence[Words], drawn: Drawn) -> None:
    """Centred lines, and a picture under them."""
    area, least = pagination.area, pagination.sizes.least
    end = centred(
        pagination.page, stack, area._replace(height=0.7 * area.height), pagination.fonts, least
    )
    room = area.below(end + 0.07 * area.height)
    ornament(pagination.page, drawn, room, 0.55 * area.width, least)


def ornament(page: Page, drawn: Drawn, room: Box, side: float, least_type: float) -> Box | None:
    """A picture about `side` across, unless its type would be too small. Returns where it is."""
    picture = drawn.picture
    wanted = max(side / max(picture.width, picture.height), least_type / drawn.type, 8)
    scale = min(wanted, room.scale_for(picture))
    if scale < max(8, least_type / drawn.type):
        return None
    width, height = scale * picture.width, scale * picture.height
    box = Box(room.middle - width / 2, room.top + 0.2 * (room.height - height), width, height)
    page.append(Placed(picture, box.left, box.top, scale))
    return box
