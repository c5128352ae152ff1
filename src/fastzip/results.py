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
# The scale of the levels. It rises if a puzzle's level ever changes.
GRADE_VERSION = 1

Status = Literal["none", "unique", "multiple"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What `solve` gives.

    Attributes:
        status: "none", "unique" or "multiple".
        answers: Up to two.
        differences: The marks at which two answers differ.
        reason: Why there is none, when that is simple.

    Examples:
        >>> fastzip.solve(fastzip.generate("zip", seed=1)).status
        'unique'
    """

    status: Status
    answers: tuple[Any, ...] = ()
    differences: tuple[str, ...] = ()
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Violation:
    """One broken rule.

    Attributes:
        rule: Its name; "unfinished" for what is only missing.
        marks: The marks that show where.
        message: A sentence for a player.

    Examples:
        >>> fastzip.check(fastzip.generate("zip", seed=1), {}).violations[0].rule
        'unfinished'
    """

    rule: str
    marks: tuple[str, ...]
    message: str


@dataclass(frozen=True, slots=True)
class Check:
    """An attempt judged by the rules alone.

    Attributes:
        solved: Whether it is an answer.
        violations: Why it is not.

    Examples:
        >>> fastzip.check(fastzip.generate("zip", seed=1), {}).solved
        False
    """

    solved: bool
    violations: tuple[Violation, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a solve.

    Attributes:
        kind: "mistake", "deduction", or "reveal" where no technique helps.
        technique: The idea's name.
        marks: The right values of the marks that it decides.
        message: A sentence for a player.
        because, clues: The earlier marks, and the places in the record, that it follows from.
        substeps: In a what-if, what would follow from the opposite, up to the broken rule.

    Examples:
        >>> fastzip.hint(fastzip.generate("queens", seed=1)).kind
        'deduction'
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
    """How hard a puzzle is.

    Attributes:
        level: "easy", "medium", "hard", "expert", or "unfair" if it needs guessing.
        version: That of the scale.
        techniques: How often each was used.
        steps: Only `grade()` fills them in. They are worded when first read, which takes far
            longer than finding the level.

    Examples:
        >>> fastzip.grade(fastzip.generate("tango", level="hard", seed=1)).level
        'hard'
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
