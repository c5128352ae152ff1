"""A plain wraparound cover: back, spine and front on one page, with bleed all round."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fastzip.drawing.images import SMALLEST_TYPE
from fastzip.drawing.lengths import INCH
from fastzip.drawing.looks import COLOUR, PRINT
from fastzip.drawing.pages import Box, Page, Placed
from fastzip.model.looks import Look
from fastzip.model.shapes import Picture, Rect, Text
from fastzip.publish.books import kdp
from fastzip.publish.books.contents import Entry, Imprint
from fastzip.publish.books.front import ornament, tally
from fastzip.publish.books.pagination import Pagination, Words, centred, paragraphs
from fastzip.publish.books.rules import by_game, example_for
from fastzip.publish.books.trims import Size

_MARGIN = 0.55 * INCH
_FOLD = INCH / 16  # how far the spine may shift
_BARCODE = 1.2 * INCH  # the printer puts one at the foot of the back
_CARD = 12.0


class Cover(NamedTuple):
    page: Page
    size: Size
    look: Look


def cover_for(
    pagination: Pagination, imprint: Imprint, entries: Sequence[Entry], spine: float, colour: str
) -> Cover:
    (width, height), fonts = pagination.design.size, pagination.fonts
    size = 2 * (width + kdp.BLEED) + spine, height + 2 * kdp.BLEED
    page = Page()
    page.draw(Rect(0, 0, *size, fill="cover"))
    back = Box(kdp.BLEED + _MARGIN, kdp.BLEED + _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN)
    front = back._replace(left=back.left + width + spine)
    count, games = tally(entries, pagination.look)

    def write(box: Box, *stack: Words) -> float:
        words = [each._replace(colour="lettering") for each in stack]
        return centred(page, words, box, fonts, SMALLEST_TYPE)

    unit = front.width / 24
    end = write(
        front._replace(height=0.42 * front.height),
        Words(imprint.title, 3 * unit, unit, bold=True),
        Words(imprint.subtitle or count, 1.1 * unit, unit),
        Words("LARGE PRINT" * pagination.design.large_print, 1.2 * unit, unit, bold=True),
    )
    foot = front.below(front.bottom - 0.08 * front.height)
    write(foot, Words(imprint.author, 1.3 * unit, 0.6 * unit, bold=True))
    top = end + 2 * unit + _CARD
    _card(page, pagination, entries, Box(front.left, top, front.width, foot.top - top - 2 * _CARD))
    write(
        back._replace(height=back.height - _BARCODE),
        Words(imprint.title, 1.6 * unit, 3 * unit, bold=True),
        *(Words(text, 0.85 * unit, 1.2 * unit) for text in paragraphs(imprint.blurb)),
        Words(count, 0.85 * unit, 2 * unit, bold=True),
        Words(games, 0.85 * unit, 0.4 * unit),
    )
    if pagination.number > kdp.SPINE_TEXT_ABOVE:
        _spine(page, pagination, imprint, Box(kdp.BLEED + width, back.top, spine, back.height))
    lettering = "#000000" if kdp.lightness(colour) > 0.55 else "#ffffff"
    # A cover is printed in colour, even round a book in black.
    inks = COLOUR.palette if pagination.look is PRINT else pagination.look.palette
    palette = {**inks, "cover": (colour, colour), "lettering": (lettering,) * 2}
    return Cover(page, size, replace(pagination.look, palette=palette))


def _card(page: Page, pagination: Pagination, entries: Sequence[Entry], room: Box) -> None:
    """A solved example, which gives away no puzzle of the book."""
    example = example_for(next(iter(by_game(entries).values())))
    drawn = example.drawn(pagination.look, large=False, solved=True)
    if box := ornament(page, drawn, room, 0.72 * room.width, SMALLEST_TYPE):
        card = Rect(
            -_CARD, -_CARD, box.width + 2 * _CARD, box.height + 2 * _CARD, "paper", radius=8
        )
        page.insert(-1, Placed(Picture(0, 0, (card,)), box.left, box.top))


def _spine(page: Page, pagination: Pagination, imprint: Imprint, box: Box) -> None:
    """The title and author, or the title alone, or nothing where no legible type fits."""
    for text in (" · ".join(filter(None, (imprint.title, imprint.author))), imprint.title):
        size = min(
            box.width - 2 * _FOLD, 20, box.height / max(1, pagination.fonts.width(text, 1, True))
        )
        if size >= SMALLEST_TYPE:
            # Set a little high, as descenders reach further from the middle than capitals do.
            line = Text(box.height / 2, -0.08 * size, text, size, "lettering", bold=True)
            page.append(Placed(Picture(0, 0, (line,)), box.middle, box.top, turned=True))
            return
