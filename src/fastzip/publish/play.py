"""What the player is sent, as JSON data. The site, the server and Endless all send the same."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

from fastzip.drawing.sheet import heading
from fastzip.drawing.svg import SCALE, elements, to_svg
from fastzip.model.budget import Budget
from fastzip.publish.collection import Daily
from fastzip.publish.proofs import Proof, level_label
from fastzip.record import Record
from fastzip.results import Step
from fastzip.solving.attempts import read_attempt, violations_of
from fastzip.solving.hints import next_step

Data = dict[str, Any]


def calendar_data(days: Iterable[dt.date], server: bool) -> Data:
    """The days on offer, as runs of [first day, length]."""
    runs: list[tuple[dt.date, int]] = []
    for day in days:
        if runs and (day - runs[-1][0]).days == runs[-1][1]:
            runs[-1] = (runs[-1][0], runs[-1][1] + 1)
        else:
            runs.append((day, 1))
    return {"server": server, "runs": [(str(first), length) for first, length in runs]}


def day_data(dailies: Sequence[Daily]) -> Data:
    """A day's list of puzzles."""
    return {"puzzles": [_listed(daily) for daily in dailies]}


def board_data(proof: Proof, day: dt.date | None = None) -> Data:
    """All that is needed to play a puzzle, and nothing of its answer."""
    game, puzzle = proof.game, proof.puzzle
    controls, given = game.controls(puzzle), game.given_marks(puzzle)
    needed = [value for mark, value in game.goal(puzzle, proof.answer).items() if mark not in given]
    return {
        "key": _key(Record(puzzle, date=day)),
        "game": game.name,
        "heading": heading(game, puzzle),
        "level": level_label(proof.level),
        "rules": game.rules(puzzle),
        "notes": game.notes(puzzle),
        "svg": to_svg(game.picture(puzzle, {}), heading(game, puzzle), themed=True),
        "scale": SCALE,
        "mode": controls.mode,
        "spots": [(s.mark, round(s.x, 3), round(s.y, 3), s.label) for s in controls.spots],
        "yes": {"name": controls.yes_name, "svg": elements(controls.yes, themed=True)},
        "no": {"name": controls.no_name, "svg": elements(controls.no, themed=True)},
        "first": controls.first,
        "start": controls.start,
        "exits": controls.exits,
        "given": dict(given),
        # With fewer marks than this, the player need not ask whether it is solved.
        "needs": {"yes": sum(needed), "all": len(needed)},
    }


def answer_data(proof: Proof, steps: Sequence[Step]) -> Data:
    """A static site's copy of an answer: the goal, the other true marks, and the steps."""
    goal = proof.game.goal(proof.puzzle, proof.answer)
    truth = proof.game.answer_marks(proof.puzzle, proof.answer)
    return {
        "goal": dict(goal),
        "also": [mark for mark, value in truth.items() if value and mark not in goal],
        "steps": [_step_data(step) for step in steps],
    }


def check_data(proof: Proof, marks: object) -> Data:
    """Whether the marks solve the puzzle, or a rule that they break."""
    attempt = read_attempt(proof.game, proof.puzzle, marks, "marks")
    violations = violations_of(proof.game, proof.puzzle, attempt)
    broken = [each.message for each in violations if each.rule != "unfinished"]
    return {"solved": not violations, "problem": broken[0] if broken else None}


def hint_data(proof: Proof, marks: object, budget: Budget) -> Data:
    attempt = read_attempt(proof.game, proof.puzzle, marks, "marks")
    step = next_step(proof.game, proof.puzzle, proof.answer, attempt.marks, budget)
    return {"step": step and _step_data(step)}


def show_data(proof: Proof) -> Data:
    return {"goal": dict(proof.game.goal(proof.puzzle, proof.answer))}


def _listed(daily: Daily) -> Data:
    record = daily.record
    rows, cols = record.puzzle.size
    detail = record.slot if record.slot and record.slot != "daily" else f"{rows}×{cols}"
    return {"id": daily.id, "key": _key(record), "title": daily.title, "detail": detail}


def _key(record: Record) -> str:
    """What a browser keeps a puzzle's progress under. Changing it would lose that progress."""
    return sha256(Record(record, date=record.date).to_json().encode()).hexdigest()[:16]


def _step_data(step: Step) -> Data:
    return {
        "kind": step.kind,
        "technique": step.technique,
        "marks": dict(step.marks),
        "message": step.message,
        "because": step.because,
        "chain": [substep.message for substep in step.substeps],
    }
