"""fastzip daily"""

from __future__ import annotations

from typing import Any

import click

from fastzip import publish
from fastzip.cli import flags
from fastzip.cli.cluster import cluster
from fastzip.cli.display import progress_bar
from fastzip.cli.outcome import tell
from fastzip.errors import InvalidInput
from fastzip.model.phrases import counted, listing
from fastzip.publish.dailies.schedules import built_in
from fastzip.record import read_date


@click.command(epilog=f"SCHEDULE is a TOML file, or one of {', '.join(built_in())}.")
@click.argument("schedule")
@click.option("--from", "start", metavar="DATE", help="The first day (today).")
@click.option("--days", type=int, metavar="N", help="How many days (365; with --replace alone, 0).")
@click.option("--seed", metavar="S", help="A secret that makes the same days again (a random one).")
@click.option(
    "--replace",
    multiple=True,
    metavar="DATE[/SLOT]",
    help="Make new puzzles for this day or slot, or fill its hole. It may be repeated.",
)
@flags.language
@click.option(
    "-o",
    "--output",
    metavar="ARCHIVE",
    required=True,
    callback=flags.for_records,
    help="The file to extend.",
)
@flags.jobs
@flags.scheduler
@flags.timeout
def daily(
    schedule: str,
    start: str | None,
    output: str,
    jobs: int | None,
    scheduler: str | None,
    **options: Any,
) -> None:
    """Add a schedule's missing days to an archive, or replace a puzzle."""
    if output == "-":
        raise InvalidInput("an archive must be a file", field="-o")
    first = None if start is None else read_date("--from", start)
    with (
        cluster(scheduler, jobs, options["timeout"]) as (executor, busy),
        progress_bar("Generating") as advance,
    ):
        report = publish.daily(
            schedule, output, start=first, jobs=busy, executor=executor, progress=advance, **options
        )
    for notice in report.notices:
        tell(notice)
    if report.replaced:
        tell(f"{output}: new puzzles for {listing(report.replaced)}; a static site needs a rebuild")
    if report.days_added or not report.replaced:
        added = f"{counted(report.puzzles_added, 'puzzle')} on {counted(report.days_added, 'day')}"
        tell(f"{output}: added {added}; kept {counted(report.days_kept, 'stored day')}")
