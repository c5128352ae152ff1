"""Puzzle books: what goes on which page."""

from __future__ import annotations

import os
from collections.abc import Sequence
from numbers import Real
from typing import TYPE_CHECKING, NamedTuple

from fastzip.budget import Cancel, budget_for
from fastzip.drawing.shapes import Line, Picture, Text
from fastzip.errors import InvalidInput, brief
from fastzip.formats.writing import replacing
from fastzip.games import fields
from fastzip.games.marks import counted, listing
from fastzip.games.sheet import heading
from fastzip.publish.proofs import Proof, level_label, proved
from fastzip.record import Records, each_record
from fastzip.textfiles import StrPath

if TYPE_CHECKING:
    from fastzip.drawing.pdf import Document

PAGES = {"a4": (595.28, 841.89), "letter": (612, 792), "6x9": (432, 648), "8.5x11": (612, 792)}
# puzzles a page: columns and rows
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_MM = 72 / 25.4
_MARGIN, _GAP, _FOOT, _HEAD = 40.0, 22.0, 18.0, 22.0
_LARGEST_SQUARE = 56.0
_NOTE_SIZES = (10.5, 9.5, 8.5, 7.5, 6.5)
_MAX_TITLE = 200


class _Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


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
        document = Document(file, size, title, None if font is None else os.fspath(font))
        pages = _Book(document, binding * _MM)
        pages.title_page(title, proofs)
        pages.rules(proofs)
        pages.puzzles(proofs, LAYOUTS[per_page])
        if answers:
            pages.answers(proofs)
        document.save()
    return pages.number - 1


def _checked_layout(title: str, page: str, per_page: int, binding: float) -> tuple[float, float]:
    if len(fields.text("title", title)) > _MAX_TITLE:
        raise InvalidInput(f"may have at most {_MAX_TITLE} characters", field="title")
    if fields.text("page", page).lower() not in PAGES:
        raise InvalidInput(f"expected {listing(PAGES, 'or')}, not {brief(page)}", field="page")
    if fields.whole("per_page", per_page, 1, 6) not in LAYOUTS:
        raise InvalidInput(f"expected 1, 2, 4 or 6, not {per_page}", field="per_page")
    if not (isinstance(binding, Real) and 0 <= binding <= 30):
        raise InvalidInput(f"expected 0 to 30 mm, not {brief(binding)}", field="binding")
    return PAGES[page.lower()]


class _Book:
    def __init__(self, document: Document, binding: float) -> None:
        self._document = document
        self._binding = binding
        self.number = 1

    def title_page(self, title: str, proofs: Sequence[Proof]) -> None:
        area, draw = self._area(), self._document.draw
        middle, y = area.left + area.width / 2, area.top + 0.14 * area.height
        size = area.width / (14 if len(title) < 50 else 26)
        for line in self._document.wrapped(title, size, area.width, bold=True):
            draw(Text(middle, y, line, size, bold=True))
            y += 1.25 * size
        draw(Line(((middle - 30, y), (middle + 30, y)), "accent", 2.5))
        games = listing(dict.fromkeys(proof.game.title for proof in proofs))
        for text in (f"{counted(len(proofs), 'puzzle')}, each with exactly one answer", games):
            for line in self._document.wrapped(text, 11, area.width):
                y += 22
                draw(Text(middle, y + 6, line, 11, "muted"))
        side = min(0.55 * area.width, area.top + area.height - y - 80)
        cover = proofs[0].game.picture(proofs[0].puzzle, {})
        self._fit(cover, _Box(middle - side / 2, y + 70, side, side))
        self._turn(numbered=False)

    def rules(self, proofs: Sequence[Proof]) -> None:
        y = self._section("How to play")
        for name, sentences in _rules_by_game(proofs).items():
            width = self._area().width - 14
            blocks = [self._document.wrapped(sentence, 10, width) for sentence in sentences]
            if y + 40 + 18 * sum(map(len, blocks)) > self._bottom() and y > 2 * _MARGIN + 30:
                y = self._turn()
            self._document.draw(
                Text(self._area().left, y + 14, name, 13, anchor="start", bold=True)
            )
            y += 22
            for lines in blocks:
                if y + 18 * len(lines) > self._bottom():
                    y = self._turn()
                left = self._area().left
                self._document.draw(Text(left + 2, y + 14, "•", 10, "accent", "start"))
                for line in lines:
                    y += 14
                    self._document.draw(Text(left + 14, y, line, 10, anchor="start"))
                y += 4
            y += 16
        self._turn()

    def puzzles(self, proofs: Sequence[Proof], layout: tuple[int, int]) -> None:
        each = layout[0] * layout[1]
        for start in range(0, len(proofs), each):
            for i, proof in enumerate(proofs[start : start + each]):
                self._puzzle(start + i + 1, proof, _cell(self._area(), layout, i))
            self._turn()

    def answers(self, proofs: Sequence[Proof]) -> None:
        widest = max(proof.game.picture(proof.puzzle, {}).width for proof in proofs)
        columns = max(1, min(3, int(self._area().width / (11 * widest))))
        each = columns * (columns + 1)
        for start in range(0, len(proofs), each):
            top = self._section("Answers")
            area = self._area()._replace(top=top, height=self._bottom() - top)
            for i, (game, puzzle, answer, *_) in enumerate(proofs[start : start + each]):
                left, top, width, height = _cell(area, (columns, columns + 1), i)
                self._document.draw(
                    Text(left, top + 4, str(start + i + 1), 10, "ink", "start", True)
                )
                picture = game.picture(puzzle, game.goal(puzzle, answer))
                self._fit(picture, _Box(left, top + 14, width, height - 14), centred=False)
            self._turn()

    def _puzzle(self, number: int, proof: Proof, cell: _Box) -> None:
        left, top, width, height = cell
        label = f"{heading(proof.game, proof.puzzle)} · {level_label(proof.level)}"
        size = min(9, 9 * (width - 34) / self._document.text_width(label, 9))
        self._document.draw(
            Text(left, top + 5, str(number), 13, anchor="start", bold=True),
            Text(left + width, top + 6, label, size, "muted", "end"),
            Line(((left, top + 15), (left + width, top + 15)), "grid", 0.6),
        )
        body = _Box(left, top + _HEAD, width, height - _HEAD)
        picture = proof.game.picture(proof.puzzle, {})
        if notes := proof.game.notes(proof.puzzle):
            self._with_notes(number, picture, notes, body)
        else:
            self._fit(picture, body)

    def _with_notes(self, number: int, picture: Picture, notes: Sequence[str], body: _Box) -> None:
        """Long notes go beside the picture in a wide cell; otherwise they go below it."""
        left, top, width, height = body
        beside = width > 1.2 * height and len(notes) > 2
        measure = 0.44 * width if beside else width
        for size in _NOTE_SIZES:
            blocks = [self._document.wrapped(note, size, measure) for note in notes]
            needed = size * sum(1.25 * len(lines) + 0.35 for lines in blocks)
            if needed <= height * (1 if beside else 0.55 if size == _NOTE_SIZES[-1] else 0.42):
                break
        else:
            raise InvalidInput(f"the clues of puzzle {number} do not fit; put fewer on a page")
        if beside:
            self._fit(picture, _Box(left, top, 0.53 * width, height), centred=False)
            x, y = left + width - measure, top
        else:
            x, y = left, top + 8 + self._fit(picture, _Box(left, top, width, height - needed - 8))
        for lines in blocks:
            for line in lines:
                self._document.draw(Text(x, y + 0.6 * size, line, size, anchor="start"))
                y += 1.25 * size
            y += 0.35 * size

    def _fit(self, picture: Picture, box: _Box, centred: bool = True) -> float:
        """Draw a picture as large as fits at the top of a box. Returns its height."""
        scale = min(box.width / picture.width, box.height / picture.height, _LARGEST_SQUARE)
        spare = box.width - scale * picture.width
        self._document.place(picture, box.left + centred * spare / 2, box.top, scale)
        return scale * picture.height

    def _section(self, name: str) -> float:
        area = self._area()
        self._document.draw(Text(area.left, area.top + 8, name, 17, anchor="start", bold=True))
        return area.top + 32

    def _area(self) -> _Box:
        # Odd pages lie on the right, so they are bound on their left.
        return _Box(
            _MARGIN + self._binding * (self.number % 2),
            _MARGIN,
            self._document.width - 2 * _MARGIN - self._binding,
            self._bottom() - _MARGIN,
        )

    def _bottom(self) -> float:
        return self._document.height - _MARGIN - _FOOT

    def _turn(self, numbered: bool = True) -> float:
        if numbered:
            area = self._area()
            x, y = area.left + area.width / 2, self._document.height - _MARGIN + 4
            self._document.draw(Text(x, y, str(self.number), 9, "muted"))
        self._document.end_page()
        self.number += 1
        return _MARGIN


def _cell(area: _Box, layout: tuple[int, int], index: int) -> _Box:
    columns, rows = layout
    width, height = (area.width + _GAP) / columns, (area.height + _GAP) / rows
    row, column = divmod(index, columns)
    return _Box(area.left + column * width, area.top + row * height, width - _GAP, height - _GAP)


def _rules_by_game(proofs: Sequence[Proof]) -> dict[str, list[str]]:
    """Each game's rules. One that holds for only some of its puzzles says for which."""
    numbers: dict[str, dict[str, list[int]]] = {}
    totals: dict[str, int] = {}
    for number, (game, puzzle, *_) in enumerate(proofs, 1):
        totals[game.title] = totals.get(game.title, 0) + 1
        for sentence in game.rules(puzzle):
            numbers.setdefault(game.title, {}).setdefault(sentence, []).append(number)
    return {
        title: [
            sentence if len(where) == totals[title] else f"{sentence} ({_which(where)})"
            for sentence, where in sentences.items()
        ]
        for title, sentences in numbers.items()
    }


def _which(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    if len(runs) > 12:
        return "Only in some puzzles."
    names = listing(str(a) if a == b else f"{a} to {b}" for a, b in runs)
    return f"Puzzle{'s' * (len(numbers) > 1)} {names}."
