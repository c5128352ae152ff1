"""fastzip grade"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.display import plain, step_text
from fastzip.cli.files import losing_nothing, place_of, put_records, results_of
from fastzip.cli.outcome import Outcome
from fastzip.games import load_game
from fastzip.language import Language, speaking
from fastzip.model.budget import Cancel, budget_for
from fastzip.reading.models import read_models
from fastzip.record import Record, json_text
from fastzip.results import Grade
from fastzip.solving.effort import Models

_STEPS_BETWEEN_BOARDS = 8


@click.command()
@flags.files
@flags.game
@click.option("--steps", is_flag=True, help="Print the walkthrough too.")
@flags.model
@flags.output
@flags.force
@flags.timeout
@flags.jobs
@flags.language
@flags.as_json
def grade(
    files: tuple[str, ...],
    game: str | None,
    steps: bool,
    model: str | None,
    output: str | None,
    force: bool,
    timeout: float,
    jobs: int | None,
    language: str | None,
    as_json: bool,
) -> int:
    """Rate puzzles by the techniques that they need, and estimate their effort."""
    output = flags.output_path(output, force)
    outcome = Outcome(as_json)
    models = read_models(model)
    job = _Grading(timeout, models, steps and output != "-", as_json, bool(output), language)

    def reported() -> Iterator[Record]:
        for file, line, (text, record) in results_of(job, files, game, outcome, jobs):
            if output != "-":
                print(text if as_json else f"{place_of(file, line)}: {text}")
            if record:
                yield record

    put_records(losing_nothing(reported(), files, output, outcome), output)
    return outcome.code


@dataclass(frozen=True)
class _Grading:
    """A worker's job: what to print for a record, and the record with its grade if it is kept."""

    timeout: float
    models: Models
    steps: bool
    as_json: bool
    keeps_records: bool
    language: Language

    def __call__(self, record: Record, cancel: Cancel | None) -> tuple[str, Record | None]:
        budget = budget_for(self.timeout, cancel)
        with speaking(self.language):
            rated, effort = api.grade_and_effort(self.models, record, budget)
            text = self._json(rated, effort) if self.as_json else self._text(record, rated, effort)
        if not self.keeps_records:
            return text, None
        return text, replace(record, grade=replace(rated, steps=()))

    def _json(self, rated: Grade, effort: float) -> str:
        data = {"level": rated.level, "version": rated.version, "techniques": rated.techniques}
        data["effort"] = effort
        if self.steps:
            data["steps"] = plain(rated.steps)
        return json_text(data)

    def _text(self, record: Record, rated: Grade, effort: float) -> str:
        uses = ", ".join(f"{name} {count}" for name, count in rated.techniques.items())
        summary = f"{rated.level} ({uses or 'nothing to do'}), effort {effort:.0f} s"
        return "\n".join([summary, *_walkthrough(record, rated)]) if self.steps else summary


def _walkthrough(record: Record, rated: Grade) -> Iterator[str]:
    """Every step, with the board after each one above the easiest ideas, and now and then."""
    basic = {t.name for t in load_game(record.puzzle.game).solver.TECHNIQUES if t.level == "easy"}
    marks: dict[str, bool] = {}
    yield f"{api.render(record)}\n"
    unshown = 0
    for number, step in enumerate(rated.steps, 1):
        yield step_text(step, f"{number:>3}. ")
        marks.update(step.marks)
        unshown += 1
        last = number == len(rated.steps)
        if last or step.technique not in basic or unshown == _STEPS_BETWEEN_BOARDS:
            yield f"\n{api.render(record, marks)}\n"
            unshown = 0
