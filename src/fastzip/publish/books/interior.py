"""The order of a book's parts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fastzip.drawing.lengths import INCH
from fastzip.language import say, say_n
from fastzip.model.budget import Budget
from fastzip.model.game import AnyGame
from fastzip.model.looks import Look
from fastzip.publish.books import front, kdp
from fastzip.publish.books.answers import set_answers
from fastzip.publish.books.contents import Design, Entry, Imprint, Section
from fastzip.publish.books.pagination import Pagination
from fastzip.publish.books.puzzles import set_puzzles
from fastzip.publish.books.rules import by_game, set_example, set_rules
from fastzip.publish.books.techniques import set_techniques, techniques_of

if TYPE_CHECKING:
    from fastzip.drawing.fonts import Fonts

# Beyond the printer's least, so that a pencil reaches the squares by the spine.
_PENCIL_ROOM = INCH / 4
_MOST_INSET = INCH / 8


class _Lesson(NamedTuple):
    title: str
    game: AnyGame
    is_first: bool
    techniques: set[str]


def booklet(
    section: Section, design: Design, fonts: Fonts, binding: float, budget: Budget
) -> Pagination:
    """A title, the rules, the puzzles and their answers. `binding` widens the inner margin."""

    def fill(pagination: Pagination) -> None:
        front.set_title(pagination, Imprint(section.title), section.entries)
        pagination.turn()
        pagination.heading(say("How to play"))
        for game, entries in by_game(section.entries).items():
            pagination.heading(game.title_in(design.look), main=False)
            set_rules(pagination, entries)
        pages = set_puzzles(pagination, section.entries, section.per_page)
        if design.answers:
            _set_answers(pagination, pages)

    return _bound(
        fill, design, fonts, lambda n: max(design.margin + binding, kdp.gutter(n)), budget
    )


def whole_book(
    imprint: Imprint, sections: Sequence[Section], design: Design, fonts: Fonts, budget: Budget
) -> Pagination:
    """A game or an idea is taught in the first section that needs it. The pages are even."""
    entries = [entry for section in sections for entry in section.entries]
    games = by_game(entries)
    lessons = list(_lessons(sections, design.look, budget))
    items = [front.Item(say("Introduction"))] * bool(imprint.intro)
    for section, own in zip(sections, lessons, strict=True):
        items += [front.Item(section.title), *(front.Item(each.title, False) for each in own)]
    items += [front.Item(say("Answers"))] * design.answers

    def fill(pagination: Pagination) -> None:
        front.set_title(pagination, imprint, entries)
        front.set_copyright(pagination, imprint)
        places, starts = front.set_contents(pagination, items), []
        pages: dict[Entry, int] = {}
        if imprint.intro:
            starts.append(pagination.number + 1)
            front.set_intro(pagination, imprint.intro)
        for part, (section, own) in enumerate(zip(sections, lessons, strict=True), 1):
            front.set_opener(pagination, section, part if len(sections) > 1 else None)
            starts.append(pagination.number)
            for title, game, is_first, techniques in own:
                pagination.turn()
                starts.append(pagination.number)
                pagination.heading(title)
                if is_first:
                    set_rules(pagination, games[game])
                    set_example(pagination, games[game])
                set_techniques(pagination, game, techniques)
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


def _lessons(sections: Sequence[Section], look: Look, budget: Budget) -> Iterator[list[_Lesson]]:
    taught: dict[AnyGame, set[str]] = {}
    for section in sections:
        lessons = []
        for game, entries in by_game(section.entries).items():
            known = {each.name for each in game.solver.TECHNIQUES}
            new = (known & techniques_of(entries, budget)) - taught.get(game, set())
            name = game.title_in(look)
            if game not in taught:
                lessons.append(_Lesson(say("How to play: {game}", game=name), game, True, new))
            elif new:
                lessons.append(_Lesson(say("New ideas: {game}", game=name), game, False, new))
            taught.setdefault(game, set()).update(new)
        yield lessons


def _bound(
    fill: Callable[[Pagination], None],
    design: Design,
    fonts: Fonts,
    gutter: Callable[[int], float],
    budget: Budget,
) -> Pagination:
    """The gutter follows the page count, which follows the gutter: widen it until it is enough.

    Thick lines overhang the margins, so one that is set at the printer's least also gives a little.
    """
    asked, inset = design.margin, 0.0
    width = gutter(0)
    while True:
        fill(
            pagination := Pagination(
                replace(design, margin=asked + inset), width + inset, fonts, budget
            )
        )
        if gutter(pagination.number) > width:
            width = gutter(pagination.number)
            continue
        pagination.add_feet()
        least = kdp.LEAST_MARGIN, kdp.gutter(pagination.number)
        margins = zip(least, (asked, width), pagination.ink_margins, strict=True)
        short = max((need - ink for need, given, ink in margins if given > need - 0.01), default=0)
        if short <= 0 or inset > _MOST_INSET:
            return pagination
        inset += short + 0.25


def _set_answers(pagination: Pagination, puzzle_pages: Mapping[Entry, int]) -> None:
    """The answers, and at the foot of each page of puzzles, where theirs are."""
    answer_pages = set_answers(pagination, puzzle_pages)
    found: dict[int, list[int]] = {}
    for entry, page in puzzle_pages.items():
        found.setdefault(page, []).append(answer_pages[entry])
    for page, (first, *others) in found.items():
        last = max(others, default=first)
        pagination.feet[page] = (
            say_n(
                "For the answer, see page {page}",
                "For the answers, see page {page}",
                1 + len(others),
                page=first,
            )
            if last == first
            else say("For the answers, see pages {first}–{last}", first=first, last=last)
        )
