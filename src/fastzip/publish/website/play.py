"""What the player is sent, as JSON data. The site, the server and Endless all send the same."""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from fastzip.drawing.svg import SCALE
from fastzip.errors import InvalidInput, brief
from fastzip.model.budget import Budget
from fastzip.model.constraints import spelled
from fastzip.model.game import AnyGame
from fastzip.model.looks import COLOUR, Look
from fastzip.publish.rechecking import ProvedPuzzle, level_label
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.figures import drawn, figure
from fastzip.record import Record, record_data
from fastzip.results import Step
from fastzip.solving.attempts import read_attempt, violations_of
from fastzip.solving.hints import next_step, walkthrough

Data = dict[str, Any]


def calendar_data(days: Iterable[dt.date], server: bool, in_play: dt.date) -> Data:
    """The days on offer, as runs of [first day, length]. Those before `in_play` have answers."""
    runs: list[tuple[dt.date, int]] = []
    for day in days:
        if runs and (day - runs[-1][0]).days == runs[-1][1]:
            runs[-1] = (runs[-1][0], runs[-1][1] + 1)
        else:
            runs.append((day, 1))
    listed = [(str(first), length) for first, length in runs]
    return {"server": server, "runs": listed, "answers_before": str(in_play)}


def day_data(dailies: Sequence[Daily], look: Look = COLOUR) -> Data:
    """A day's list of puzzles."""
    return {"puzzles": [_listed(daily, dailies, look) for daily in dailies]}


def other_symbols(game: AnyGame, look: Look) -> str | None:
    """The symbols that a player may switch to from the look's own."""
    offered = game.drawing.OFFERED_SYMBOLS
    own = look.symbols.get(game.name) or next(iter(game.drawing.SYMBOLS), None)
    return next((name for name in offered if name != own), None)


def with_symbols(game: AnyGame, look: Look, symbols: str | None) -> Look:
    if symbols is None:
        return look
    if symbols not in game.drawing.SYMBOLS:
        raise InvalidInput(f"{game.name} has no symbols called {brief(symbols)}", field="symbols")
    return replace(look, symbols={**look.symbols, game.name: symbols})


def board_data(
    proof: ProvedPuzzle, look: Look = COLOUR, daily: Daily | None = None, symbols: str | None = None
) -> Data:
    """All that is needed to play and judge a puzzle, and nothing of its answer."""
    game, puzzle = proof.game, proof.puzzle
    other = other_symbols(game, look)
    look = with_symbols(game, look, symbols)
    controls, given = game.drawing.controls(puzzle, look), game.rules.given_marks(puzzle)
    needed = [
        value for mark, value in game.rules.goal(puzzle, proof.answer).items() if mark not in given
    ]
    title = daily.title(look) if daily else game.title_in(look)
    heading = "{} {}x{}".format(title, *puzzle.size)
    story = game.rules.story(puzzle)
    return {
        "key": key_of(Record(puzzle, date=daily and daily.day)),
        "game": game.name,
        "title": title,
        "heading": heading,
        "level": level_label(proof.level),
        "rules": [game.drawing.reworded(rule, look) for rule in game.rules.sentences(puzzle)],
        "notes": [game.drawing.reworded(note, look) for note in game.rules.notes(puzzle)],
        "story": story and story._asdict(),
        "svg": figure(game.drawing.picture(puzzle, {}, look), heading, controls.spots, look),
        "scale": SCALE,
        "mode": controls.mode,
        "spots": [(s.mark, round(s.x, 3), round(s.y, 3), s.label) for s in controls.spots],
        "yes": {"name": controls.yes_name, "svg": drawn(controls.yes, look)},
        "no": {"name": controls.no_name, "svg": drawn(controls.no, look)},
        "other_symbols": other and {"name": other, "label": game.drawing.OFFERED_SYMBOLS[other]},
        "first": controls.first,
        "start": controls.start,
        "exits": controls.exits,
        "given": dict(given),
        "needs": {"yes": sum(needed), "all": len(needed)},
        "constraints": [
            _reworded(each, game, look)
            for each in game.rules.constraints(puzzle)
            if "quiet" not in each
        ],
    }


def recorded_steps(proof: ProvedPuzzle, budget: Budget) -> Sequence[Step]:
    """A solve for a static site's hints and for answer pages, less the steps that lead nowhere."""
    game, puzzle, answer, _ = proof
    wanted, kept = set(game.rules.goal(puzzle, answer)), []
    for step in reversed(walkthrough(game, puzzle, answer, budget)):
        if not wanted.isdisjoint(step.marks):
            wanted.update(step.because)
            kept.append(step)
    return kept[::-1]


def answer_data(proof: ProvedPuzzle) -> Data:
    """A static site's copy of an answer: the goal, and the other true marks."""
    goal = proof.game.rules.goal(proof.puzzle, proof.answer)
    marks = proof.game.rules.attempt_marks(proof.puzzle, proof.answer)
    return {
        "goal": dict(goal),
        "also": [m for m, value in marks.items() if value and m not in goal],
    }


def steps_data(proof: ProvedPuzzle, steps: Sequence[Step], look: Look) -> list[list[Any]]:
    """Steps in few bytes: [marks, message, because], and for a what-if [substeps, conclusion].

    A reveal's `because` is null.
    """
    game, packed = proof.game, []
    for step in steps:
        entry: list[Any] = [spelled(step.marks), game.drawing.reworded(step.message, look)]
        if step.substeps:
            # Its reasons are its substeps', of which a player may need only the first few.
            facts = (
                game.rules.describe(proof.puzzle, mark, value) for mark, value in step.marks.items()
            )
            conclusion = game.drawing.reworded(f"So {' and '.join(facts)}.", look)
            entry += ["", steps_data(proof, step.substeps, look), conclusion]
        elif step.kind == "reveal":
            entry.append(None)
        elif step.because:
            entry.append(" ".join(step.because))
        packed.append(entry)
    return packed


def check_data(proof: ProvedPuzzle, marks: object, look: Look = COLOUR) -> Data:
    """Whether the marks solve the puzzle, and the rules that they break."""
    attempt = read_attempt(proof.game, proof.puzzle, marks, "marks")
    violations = violations_of(proof.puzzle, attempt)
    broken = [
        {
            "rule": each.rule,
            "marks": each.marks,
            "message": proof.game.drawing.reworded(each.message, look),
        }
        for each in violations
        if each.rule != "unfinished"
    ]
    if broken:
        return {"solved": False, "problem": broken[0]["message"], "violations": broken}
    return {"solved": not violations, "problem": None}


def hint_data(proof: ProvedPuzzle, marks: object, budget: Budget, look: Look = COLOUR) -> Data:
    attempt = read_attempt(proof.game, proof.puzzle, marks, "marks")
    step = next_step(proof.game, proof.puzzle, proof.answer, attempt.marks, budget)
    return {"step": step and _step_data(step, proof.game, look)}


def show_data(proof: ProvedPuzzle) -> Data:
    return {"goal": dict(proof.game.rules.goal(proof.puzzle, proof.answer))}


def key_of(record: Record) -> str:
    """What a browser keeps a puzzle's progress under. Changing it would lose that progress."""
    text = json.dumps(record_data(Record(record, date=record.date)), separators=(",", ":"))
    return sha256(text.encode()).hexdigest()[:16]


def _listed(daily: Daily, day: Sequence[Daily], look: Look) -> Data:
    detail = daily.telling_slot(day, look) or "{}×{}".format(*daily.record.puzzle.size)
    title, game = daily.title(look), daily.record.puzzle.game
    return {
        "id": daily.id,
        "key": key_of(daily.record),
        "game": game,
        "title": title,
        "detail": detail,
    }


def _step_data(step: Step, game: AnyGame, look: Look) -> Data:
    substeps = [_step_data(substep, game, look) for substep in step.substeps]
    return {
        "kind": step.kind,
        "technique": step.technique,
        "marks": dict(step.marks),
        "message": game.drawing.reworded(step.message, look),
        "because": step.because,
        "chain": [substep["message"] for substep in substeps],
        "substeps": substeps,
    }


def _reworded(constraint: Data, game: AnyGame, look: Look) -> Data:
    changed = dict(constraint)
    if "message" in constraint:
        changed["message"] = game.drawing.reworded(constraint["message"], look)
    if "limits" in constraint:
        changed["limits"] = [_reworded(limit, game, look) for limit in constraint["limits"]]
    return changed
