"""The pages round the puzzles: title, copyright, contents and the openers of sections."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from fastzip.drawing.pages import Placed
from fastzip.language import all_of, say, say_n
from fastzip.model.shapes import Line, Text
from fastzip.model.techniques import level_name
from fastzip.publish.books.contents import Drawn, Entry, Imprint, Section
from fastzip.publish.books.pagination import LEADING, Pagination, Words, centred, paragraphs
from fastzip.publish.books.rules import by_game, example_for, runs
from fastzip.results import LEVELS, UNFAIR


class Item(NamedTuple):
    """A line of the contents."""

    title: str
    main: bool = True


def tally(entries: Sequence[Entry]) -> str:
    return say_n(
        "{n} puzzle, with exactly one answer",
        "{n} puzzles, each with exactly one answer",
        len(entries),
    )


def levels_of(entries: Sequence[Entry]) -> list[str]:
    present = {entry.proof.level for entry in entries}
    return [level_name(level) for level in (*LEVELS, UNFAIR) if level in present]


def set_title(pagination: Pagination, imprint: Imprint, entries: Sequence[Entry]) -> None:
    pagination.turn(numbered=False)
    area, body = pagination.area, pagination.sizes.body
    games = [game.title_in(pagination.look) for game in by_game(entries)]
    stack = [
        Words(
            imprint.title,
            area.width / (10 if len(imprint.title) < 14 else 13),
            0.12 * area.height,
            bold=True,
        ),
        Words(imprint.subtitle, 1.4 * body, 10),
        Words(imprint.author, 1.4 * body, 26, bold=True),
        Words(tally(entries), body, 26, colour="muted"),
        Words(all_of(games) if len(games) > 1 else "", body, 4, colour="muted"),
    ]
    _set_display(
        pagination, stack, entries[0].drawn(pagination.look, large=pagination.design.large_print)
    )


def set_copyright(pagination: Pagination, imprint: Imprint) -> None:
    """At the foot of the title's back."""
    pagination.turn(numbered=False)
    owner = imprint.author and say(
        "Copyright © {author}. All rights reserved.", author=imprint.author
    )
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
    pagination.heading(say("Contents"))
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
    pagination.heading(say("Introduction"))
    for text in paragraphs(intro):
        pagination.paragraph(text)


def set_opener(pagination: Pagination, section: Section, part: int | None) -> None:
    pagination.turn_to_right(numbered=False)
    area, body, entries = pagination.area, pagination.sizes.body, section.entries
    (span,) = runs(entry.number for entry in entries)
    stack = [
        Words(
            say("Part {number}", number=part) if part else " ",
            1.2 * body,
            0.12 * area.height,
            colour="muted",
        ),
        Words(section.title, area.width / 11, 8, bold=True),
        Words(
            say_n("Puzzle {numbers}", "Puzzles {numbers}", len(entries), numbers=span),
            body,
            14,
            colour="muted",
        ),
        Words(" · ".join(levels_of(entries)), body, 2, colour="muted"),
        *(Words(text, body, 14) for text in paragraphs(section.intro)),
    ]
    same_game = [entry for entry in entries if entry.proof.game is entries[0].proof.game]
    _set_display(
        pagination, stack, example_for(same_game).drawn(pagination.look, large=True, solved=True)
    )


def _set_display(pagination: Pagination, stack: Sequence[Words], drawn: Drawn) -> None:
    """Centred lines, and a picture under them unless its type would be too small."""
    area, least = pagination.area, pagination.sizes.least
    end = centred(
        pagination.page, stack, area._replace(height=0.7 * area.height), pagination.fonts, least
    )
    room = area.below(end + 0.07 * area.height)
    picture, smallest = drawn.picture, max(8, least / drawn.type)
    wanted = max(0.55 * area.width / max(picture.width, picture.height), smallest)
    if (scale := min(wanted, room.scale_for(picture))) >= smallest:
        top = room.top + 0.2 * (room.height - scale * picture.height)
        pagination.page.append(Placed(picture, room.middle - scale * picture.width / 2, top, scale))
