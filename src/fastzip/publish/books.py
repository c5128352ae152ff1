"""Puzzle books: from records, or from a plan."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import astuple, dataclass
from numbers import Real

from fastzip.drawing.lengths import INCH, MM
from fastzip.drawing.looks import look_named, with_font
from fastzip.errors import InvalidInput, brief, missing_extra
from fastzip.export.files import replacing
from fastzip.model import fields
from fastzip.model.budget import Cancel, budget_for
from fastzip.publish.printing import kdp
from fastzip.publish.printing.contents import Design, Entry, Section
from fastzip.publish.printing.cover import cover_for
from fastzip.publish.printing.interior import booklet, whole_book
from fastzip.publish.printing.plans import checked_per_page, read_plan, within
from fastzip.publish.printing.sections import repeats, sections_of
from fastzip.publish.printing.trims import trim_size
from fastzip.publish.proofs import proved
from fastzip.reading.text import StrPath, checked_path
from fastzip.record import Records, each_record

_MARGIN = 40.0


@dataclass(frozen=True)
class BookReport:
    """`spine` is in inches. The `warnings` name each printer's limit that the book breaks."""

    pages: int
    puzzles: int
    spine: float
    warnings: tuple[str, ...]


def book(
    records: Records,
    path: StrPath,
    *,
    title: str = "Puzzles",
    page: str = "a4",
    per_page: int = 2,
    binding: float = 8,
    answers: bool = True,
    font: StrPath | None = None,
    look: StrPath = "colour",
    warn: Callable[[str], object] | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> int:
    """Write a PDF of title, rules, numbered puzzles and answers. Returns how many pages it has.

    `binding` is the extra inner margin in millimetres, and `font` a TrueType file. `warn` is told
    of type too small to print. Every puzzle is solved and graded again; `timeout` is for each.
    """
    title, per_page = fields.title(title), checked_per_page(per_page)
    if not (isinstance(binding, Real) and 0 <= binding <= 30):
        raise InvalidInput(f"expected 0 to 30 mm, not {brief(binding)}", field="binding")
    chosen = with_font(look_named(look), font)
    design = Design(trim_size("page", page), chosen, margin=_MARGIN, answers=answers)
    try:
        from fastzip.drawing.fonts import Fonts
        from fastzip.drawing.pdf import check_text, write_pdf
    except ImportError:
        raise missing_extra("a PDF", "pdf") from None
    check_text([title], design.look)
    entries = [
        Entry(number, proved(record, f"puzzle {number}", budget_for(timeout, cancel)))
        for number, record in enumerate(each_record(records), 1)
    ]
    if not entries:
        raise InvalidInput("there are no puzzles to make a book of")
    section = Section(title, "", entries, per_page)
    leaves = booklet(section, design, Fonts(design.look), binding * MM, budget_for(None, cancel))
    with replacing(path) as file:
        write_pdf(file, leaves.pages, design.size, design.look, title)
    if warn:
        for warning in kdp.small_type(leaves):
            warn(warning)
    return leaves.number


def book_from_plan(
    plan: StrPath,
    path: StrPath,
    *,
    cover: StrPath | None = None,
    look: StrPath | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> BookReport:
    """Write the book that a TOML plan describes and, if `cover` is a path, its cover.

    `look` takes the place of the plan's. `timeout` is for each puzzle.
    """
    planned = read_plan(plan, look)
    imprint, design, paper, colour, parts = planned
    _check_outputs(path, cover)
    try:
        from fastzip.drawing.fonts import Fonts
        from fastzip.drawing.pdf import check_text, write_pdf
    except ImportError:
        raise missing_extra("a PDF", "pdf") from None
    with within(os.fspath(plan)):
        texts = (text for part in parts for text in (part.title or "", part.intro))
        check_text([*astuple(imprint), *texts], design.look)
        sections = sections_of(planned, jobs, timeout, cancel)
    entries = [entry for section in sections for entry in section.entries]
    leaves = whole_book(imprint, sections, design, Fonts(design.look), budget_for(None, cancel))
    spine = leaves.number * kdp.PAPERS[paper]
    # Neither file is replaced until both are drawn, since a cover fits only its own book.
    with ExitStack() as files:
        write_pdf(files.enter_context(replacing(path)), leaves.pages, design.size, design.look, "")
        if cover is not None:
            page, size, cover_look = cover_for(leaves, imprint, entries, spine, colour)
            write_pdf(files.enter_context(replacing(cover)), [page], size, cover_look, "")
    warnings = (*kdp.broken_limits(leaves, paper), *repeats(entries))
    return BookReport(leaves.number, len(entries), round(spine / INCH, 6), warnings)


def _check_outputs(path: StrPath, cover: StrPath | None) -> None:
    interior = os.path.realpath(checked_path("path", path))
    if cover is not None and os.path.realpath(checked_path("cover", cover)) == interior:
        raise InvalidInput("the cover needs a file of its own", field="cover")
