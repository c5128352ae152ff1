"""Puzzle books: checking the request, and the order of the parts."""

from __future__ import annotations

from numbers import Real

from fastzip.errors import InvalidInput, brief
from fastzip.export.files import replacing
from fastzip.model import fields
from fastzip.model.budget import Cancel, budget_for
from fastzip.model.phrases import listing
from fastzip.publish.proofs import proved
from fastzip.publish.typesetting import LAYOUTS, Typesetter
from fastzip.reading.text import StrPath, checked_path
from fastzip.record import Records, each_record

PAGES = {"a4": (595.28, 841.89), "letter": (612, 792), "6x9": (432, 648), "8.5x11": (612, 792)}
_MM = 72 / 25.4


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
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> int:
    """Write a PDF of title, rules, numbered puzzles and answers. Returns how many pages it has.

    `binding` is the extra inner margin in millimetres, and `font` a TrueType file. Every puzzle is
    solved and graded again first; `timeout` is for each.
    """
    size = _checked_layout(title, page, per_page, binding)
    try:
        from fastzip.drawing.pdf import Document
    except ImportError:
        raise InvalidInput("a PDF needs reportlab: install fastzip with the extra [pdf]") from None
    proofs = [
        proved(record, f"puzzle {number}", budget_for(timeout, cancel))
        for number, record in enumerate(each_record(records), 1)
    ]
    if not proofs:
        raise InvalidInput("there are no puzzles to make a book of")
    with replacing(path) as file:
        document = Document(file, size, title, None if font is None else checked_path("font", font))
        pages = Typesetter(document, binding * _MM, budget_for(None, cancel))
        pages.title_page(title, proofs)
        pages.rules(proofs)
        pages.puzzles(proofs, per_page)
        if answers:
            pages.answers(proofs)
        document.save()
    return pages.number - 1


def _checked_layout(title: str, page: str, per_page: int, binding: float) -> tuple[float, float]:
    fields.title(title)
    if fields.text("page", page).lower() not in PAGES:
        raise InvalidInput(f"expected {listing(PAGES, 'or')}, not {brief(page)}", field="page")
    if fields.whole("per_page", per_page, 1, 6) not in LAYOUTS:
        raise InvalidInput(f"expected 1, 2, 4 or 6, not {per_page}", field="per_page")
    if not (isinstance(binding, Real) and 0 <= binding <= 30):
        raise InvalidInput(f"expected 0 to 30 mm, not {brief(binding)}", field="binding")
    return PAGES[page.lower()]
