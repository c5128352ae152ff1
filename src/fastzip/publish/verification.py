"""Checking stored records again, trusting nothing that they claim."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass
from typing import IO, Any, Literal

from fastzip.errors import GaveUp, GenerationFailed, InvalidInput, brief
from fastzip.games import load_game
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.game import AnyGame
from fastzip.publish.crosscheck import CrossChecker
from fastzip.reading.files import Entry, entries
from fastzip.reading.text import StrPath
from fastzip.record import Record, Records, each_record, generated, grader_of, request_of
from fastzip.results import UNFAIR
from fastzip.solving.removal import spare_clues

Kind = Literal["fault", "warning", "invalid", "gave-up"]


@dataclass(frozen=True, slots=True)
class Finding:
    """Something wrong with the record on a line. Only a "warning" lets the file pass."""

    kind: Kind
    line: int
    message: str


@dataclass(frozen=True, slots=True)
class VerifyReport:
    checked: int
    findings: tuple[Finding, ...] = ()

    @property
    def ok(self) -> bool:
        return all(finding.kind == "warning" for finding in self.findings)


def verify(
    source: StrPath | IO[Any] | Records,
    *,
    cross_check: bool = False,
    regenerate: bool = False,
    distinct: bool = False,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> VerifyReport:
    """Check that each record of a file, or of some records, is unique and what it says it is.

    `cross_check` also asks the JavaScript counter, `regenerate` compares each record with what its
    origin makes, and `distinct` turns duplicates into faults. `timeout` is for each record.
    """
    findings: list[Finding] = []
    checked = 0
    for each in verified(_entries_of(source), cross_check, regenerate, distinct, timeout, cancel):
        findings += each
        checked += 1
    return VerifyReport(checked, tuple(findings))


def verified(
    source: Iterator[Entry],
    cross_check: bool,
    regenerate: bool,
    distinct: bool,
    timeout: float | None,
    cancel: Cancel | None = None,
) -> Iterator[list[Finding]]:
    """The findings of each entry in turn."""
    first_line: dict[bytes, int] = {}
    slot_line: dict[object, int] = {}
    with closing(CrossChecker(timeout)) if cross_check else nullcontext() as checker:
        for _, line, record in source:
            if isinstance(record, InvalidInput):
                yield [Finding("invalid", line, record.reason)]
                continue
            budget_for(None, cancel)
            found = _examined(record, checker, regenerate, Budget(timeout, cancel))
            if (key := load_game(record.puzzle.game).fingerprint(record.puzzle)) in first_line:
                kind: Kind = "fault" if distinct else "warning"
                found.append((kind, f"it is the same puzzle as line {first_line[key]}"))
            first_line.setdefault(key, line)
            if record.date:
                slot = record.puzzle.game, record.date, record.slot
                if slot in slot_line:
                    found.append(("warning", f"line {slot_line[slot]} has the same date and slot"))
                slot_line.setdefault(slot, line)
            yield [Finding(kind, line, _name_of(record) + message) for kind, message in found]
    budget_for(None, cancel)


def faults_of(record: Record, budget: Budget, checker: CrossChecker | None = None) -> list[str]:
    """What is wrong with one record: its count, answer, grade or minimality."""
    game, puzzle = load_game(record.puzzle.game), record.puzzle
    answers = game.answers(puzzle, 2, budget)
    if len(answers) != 1:
        return [f"it has {'more than one answer' if answers else 'no answer'}"]
    faults = _grade_faults(game, record, budget)
    if record.answer is not None and record.answer != answers[0]:
        faults.append("the stored answer is not its answer")
    minimal = record.origin and game.claims_minimal(record.origin.level, record.origin.options)
    if minimal and (spare := spare_clues(game, puzzle, budget)):
        faults.append(f"its recipe leaves no spare clue, but it has {len(spare)}")
    if checker and not faults:
        count, answer = checker.answers(record)
        if answer != answers[0]:
            what = ("no answer", "another answer", "more than one answer")[count]
            faults.append(f"the cross-checker finds {what}")
    return faults


def _examined(
    record: Record, checker: CrossChecker | None, regenerate: bool, budget: Budget
) -> list[tuple[Kind, str]]:
    try:
        found: list[tuple[Kind, str]] = [("fault", f) for f in faults_of(record, budget, checker)]
        return found + _origin_findings(record, budget) if regenerate else found
    except GaveUp as error:
        return [("gave-up", str(error))]
    except InvalidInput as error:
        return [("invalid", error.reason)]


def _grade_faults(game: AnyGame, record: Record, budget: Budget) -> list[str]:
    stored, asked = record.grade, record.origin and record.origin.level
    if stored is None and not asked:
        return []
    version = game.grader_number(stored.version if stored else grader_of(record), "grade.version")
    rating = game.graders[version].rate(record.puzzle, budget)
    level = rating.level if rating else UNFAIR
    if stored and stored.level != level:
        return [f"it is stored as {stored.level}, but grades as {level}"]
    if asked and asked != level:
        return [f"it was made to be {asked}, but grades as {level}"]
    if stored and rating and stored.techniques and stored.techniques != rating.techniques:
        return ["its stored techniques are not those that it needs"]
    return []


def _origin_findings(record: Record, budget: Budget) -> list[tuple[Kind, str]]:
    if record.origin is None:
        return [("warning", "it has no origin, so it cannot be made again")]
    try:
        request = request_of(load_game(record.puzzle.game), record.origin)
        made = generated(request, record.origin.seed, budget)
    except GenerationFailed:
        return [("fault", "its origin makes no puzzle")]
    return [] if made.puzzle == record.puzzle else [("fault", "its origin makes another puzzle")]


def _name_of(record: Record) -> str:
    parts = [str(record.date or ""), brief(record.slot) if record.slot else ""]
    name = " ".join(filter(None, parts))
    return f"{name}: " if name else ""


def _entries_of(source: Any) -> Iterator[Entry]:
    if isinstance(source, str | os.PathLike) or hasattr(source, "read"):
        return entries(source)
    return (Entry("", line, record) for line, record in enumerate(each_record(source), 1))
