"""The rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from fastzip.games.tracks.marks import given_marks, piece_marks, track_marks
from fastzip.games.tracks.puzzle import Track, Tracks, beside
from fastzip.model.marks import Marks, Square, are_neighbours, board_moves, square_mark, squares_of
from fastzip.model.phrases import counted, listing
from fastzip.results import Violation


def rules(puzzle: Tracks) -> list[str]:
    sentences = [
        "Lay one railway track from A to B, through the sides of the squares.",
        "The track never branches or crosses itself, and there are no separate loops.",
        "Each number says how many squares of its row or column hold track.",
    ]
    if None in puzzle.row_totals + puzzle.col_totals:
        sentences.append("A row or column without a number may hold any amount of track.")
    if puzzle.pieces:
        sentences.append("The pieces already laid are part of the track.")
    return sentences


def is_answer(puzzle: Tracks, attempt: Track) -> bool:
    first, last = puzzle.ends
    place = dict(zip(attempt, range(len(attempt)), strict=True))
    if not (
        len(place) == len(attempt) > 0
        and (attempt[0], attempt[-1]) == (first.at, last.at)
        and board_moves(puzzle.rows, puzzle.cols).issuperset(pairwise(attempt))
    ):
        return False
    route = (beside(*first), *attempt, beside(*last))
    rows, cols = zip(*attempt, strict=True)
    return all(
        total is None or lines.count(line) == total
        for lines, totals in ((rows, puzzle.row_totals), (cols, puzzle.col_totals))
        for line, total in enumerate(totals)
    ) and all(
        at in place and {route[place[at]], route[place[at] + 2]} == {beside(at, s) for s in sides}
        for at, sides in puzzle.pieces
    )


def broken_moves(puzzle: Tracks, attempt: Track) -> list[Violation]:
    found = []
    seen = set(attempt[:1])
    for last, square in pairwise(attempt):
        if square in seen:
            found.append(_fault("revisit", [square], "The track comes back to {}."))
        elif not are_neighbours(last, square):
            message = f"The track jumps from {square_mark(last)} to {square_mark(square)}."
            found.append(_fault("jump", [last, square], message))
        seen.add(square)
    missed = [end.at for end in puzzle.ends if end.at not in seen]
    # The given pieces may make up the rest, but then the list is still not the answer.
    if attempt and missed and not found and not violations(puzzle, track_marks(attempt)):
        found.append(_fault("unfinished", missed, "The list of squares stops short of {}."))
    return found


class _Layout:
    """The track that some marks lay. The two ends are joined to squares just off the board."""

    def __init__(self, puzzle: Tracks, marks: Marks) -> None:
        self.joined: dict[Square, list[Square]] = {}
        self.empty: set[Square] = set()
        self.gates = [beside(*end) for end in puzzle.ends]
        for end, gate in zip(puzzle.ends, self.gates, strict=True):
            self._join(end.at, gate)
        for mark, value in marks.items():
            if "-" in mark:
                if value:
                    self._join(*squares_of(mark))
            elif value:
                self.joined.setdefault(squares_of(mark)[0], [])
            else:
                self.empty.update(squares_of(mark))

    def _join(self, one: Square, other: Square) -> None:
        self.joined.setdefault(one, []).append(other)
        self.joined.setdefault(other, []).append(one)

    def parts(self) -> Iterator[set[Square]]:
        """The connected parts."""
        seen: set[Square] = set()
        for start in self.joined:
            if start not in seen:
                part, waiting = {start}, [start]
                while waiting:
                    fresh = set(self.joined[waiting.pop()]) - part
                    part |= fresh
                    waiting += fresh
                seen |= part
                yield part


def violations(puzzle: Tracks, marks: Marks) -> list[Violation]:
    layout = _Layout(puzzle, {**given_marks(puzzle), **marks})
    parts = list(layout.parts())
    through = next((part for part in parts if part.issuperset(layout.gates)), None)
    found = [
        *_changed_clues(puzzle, marks),
        *_bad_squares(layout),
        *_loops_and_strays(layout, parts, through),
        *_bad_totals(puzzle, layout, is_finished=through is not None),
    ]
    if through is None:
        loose = sorted(s for s, links in layout.joined.items() if len(links) < 2)
        message = "The track does not yet join A to B: it is unfinished at {}."
        found.append(_fault("unfinished", filter(puzzle.holds, loose), message))
    return found


def _changed_clues(puzzle: Tracks, marks: Marks) -> Iterator[Violation]:
    # Two pieces may disagree about a link, so each is held against the marks and the others.
    stated = {**given_marks(puzzle), **marks}
    clues = [("end", end.at, {square_mark(end.at): True}) for end in puzzle.ends]
    clues += [("piece", piece.at, piece_marks(puzzle, piece)) for piece in puzzle.pieces]
    for kind, square, given in clues:
        if changed := tuple(mark for mark, value in given.items() if stated[mark] != value):
            message = f"The track does not follow the given {kind} on {square_mark(square)}."
            yield Violation("given", changed, message)


def _bad_squares(layout: _Layout) -> Iterator[Violation]:
    for square, links in sorted(layout.joined.items()):
        if len(links) > 2:
            yield _fault("branch", [square], "The track branches at {}.")
        if square in layout.empty:
            yield _fault("empty-square", [square], "The track runs into {}, which is marked empty.")


def _loops_and_strays(
    layout: _Layout, parts: list[set[Square]], through: set[Square] | None
) -> Iterator[Violation]:
    for part in parts:
        squares = sorted(part.difference(layout.gates))
        if sum(len(layout.joined[square]) for square in part) >= 2 * len(part):
            yield _fault("loop", squares, "The track makes a loop among {}.")
        elif through is not None and part is not through:
            yield _fault("stray", squares, "The track from A to B leaves out {}.")


def _bad_totals(puzzle: Tracks, layout: _Layout, *, is_finished: bool) -> Iterator[Violation]:
    for name, _, total, squares in puzzle.lines:
        if total is None:
            continue
        track = [square for square in squares if square in layout.joined]
        empty = [s for s in squares if s in layout.empty and s not in layout.joined]
        if len(track) > total or (is_finished and len(track) < total):
            has = counted(len(track), "track square")
            message = f"{name.capitalize()} has {has}, but its total is {total}."
            yield _fault("total", track if len(track) > total else squares, message)
        elif empty and len(squares) - len(empty) < total:
            message = f"{name.capitalize()} has too many empty squares for its total of {total}."
            yield _fault("total", empty, message)


def _fault(rule: str, squares: Iterable[Square], message: str) -> Violation:
    marks = tuple(map(square_mark, squares))
    return Violation(rule, marks, message.format(listing(marks)))
