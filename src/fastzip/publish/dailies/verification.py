"""Checking stored records again, trusting nothing that they claim."""

from __future__ import annotations

import datetime as dt
import os
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import IO, TYPE_CHECKING, Any, Literal

from fastzip.batch.workers import Workers
from fastzip.errors import GaveUp, GenerationFailed, InvalidInput, brief
from fastzip.games import load_game
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel
from fastzip.model.game import AnyGame
from fastzip.model.techniques import meets
from fastzip.publish.dailies.crosscheck import CrossChecker
from fastzip.publish.dailies.holes import evident_holes
from fastzip.reading.files import Unread, entry_of, unread_entries, unread_records
from fastzip.reading.text import StrPath
from fastzip.record import Record, Records, each_record
from fastzip.request import OlderRecipe, request_of
from fastzip.results import UNFAIR
from fastzip.solving.removal import spare_clues

if TYPE_CHECKING:
    from concurrent.futures import Executor

Kind = Literal["fault", "warning", "invalid", "gave-up"]
_Slot = tuple[str, dt.date, str | None] | None
_Found = tuple[tuple[Kind, str], ...]
# What a record shows by itself, in tuples, which come quickly from a worker: its line, name,
# findings, fingerprint and slot, and a record with the counter's answer for the cross-checker.
_Examined = tuple[int, str, _Found, bytes | None, _Slot, Record | None]


@dataclass(frozen=True, slots=True)
class Finding:
    """Something wrong with a record.

    Attributes:
        kind: "fault", "invalid", "gave-up", or "warning", which lets the file pass.
        line, message: Where it is, and what.

    Examples:
        >>> draft = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
        >>> fastzip.publish.verify(draft).findings[0].kind
        'fault'
    """

    kind: Kind
    line: int
    message: str


@dataclass(frozen=True, slots=True)
class VerifyReport:
    """What `verify` gives.

    Attributes:
        checked: How many records.
        findings: In the file's order.
        holes: Those findings, all warnings, that are about days and slots with no puzzle.
        ok: Whether they are only warnings.

    Examples:
        >>> fastzip.publish.verify(fastzip.generate("zip", seed=1)).checked
        1
    """

    checked: int
    findings: tuple[Finding, ...] = ()
    holes: tuple[Finding, ...] = ()

    @property
    def ok(self) -> bool:
        return all(finding.kind == "warning" for finding in self.findings)


def verify(
    source: StrPath | IO[Any] | Records,
    *,
    cross_check: bool = False,
    regenerate: bool = False,
    distinct: bool = False,
    jobs: int | None = 1,
    executor: Executor | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> VerifyReport:
    """Check that each record is unique and what it says it is.

    Args:
        source: A path, an open file or records.
        cross_check: Also ask the JavaScript counter, which needs Node.js.
        regenerate: Also compare each record with what its origin makes.
        distinct: Count a duplicate as a fault.
        jobs, executor: Worker processes (None: one a core), or an executor in their place.
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.

    Raises:
        GaveUp: It was cancelled. A bad or slow record is a finding, not an error.

    Examples:
        >>> fastzip.publish.verify(fastzip.generate("zip", seed=1), regenerate=True).ok
        True
    """
    findings: list[Finding] = []
    checked = 0
    workers = Workers(jobs, executor, timeout, cancel)
    entries, slots = _entries_of(source), SlotLines()
    for each in verified(entries, None, cross_check, regenerate, distinct, workers, slots):
        findings += each
        checked += 1
    holes = slots.holes()
    return VerifyReport(
        checked, tuple(sorted(findings + holes, key=lambda f: f.line)), tuple(holes)
    )


class SlotLines(dict[tuple[str, dt.date, str | None], int]):
    """The line of each game, date and slot."""

    is_whole = True  # until a line cannot be read, which would pass for a hole

    def holes(self) -> list[Finding]:
        """Warnings only: with no schedule at hand, a gap may have been meant."""
        held: dict[int, dict[str, int]] = {}
        for (_, day, slot), line in self.items():
            if slot and self.is_whole:
                held.setdefault(day.toordinal(), {})[slot] = line
        return [
            Finding("warning", max(held[day].values()), f"a hole: {words}")
            for day, words in evident_holes(held)
        ]


def verified(
    source: Iterator[Unread],
    game: AnyGame | None,
    cross_check: bool,
    regenerate: bool,
    distinct: bool,
    workers: Workers,
    slot_line: SlotLines,
) -> Iterator[list[Finding]]:
    """The findings of each entry in turn. It fills `slot_line` as it goes."""
    first_line: dict[bytes, int] = {}
    with ExitStack() as stack:
        results = workers.map(partial(_examined, game, cross_check, regenerate), source)
        stack.enter_context(closing(results))
        if cross_check:
            results = stack.enter_context(closing(_cross_checked(results, workers)))
        for line, name, found, key, slot, _ in results:
            if key is None:
                slot_line.is_whole = False
            elif key in first_line:
                kind: Kind = "fault" if distinct else "warning"
                found += ((kind, f"it is the same puzzle as line {first_line[key]}"),)
            else:
                first_line[key] = line
            if slot and slot in slot_line:
                found += (("warning", f"line {slot_line[slot]} has the same date and slot"),)
            elif slot:
                slot_line[slot] = line
            yield [Finding(kind, line, name + message) for kind, message in found]
    workers.check_cancel()


def faults_of(record: Record, budget: Budget) -> list[str]:
    """What is wrong with one record: its count, answer, grade or minimality."""
    return _faults_and_answer(record, budget)[0]


def _faults_and_answer(record: Record, budget: Budget) -> tuple[list[str], Any]:
    game, puzzle = load_game(record.puzzle.game), record.puzzle
    answers = game.counter.answers(puzzle, 2, budget)
    if len(answers) != 1:
        return [f"it has {'more than one answer' if answers else 'no answer'}"], None
    faults = _grade_faults(game, record, budget)
    if record.answer is not None and record.answer != answers[0]:
        faults.append("the stored answer is not its answer")
    minimal = record.origin and game.generator.is_minimal(
        record.origin.level, record.origin.options
    )
    if minimal and (spare := spare_clues(game, puzzle, budget)):
        faults.append(f"its recipe leaves no spare clue, but it has {len(spare)}")
    return faults, answers[0]


def _examined(
    game: AnyGame | None, cross_check: bool, regenerate: bool, unread: Unread, budget: Budget
) -> _Examined:
    _, line, record = entry_of(unread, game)
    if isinstance(record, InvalidInput):
        return line, "", (("invalid", record.reason),), None, None, None
    puzzle, question = record.puzzle, None
    try:
        faults, answer = _faults_and_answer(record, budget)
        found: list[tuple[Kind, str]] = [("fault", fault) for fault in faults]
        if regenerate:
            found += _origin_findings(record, budget)
        if cross_check and not faults:
            question = Record(puzzle, answer)
    except GaveUp as error:
        found = [("gave-up", str(error))]
    except InvalidInput as error:
        found = [("invalid", error.reason)]
    slot = (puzzle.game, record.date, record.slot) if record.date else None
    key = load_game(puzzle.game).fingerprint(puzzle)
    return line, _name_of(record), tuple(found), key, slot, question


def _cross_checked(
    results: Iterator[_Examined], workers: Workers
) -> Generator[_Examined, None, None]:
    """The results with the cross-checkers' findings. They run here, so no worker needs Node."""
    with ExitStack() as stack:

        def started() -> CrossChecker:
            return stack.enter_context(closing(CrossChecker(workers.timeout)))

        idle, most = [started()], workers.local_jobs
        busy: deque[tuple[_Examined, CrossChecker]] = deque()
        for result in results:
            checker = idle.pop() if idle else started()
            if question := result[-1]:
                checker.ask(question)
            busy.append((result, checker))
            if len(busy) == most:
                idle.append(busy[0][1])
                yield _with_reply(*busy.popleft())
        while busy:
            yield _with_reply(*busy.popleft())


def _with_reply(result: _Examined, checker: CrossChecker) -> _Examined:
    line, name, found, key, slot, question = result
    if question:
        try:
            count, answer = checker.reply(question)
            if answer != question.answer:
                what = ("no answer", "another answer", "more than one answer")[count]
                found = (("fault", f"the cross-checker finds {what}"), *found)
        except GaveUp as error:
            found = (("gave-up", str(error)),)
        except InvalidInput as error:
            found = (("invalid", error.reason),)
    return line, name, found, key, slot, None


def _grade_faults(game: AnyGame, record: Record, budget: Budget) -> list[str]:
    stored, asked = record.grade, record.origin and record.origin.level
    if stored is None and not asked:
        return []
    if stored:
        fields.grade_version("grade.version", stored.version)
    rating = game.solver.rate(record.puzzle, budget)
    level = rating.level if rating else UNFAIR
    if stored and stored.level != level:
        return [f"it is stored as {stored.level}, but grades as {level}"]
    if asked and not meets(level, asked):
        return [f"it was made to be {asked}, but grades as {level}"]
    if stored and rating and stored.techniques and stored.techniques != rating.techniques:
        return ["its stored techniques are not those that it needs"]
    return []


def _origin_findings(record: Record, budget: Budget) -> list[tuple[Kind, str]]:
    if record.origin is None:
        return [("warning", "it has no origin, so it cannot be made again")]
    try:
        request = request_of(load_game(record.puzzle.game), record.origin)
        made = request.record(record.origin.seed, budget)
    except OlderRecipe as error:
        return [("warning", f"it cannot be made again: {error.message}")]
    except GenerationFailed:
        return [("fault", "its origin makes no puzzle")]
    return [] if made.puzzle == record.puzzle else [("fault", "its origin makes another puzzle")]


def _name_of(record: Record) -> str:
    if not (record.date or record.slot):
        return ""
    parts = [str(record.date or ""), brief(record.slot) if record.slot else ""]
    return f"{' '.join(filter(None, parts))}: "


def _entries_of(source: Any) -> Iterator[Unread]:
    if isinstance(source, str | os.PathLike) or hasattr(source, "read"):
        return unread_entries(source)
    return unread_records(each_record(source))
