"""What hints need beyond the grader's steps."""

from __future__ import annotations

from fastzip.games.zip.canonical import orientation
from fastzip.games.zip.kernel.deduce import Walker
from fastzip.games.zip.marks import given_marks, links_at
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.rules import links_needed
from fastzip.games.zip.techniques import CAPS, GLANCE, Caps
from fastzip.games.zip.wording import Narrator
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks, squares_of
from fastzip.model.techniques import Grounds
from fastzip.results import Step
from fastzip.solving.what_ifs import size_of

# The ideas that a chain may use: pockets and routes, then glances, then what-ifs of its own.
_POCKETS, _GLANCES, _WHAT_IFS = Caps(True, 0, 0, 0), Caps(True, GLANCE, 0, 0), CAPS["expert"]


def shown(puzzle: Zip, marks: Marks) -> dict[str, Grounds]:
    """The other sides of each square that has all its links."""
    settled, holes = {**given_marks(puzzle), **marks}, set(puzzle.holes)
    drawn = {square for mark, value in marks.items() if value for square in squares_of(mark)}
    found: dict[str, Grounds] = {}
    for square in sorted(drawn):
        around = links_at(puzzle.rows, puzzle.cols, square)
        links = [mark for other, mark in around.items() if other not in holes]
        joined = tuple(mark for mark in links if marks.get(mark))
        if len(joined) == links_needed(puzzle, square):
            clues = (f"numbers[{puzzle.numbers.index(square)}]",) if len(joined) == 1 else ()
            found |= {mark: Grounds(joined, clues) for mark in links if mark not in settled}
    return found


def long_what_if(puzzle: Zip, answer: Trail, known: Marks, budget: Budget) -> Step | None:
    def walker_within(caps: Caps) -> Walker:
        walker = Walker(puzzle, orientation(puzzle), caps, max(caps.glance, caps.length), budget)
        walker.expect(answer)
        for mark, value in known.items():
            one, other = squares_of(mark)
            walker.settle(one, other, value)
        return walker

    def nested(caps: Caps) -> list[Step]:
        found = walker_within(caps).long_what_if()
        return [narrator.long_what_if(found)] if found else []

    narrator = Narrator(puzzle)
    # The grader's search goes breadth first, which finds the shortest chain of basic ideas.
    basic = walker_within(Caps(True, GLANCE, 1, 2 * len(answer) - 2)).step()
    steps = ([narrator.step(*basic)] if basic else []) + nested(_POCKETS)
    return min(steps or nested(_GLANCES) or nested(_WHAT_IFS), key=size_of, default=None)
