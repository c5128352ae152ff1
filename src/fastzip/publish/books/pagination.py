"""A book's pages as they are filled, from the top down. Measures are in points."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from fastzip.drawing.images import SMALLEST_TYPE
from fastzip.drawing.pages import Box, Page, Placed
from fastzip.model.budget import Budget
from fastzip.model.shapes import Line, Picture, Text
from fastzip.publish.books.contents import Design

if TYPE_CHECKING:
    from fastzip.drawing.fonts import Fonts

LARGE_PRINT = 16.0
LEADING = 1.32
BLOCK_GAP = 14.0
_PARAGRAPH_GAP = 0.45
_LIST_MARK = re.compile(r"(•|\d{1,3}\.) (.+)", re.DOTALL)


class Sizes(NamedTuple):
    """Of type, and of the smallest squares that can be written in and read."""

    least: float
    small: float
    body: float
    heading: float
    puzzle_square: float
    answer_square: float


class Words(NamedTuple):
    """Centred text, with the space above it."""

    text: str
    size: float
    above: float = 0.0
    bold: bool = False
    colour: str = "ink"


class TextLine(NamedTuple):
    mark: str
    indent: float
    text: str
    size: float

    def at(self, left: float, top: float, colour: str = "ink") -> Iterator[Text]:
        for x, text in ((left, self.mark), (left + self.indent, self.text)):
            if text:
                yield Text(x, top + self.size / 2, text, self.size, colour, "start")


class Block(NamedTuple):
    """Pictures that stay together, placed from the block's own corner."""

    width: float
    height: float
    parts: Sequence[Placed]


class Pagination:
    """The pages so far. `y` is how far down the last one is filled."""

    def __init__(self, design: Design, gutter: float, fonts: Fonts, budget: Budget) -> None:
        self.design, self.look, self.gutter, self.fonts = design, design.look, gutter, fonts
        self.budget = budget
        if design.large_print:
            self.sizes = Sizes(LARGE_PRINT, LARGE_PRINT, LARGE_PRINT, 22, 24, 20)
        else:
            body = 11.5 if design.size[0] > 500 else 10
            self.sizes = Sizes(SMALLEST_TYPE, body - 1.5, body, 1.7 * body, 14, 10)
        self.pages: list[Page] = []
        # By page, what its foot says beside its number. Other pages show no number.
        self.feet: dict[int, str] = {}
        self.y = 0.0

    @property
    def number(self) -> int:
        return len(self.pages)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def area(self) -> Box:
        return self.area_of(self.number)

    def area_of(self, number: int) -> Box:
        (width, height), margin = self.design.size, self.design.margin
        # Odd pages lie on the right, so they are bound on their left.
        left = self.gutter if number % 2 else margin
        foot = self.sizes.small + 17
        return Box(left, margin, width - margin - self.gutter, height - 2 * margin - foot)

    def turn(self, *, numbered: bool = True) -> None:
        self.budget.check()
        self.pages.append(Page())
        self.y = self.area.top
        if numbered:
            self.feet[self.number] = ""

    def turn_to_right(self, *, numbered: bool = True) -> None:
        if self.number % 2:
            self.turn(numbered=False)
        self.turn(numbered=numbered)

    def need(self, height: float) -> None:
        if self.y + height > self.area.bottom and self.y > self.area.top:
            self.turn()

    def heading(self, text: str, *, main: bool = True) -> None:
        size = self.sizes.heading if main else 1.2 * self.sizes.body
        lines = self.fonts.wrapped(text, size, self.area.width, bold=True)
        self.y += 0.8 * size * (self.y > self.area.top)
        self.need(LEADING * (size * len(lines) + 3 * self.sizes.body))
        for line in lines:
            self.page.draw(
                Text(self.area.left, self.y + size / 2, line, size, "ink", "start", True)
            )
            self.y += LEADING * size
        if main:
            self.page.draw(Line(((self.area.left, self.y), (self.area.right, self.y)), "ink", 1))
        self.y += (0.6 if main else 0.2) * size

    def paragraph(self, text: str, size: float | None = None) -> None:
        """A short paragraph is kept whole, and a long one runs on to the next page."""
        size = size or self.sizes.body
        lines = self.lines(text, size, self.area.width)
        self.need(LEADING * size * min(len(lines), 4))
        for line in lines:
            self.need(size)
            self.page.draw(*line.at(self.area.left, self.y))
            self.y += LEADING * size
        self.y += _PARAGRAPH_GAP * size

    def height_of(self, paragraphs: Iterable[str], size: float) -> float:
        counts = (len(self.lines(text, size, self.area.width)) for text in paragraphs)
        return size * sum(LEADING * count + _PARAGRAPH_GAP for count in counts)

    def lines(self, text: str, size: float, width: float) -> list[TextLine]:
        """A list's bullet or number hangs to the left of the rest."""
        mark, indent = "", 0.0
        if listed := _LIST_MARK.fullmatch(text):
            mark, text = listed.groups()
            indent = size * (1.1 if mark == "•" else max(2.0, 0.7 * len(mark)))
        lines = self.fonts.wrapped(text, size, width - indent)
        return [TextLine("" if i else mark, indent, line, size) for i, line in enumerate(lines)]

    def rows(self, blocks: Iterable[Block], heading: str = "") -> list[int]:
        """Blocks side by side, as many as fit. Returns the page of each."""
        pages, x, depth = [], 0.0, 0.0
        for block in blocks:
            if x and x + block.width > self.area.width + 0.01:
                self.y, x, depth = self.y + depth + BLOCK_GAP, 0, 0
            if self.y + block.height > self.area.bottom + 0.01:
                self.turn()
                x = depth = 0
                if heading:
                    self.heading(heading)
            # A block that is higher than a page is shrunk to it.
            share = min(1.0, (self.area.bottom - self.y) / block.height)
            left = self.area.left + x
            self.page.extend(
                Placed(picture, left + share * across, self.y + share * down, share * scale)
                for picture, across, down, scale, _ in block.parts
            )
            pages.append(self.number)
            x, depth = x + block.width + BLOCK_GAP, max(depth, share * block.height)
        self.y += depth + BLOCK_GAP
        return pages

    def column_width(self, least: float, most_columns: int) -> float:
        """The narrowest equal share of the page's width that is at least so wide, or all of it."""
        room = self.area.width + BLOCK_GAP
        return room / max(1, min(most_columns, int(room / (least + BLOCK_GAP)))) - BLOCK_GAP

    @cached_property
    def ink_margins(self) -> tuple[float, float]:
        """Once all is set: how near any ink comes to an outer edge, and to the spine."""
        width, height = self.design.size
        outer = inner = width
        for number, page in enumerate(self.pages, 1):
            for ink in page.ink(self.look, self.fonts):
                sides = (ink.left, width - ink.right)[:: 1 if number % 2 else -1]
                inner = min(inner, sides[0])
                outer = min(outer, sides[1], ink.top, height - ink.bottom)
        return outer, inner

    def add_feet(self) -> None:
        size = self.sizes.small
        y = self.design.size[1] - self.design.margin - 0.65 * size
        for number, words in self.feet.items():
            page, area, right = self.pages[number - 1], self.area_of(number), number % 2
            inner, outer = (area.left, area.right) if right else (area.right, area.left)
            if words and self.fonts.width(f"{words} 0000", size) <= area.width:
                note = Text(inner, y, words, size, "muted", "start" if right else "end")
                # First on the page, or text that is copied would run its number into the folio.
                page.insert(0, Placed(Picture(0, 0, (note,)), 0, 0))
            page.draw(Text(outer, y, str(number), size, "ink", "end" if right else "start"))


def centred(
    page: Page, stack: Sequence[Words], box: Box, fonts: Fonts, least: float = SMALLEST_TYPE
) -> float:
    """Lines down the middle of a box, shrunk until they fit. Returns where they end."""
    for percent in range(100, 0, -6):
        y, texts, broken = box.top, [], False
        for text, wanted, above, bold, colour in (words for words in stack if words.text):
            size = max(least, wanted * percent / 100)
            y += above * percent / 100
            lines = _even_lines(fonts, text, size, box.width, bold)
            broken |= len(" ".join(lines).split()) > len(text.split())
            for line in lines:
                texts.append(Text(box.middle, y + size / 2, line, size, colour, bold=bold))
                y += (max(1.08, 1.22 - size / 400) if bold else LEADING) * size
        # Type shrinks by up to half to keep a word whole.
        if y <= box.bottom and not (broken and percent > 50):
            break
    page.draw(*texts)
    return y


def _even_lines(fonts: Fonts, text: str, size: float, width: float, bold: bool) -> list[str]:
    """As few lines as fit, with no stray word left for the last."""
    lines = fonts.wrapped(text, size, width, bold)
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        narrower = fonts.wrapped(text, size, share * width, bold)
        if len(narrower) == len(lines) and " ".join(narrower) == " ".join(lines):
            return narrower
    return lines


def paragraphs(text: str) -> list[str]:
    """A blank line starts a new one."""
    return [each for each in re.split(r"\n\s*\n", text.strip()) if each]
