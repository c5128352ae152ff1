"""The solve that a person would make: its ideas and levels, its hints, and what takes long."""

from __future__ import annotations

from collections.abc import Sequence

from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.games.tracks.wording import Narrator
from fastzip.language import later
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.model.symmetry import symmetries
from fastzip.model.techniques import Features, Grounds, Model, Outline, Rating, Technique, Walk
from fastzip.results import LEVELS, Step

TECHNIQUES: Sequence[Technique] = (
    Technique(
        "two-ways",
        later("Only two ways"),
        "easy",
        later(
            "Track comes into a square by one side and leaves by another. If a square must hold "
            "track and only two of its sides are open, the track uses both."
        ),
    ),
    Technique(
        "dead-end",
        later("Dead end"),
        "easy",
        later(
            "A square with fewer than two open sides is empty: track could not get in and out "
            "again."
        ),
    ),
    Technique(
        "full-line",
        later("Completed line"),
        "easy",
        later(
            "When a row or column has as many track squares as its total, the rest of it is empty."
        ),
    ),
    Technique(
        "must-hold-track",
        later("Must hold track"),
        "easy",
        later(
            "When a row or column needs every square that it has left, they all hold track. Mark "
            "them with a question mark until their shape is known."
        ),
    ),
    Technique(
        "no-loop",
        later("No loops"),
        "easy",
        later("The two ends of one stretch of track are never joined, as that would close a loop."),
    ),
    Technique(
        "no-early-finish",
        later("No early finish"),
        "easy",
        later(
            "The track from A does not meet the track from B while a total is unmet or other track "
            "would be left out."
        ),
    ),
    Technique(
        "last-square",
        later("Last square of a line"),
        "medium",
        later(
            "A line needs one more square, and the track cannot cross straight over it, as at the "
            "edge of the unsolved part. That square must then be next to track that the line "
            "already has."
        ),
    ),
    Technique(
        "no-room-for-two",
        later("No room for two"),
        "medium",
        later(
            "A line needs one more square. If track in some square would have to run on into a "
            "second new square of the line, that square is empty."
        ),
    ),
    Technique(
        "loose-ends",
        later("Loose ends use up a total"),
        "medium",
        later(
            "A track square that cannot be crossed straight over must run on along its line, one "
            "way or the other. If such squares use up the total, every square not beside them is "
            "empty."
        ),
    ),
    Technique(
        "one-blank",
        later("Only one blank left"),
        "hard",
        later(
            "A line has just one more empty square. If leaving a square empty would make a dead "
            "end of its neighbour in the line, that square holds track."
        ),
    ),
    Technique(
        "parity",
        later("In and out"),
        "hard",
        later(
            "Whenever the track enters an area it must leave again, so it crosses the area's edge "
            "an even number of times. If only one crossing is undecided, that settles it."
        ),
    ),
    Technique(
        "what-if",
        later("What if"),
        "expert",
        later(
            "When few squares are left, suppose a mark and follow a few easy steps. If they break "
            "a rule, the opposite is true."
        ),
    ),
)
_LEVEL_OF = {technique.name: technique.level for technique in TECHNIQUES}
_NO_LIMIT = 2**30

FIRST_GUESS = Model(
    1.0,
    {
        "blanks": 0.5,
        "easy": 0.5,
        "medium": 8.0,
        "hard": 25.0,
        "expert": 25.0,
        "expert_by_blanks": 0.6,
        "supposed": 4.0,
        "guesses": 180.0,
        "search": 0.2,
        "depth": 1.0,
        "bottleneck": 1.0,
    },
)


def what_if_caps(rows: int, cols: int) -> dict[str, int]:
    """How few squares must be undecided, how long a what-if may be, and how many there may be."""
    return {"squares": max(20, rows * cols // 4), "deductions": 8, "what_ifs": 3}


def rate(puzzle: Tracks, budget: Budget, answer: object = None) -> Rating | None:
    # An easier idea always goes first, so one walk shows the lowest level that finishes.
    _, plan = deduce.canonical(puzzle.plan)
    uses = deduce.rate(plan, what_if_caps(puzzle.rows, puzzle.cols), budget)
    if uses is None:
        return None
    return Rating(_LEVEL_OF[next(reversed(uses))] if uses else LEVELS[0], uses)


def walk(puzzle: Tracks, level: str, known: Marks, limit: int | None, budget: Budget) -> Walk:
    turn, plan = deduce.canonical(puzzle.plan)
    narrator = Narrator(puzzle, symmetries(puzzle.rows, puzzle.cols)[turn])
    marks = narrator.raw_marks(known)
    caps = what_if_caps(puzzle.rows, puzzle.cols)
    rank, most = LEVELS.index(level), _NO_LIMIT if limit is None else limit
    steps, finished = deduce.walk(plan, rank, caps, marks, most, budget)
    return Walk([narrator.step(step) for step in steps], finished)


def outline(puzzle: Tracks, answer: object, known: Marks, budget: Budget) -> Outline:
    turn, plan = deduce.canonical(puzzle.plan)
    narrator = Narrator(puzzle, symmetries(puzzle.rows, puzzle.cols)[turn])
    caps, rank = what_if_caps(puzzle.rows, puzzle.cols), len(LEVELS) - 1
    steps, _ = deduce.walk(plan, rank, caps, narrator.raw_marks(known), _NO_LIMIT, budget)
    return [(name, narrator.marks(marks)) for name, _, _, marks, *_ in steps]


def long_what_if(puzzle: Tracks, answer: Track, known: Marks, budget: Budget) -> Step | None:
    turn, plan = deduce.canonical(puzzle.plan)
    narrator = Narrator(puzzle, symmetries(puzzle.rows, puzzle.cols)[turn])
    found = deduce.long_what_if(plan, narrator.raw_marks(known), budget)
    return narrator.step(found) if found else None


def shown(puzzle: Tracks, marks: Marks) -> dict[str, Grounds]:
    return {}


def features(puzzle: Tracks, answer: Track, budget: Budget) -> Features:
    number, plan = deduce.canonical(puzzle.plan)
    track = list(map(symmetries(puzzle.rows, puzzle.cols)[number].square, answer))
    caps = what_if_caps(puzzle.rows, puzzle.cols)
    return deduce.features(plan, caps, min(track, track[::-1]), budget)


rated_features = None
