"""Amazon KDP's limits for paperbacks. docs/printing.md says where each comes from."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from fastzip.drawing.images import SMALLEST_TYPE
from fastzip.drawing.lengths import INCH
from fastzip.drawing.pages import Box
from fastzip.model.phrases import short_listing
from fastzip.model.shapes import Text
from fastzip.publish.books.pagination import LARGE_PRINT, Pagination
from fastzip.publish.books.rules import runs
from fastzip.publish.books.trims import Size

THINNEST_LINE = 0.75
BLEED = INCH / 8
SPINE_TEXT_ABOVE = 79
PAPERS = {"white": 0.002252 * INCH, "cream": 0.0025 * INCH}  # the thickness of a page
_LEAST_PAGES = 24
LEAST_MARGIN = INCH / 4
_LEAST_DPI = 300
_LIGHTEST_FILL = 0.1
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))
_WIDEST_GUTTER = 0.875
# Up to each width in inches, the most pages on white paper and on cream; and above the last.
_MOST_PAGES, _FEWEST = ((8, (828, 776)), (8.25, (800, 750)), (8.27, (780, 730))), (590, 550)
_SLACK = 1e-6


def gutter(pages: int) -> float:
    """The least inner margin."""
    return INCH * next((inches for most, inches in _GUTTERS if pages <= most), _WIDEST_GUTTER)


def lightness(colour: str) -> float:
    """From 0 for black to 1 for white, as a press without colours would print it."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def broken_limits(pagination: Pagination, paper: str) -> Iterator[str]:
    """A sentence for each limit that these pages break."""
    design, count = pagination.design, pagination.number
    width, height = (round(side / INCH, 2) for side in design.size)
    if not (4 <= width <= 8.5 and 6 <= height <= 11.69):
        sizes = "4 to 8.5 in wide and 6 to 11.69 in high"
        yield f"KDP's trim sizes are {sizes}; this is {width:g}x{height:g}"
    if count < _LEAST_PAGES:
        yield f"KDP needs at least {_LEAST_PAGES} pages; this book has {count}"
    if count > (most := _most_pages(design.size, paper)):
        yield f"KDP allows at most {most} pages of this size on {paper} paper; this has {count}"
    outer, inner = pagination.ink_margins
    if outer < LEAST_MARGIN - _SLACK:
        yield f"KDP needs margins of at least 0.25 in; ink comes within {_inches(outer)} of an edge"
    if inner < gutter(count) - _SLACK:
        needed = f"at least {gutter(count) / INCH:g} in for {count} pages"
        yield f"KDP needs a gutter of {needed}; ink comes within {_inches(inner)} of the spine"
    yield from small_type(pagination)
    yield from _faint_drawing(pagination)


def coarse_artwork(dpi: float, box: Box) -> Iterator[str]:
    if round(dpi) < _LEAST_DPI:
        pixels = "x".join(str(math.ceil(_LEAST_DPI * side / INCH - _SLACK)) for side in box[2:])
        yield f"KDP needs {_LEAST_DPI} dpi; cover_art has {dpi:.0f}: make it {pixels} pixels"


def _inches(points: float) -> str:
    return f"{math.floor(1000 * max(0, points) / INCH) / 1000:g} in"


def small_type(pagination: Pagination) -> Iterator[str]:
    smallest = {
        number: min(
            (s.size * scale for s, scale in page.shapes() if isinstance(s, Text)), default=99
        )
        for number, page in enumerate(pagination.pages, 1)
    }
    advice = "choose a larger page, or smaller puzzles"
    if where := _under(smallest, SMALLEST_TYPE):
        yield f"KDP needs type of at least {SMALLEST_TYPE:g} pt; it is {where}: {advice}"
    if pagination.design.large_print and (where := _under(smallest, LARGE_PRINT)):
        yield f"large print needs type of at least {LARGE_PRINT:g} pt; it is {where}: {advice}"


def _faint_drawing(pagination: Pagination) -> Iterator[str]:
    look, thinnest, fills = pagination.look, {}, set()
    for number, page in enumerate(pagination.pages, 1):
        outlines = [(shape, scale) for shape, scale in page.shapes() if not isinstance(shape, Text)]
        weights = (look.weight(s.weight, scale) * scale for s, scale in outlines if s.stroke)
        thinnest[number] = min(weights, default=99)
        fills |= {shape.fill for shape, _ in outlines if shape.fill}
    if where := _under(thinnest, THINNEST_LINE):
        advice = f'use the look "print", or thinnest_line = {THINNEST_LINE} in your own'
        yield f"KDP needs lines of at least {THINNEST_LINE} pt; they are {where}: {advice}"
    pale = sorted(n for n in fills if 1 - _LIGHTEST_FILL < lightness(look.palette[n][0]) < 0.9999)
    if pale:
        names = short_listing(pale, 5, "more")
        yield f"KDP needs grey fills of at least 10%; in black ink these colours are paler: {names}"


def _under(measures: Mapping[int, float], least: float) -> str:
    pages = [number for number, measure in measures.items() if measure < least - _SLACK]
    where = f"page{'s' * (len(pages) > 1)} {short_listing(runs(pages), 5, 'more')}"
    return f"down to {int(100 * min(measures.values())) / 100:g} pt on {where}" if pages else ""


def _most_pages(size: Size, paper: str) -> int:
    width = round(size[0] / INCH, 2)
    white, cream = next((most for widest, most in _MOST_PAGES if width <= widest), _FEWEST)
    return white if paper == "white" else cream
