"""What the verbs return. All of them speak in marks, so they serve every game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, cast

LEVELS = ("easy", "medium", "hard", "expert")
UNFAIR = "unfair"
# What may be asked for. A puzzle that is asked to be fair grades at any of the levels.
FAIR = "fair"
# An ungraded puzzle is only unique. Inside fastzip, and in a stored origin, that level is None.
UNGRADED = "ungraded"
GRADED_LEVELS = (*LEVELS, FAIR)
WANTED_LEVELS = (*GRADED_LEVELS, UNGRADED)

Status = Literal["none", "unique", "multiple"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a puzzle has no answer, one or more, with up to two of them."""

    status: Status
    answers: tuple[Any, ...] = ()
    differences: tuple[str, ...] = ()
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Violation:
    """One broken rule, and the marks that show where."""

    rule: str
    marks: tuple[str, ...]
    message: str


@dataclass(frozen=True, slots=True)
class Check:
    """An attempt judged by the rules alone."""

    solved: bool
    violations: tuple[Violation, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a solve. `marks` holds the right values of the marks that it settles.

    It follows from the earlier marks in `because` and the record's places in `clues`.
    A what-if's `substeps` are what would follow from the opposite, up to the broken rule.
    """

    kind: Literal["mistake", "deduction", "reveal"]
    technique: str
    marks: Mapping[str, bool] = field(hash=False)
    message: str
    because: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    substeps: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class Grade:
    """A level, and how often each technique was used. Only `grade()` fills in `steps`.

    They are worded when they are first read, which takes far longer than finding the level.
    """

    level: str
    version: int
    techniques: Mapping[str, int] = field(default_factory=dict, hash=False)
    steps: tuple[Step, ...] = field(default=(), compare=False, repr=False)


class _WordedWhenRead:
    """Stands before a slot that holds steps, or else the function that words them."""

    def __init__(self, slot: Any) -> None:
        self._slot = slot

    def __get__(self, grade: Grade | None, owner: type) -> Any:
        if grade is None:
            return self
        if callable(steps := self._slot.__get__(grade)):
            self._slot.__set__(grade, steps := steps())
        return steps

    def __set__(self, grade: Grade, steps: object) -> None:
        self._slot.__set__(grade, steps)


cast(Any, Grade).steps = _WordedWhenRead(vars(Grade)["steps"])


def when_read(word: Callable[[], tuple[Step, ...]]) -> tuple[Step, ...]:
    """Steps for a Grade, which calls `word` only if someone reads them."""
    return cast("tuple[Step, ...]", word)
