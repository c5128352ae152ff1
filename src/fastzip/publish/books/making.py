"""Puzzle books: from records, or from a plan."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import astuple, dataclass, replace
from numbers import Real

from fastzip.drawing.lengths import INCH, MM
from fastzip.drawing.looks import look_named, with_font
from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput, brief, missing_extra, within
from fastzip.export.files import replacing
from fastzip.language import Language, say, speaking
from fastzip.model import fields
from fastzip.model.budget import Cancel, budget_for
from fastzip.publish.books import kdp
from fastzip.publish.books.contents import Design, Entry, Section
from fastzip.publish.books.cover import cover_for
from fastzip.publish.books.interior import booklet, whole_book
from fastzip.publish.books.plans import checked_per_page, read_plan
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
    title: str | None = None,
    page: str = "a4",
    per_page: int = 2,
    binding: float = 8,
    answers: bool = True,
    font: StrPath | None = None,
    look: StrPath = "colour",
    language: Language = None,
    warn: Callable[[str], object] | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> int:
    """Write a PDF of title, rules, numbered puzzles and answers. Returns how many pages it has.

    Args:
        records, path: The puzzles, which are solved and graded again, and the file to write.
        title, look: Its name ("Puzzles"), and "colour", "print" or a TOML file.
        language: "en", "de", "es" or a .po file.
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
    with speaking(language):
        title = say("Puzzles") if title is None else fields.title(title)
    per_page = checked_per_page(per_page)
    if not (isinstance(binding, Real) and 0 <= binding <= 30):
        raise InvalidInput(f"expected 0 to 30 mm, not {brief(binding)}", field="binding")
    chosen, size = with_font(look_named(look), font), trim_size("page", page)
    try:
        from fastzip.drawing.fonts import Fonts
        from fastzip.drawing.pdf import check_text, write_pdf
    except ImportError:
        raise missing_extra("a PDF", "pdf") from None
    check_text([title], chosen)
    listed = list(each_record(records))
    entries = [
        Entry(number, proved(record, f"puzzle {number}", budget_for(timeout, cancel)), record.date)
        for number, record in enumerate(listed, 1)
    ]
    if not entries:
        raise InvalidInput("there are no puzzles to make a book of")
    design = Design(size, look_for(chosen, listed), margin=_MARGIN, answers=answers)
    section = Section(title, "", entries, per_page)
    with speaking(language, look=design.look):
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
    language: Language = None,
    jobs: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> BookReport:
    """Write the book that a TOML plan describes, for a printer.

    Args:
        plan, path: The plan, and the file to write.
        cover: Where to write a wraparound cover, if one is wanted.
        look, language: In place of the plan's.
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
    planned = read_plan(plan, look, language)
    imprint, design, paper, jacket, language, parts = planned
    _check_outputs(path, cover)
    try:
        from fastzip.drawing.fonts import Fonts
        from fastzip.drawing.pdf import check_text, write_pdf
        from fastzip.publish.books.artwork import Artwork
    except ImportError:
        raise missing_extra("a PDF", "pdf") from None
    with within(os.fspath(plan)), speaking(language):
        texts = (text for part in parts for text in (part.title or "", part.intro))
        check_text([*astuple(imprint), *texts], design.look)
        art = Artwork.read(jacket.artwork, jacket.colour) if cover and jacket.artwork else None
        sections, chosen = sections_of(planned, jobs, timeout, cancel)
    entries = [entry for section in sections for entry in section.entries]
    design, warnings = replace(design, look=chosen), [*repeats(entries)]
    # Neither file is replaced until both are drawn, since a cover fits only its own book.
    with speaking(language, look=chosen), ExitStack() as files:
        pagination = whole_book(imprint, sections, design, Fonts(chosen), budget_for(None, cancel))
        spine = pagination.number * kdp.PAPERS[paper]
        write_pdf(files.enter_context(replacing(path)), pagination.pages, design.size, chosen, "")
        if cover is not None:
            budget = budget_for(timeout, cancel)
            made = cover_for(pagination, imprint, entries, spine, jacket, art, budget)
            write_pdf(files.enter_context(replacing(cover)), [made.page], made.size, made.look, "")
            warnings += made.warnings
    warnings[:0] = kdp.broken_limits(pagination, paper)
    return BookReport(pagination.number, len(entries), round(spine / INCH, 6), tuple(warnings))


def _check_outputs(path: StrPath, cover: StrPath | None) -> None:
    interior = os.path.realpath(checked_path("path", path))
    if cover is not None and os.path.realpath(checked_path("cover", cover)) == interior:
        raise InvalidInput("the cover needs a file of its own", field="cover")
