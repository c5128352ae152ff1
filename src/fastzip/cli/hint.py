"""fastzip hint"""

from __future__ import annotations

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.display import plain, step_text
from fastzip.cli.files import read_attempt, results_of
from fastzip.cli.outcome import Outcome, print_json
from fastzip.language import say, speaking
from fastzip.reading.pictures.scanning import attempt_at
from fastzip.record import Record
from fastzip.results import Step


@click.command()
@flags.file
@flags.attempt
@flags.game
@flags.timeout
@flags.language
@flags.as_json
def hint(
    file: str,
    attempt: str | None,
    game: str | None,
    timeout: float,
    language: str | None,
    as_json: bool,
) -> int:
    """Point out a mistake, or explain a step towards what is missing."""
    outcome = Outcome(as_json)
    given = read_attempt(attempt)

    def job(record: Record, cancel: object) -> tuple[Record, Step | None]:
        return record, api.hint(
            record, attempt_at(record, given), language=language, timeout=timeout
        )

    for _, _, (record, step) in results_of(job, [file], game, outcome):
        if as_json:
            print_json(plain(step))
        else:
            with speaking(language):
                print(api.render(record, attempt_at(record, given)))
                print(step_text(step) if step else say("Nothing is left to do."))
    return outcome.code
