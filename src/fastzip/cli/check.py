"""fastzip check"""

from __future__ import annotations

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.display import plain
from fastzip.cli.files import place_of, read_attempt, results_of
from fastzip.cli.outcome import NO, Outcome, print_json
from fastzip.errors import InvalidInput
from fastzip.language import say, speaking
from fastzip.reading.pictures.scanning import attempt_at
from fastzip.record import Record
from fastzip.results import Check


@click.command()
@flags.file
@flags.attempt
@flags.game
@flags.language
@flags.as_json
def check(
    file: str, attempt: str | None, game: str | None, language: str | None, as_json: bool
) -> int:
    """Judge an attempt, or else the stored answer, by the rules."""
    outcome = Outcome(as_json)
    given = read_attempt(attempt)

    def checked(record: Record, cancel: object) -> Check:
        played = attempt_at(record, given)
        if played is None and record.answer is None:
            raise InvalidInput("there is no stored answer to check; give --attempt")
        return api.check(record, record.answer if played is None else played, language=language)

    for name, line, result in results_of(checked, [file], game, outcome):
        place = place_of(name, line)
        if not result.solved:
            outcome.note(NO)
        if as_json:
            print_json(plain(result))
            continue
        with speaking(language):
            print(f"{place}:", say("solved") if result.solved else say("not solved"))
        for violation in result.violations:
            print(f"  {violation.message}")
    return outcome.code
