"""What the player is sent, as JSON data, in the voice that is in force.

Sites, packs, the server and Endless all send the same.
"""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from hashlib import sha256
from typing import Any

from fastzip.drawing.svg import SCALE
from fastzip.errors import InvalidInput, brief
from fastzip.language import Voice, say, speaking, voice
from fastzip.model.budget import Budget
from fastzip.model.constraints import spelled
from fastzip.model.game import AnyGame
from fastzip.model.looks import COLOUR, Look
from fastzip.model.shapes import Controls
from fastzip.model.techniques import level_name
from fastzip.publish.rechecking import ProvedPuzzle
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.figures import drawn, figure
from fastzip.publish.website.steps import recorded_steps, step_data
from fastzip.record import Record, record_data
from fastzip.results import Step
from fastzip.solving.attempts import read_attempt, violations_of
from fastzip.solving.hints import missing_marks, mistake_in, next_step, way_to

Data = dict[str, Any]


def calendar_data(
    days: Iterable[dt.date], last: dt.date, server: bool, in_play: dt.date, assets: str
) -> Data:
    """The days on offer, as runs of [first day, length]. Those before `in_play` have answers."""
    runs: list[tuple[dt.date, int]] = []
    for day in days:
        if runs and (day - runs[-1][0]).days == runs[-1][1]:
            runs[-1] = (runs[-1][0], runs[-1][1] + 1)
        else:
            runs.append((day, 1))
    return {
        "server": server,
        "runs": [(str(first), length) for first, length in runs],
        "last": str(last),
        "answers_before": str(in_play),
        "assets": assets,
    }


def day_data(
    dailies: Sequence[Daily], look: Look = COLOUR, file_of: Callable[[Daily], str] | None = None
) -> Data:
    """A day's list of puzzles, each with the file of its boards."""
    listed = (
        {
            "id": daily.id,
            "key": key_of(daily.record),
            "game": daily.record.puzzle.game,
            "title": daily.title(look),
            "detail": daily.telling_slot(dailies, look) or size_of(daily.record),
            "size": size_of(daily.record),
            "file": file_of and file_of(daily),
        }
        for daily in dailies
    )
    return {"puzzles": list(listed)}


def with_symbols(
    game: AnyGame, symbols: str | None, pointing: bool | None = None
) -> AbstractContextManager[Voice]:
    """The voice with other symbols, if any are named."""
    look = voice().look
    if symbols is not None:
        if symbols not in game.drawing.SYMBOLS:
            message = f"{game.name} has no symbols called {brief(symbols)}"
            raise InvalidInput(message, field="symbols")
        look = replace(look, symbols={**look.symbols, game.name: symbols})
    return speaking(look=look, pointing=pointing)


def board_data(proof: ProvedPuzzle, daily: Daily | None = None, symbols: str | None = None) -> Data:
    """All that is needed to play and judge a puzzle, and nothing of its answer."""
    game, puzzle, answer, level = proof
    other = _other_symbols(game)
    with with_symbols(game, symbols) as own:
        look = own.look
        controls, given = game.drawing.controls(puzzle, look), game.rules.given_marks(puzzle)
        needed = missing_marks(game, puzzle, answer, {}).values()
        title = daily.title(look) if daily else game.title_in(look)
        heading = "{} {}x{}".format(title, *puzzle.size)
        story = game.rules.story(puzzle)
        # Sentences that point at what is lit need no names for the rows and columns.
        labelled = () if own.pointing else controls.spots
        return {
            "key": key_of(Record(puzzle, date=daily and daily.day)),
            "game": game.name,
            "title": title,
            "heading": heading,
            "level": level_name(level),
            "rules": list(game.rules.sentences(puzzle)),
            "help": _help(controls),
            "notes": list(game.rules.notes(puzzle)),
            "story": story and story._asdict(),
            "svg": figure(game.drawing.picture(puzzle, {}, look), heading, labelled, look),
            "scale": SCALE,
            "mode": controls.mode,
            "spots": [(s.mark, round(s.x, 3), round(s.y, 3), s.label) for s in controls.spots],
            "yes": {"name": controls.yes_name, "svg": drawn(controls.yes, look)},
            "no": {"name": controls.no_name, "svg": drawn(controls.no, look)},
            "symbols": symbols,
            "other_symbols": other
            and {"name": other, "label": say(game.drawing.OFFERED_SYMBOLS[other])},
            "first": controls.first,
            "start": controls.start,
            "exits": controls.exits,
            "given": dict(given),
            "needs": {"yes": sum(needed), "all": len(needed)},
            "constraints": [each for each in game.rules.constraints(puzzle) if "quiet" not in each],
        }


def live_boards(proof: ProvedPuzzle, daily: Daily | None) -> list[Data]:
    """The player's board for each choice of symbols."""
    with speaking(pointing=True):
        choices = dict.fromkeys([None, _other_symbols(proof.game)])
        return [board_data(proof, daily, symbols) for symbols in choices]


def recorded_boards(proof: ProvedPuzzle, daily: Daily | None, budget: Budget) -> list[Data]:
    """The same, each with the answer and a solve, for a player that has nothing to ask."""
    game, puzzle, answer, _ = proof
    goal, boards = game.rules.goal(puzzle, answer), live_boards(proof, daily)
    also = [m for m, on in game.rules.attempt_marks(puzzle, answer).items() if on and m not in goal]
    for board in boards:
        with with_symbols(game, board["symbols"], pointing=True):
            steps = recorded_steps(proof, budget)
        record = Record(puzzle).to_dict(public=True)
        board |= {"record": record, "goal": spelled(goal), "also": " ".join(also), "steps": steps}
    return boards


def boards_file(boards: Sequence[Data]) -> bytes:
    """The solves stand apart, since boards side by side compress to very little."""
    bare = [{name: board[name] for name in board if name != "steps"} for board in boards]
    return encoded({"boards": bare, "solves": [board["steps"] for board in boards]})


def hints_data(proof: ProvedPuzzle, marks: object, symbols: str | None, budget: Budget) -> Data:
    """For the player: a wrong mark, or else the steps to a move. A trail's is at its head."""
    game, puzzle, answer, _ = proof
    known = read_attempt(game, puzzle, marks, "marks").marks
    if mistake := mistake_in(game, puzzle, answer, known):
        return {"mistake": mistake}
    missing = missing_marks(game, puzzle, answer, known)
    with with_symbols(game, symbols, pointing=True):
        if missing and game.drawing.controls(puzzle).mode == "trail":
            steps = way_to(next(iter(missing)), game, puzzle, answer, known, budget)
        else:
            steps = list(filter(None, [next_step(game, puzzle, answer, known, budget)]))
    return {"steps": list(map(step_data, steps))}


def check_data(proof: ProvedPuzzle, marks: object) -> Data:
    """Whether the marks solve the puzzle, and the rules that they break."""
    attempt = read_attempt(proof.game, proof.puzzle, marks, "marks")
    violations = violations_of(proof.puzzle, attempt)
    broken = [
        {"rule": each.rule, "marks": each.marks, "message": each.message}
        for each in violations
        if each.rule != "unfinished"
    ]
    if broken:
        return {"solved": False, "problem": broken[0]["message"], "violations": broken}
    return {"solved": not violations, "problem": None}


def hint_data(proof: ProvedPuzzle, marks: object, budget: Budget) -> Data:
    attempt = read_attempt(proof.game, proof.puzzle, marks, "marks")
    step = next_step(proof.game, proof.puzzle, proof.answer, attempt.marks, budget)
    return {"step": step and _step_in_full(step)}


def show_data(proof: ProvedPuzzle) -> Data:
    return {"goal": dict(proof.game.rules.goal(proof.puzzle, proof.answer))}


def key_of(record: Record) -> str:
    """What a browser keeps a puzzle's progress under. Changing it would lose that progress."""
    text = json.dumps(record_data(Record(record, date=record.date)), separators=(",", ":"))
    return sha256(text.encode()).hexdigest()[:16]


def size_of(record: Record) -> str:
    return "{}×{}".format(*record.puzzle.size)


def encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), check_circular=False).encode()


def _other_symbols(game: AnyGame) -> str | None:
    """The symbols that a player may switch to from the look's own."""
    own = voice().look.symbols.get(game.name) or next(iter(game.drawing.SYMBOLS), None)
    return next((name for name in game.drawing.OFFERED_SYMBOLS if name != own), None)


def _help(controls: Controls) -> list[str]:
    """How moves are made by hand, and by keyboard."""
    if controls.mode == "trail":
        return [
            say("Drag from the start to draw. Tap the trail to back up to there."),
            say("Keyboard: arrows draw, Backspace backs up, and Shift with an arrow looks around."),
        ]
    if controls.mode == "links":
        return [
            say("Drag to lay track, and back to lift it. A drag over one joint lifts just that."),
            say("Tap a square once for a cross, and twice to note that it holds track."),
            say("Keyboard: arrows move, Shift with an arrow lays or lifts, and Space notes."),
        ]
    once, twice = (controls.no_name, controls.yes_name)[:: -1 if controls.first else 1]
    return [
        # Translators: both places are bare nouns, such as "cross" and "star".
        say("One tap: {once}. Two taps: {twice}.", once=once, twice=twice),
        say("Drag over empty squares to mark them all, or over marked ones to erase them."),
        say("Keyboard: arrows move, Space marks, 0 and 1 fill, and Backspace clears."),
    ]


def _step_in_full(step: Step) -> Data:
    return {
        "kind": step.kind,
        "technique": step.technique,
        "marks": dict(step.marks),
        "message": step.message,
        "because": step.because,
        "chain": [substep.message for substep in step.substeps],
        "substeps": list(map(_step_in_full, step.substeps)),
    }
