"""A what-if as one step."""

from __future__ import annotations

from collections.abc import Sequence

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


def trimmed(chain: Sequence[Step]) -> tuple[Step, ...]:
    """A supposition, a broken rule, and only those steps between that lead to it."""
    first, *between, last = chain
    kept, needed = [last], set(last.because)
    for step in reversed(between):
        if not needed.isdisjoint(step.marks):
            kept.append(step)
            needed.update(step.because)
    return (first, *reversed(kept))


def size_of(step: Step) -> int:
    """How many sentences a player must follow."""
    return 1 + sum(map(size_of, step.substeps))
