"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.language import later, say, voice
from fastzip.model.constraints import (
    JUDGED,
    Constraint,
    at_least,
    at_most,
    counts,
    fixed,
    line,
    quiet,
)
from fastzip.model.marks import (
    Link,
    Marks,
    Square,
    are_neighbours,
    board_links,
    board_moves,
    board_squares,
    link_mark,
    square_mark,
    squares_of,
)
from fastzip.model.names import link_fact, these
from fastzip.results import Violation

GENERAL_RULES: Sequence[str] = (
    later("Draw one trail that fills every square, moving up, down, left or right."),
    later("Start on 1, pass through the numbers in order and finish on the biggest number."),
    later(
        "Where there are thick walls, the trail cannot cross them. It skips any hatched squares."
    ),
    later(
        "Some puzzles have signs: the trail goes straight through a plus, and turns on a diamond."
    ),
)
MARKS_GUIDE = later(
    "A mark is a link between neighbouring squares, such as r1c1-r1c2, and is true where the trail "
    "joins them. To finish, set every link of the trail to true."
)

Joins = Mapping[Square, list[Square]]

_MESSAGES = {
    "branch": later("The trail branches at {name}."),
    "end": later("The trail must end at, not pass through, {name}."),
    "loop": later("The trail closes a loop through {name}."),
    "order": later("The trail joins {low} to {high} without passing {missed}."),
    "early-finish": later("The trail reaches the last number with {squares} left out."),
    "dead-end": later("The square {name} is a dead end."),
    "unfinished": later("The trail is unfinished at {name}."),
}
_POINTING = _MESSAGES | {
    "branch": later("The trail branches here."),
    "end": later("The trail must end here, not pass through."),
    "loop": later("The trail closes a loop here."),
    "dead-end": later("This square is a dead end."),
    "unfinished": later("The trail is unfinished."),
}


def all_marks(puzzle: Zip) -> list[str]:
    """The links between playable squares, walled or not."""
    holes = set(puzzle.holes)
    named = _named_links(puzzle.rows, puzzle.cols)
    return [mark for link, mark in named if holes.isdisjoint(link)]


def given_marks(puzzle: Zip) -> dict[str, bool]:
    holes = set(puzzle.holes)
    return {link_mark(*wall): False for wall in puzzle.walls if holes.isdisjoint(wall)}


def attempt_marks(puzzle: Zip, attempt: Trail) -> dict[str, bool]:
    """Each move, then the links that it passes by. Nothing is said of the trail's head."""
    holes = set(puzzle.holes)
    marks: dict[str, bool] = {}
    for square, onward in pairwise(attempt):
        if square in holes:
            continue
        links = links_at(puzzle.rows, puzzle.cols, square)
        if onward in links and onward not in holes:
            marks[links[onward]] = True
        for other, mark in links.items():
            if other not in holes:
                marks.setdefault(mark, False)
    return marks


def goal(puzzle: Zip, answer: Trail) -> dict[str, bool]:
    return {mark: True for mark, value in attempt_marks(puzzle, answer).items() if value}


@lru_cache(maxsize=16)
def _named_links(rows: int, cols: int) -> list[tuple[Link, str]]:
    return [(link, link_mark(*link)) for link in board_links(rows, cols)]


@lru_cache(maxsize=4096)
def links_at(rows: int, cols: int, square: Square) -> Mapping[Square, str]:
    row, col = square
    around = ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
    return {(r, c): link_mark(square, (r, c)) for r, c in around if 0 <= r < rows and 0 <= c < cols}


def sentences(puzzle: Zip) -> list[str]:
    return [
        *map(say, GENERAL_RULES[:2]),
        *[say("The trail cannot cross a thick wall.")] * bool(puzzle.walls),
        *[say("It skips the hatched squares.")] * bool(puzzle.holes),
        *notes(puzzle),
    ]


def notes(puzzle: Zip) -> list[str]:
    return [
        *[say("The trail goes straight through a square with a plus.")] * bool(puzzle.straights),
        *[say("The trail turns on a square with a diamond.")] * bool(puzzle.turns),
    ]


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
        message = say(
            "The trail must start on 1 at {start}, not {wrong}.", start=start, wrong=wrong
        )
        faults.append(Violation("start", (), message))
    holes, seen = set(puzzle.holes), set(attempt[:1])
    for square, onward in pairwise(attempt):
        here, there = square_mark(square), square_mark(onward)
        if onward in holes:
            faults.append(
                Violation("hole", (), say("The trail enters the hole at {at}.", at=there))
            )
        elif onward in seen:
            is_link = are_neighbours(square, onward) and square not in holes
            move = (link_mark(square, onward),) if is_link else ()
            faults.append(Violation("revisit", move, say("The trail visits {at} again.", at=there)))
        elif not are_neighbours(square, onward):
            message = say("The trail jumps from {first} to {last}.", first=here, last=there)
            faults.append(Violation("jump", (), message))
        seen.add(onward)
    return faults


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


def story(puzzle: Zip) -> None:
    return None


def describe(puzzle: Zip, mark: str, value: bool) -> str:
    return link_fact(mark, value)


def constraints(puzzle: Zip) -> Iterator[Constraint]:
    walls = given_marks(puzzle)
    for wall in walls:
        message = say("The trail crosses the wall between {both}.", both=these(wall.split("-")))
        yield fixed({wall: False}, "wall", message)
    length = puzzle.rows * puzzle.cols - len(puzzle.holes)
    messages = _POINTING if voice().pointing else _MESSAGES
    said = {rule: say(message, **JUDGED) for rule, message in messages.items()}
    dead_end = said.pop("dead-end")
    yield line(list(map(square_mark, puzzle.numbers)), said, length=length)
    if puzzle.straights:
        limit = at_most(1, "straight", say("The trail must go straight through {name}.", **JUDGED))
        yield counts(_ways_through(puzzle, puzzle.straights, straight=False), limit)
    if puzzle.turns:
        limit = at_most(1, "turn", say("The trail must turn on {name}.", **JUDGED))
        yield counts(_ways_through(puzzle, puzzle.turns, straight=True), limit)
    # A player is left to notice a dead end.
    open_links = set(all_marks(puzzle)).difference(walls)
    for needed in (1, 2):
        ways = (
            (square_mark(at), filter(open_links.__contains__, links_at(*puzzle.size, at).values()))
            for at in playable_squares(puzzle)
            if links_needed(puzzle, at) == needed
        )
        limit = at_least(needed, True, "dead-end", dead_end)
        yield quiet(counts(ways, limit))


def _ways_through(
    puzzle: Zip, squares: Sequence[Square], *, straight: bool
) -> Iterator[tuple[str, tuple[str, str]]]:
    for square in squares:
        links = links_at(puzzle.rows, puzzle.cols, square)
        for one, other in combinations(links, 2):
            if (one[0] == other[0] or one[1] == other[1]) == straight:
                yield these([square_mark(square)]), (links[one], links[other])
