"""fastzip verify"""

from __future__ import annotations

import click

from fastzip.cli import flags
from fastzip.cli.display import plain, progress_bar
from fastzip.cli.files import entries_in
from fastzip.cli.outcome import BAD_INPUT, DONE, GAVE_UP, NO, Outcome, print_json, printable, tell
from fastzip.model.phrases import counted
from fastzip.publish.verification import verified

_CODES = {"warning": DONE, "fault": NO, "invalid": BAD_INPUT, "gave-up": GAVE_UP}


@click.command()
@flags.file
@click.option("--cross-check", is_flag=True, help="Also ask the JavaScript counter (needs Node).")
@click.option("--regenerate", is_flag=True, help="Also compare with what each origin makes.")
@click.option("--distinct", is_flag=True, help="Count a duplicate as a fault.")
@flags.game
@flags.timeout
@flags.as_json
def verify(
    file: str,
    cross_check: bool,
    regenerate: bool,
    distinct: bool,
    game: str | None,
    timeout: float,
    as_json: bool,
) -> int:
    """Check every record's uniqueness, answer, level and minimality again."""
    outcome = Outcome()
    checked = failed = 0
    with progress_bar("Verifying") as advance:
        for findings in verified(
            entries_in(file, game), cross_check, regenerate, distinct, timeout
        ):
            checked += 1
            advance(checked, None)
            failed += any(finding.kind != "warning" for finding in findings)
            for finding in findings:
                outcome.note(_CODES[finding.kind])
                if as_json:
                    print_json(plain(finding))
                else:
                    place = f"{file}, line {finding.line}"
                    print(printable(f"{place}: {finding.kind}: {finding.message}"))
    verdict = f"{failed} did not pass" if failed else "all passed"
    tell(f"{file}: checked {counted(checked, 'record')}; {verdict}")
    return outcome.code
