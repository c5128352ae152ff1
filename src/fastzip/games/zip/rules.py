"""The rules of Zip in terms of marks: plain Python, which shares nothing with the solvers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from fastzip.games.zip.marks import given_marks, links_at
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.marks import (
    Link,
    Marks,
    Square,
    are_neighbours,
    board_moves,
    board_squares,
    link_mark,
    square_mark,
    squares_of,
)
from fastzip.model.phrases import counted, listing
from fastzip.results import Violation

Joins = Mapping[Square, list[Square]]


def rules(puzzle: Zip) -> list[str]:
    sentences = (
        (True, "Draw one trail that fills every square, moving up, down, left or right."),
        (True, "Start on 1, pass through the numbers in order and finish on the biggest number."),
        (puzzle.walls, "The trail cannot cross a thick wall."),
        (puzzle.holes, "It skips the hatched squares."),
    )
    return [sentence for applies, sentence in sentences if applies] + mark_rules(puzzle)


def mark_rules(puzzle: Zip) -> list[str]:
    sentences = (
        (puzzle.straights, "The trail goes straight through a square with a plus."),
        (puzzle.turns, "The trail turns on a square with a diamond."),
    )
    return [sentence for applies, sentence in sentences if applies]


def playable_squares(puzzle: Zip) -> list[Square]:
    holes = set(puzzle.holes)
    return [square for square in board_squares(puzzle.rows, puzzle.cols) if square not in holes]


def is_answer(puzzle: Zip, attempt: Trail) -> bool:
    place = dict(zip(attempt, range(len(attempt)), strict=True))
    if not (
        len(place) == len(attempt) == puzzle.rows * puzzle.cols - len(puzzle.holes)
        and place.keys().isdisjoint(puzzle.holes)
        and board_moves(puzzle.rows, puzzle.cols).issuperset(pairwise(attempt))
    ):
        return False

    def goes_straight(square: Square) -> bool:
        before, after = attempt[place[square] - 1], attempt[place[square] + 1]
        return before[0] == after[0] or before[1] == after[1]

    met = [place[square] for square in puzzle.numbers]
    return (
        (met[0], met[-1]) == (0, len(attempt) - 1)
        and met == sorted(met)
        and 1 not in [abs(place.get(a, -2) - place.get(b, -2)) for a, b in puzzle.walls]
        and all(map(goes_straight, puzzle.straights))
        and not any(map(goes_straight, puzzle.turns))
    )


def broken_moves(puzzle: Zip, attempt: Trail) -> list[Violation]:
    faults = []
    if attempt and attempt[0] != puzzle.numbers[0]:
        start, wrong = square_mark(puzzle.numbers[0]), square_mark(attempt[0])
        faults.append(Violation("start", (), f"The trail must start on 1 at {start}, not {wrong}."))
    holes, seen = set(puzzle.holes), set(attempt[:1])
    for square, onward in pairwise(attempt):
        here, there = square_mark(square), square_mark(onward)
        if onward in holes:
            faults.append(Violation("hole", (), f"The trail enters the hole at {there}."))
        elif onward in seen:
            is_link = are_neighbours(square, onward) and square not in holes
            move = (link_mark(square, onward),) if is_link else ()
            faults.append(Violation("revisit", move, f"The trail visits {there} again."))
        elif not are_neighbours(square, onward):
            faults.append(Violation("jump", (), f"The trail jumps from {here} to {there}."))
        seen.add(onward)
    return faults


def violations(puzzle: Zip, marks: Marks) -> list[Violation]:
    joins = joins_of(marks)
    return [
        *_crossed_walls(puzzle, marks),
        *_square_faults(puzzle, marks, joins),
        *_mark_faults(puzzle, joins),
        *(fault for piece in pieces(joins) for fault in _piece_faults(puzzle, piece)),
        *_unfinished(puzzle, joins),
    ]


def joins_of(marks: Marks) -> Joins:
    """The squares that each square is joined to."""
    joins = defaultdict(list)
    for mark, value in marks.items():
        if value:
            one, other = squares_of(mark)
            joins[one].append(other)
            joins[other].append(one)
    return dict(joins)


def links_needed(puzzle: Zip, square: Square) -> int:
    return 1 if square in (puzzle.numbers[0], puzzle.numbers[-1]) else 2


def pieces(joins: Joins) -> Iterator[list[Square]]:
    """Each unbranched run of links. A loop ends on the square where it began."""
    walked: set[Link] = set()
    for start in sorted(joins, key=lambda square: (len(joins[square]) == 2, square)):
        for onward in sorted(joins[start]):
            piece = [start]
            while (piece[-1], onward) not in walked:
                walked.update([(piece[-1], onward), (onward, piece[-1])])
                piece.append(onward)
                if len(joins[onward]) == 2:
                    onward = next(each for each in joins[onward] if each != piece[-2])
                else:
                    break
            if len(piece) > 1:
                yield piece


def _named(squares: list[Square]) -> str:
    return listing(map(square_mark, squares))


def _crossed_walls(puzzle: Zip, marks: Marks) -> Iterator[Violation]:
    for wall in puzzle.walls:
        if marks.get(mark := link_mark(*wall)):
            between = listing(map(square_mark, wall))
            yield Violation("wall", (mark,), f"The trail crosses the wall between {between}.")


def _square_faults(puzzle: Zip, marks: Marks, joins: Joins) -> Iterator[Violation]:
    holes, walls = set(puzzle.holes), given_marks(puzzle)
    for square in playable_squares(puzzle):
        name, needed = square_mark(square), links_needed(puzzle, square)
        if len(joins.get(square, ())) > needed:
            fault = "branches at" if needed == 2 else "must end at, not pass through,"
            rule = "branch" if needed == 2 else "end"
            yield Violation(rule, _marks_at(square, joins), f"The trail {fault} {name}.")
        links = links_at(puzzle.rows, puzzle.cols, square).items()
        ways = [mark for other, mark in links if other not in holes and mark not in walls]
        closed = tuple(mark for mark in ways if marks.get(mark) is False)
        if closed and len(ways) - len(closed) < needed:
            fault = "cut off" if len(ways) == len(closed) else "a dead end"
            yield Violation("dead-end", closed, f"The square {name} is {fault}.")


def _mark_faults(puzzle: Zip, joins: Joins) -> Iterator[Violation]:
    for rule, squares, duty in (
        ("straight", puzzle.straights, "go straight through"),
        ("turn", puzzle.turns, "turn on"),
    ):
        for square in squares:
            if len(joins.get(square, ())) == 2:
                one, other = joins[square]
                if (one[0] == other[0] or one[1] == other[1]) != (rule == "straight"):
                    message = f"The trail must {duty} {square_mark(square)}."
                    yield Violation(rule, _marks_at(square, joins), message)


def _piece_faults(puzzle: Zip, piece: list[Square]) -> Iterator[Violation]:
    if piece[0] == piece[-1]:
        message = f"The trail closes a loop through {_named(piece[1:])}."
        yield Violation("loop", _marks_along(piece), message)
        return
    number_at = {square: number for number, square in enumerate(puzzle.numbers, 1)}
    met = [(number_at[square], i) for i, square in enumerate(piece) if square in number_at]
    for (one, i), (other, j) in pairwise(met):
        if abs(one - other) != 1:
            low, high = sorted((one, other))
            message = (
                f"The trail joins {low} at {square_mark(puzzle.numbers[low - 1])} to {high} at "
                f"{square_mark(puzzle.numbers[high - 1])} without passing {low + 1}."
            )
            yield Violation("order", _marks_along(piece[i : j + 1]), message)
    left = puzzle.rows * puzzle.cols - len(puzzle.holes) - len(piece)
    if left and {piece[0], piece[-1]} == {puzzle.numbers[0], puzzle.numbers[-1]}:
        message = (
            f"The trail finishes at {square_mark(puzzle.numbers[-1])} "
            f"with {counted(left, 'square')} left out."
        )
        yield Violation("early-finish", _marks_along(piece), message)


def _unfinished(puzzle: Zip, joins: Joins) -> Iterator[Violation]:
    squares = playable_squares(puzzle)
    short = [each for each in squares if len(joins.get(each, ())) < links_needed(puzzle, each)]
    if short:
        yield Violation("unfinished", (), f"The trail is unfinished at {_named(short)}.")


def _marks_at(square: Square, joins: Joins) -> tuple[str, ...]:
    return tuple(link_mark(square, other) for other in sorted(joins[square]))


def _marks_along(piece: list[Square]) -> tuple[str, ...]:
    return tuple(link_mark(*link) for link in pairwise(piece))
