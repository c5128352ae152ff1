"""A what-if as one step."""

from __future__ import annotations

from fastzip.results import Step


def refutation(technique: str, message: str, chain: tuple[Step, ...]) -> Step:
    """The opposite of what the chain's first step supposes.

    It rests on all that the chain cites, but for the marks that the chain itself sets.
    """
    supposed = {mark for step in chain for mark in step.marks}
    because = dict.fromkeys(mark for step in chain for mark in step.because if mark not in supposed)
    clues = dict.fromkeys(clue for step in chain for clue in step.clues)
    marks = {mark: not value for mark, value in chain[0].marks.items()}
    return Step("deduction", technique, marks, message, tuple(because), tuple(clues), chain)
