"""A book's pages: what goes where. Measures are in points."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from fastzip.drawing.sheet import heading
from fastzip.model.budget import Budget
from fastzip.model.phrases import counted, listing
from fastzip.model.shapes import Line, Picture, Text
from fastzip.publish.proofs import Proof, level_label

if TYPE_CHECKING:
    from fastzip.drawing.pdf import Document

# puzzles a page: columns and rows
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_MARGIN, _GAP, _FOOT, _HEAD = 40.0, 22.0, 18.0, 22.0
_LARGEST_SQUARE = 56.0
_NOTE_SIZES = (10.5, 9.5, 8.5, 7.5)
_ABOVE_NOTES = 10.0
# A square must be this many times the type's size to be written in.
_SQUARE_TO_TYPE = 1.6


class _Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class _Setting(NamedTuple):
    """The size and line length of a puzzle's notes, and the room left for its picture."""

    size: float
    measure: float
    picture: _Box


class Typesetter:
    """Sets a book's parts one after another. `number` is the page being filled."""

    def __init__(self, document: Document, binding: float, budget: Budget) -> None:
        self._budget = budget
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

    def puzzles(self, proofs: Sequence[Proof], per_page: int) -> None:
        """A puzzle whose clues would be too small to read gets a page with fewer on it."""
        numbered = enumerate(proofs, 1)
        for each, run in groupby(numbered, lambda item: self._most_a_page(item[1], per_page)):
            while page := list(islice(run, each)):
                for i, (number, proof) in enumerate(page):
                    self._puzzle(number, proof, _cell(self._area(), LAYOUTS[each], i))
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
        left, top, width, _ = cell
        label = f"{heading(proof.game, proof.puzzle)} · {level_label(proof.level)}"
        size = min(9, 9 * (width - 34) / self._document.text_width(label, 9))
        self._document.draw(
            Text(left, top + 5, str(number), 13, anchor="start", bold=True),
            Text(left + width, top + 6, label, size, "muted", "end"),
            Line(((left, top + 15), (left + width, top + 15)), "grid", 0.6),
        )
        body = _below_heading(cell)
        # Where not even a page is enough, the clues run on to the next.
        setting = self._setting(proof, body) or _Setting(_NOTE_SIZES[1], width, body)
        picture = proof.game.picture(proof.puzzle, {})
        beside = setting.measure < width
        drawn = self._fit(picture, setting.picture, centred=not beside)
        y = body.top if beside else body.top + drawn + _ABOVE_NOTES
        x = left + width - setting.measure
        for note in proof.game.notes(proof.puzzle):
            for line in self._document.wrapped(note, setting.size, setting.measure):
                if y + setting.size > self._bottom():
                    y, x = self._turn(), self._area().left
                self._document.draw(
                    Text(x, y + 0.6 * setting.size, line, setting.size, anchor="start")
                )
                y += 1.25 * setting.size
            y += 0.35 * setting.size

    def _most_a_page(self, proof: Proof, wanted: int) -> int:
        self._budget.check()
        for each in sorted(LAYOUTS, reverse=True):
            body = _below_heading(_cell(self._area(), LAYOUTS[each], 0))
            if each <= wanted and self._setting(proof, body):
                return each
        return 1

    def _setting(self, proof: Proof, body: _Box) -> _Setting | None:
        """The largest type at which the notes fit, below or beside a picture that can be used."""
        notes, picture = proof.game.notes(proof.puzzle), proof.game.picture(proof.puzzle, {})
        if not notes:
            return _Setting(0, body.width, body)
        for size in _NOTE_SIZES:
            below = self._height_of(notes, size, body.width) + _ABOVE_NOTES
            options = [_Setting(size, body.width, body._replace(height=body.height - below))]
            if self._height_of(notes, size, 0.46 * body.width) <= body.height:
                options.append(
                    _Setting(size, 0.46 * body.width, body._replace(width=body.width / 2))
                )
            best = max(options, key=lambda option: _scale(picture, option.picture))
            if _scale(picture, best.picture) >= _SQUARE_TO_TYPE * size:
                return best
        return None

    def _height_of(self, notes: Sequence[str], size: float, measure: float) -> float:
        lines = sum(len(self._document.wrapped(note, size, measure)) for note in notes)
        return size * (1.25 * lines + 0.35 * len(notes))

    def _fit(self, picture: Picture, box: _Box, centred: bool = True) -> float:
        """Draw a picture as large as fits at the top of a box. Returns its height."""
        scale = _scale(picture, box)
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
        self._budget.check()
        if numbered:
            area = self._area()
            x, y = area.left + area.width / 2, self._document.height - _MARGIN + 4
            self._document.draw(Text(x, y, str(self.number), 9, "muted"))
        self._document.end_page()
        self.number += 1
        return _MARGIN


def _scale(picture: Picture, box: _Box) -> float:
    return min(box.width / picture.width, box.height / picture.height, _LARGEST_SQUARE)


def _below_heading(cell: _Box) -> _Box:
    return cell._replace(top=cell.top + _HEAD, height=cell.height - _HEAD)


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
