"""The order of a book's parts."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from fastzip.drawing.lengths import INCH
from fastzip.model.budget import Budget
from fastzip.publish.books import front, kdp
from fastzip.publish.books.answers import set_answers
from fastzip.publish.books.contents import Design, Entry, Imprint, Section
from fastzip.publish.books.pagination import Pagination
from fastzip.publish.books.puzzles import set_puzzles
from fastzip.publish.books.rules import by_game, set_example, set_rules

if TYPE_CHECKING:
    from fastzip.drawing.fonts import Fonts

# Beyond the printer's least, so that a pencil reaches the squares by the spine.
_PENCIL_ROOM = INCH / 4


def booklet(
    section: Section, design: Design, fonts: Fonts, binding: float, budget: Budget
) -> Pagination:
    """A title, the rules, the puzzles and their answers. `binding` widens the inner margin."""

    def fill(pagination: Pagination) -> None:
        front.set_title(pagination, Imprint(section.title), section.entries)
        pagination.turn()
        pagination.heading("How to play")
        for game, entries in by_game(section.entries).items():
            pagination.heading(game.title_in(design.look), main=False)
            set_rules(pagination, game, entries)
        pages = set_puzzles(pagination, section.entries, section.per_page)
        if design.answers:
            _set_answers(pagination, pages)

    return _bound(
        fill, design, fonts, lambda n: max(design.margin + binding, kdp.gutter(n)), budget
    )


def whole_book(
    imprint: Imprint, sections: Sequence[Section], design: Design, fonts: Fonts, budget: Budget
) -> Pagination:
    """Each game is taught in the first section that has it. There is an even number of pages."""
    entries = [entry for section in sections for entry in section.entries]
    games = by_game(entries)
    taught = [
        {game: own for game, own in games.items() if own[0] in section.entries}
        for section in sections
    ]
    items = [front.Item("Introduction")] * bool(imprint.intro)
    for section, new in zip(sections, taught, strict=True):
        items.append(front.Item(section.title))
        items += [front.Item(f"How to play: {game.title_in(design.look)}", False) for game in new]
    items += [front.Item("Answers")] * design.answers

    def fill(pagination: Pagination) -> None:
        front.set_title(pagination, imprint, entries)
        front.set_copyright(pagination, imprint)
        places, starts = front.set_contents(pagination, items), []
        pages: dict[Entry, int] = {}
        if imprint.intro:
            starts.append(pagination.number + 1)
            front.set_intro(pagination, imprint.intro)
        for part, (section, new) in enumerate(zip(sections, taught, strict=True), 1):
            front.set_opener(pagination, section, part if len(sections) > 1 else None)
            starts.append(pagination.number)
            for game, own in new.items():
                pagination.turn()
                starts.append(pagination.number)
                pagination.heading(f"How to play: {game.title_in(design.look)}")
                set_rules(pagination, game, own)
                set_example(pagination, own)
            pages |= set_puzzles(pagination, section.entries, section.per_page)
        if design.answers:
            starts.append(pagination.number + 1)
            _set_answers(pagination, pages)
        front.set_page_numbers(pagination, places, starts)
        if pagination.number % 2:
            pagination.turn(numbered=False)

    def gutter(pages: int) -> float:
        return kdp.gutter(pages) + _PENCIL_ROOM if design.gutter is None else design.gutter

    return _bound(fill, design, fonts, gutter, budget)


def _bound(
    fill: Callable[[Pagination], None],
    design: Design,
    fonts: Fonts,
    gutter: Callable[[int], float],
    budget: Budget,
) -> Pagination:
    """The gutter follows the page count, which follows the gutter: widen it until it is enough."""
    width = gutter(0)
    while True:
        fill(pagination := Pagination(design, width, fonts, budget))
        if gutter(pagination.number) <= width:
            pagination.add_feet()
            return pagination
        width = gutter(pagination.number)


def _set_answers(pagination: Pagination, puzzle_pages: Mapping[Entry, int]) -> None:
    """The answers, and at the foot of each page of puzzles, where theirs are."""
    answer_pages = set_answers(pagination, puzzle_pages)
    found: dict[int, list[int]] = {}
    for entry, page in puzzle_pages.items():
        found.setdefault(page, []).append(answer_pages[entry])
    for page, (first, *others) in found.items():
        last = max(others, default=first)
        where = f"page {first}" if last == first else f"pages {first}–{last}"
        pagination.feet[page] = f"For the answer{'s' * bool(others)}, see {where}"
