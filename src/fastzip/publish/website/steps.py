"""A solve as data. Each step says what its words take the board to be."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from fastzip.model.budget import Budget
from fastzip.model.constraints import spelled
from fastzip.model.marks import Marks
from fastzip.publish.rechecking import ProvedPuzzle
from fastzip.results import Step
from fastzip.solving.hints import as_hints, walkthrough

Data = dict[str, Any]


def step_data(step: Step, **more: object) -> Data:
    """In few bytes: marks are joined by spaces, and what is empty or usual is left out."""
    parts = {
        "kind": step.kind != "deduction" and step.kind,
        "marks": spelled(step.marks),
        "message": step.message,
        "because": not step.substeps and " ".join(step.because),
        "areas": list(map(" ".join, _areas(step))),
        "substeps": list(map(step_data, step.substeps)),
    }
    return {name: part for name, part in (parts | more).items() if part}


def recorded_steps(proof: ProvedPuzzle, budget: Budget) -> list[Data]:
    """Hints for a player with no solver, less the steps that lead nowhere."""
    game, puzzle, answer, _ = proof
    goal, truth = game.rules.goal(puzzle, answer), game.answer_marks(puzzle, answer)
    # Sentences count what is in the answer. The crosses that they rest on are among their reasons.
    countable = {mark for mark in truth if truth[mark] or mark in goal}
    # But a track's chain may count its empty squares too, which a player can have crossed.
    in_chains = truth if any("-" in mark for mark in goal) else countable
    steps = as_hints(game, puzzle, walkthrough(game, puzzle, answer, budget))
    given = game.rules.given_marks(puzzle)
    data = list(_with_board(steps, given, countable - given.keys(), set(in_chains) - given.keys()))
    wanted, kept = set(goal), []
    for step, packed in zip(reversed(steps), reversed(data), strict=True):
        if not wanted.isdisjoint(step.marks):
            wanted.update(step.because, packed.get("counted", "").split())
            kept.append(packed)
    return kept[::-1]


def _with_board(
    steps: Sequence[Step], start: Marks, countable: Collection[str], in_chains: Collection[str]
) -> Iterator[Data]:
    """Each step, with the countable marks of its areas that were set by then, and those open."""
    known = dict(start)
    for step in steps:
        known |= {end: True for mark in known if known[mark] for end in mark.split("-")}
        within = dict.fromkeys(mark for area in _areas(step) for mark in area if mark in countable)
        others = [mark for mark in within if mark not in step.marks and mark not in step.because]
        yield step_data(
            step,
            counted=not step.substeps and " ".join(mark for mark in others if mark in known),
            open=not step.substeps and " ".join(mark for mark in others if mark not in known),
            substeps=list(_with_board(step.substeps, known, in_chains, in_chains)),
        )
        known |= step.marks


def _areas(step: Step) -> Sequence[Sequence[str]]:
    return getattr(step, "areas", ())
