"""fastzip grade"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.display import plain, step_text
from fastzip.cli.files import losing_nothing, put_records, results_of
from fastzip.cli.outcome import Outcome, print_json
from fastzip.games import load_game
from fastzip.record import Record
from fastzip.results import Grade

_STEPS_BETWEEN_BOARDS = 8


@click.command()
@flags.files
@flags.game
@click.option("--steps", is_flag=True, help="Print the walkthrough too.")
@flags.output
@flags.force
@flags.timeout
@flags.as_json
def grade(
    files: tuple[str, ...],
    game: str | None,
    steps: bool,
    output: str | None,
    force: bool,
    timeout: float,
    as_json: bool,
) -> int:
    """Rate puzzles by the techniques that they need."""
    flags.refuse_to_replace(output, force)
    outcome = Outcome(as_json)
    results = results_of(partial(api.grade, timeout=timeout), files, game, outcome)

    def reported() -> Iterator[Record]:
        for place, record, rated in results:
            if output != "-":
                _report(place, record, rated, steps, as_json)
            yield replace(record, grade=rated)

    if output:
        put_records(losing_nothing(reported(), files, output, outcome), output)
    else:
        for place, record, rated in results:
            _report(place, record, rated, steps, as_json)
    return outcome.code


def _report(place: str, record: Record, rated: Grade, steps: bool, as_json: bool) -> None:
    if as_json:
        data = plain(rated if steps else replace(rated, steps=()))
        print_json({name: value for name, value in data.items() if steps or name != "steps"})
        return
    uses = ", ".join(f"{name} {count}" for name, count in rated.techniques.items())
    print(f"{place}: {rated.level} ({uses or 'nothing to do'})")
    if steps:
        _walkthrough(record, rated)


def _walkthrough(record: Record, rated: Grade) -> None:
    """Every step, with the board after each one above the easiest ideas, and now and then."""
    basic = {t.name for t in load_game(record.puzzle.game).techniques if t.level == "easy"}
    marks: dict[str, bool] = {}
    print(api.render(record), end="\n\n")
    unshown = 0
    for number, step in enumerate(rated.steps, 1):
        print(step_text(step, f"{number:>3}. "))
        marks.update(step.marks)
        unshown += 1
        last = number == len(rated.steps)
        if last or step.technique not in basic or unshown == _STEPS_BETWEEN_BOARDS:
            print(f"\n{api.render(record, marks)}\n")
            unshown = 0
