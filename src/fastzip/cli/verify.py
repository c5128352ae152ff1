"""fastzip verify"""

from __future__ import annotations

import click

from fastzip.batch.workers import Workers
from fastzip.cli import flags
from fastzip.cli.cluster import cluster
from fastzip.cli.display import plain, progress_bar
from fastzip.cli.files import jobs_for, unread_in
from fastzip.cli.outcome import BAD_INPUT, DONE, GAVE_UP, NO, Outcome, print_json, printable, tell
from fastzip.games import game_named
from fastzip.model.phrases import counted
from fastzip.publish.dailies.verification import Finding, SlotLines, verified

_CODES = {"warning": DONE, "fault": NO, "invalid": BAD_INPUT, "gave-up": GAVE_UP}


@click.command()
@flags.file
@click.option("--cross-check", is_flag=True, help="Also ask the JavaScript counter (needs Node).")
@click.option("--regenerate", is_flag=True, help="Also compare with what each origin makes.")
@click.option("--distinct", is_flag=True, help="Count a duplicate as a fault.")
@flags.game
@flags.timeout
@flags.jobs
@flags.scheduler
@flags.as_json
def verify(
    file: str,
    cross_check: bool,
    regenerate: bool,
    distinct: bool,
    game: str | None,
    timeout: float,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> int:
    """Check every record's uniqueness, answer, level and minimality again."""
    outcome = Outcome()
    checked = failed = 0
    wanted, slots = None if game is None else game_named(game), SlotLines()

    def report(findings: list[Finding]) -> None:
        for finding in findings:
            outcome.note(_CODES[finding.kind])
            if as_json:
                print_json(plain(finding))
            else:
                print(printable(f"{file}, line {finding.line}: {finding.kind}: {finding.message}"))

    with (
        cluster(scheduler, jobs, timeout) as (executor, busy),
        progress_bar("Verifying") as advance,
    ):
        workers = Workers(jobs_for([file], busy), executor, timeout)
        source = unread_in(file)
        for findings in verified(source, wanted, cross_check, regenerate, distinct, workers, slots):
            checked += 1
            advance(checked, None)
            if findings:
                failed += any(finding.kind != "warning" for finding in findings)
                report(findings)
    report(holes := slots.holes())
    problems = [f"{failed} did not pass"] * bool(failed)
    if holes:
        problems.append(f"found {counted(len(holes), 'hole')}, for `daily --replace` to fill")
    tell(f"{file}: checked {counted(checked, 'record')}; {'; '.join(problems) or 'all passed'}")
    return outcome.code
