"""The solve that a person would make: its ideas and levels, its hints, and what takes long."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from fastzip.games.zip.counting import orientation
from fastzip.games.zip.kernel.deduce import Walker
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.rules import given_marks, joins_of, links_at, links_needed, pieces
from fastzip.games.zip.wording import Narrator
from fastzip.language import later
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks, Square, board_squares, squares_of
from fastzip.model.techniques import Features, Grounds, Model, Outline, Rating, Technique, Walk
from fastzip.results import Step
from fastzip.solving.what_ifs import size_of

GLANCE = 3


# Of surprise, about what a 12x12 holds. On a larger board a wrong move undoes only its own part.
_MOST_REDRAWN = 30
# Players draw and redraw more than they deduce, so the steps count for little.
FIRST_GUESS = Model(
    1.4,
    {
        "blanks": 0.025,
        "turns": 0.2,
        "detours": 0.3,
        "retries": 0.15,
        "medium": 0.03,
        "expert": 0.8,
        "expert_by_retries": 0.02,
        "supposed": 0.015,
        "guesses": 4.0,
    },
)


class Caps(NamedTuple):
    """What a level allows. Lengths count the deductions between supposition and broken rule."""

    advanced: bool
    glance: int
    what_ifs: int
    length: int


CAPS = {
    "easy": Caps(False, 0, 0, 0),
    "medium": Caps(True, GLANCE, 1, 8),
    "hard": Caps(True, GLANCE, 4, 18),
    "expert": Caps(True, GLANCE, 6, 20),
}

# The ideas that a long what-if may use: pockets and routes, then glances, then its own what-ifs.
_POCKETS, _GLANCES, _WHAT_IFS = Caps(True, 0, 0, 0), Caps(True, GLANCE, 0, 0), CAPS["expert"]

TECHNIQUES: Sequence[Technique] = (
    Technique(
        "two-ways-in",
        later("Only two ways in"),
        "easy",
        later(
            "The trail enters and leaves every square, so a square with just two open sides uses "
            "both. The first and last numbers need only one."
        ),
    ),
    Technique(
        "full-square",
        later("A full square"),
        "easy",
        later("Once the trail has entered and left a square, its other sides are closed."),
    ),
    Technique(
        "straight",
        later("Straight signs"),
        "easy",
        later(
            "The trail leaves a straight sign opposite where it came in. If one side is closed, so "
            "is the side facing it, and the trail runs the other way."
        ),
    ),
    Technique(
        "turn",
        later("Turn signs"),
        "easy",
        later("Of each two facing sides of a turn sign, the trail uses exactly one."),
    ),
    Technique(
        "no-loop",
        later("No loops"),
        "easy",
        later("The two ends of one piece of trail never join each other."),
    ),
    Technique(
        "in-order",
        later("Numbers in order"),
        "easy",
        later("Two pieces of trail cannot join if that would skip a number."),
    ),
    Technique(
        "no-early-finish",
        later("No early finish"),
        "easy",
        later(
            "The piece from 1 cannot join the piece from the last number while squares are left "
            "out."
        ),
    ),
    Technique(
        "pocket",
        later("No pockets"),
        "medium",
        later(
            "The trail fills an empty area on its way from one number to the next, so both must "
            "reach it. Never cut an area off, or lead the trail into one that it cannot leave."
        ),
    ),
    Technique(
        "one-route",
        later("A leg with one route"),
        "medium",
        later(
            "If every route from a number to the next passes one place, the trail goes that way, "
            "and no other part of it may block the way."
        ),
    ),
    Technique(
        "glance",
        later("A glance"),
        "medium",
        later(
            "Suppose that a link is used, or is not. If a rule breaks within 3 deductions, "
            "the opposite is true."
        ),
    ),
    Technique(
        "what-if",
        later("A what-if"),
        "medium",
        later(
            "A longer glance: suppose one link, follow the forced moves until a rule breaks, and "
            "conclude the opposite. A medium puzzle needs at most one short one; harder ones need "
            "more or longer ones."
        ),
    ),
)
_ADVANCED = frozenset(each.name for each in TECHNIQUES if each.level != "easy")


def rate(puzzle: Zip, budget: Budget, answer: Trail | None = None) -> Rating | None:
    """All levels take the same steps until their caps stop them, so one solve decides."""
    walker = walker_for(puzzle, "expert", budget)
    if answer is not None:
        walker.expect(answer)
    uses, longest = walker.run()
    return rating_of(uses, longest) if walker.finished else None


def rating_of(uses: dict[str, int], longest: int) -> Rating | None:
    """The lowest level that allows these uses and this longest what-if."""
    advanced = not _ADVANCED.isdisjoint(uses)
    what_ifs = uses.get("what-if", 0)
    for level, caps in CAPS.items():
        if advanced <= caps.advanced and what_ifs <= caps.what_ifs and longest <= caps.length:
            return Rating(level, uses)
    return None


def walk(puzzle: Zip, level: str, known: Marks, limit: int | None, budget: Budget) -> Walk:
    walker = walker_for(puzzle, level, budget)
    for mark, value in known.items():
        one, other = squares_of(mark)
        walker.settle(one, other, value)
    if limit is not None:
        walker.prefer(_nearest_first(puzzle, _head(puzzle, known)))
    narrator = Narrator(puzzle)
    steps: list[Step] = []
    while len(steps) != limit and (found := walker.step()):
        budget.check()
        steps.append(narrator.step(*found))
    return Walk(steps, walker.finished)


def outline(puzzle: Zip, answer: Trail, known: Marks, budget: Budget) -> Outline:
    walker = walker_for(puzzle, "expert", budget)
    walker.expect(answer)
    for mark, value in known.items():
        one, other = squares_of(mark)
        walker.settle(one, other, value)
    steps: Outline = []
    while found := walker.step():
        technique, ((_, square, neighbours, *_), *refutation) = found
        links = links_at(puzzle.rows, puzzle.cols, square)
        marks = {links[other]: value != bool(refutation) for other, value in neighbours.items()}
        steps.append((technique, marks))
    return steps


def walker_for(puzzle: Zip, level: str, budget: Budget) -> Walker:
    return Walker(puzzle, orientation(puzzle), CAPS[level], CAPS["expert"].length, budget)


def _head(puzzle: Zip, known: Marks) -> Square:
    """How far the player has drawn from 1: a hint is most use close to there."""
    start = puzzle.numbers[0]
    for piece in pieces(joins_of(known)):
        if start in (piece[0], piece[-1]):
            return piece[-1] if piece[0] == start else piece[0]
    return start


def _nearest_first(puzzle: Zip, to: Square) -> list[Square]:
    squares = board_squares(puzzle.rows, puzzle.cols)
    return sorted(squares, key=lambda square: abs(square[0] - to[0]) + abs(square[1] - to[1]))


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


def features(puzzle: Zip, answer: Trail, budget: Budget) -> Features:
    return rated_features(puzzle, answer, budget)[1]


def rated_features(puzzle: Zip, answer: Trail, budget: Budget) -> tuple[Rating | None, Features]:
    """Up to the caps these are the grader's steps, so they also give its rating."""
    caps = CAPS["expert"]._replace(what_ifs=2 * len(answer))
    walker = Walker(puzzle, orientation(puzzle), caps, caps.length, budget)
    walker.expect(answer)
    found = walker.features()
    # A wrong move shows only later, after others that must then be tried again.
    found["retries"] = found["surprise"] * min(found["surprise"], _MOST_REDRAWN)
    found["expert_by_retries"] = found["expert"] * found["retries"]
    return None if found["guesses"] else rating_of(*walker.run()), found
