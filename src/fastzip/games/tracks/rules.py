"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from fastzip.games.tracks.puzzle import SIDES, Piece, Track, Tracks, beside
from fastzip.model.constraints import Constraint, at_least, at_most, counts, fixed, line
from fastzip.model.marks import (
    Marks,
    Square,
    are_neighbours,
    board_moves,
    board_squares,
    describe_link,
    link_mark,
    square_mark,
)
from fastzip.model.phrases import listing
from fastzip.results import Violation
from fastzip.solving.attempts import violations

GENERAL_RULES: Sequence[str] = (
    "Lay one railway track from A to B, through the sides of the squares.",
    "The track never branches or crosses itself, and there are no separate loops.",
    "Each number says how many squares of its row or column hold track.",
    "A row or column without a number may hold any amount of track.",
    "Any pieces already laid are part of the track.",
)
MARKS_GUIDE = (
    "A link such as r1c1-r1c2 is true where the track joins those squares. A square such as "
    "r1c1 is true if it holds track, and false if it is empty. To finish, set every link of the "
    "track to true; the squares are optional notes."
)

_MESSAGES = {
    "branch": "The track branches at {name}.",
    "loop": "The track makes a loop among {name}.",
    "stray": "The track from A to B leaves out {name}.",
    "empty-square": "The track runs into {name}, which is marked empty.",
    "unfinished": "The track does not yet join A to B: it is unfinished at {name}.",
}


@lru_cache(maxsize=64)
def board_marks(rows: int, cols: int) -> tuple[str, ...]:
    """Each square, followed by its links to the east and the south."""
    marks = []
    for square in board_squares(rows, cols):
        marks.append(square_mark(square))
        for row, col in (beside(square, "E"), beside(square, "S")):
            if row < rows and col < cols:
                marks.append(link_mark(square, (row, col)))
    return tuple(marks)


def piece_marks(puzzle: Tracks, piece: Piece) -> dict[str, bool]:
    marks = {square_mark(piece.at): True}
    for side in SIDES:
        if puzzle.holds(other := beside(piece.at, side)):
            marks[link_mark(piece.at, other)] = side in piece.sides
    return marks


def given_marks(puzzle: Tracks) -> dict[str, bool]:
    marks = {square_mark(end.at): True for end in puzzle.ends}
    for piece in puzzle.pieces:
        marks.update(piece_marks(puzzle, piece))
    return marks


def joined_sides(puzzle: Tracks, marks: Marks, square: Square) -> str:
    """The sides by which the marks and the ends lead out of a square."""
    return "".join(
        side
        for side in SIDES
        if (square, side) in puzzle.ends or marks.get(link_mark(square, beside(square, side)))
    )


def track_marks(track: Track) -> dict[str, bool]:
    marks = {square_mark(square): True for square in track[:1]}
    for last, square in pairwise(track):
        if are_neighbours(last, square):
            marks[link_mark(last, square)] = True
        marks[square_mark(square)] = True
    return marks


def all_marks(puzzle: Tracks) -> Sequence[str]:
    return board_marks(puzzle.rows, puzzle.cols)


def attempt_marks(puzzle: Tracks, attempt: Track) -> Marks:
    return track_marks(attempt)


def goal(puzzle: Tracks, answer: Track) -> Marks:
    marks = track_marks(answer)
    return {mark: True for mark in marks if "-" in mark} or marks


def sentences(puzzle: Tracks) -> list[str]:
    said = [
        "Lay one railway track from A to B, through the sides of the squares.",
        "The track never branches or crosses itself, and there are no separate loops.",
        "Each number says how many squares of its row or column hold track.",
    ]
    if None in puzzle.row_totals + puzzle.col_totals:
        said.append("A row or column without a number may hold any amount of track.")
    if puzzle.pieces:
        said.append("The pieces already laid are part of the track.")
    return said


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


def _fault(rule: str, squares: Iterable[Square], message: str) -> Violation:
    marks = tuple(map(square_mark, squares))
    return Violation(rule, marks, message.format(listing(marks)))


def story(puzzle: Tracks) -> None:
    return None


def describe(puzzle: Tracks, mark: str, value: bool) -> str:
    return clause(mark, value)


def clause(mark: str, value: bool) -> str:
    if "-" in mark:
        return describe_link(mark, value)
    return f"{mark} {'holds track' if value else 'is empty'}"


def notes(puzzle: Tracks) -> list[str]:
    return []


def constraints(puzzle: Tracks) -> Iterator[Constraint]:
    clues = [("end", end.at, {square_mark(end.at): True}) for end in puzzle.ends]
    clues += [("piece", piece.at, piece_marks(puzzle, piece)) for piece in puzzle.pieces]
    for kind, square, marks in clues:
        message = f"The track does not follow the given {kind} on {square_mark(square)}."
        yield fixed(marks, "given", message)
    yield line([square_mark(end.at) for end in puzzle.ends], _MESSAGES)
    by_total = defaultdict(list)
    for name, _, total, squares in puzzle.lines:
        if total is not None:
            by_total[total].append((name, map(square_mark, squares)))
    for total, lines in by_total.items():
        over, under = (f"{{name}} has {how} track than its {total}." for how in ("more", "less"))
        crowded = f"{{name}} has no room for its {total}."
        yield counts(
            lines,
            at_most(total, "total", over),
            at_least(total, True, "total", crowded, short=under),
        )
