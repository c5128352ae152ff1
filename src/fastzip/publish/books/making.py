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
from fastzip.publish.books import kdp
from fastzip.publish.books.contents import Design, Entry, Section
from fastzip.publish.books.cover import cover_for
from fastzip.publish.books.interior import booklet, whole_book
from fastzip.publish.books.plans import checked_per_page, read_plan, within
from fastzip.publish.books.sections import repeats, sections_of
from fastzip.publish.books.trims import trim_size
from fastzip.publish.rechecking import proved
from fastzip.reading.text import StrPath, checked_path
from fastzip.record import Records, each_record

_MARGIN = 40.0


@dataclass(frozen=True)
class BookReport:
    """What `book_from_plan` gives.

    Attributes:
        pages, puzzles: How many.
        spine: Its width in inches.
        warnings: Each printer's limit that the book breaks.

    Examples:
        >>> plan = ['title = "Zips"', "[[section]]", 'game = "zip"', "count = 2"]
        >>> _ = pathlib.Path("plan.toml").write_text("\\n".join(plan))
        >>> fastzip.publish.book_from_plan("plan.toml", "book.pdf").spine < 0.1
        True
    """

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

    Args:
        records, path: The puzzles, which are solved and graded again, and the file to write.
        title, look: Its name, and "colour", "print" or a TOML file.
        page, per_page: A size such as "a4" or "6x9", and 1, 2, 4 or 6 puzzles.
        binding: The extra inner margin, in millimetres.
        answers: Whether to print them.
        font: A TrueType file.
        warn: Told of type too small to print.
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.

    Raises:
        VerificationFailed: A puzzle is not unique, or disagrees with its record.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> fastzip.publish.book(fastzip.generate("zip", seed=1), "book.pdf") > 1
        True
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
    pagination = booklet(
        section, design, Fonts(design.look), binding * MM, budget_for(None, cancel)
    )
    with replacing(path) as file:
        write_pdf(file, pagination.pages, design.size, design.look, title)
    if warn:
        for warning in kdp.small_type(pagination):
            warn(warning)
    return pagination.number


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
    """Write the book that a TOML plan describes, for a printer.

    Args:
        plan, path: The plan, and the file to write.
        cover: Where to write a wraparound cover, if one is wanted.
        look: In place of the plan's.
        jobs: Worker processes (None: one a core).
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.

    Raises:
        GenerationFailed, VerificationFailed, GaveUp: No file was replaced.

    Examples:
        >>> plan = ['title = "Zips"', "[[section]]", 'game = "zip"', "count = 2"]
        >>> _ = pathlib.Path("plan.toml").write_text("\\n".join(plan))
        >>> fastzip.publish.book_from_plan("plan.toml", "book.pdf").puzzles
        2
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
    pagination = whole_book(imprint, sections, design, Fonts(design.look), budget_for(None, cancel))
    spine = pagination.number * kdp.PAPERS[paper]
    # Neither file is replaced until both are drawn, since a cover fits only its own book.
    with ExitStack() as files:
        write_pdf(
            files.enter_context(replacing(path)), pagination.pages, design.size, design.look, ""
        )
        if cover is not None:
            page, size, cover_look = cover_for(pagination, imprint, entries, spine, colour)
            write_pdf(files.enter_context(replacing(cover)), [page], size, cover_look, "")
    warnings = (*kdp.broken_limits(pagination, paper), *repeats(entries))
    return BookReport(pagination.number, len(entries), round(spine / INCH, 6), warnings)


def _check_outputs(path: StrPath, cover: StrPath | None) -> None:
    interior = os.path.realpath(checked_path("path", path))
    if cover is not None and os.path.realpath(checked_path("cover", cover)) == interior:
        raise InvalidInput("the cover needs a file of its own", field="cover")
