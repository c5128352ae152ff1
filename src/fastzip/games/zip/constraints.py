"""The rules as data, for the player. Dead ends are left for the player to notice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from fastzip.games.zip.marks import links_at
from fastzip.games.zip.puzzle import Zip
from fastzip.model.constraints import Constraint, at_most, counts, line
from fastzip.model.marks import Square, square_mark

_MESSAGES = {
    "branch": "The trail branches at {name}.",
    "end": "The trail must end at, not pass through, {name}.",
    "loop": "The trail closes a loop.",
    "order": "The numbers are out of order: the trail joins {name}.",
    "early-finish": "The trail reaches the last number with squares left out.",
}


def constraints(puzzle: Zip) -> Iterator[Constraint]:
    length = puzzle.rows * puzzle.cols - len(puzzle.holes)
    yield line(list(map(square_mark, puzzle.numbers)), _MESSAGES, length=length)
    if puzzle.straights:
        limit = at_most(1, "straight", "The trail must go straight through {name}.")
        yield counts(_ways_through(puzzle, puzzle.straights, straight=False), limit)
    if puzzle.turns:
        limit = at_most(1, "turn", "The trail must turn on {name}.")
        yield counts(_ways_through(puzzle, puzzle.turns, straight=True), limit)


def _ways_through(
    puzzle: Zip, squares: Sequence[Square], *, straight: bool
) -> Iterator[tuple[str, tuple[str, str]]]:
    for square in squares:
        links = links_at(puzzle.rows, puzzle.cols, square)
        for one, other in combinations(links, 2):
            if (one[0] == other[0] or one[1] == other[1]) == straight:
                yield square_mark(square), (links[one], links[other])
