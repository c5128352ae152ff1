"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from fastzip.games.tracks.puzzle import SIDES, Line, Piece, Track, Tracks, beside
from fastzip.language import all_of, later, say, say_n, voice
from fastzip.model.constraints import (
    JUDGED,
    Constraint,
    at_least,
    at_most,
    counts,
    fixed,
    hinted,
    line,
)
from fastzip.model.marks import (
    Marks,
    Square,
    are_neighbours,
    board_moves,
    board_squares,
    link_mark,
    square_mark,
)
from fastzip.model.names import empty_fact, line_name, link_fact, these
from fastzip.results import Violation
from fastzip.solving.attempts import violations

GENERAL_RULES: Sequence[str] = (
    later("Lay one railway track from A to B, through the sides of the squares."),
    later("The track never branches or crosses itself, and there are no separate loops."),
    later("Each number says how many squares of its row or column hold track."),
    later("A row or column without a number may hold any amount of track."),
    later("Any pieces already laid are part of the track."),
)
MARKS_GUIDE = later(
    "A link such as r1c1-r1c2 is true where the track joins those squares. A square such as r1c1 "
    "is true if it holds track, and false if it is empty. To finish, set every link of the track "
    "to true; the squares are optional notes."
)

_MESSAGES = {
    "branch": later("The track branches at {name}."),
    "loop": later("The track makes a loop among {name}."),
    "stray": later("The track from A to B leaves out {name}."),
    "empty-square": later("The track runs into {name}, which is marked empty."),
    "unfinished": later("The track does not yet join A to B: it is unfinished at {name}."),
}
_POINTING = {
    "branch": later("The track branches here."),
    "loop": later("The track makes a loop here."),
    "stray": later("This is marked as track, but the track from A to B leaves it out."),
    "empty-square": later("The track runs into a square that is marked empty."),
    "unfinished": later("The track does not yet join A to B."),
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
    has_gaps = None in puzzle.row_totals + puzzle.col_totals
    laid = [say("The pieces already laid are part of the track.")] * bool(puzzle.pieces)
    return [*map(say, GENERAL_RULES[: 3 + has_gaps]), *laid]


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
            found.append(_fault("revisit", [square], later("The track comes back to {first}.")))
        elif not are_neighbours(last, square):
            message = later("The track jumps from {first} to {last}.")
            found.append(_fault("jump", [last, square], message))
        seen.add(square)
    missed = [end.at for end in puzzle.ends if end.at not in seen]
    # The given pieces may make up the rest, but then the list is still not the answer.
    if attempt and missed and not found and not violations(puzzle, track_marks(attempt)):
        found.append(
            _fault("unfinished", missed, later("The list of squares stops short of {all}."))
        )
    return found


def _fault(rule: str, squares: Iterable[Square], message: str) -> Violation:
    marks = tuple(map(square_mark, squares))
    return Violation(rule, marks, say(message, first=marks[0], last=marks[-1], all=all_of(marks)))


def story(puzzle: Tracks) -> None:
    return None


def describe(puzzle: Tracks, mark: str, value: bool) -> str:
    return statement({mark: value})


def statement(marks: Marks) -> str:
    """One link, or squares of one value, as a clause."""
    mark, value = next(iter(marks.items()))
    if "-" in mark:
        return link_fact(mark, value)
    if not value:
        return empty_fact(marks)
    return say_n("{squares} holds track", "{squares} hold track", len(marks), squares=these(marks))


def name_of(each: Line) -> str:
    row, col = each.squares[0]
    return (
        line_name("row", row + 1) if each.clue.startswith("row") else line_name("column", col + 1)
    )


def notes(puzzle: Tracks) -> list[str]:
    return []


def constraints(puzzle: Tracks) -> Iterator[Constraint]:
    end = later("The track does not follow the given end on {square}.")
    piece = later("The track does not follow the given piece on {square}.")
    clues = [(end, each.at, {square_mark(each.at): True}) for each in puzzle.ends]
    clues += [(piece, each.at, piece_marks(puzzle, each)) for each in puzzle.pieces]
    for message, square, marks in clues:
        yield fixed(marks, "given", say(message, square=these([square_mark(square)])))
    messages = _POINTING if voice().pointing else _MESSAGES
    stops = [square_mark(each.at) for each in puzzle.ends]
    yield line(stops, {rule: say(message, **JUDGED) for rule, message in messages.items()})
    by_total = defaultdict(list)
    for each in puzzle.lines:
        if each.total is not None:
            by_total[each.total].append((name_of(each), map(square_mark, each.squares)))
    full = say("{Name} has all its track, so the rest is empty.", **JUDGED)
    needy = say("{Name} needs every square that it has left.", **JUDGED)
    for total, lines in by_total.items():
        over = say("{Name} has more track than its {total}.", total=total, **JUDGED)
        under = say("{Name} has less track than its {total}.", total=total, **JUDGED)
        crowded = say("{Name} has no room for its {total}.", total=total, **JUDGED)
        yield counts(
            lines,
            hinted(at_most(total, "total", over), full),
            hinted(at_least(total, True, "total", crowded, short=under), needy),
        )
