"""A wraparound cover: back, spine and front on one page, with bleed all round."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fastzip.drawing.images import SMALLEST_TYPE
from fastzip.drawing.lengths import INCH
from fastzip.drawing.looks import COLOUR, PRINT
from fastzip.drawing.pages import Box, Page, Placed
from fastzip.errors import GenerationFailed, InvalidInput
from fastzip.language import say, say_n
from fastzip.model.budget import Budget
from fastzip.model.looks import Look
from fastzip.model.shapes import Circle, Line, Picture, Rect, Text, smallest_type
from fastzip.publish.books import kdp
from fastzip.publish.books.contents import Entry, Imprint, Jacket
from fastzip.publish.books.front import levels_of, tally
from fastzip.publish.books.pagination import Pagination, Words, centred, paragraphs
from fastzip.publish.books.rules import by_game, example_for
from fastzip.publish.books.trims import Size
from fastzip.publish.rechecking import proved
from fastzip.request import request_of

if TYPE_CHECKING:
    from fastzip.publish.books.artwork import Artwork

_MARGIN = 0.5 * INCH
_FOLD = INCH / 16  # how far the spine may shift
_BARCODE = 1.2 * INCH  # the printer puts one at the foot of the back
_GOLD, _NIGHT = "#ffc933", "#14213d"
_SAMPLE_SQUARES = 36  # the least that looks like a real puzzle
# The front's cards, uppermost first: the middle and side as shares of their room, and the tilt.
_CARDS = ((0.47, 0.65, 0.64, -4), (0.23, 0.28, 0.5, -12), (0.77, 0.28, 0.5, 9))
_ONE_CARD = ((0.48, 0.49, 0.92, -4),)  # where small ones would lose their type


class Cover(NamedTuple):
    page: Page
    size: Size
    look: Look
    warnings: Sequence[str]


def cover_for(
    pagination: Pagination,
    imprint: Imprint,
    entries: Sequence[Entry],
    spine: float,
    jacket: Jacket,
    artwork: Artwork | None,
    budget: Budget,
) -> Cover:
    width, height = pagination.design.size
    whole = Box(0, 0, 2 * (width + kdp.BLEED) + spine, height + 2 * kdp.BLEED)
    face = whole._replace(left=kdp.BLEED + width + spine, width=width + kdp.BLEED)
    back = Box(kdp.BLEED + _MARGIN, kdp.BLEED + _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN)
    front = back._replace(left=face.left + _MARGIN)
    page, look = Page(), _in_colour(pagination.look, jacket.colour)
    warnings: list[str] = []
    if artwork:
        page.photo, dpi = artwork.filling(face, whole)
        warnings += kdp.coarse_artwork(dpi, page.photo.box)
    is_wrapped = bool(page.photo and page.photo.box == whole)
    samples = [_sample(own, budget) for own in by_game(entries).values()]
    foot = front.below(front.bottom - (3 if imprint.author else 1.3) * _unit(pagination))
    # It goes all the way round, since an edge on a fold would show any shift of the spine.
    band = whole.below(foot.top - 1.2 * _unit(pagination))
    if not is_wrapped:
        _ground(page, whole._replace(width=face.left) if artwork else whole, width / 9)
    if jacket.text or not is_wrapped:
        above = min(band.top - _unit(pagination), back.bottom - _BARCODE) - back.top
        box = Box(kdp.BLEED + width, back.top, spine, above)
        _back(
            page,
            pagination,
            imprint,
            entries,
            samples,
            back._replace(height=above),
            look,
            panel=is_wrapped,
        )
        if pagination.number > kdp.SPINE_TEXT_ABOVE:
            page.draw(*[Rect(box.left, 0, spine, whole.height, "cover")] * is_wrapped)
            _spine(page, pagination, imprint, box)
    if jacket.text:
        page.draw(Rect(*band, fill="band"))
        _foot(page, pagination, imprint, entries, foot)
        end = _title(page, pagination, imprint, front, face if artwork else None)
        if not artwork:
            room = front._replace(height=band.top - _unit(pagination) - front.top).below(end)
            _fan(page, pagination, samples, entries, room, look)
    return Cover(page, (whole.width, whole.height), look, warnings)


def _unit(pagination: Pagination) -> float:
    """What type and gaps are measured in, so that any trim looks alike."""
    width, height = (side - 2 * _MARGIN for side in pagination.design.size)
    return min(width, 0.8 * height) / 24


def _in_colour(look: Look, colour: str) -> Look:
    """A cover is printed in colour, even round a book in black."""
    is_light = kdp.lightness(colour) > 0.5

    def mixed(grey: int, share: float) -> str:
        return "#" + bytes(round(n + share * (grey - n)) for n in bytes.fromhex(colour[1:])).hex()

    inks = {
        "cover": colour,
        "weave": mixed(0 if is_light else 255, 0.09),
        "shadow": mixed(0, 0.35),
        "lettering": _NIGHT if is_light else "#ffffff",
        "band": _NIGHT if is_light else _GOLD,
        "on-band": "#ffffff" if is_light else _NIGHT,
    }
    if look.palette == PRINT.palette:
        look = replace(look, palette=COLOUR.palette, tints=True)
    return replace(look, palette={**look.palette, **{n: (ink, ink) for n, ink in inks.items()}})


def _sample(entries: Sequence[Entry], budget: Budget) -> Entry:
    """A puzzle like these, whose answer gives none of them away."""
    made = [e for e in entries if e.origin and not {"layout", "answer"} & e.origin.options.keys()]
    if made:
        areas = {each: math.prod(each.proof.puzzle.size) for each in made}
        like = min(made, key=lambda each: (areas[each] < _SAMPLE_SQUARES, areas[each]))
        assert like.origin
        with suppress(GenerationFailed, InvalidInput):
            request = request_of(like.proof.game, like.origin, pinned=False)
            record = request.record(f"cover {like.origin.seed}", budget)
            if all(record.puzzle != each.proof.puzzle for each in entries):
                return Entry(0, proved(record, "the cover's puzzle", budget))
    return example_for(entries)


def _ground(page: Page, box: Box, square: float) -> None:
    """The cover's colour, ruled like a board."""
    page.draw(Rect(*box, fill="cover"))
    for n in range(math.ceil(box.width / square - 0.5)):
        x = (n + 0.5) * square
        page.draw(Line(((x, 0), (x, box.bottom)), "weave", 1.5, cap="butt"))
    for n in range(math.ceil(box.height / square - 0.5)):
        y = (n + 0.5) * square
        page.draw(Line(((0, y), (box.right, y)), "weave", 1.5, cap="butt"))


def _title(
    page: Page, pagination: Pagination, imprint: Imprint, box: Box, over: Box | None
) -> float:
    """As large as its longest word allows, on a panel if it is `over` artwork. Returns its end."""
    fonts, unit, under = pagination.fonts, _unit(pagination), len(page)
    longest = max((fonts.width(word, 1, True) for word in imprint.title.split()), default=0)
    size = min((3.6 if over else 5.4) * unit, 0.98 * box.width / max(1, longest))
    words = [
        Words(imprint.title, size, 0, True, "lettering"),
        Words(imprint.subtitle, 1.1 * unit, 0.7 * unit, True, "band"),
    ]
    end = unit + centred(page, words, box._replace(height=0.34 * box.height), fonts)
    if over:
        page.insert(under, Placed(Picture(0, 0, (Rect(*over[:3], end, "cover"),)), 0, 0))
    return end


def _foot(
    page: Page, pagination: Pagination, imprint: Imprint, entries: Sequence[Entry], box: Box
) -> None:
    """The games, or the levels of the one game, and the author."""
    unit = _unit(pagination)
    games = [game.title_in(pagination.look) for game in by_game(entries)]
    facts = [say("Large print")] * pagination.design.large_print
    line = " · ".join(facts + (games if len(games) > 1 else levels_of(entries)))
    size = min(1.2 * unit, 0.99 * box.width / pagination.fonts.width(line, 1, True))
    words = [
        Words(line, size, 0, True, "on-band"),
        Words(imprint.author, 1.15 * unit, 0.4 * unit, False, "on-band"),
    ]
    centred(page, words, box._replace(height=box.height + 0.3 * unit), pagination.fonts)


def _fan(
    page: Page,
    pagination: Pagination,
    samples: Sequence[Entry],
    entries: Sequence[Entry],
    room: Box,
    look: Look,
) -> None:
    """Tilted cards with the most colourful uppermost, and a seal with the number of puzzles."""
    pictures = [each.drawn(look, large=True, solved=True).picture for each in samples]
    brightest = max(pictures, key=lambda p: len({s.fill for s in (*p.shapes, *p.top)}) / p.width**2)
    pictures.sort(key=lambda each: each is not brightest)
    pictures += [entries[n].drawn(look, large=True).picture for n in (len(entries) // 2, -1)]
    side = min(room.height, 0.86 * room.width)
    wide = min(room.width, 1.25 * side)
    left = room.middle - wide / 2
    top = room.top + (room.height - side) / 2
    type_size = 0.9 * _CARDS[1][2] * side * smallest_type(brightest) / brightest.width
    cards = _CARDS if type_size >= SMALLEST_TYPE else _ONE_CARD
    for picture, (x, y, share, tilt) in reversed([*zip(pictures, cards, strict=False)]):
        _card(page, picture, left + x * wide, top + y * side, share * side, tilt)
    radius = 0.15 * side
    x, y = left + wide - 0.95 * radius, top + side - 0.95 * radius
    turns = [(math.pi * n / 18, radius * (1 - 0.08 * (n % 2))) for n in range(36)]
    points = tuple((x + far * math.cos(turn), y + far * math.sin(turn)) for turn, far in turns)
    page.draw(
        Line(points, "band", 2, "band", closed=True),
        Circle(x, y, 0.82 * radius, None, "on-band", 1),
    )
    # Translators: on the cover's seal, under the number of puzzles.
    word = say_n("puzzle", "puzzles", len(entries))
    words = [
        Words(str(len(entries)), 0.62 * radius, 0, True, "on-band"),
        Words(word, 0.27 * radius, 0, True, "on-band"),
    ]
    box = Box(x - 0.7 * radius, y - 0.52 * radius, 1.4 * radius, 1.2 * radius)
    centred(page, words, box, pagination.fonts)


def _card(page: Page, picture: Picture, x: float, y: float, side: float, tilt: float = 0) -> None:
    """A picture on a square of paper, turned about its middle."""
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    for fill, drop in (("shadow", 0.025 * side), ("paper", 0)):
        paper = Rect(-side / 2, -side / 2, side, side, fill, "shadow", 1, 0.04 * side)
        page.append(Placed(Picture(0, 0, (paper,)), x + drop / 2, y + drop, 1, tilt))
    scale = 0.9 * side / max(picture.width, picture.height)
    # Type that a printer would refuse is left out, as the labels of a small logic grid are.
    shapes = [*picture.shapes, *picture.top]
    legible = (s for s in shapes if not isinstance(s, Text) or s.size * scale >= SMALLEST_TYPE)
    picture = Picture(picture.width, picture.height, tuple(legible))
    across, down = scale * picture.width / 2, scale * picture.height / 2
    corner = x - across * cos + down * sin, y - across * sin - down * cos
    page.append(Placed(picture, *corner, scale, tilt))


def _back(
    page: Page,
    pagination: Pagination,
    imprint: Imprint,
    entries: Sequence[Entry],
    samples: Sequence[Entry],
    box: Box,
    look: Look,
    *,
    panel: bool,
) -> None:
    """The blurb, what is inside, and a puzzle of each game."""
    fonts, unit = pagination.fonts, _unit(pagination)
    if panel:
        page.draw(Rect(*box, fill="cover", radius=unit))
        box = Box(box.left + unit, box.top + unit, box.width - 2 * unit, box.height - 2 * unit)
    facts = [tally(entries), " · ".join(levels_of(entries))]
    facts += [say("Rules and techniques, explained with pictures")]
    facts += [say("All the answers at the back")] * pagination.design.answers
    stack = [
        Words(imprint.title, 1.9 * unit, 0, True, "lettering"),
        *(
            Words(text, 0.8 * unit, 0.7 * unit, False, "lettering")
            for text in paragraphs(imprint.blurb)
        ),
        *(
            Words(text, 0.8 * unit, (0.3 if n else 1.1) * unit, True, "band")
            for n, text in enumerate(facts)
        ),
    ]
    room = box.below(centred(page, stack, box, fonts) + unit)
    step, across = max(
        (min(room.width / n, room.height / math.ceil(len(samples) / n) - 1.2 * unit, 19 * unit), n)
        for n in range(1, len(samples) + 1)
    )
    top = room.top + 0.3 * (room.height - math.ceil(len(samples) / across) * (step + 1.2 * unit))
    for n, sample in enumerate(samples if step >= 3.5 * unit else ()):
        row, column = divmod(n, across)
        x = room.middle + step * (column - (min(across, len(samples) - row * across) - 1) / 2)
        y = top + row * (step + 1.2 * unit) + 0.45 * step
        _card(
            page, sample.drawn(look, large=True, solved=len(samples) > 1).picture, x, y, 0.88 * step
        )
        if len(samples) > 1:
            name = Words(sample.proof.game.title_in(look), 0.62 * unit, 0, True, "lettering")
            centred(page, [name], Box(x - step / 2, y + 0.5 * step, step, unit), fonts)


def _spine(page: Page, pagination: Pagination, imprint: Imprint, box: Box) -> None:
    """The title and author, or the title alone, or nothing where no legible type fits."""
    for text in (" · ".join(filter(None, (imprint.title, imprint.author))), imprint.title):
        size = min(
            box.width - 2 * _FOLD, 20, box.height / max(1, pagination.fonts.width(text, 1, True))
        )
        if size >= SMALLEST_TYPE:
            # Set a little high, as descenders reach further from the middle than capitals do.
            line = Text(box.height / 2, -0.08 * size, text, size, "lettering", bold=True)
            page.append(Placed(Picture(0, 0, (line,)), box.middle, box.top, tilt=90))
            return
