"""What hints need beyond the grader's steps. The kernel itself sees what rails show."""

from __future__ import annotations

from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.games.tracks.wording import Narrator
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.model.symmetry import symmetries
from fastzip.results import Step


def long_what_if(puzzle: Tracks, answer: Track, known: Marks, budget: Budget) -> Step | None:
    turn, plan = deduce.canonical(puzzle.plan)
    narrator = Narrator(puzzle, symmetries(puzzle.rows, puzzle.cols)[turn])
    found = deduce.long_what_if(plan, narrator.raw_marks(known), budget)
    return narrator.step(found) if found else None
