"""fastzip book"""

from __future__ import annotations

from typing import Any

import click

from fastzip import publish
from fastzip.cli import flags
from fastzip.cli.outcome import DONE, NO, complain, tell
from fastzip.errors import InvalidInput
from fastzip.export.files import sole_writer
from fastzip.model.phrases import counted


@click.command()
@click.argument("plan")
@click.option("-o", "--output", metavar="BOOK.pdf", required=True, help="The book's pages.")
@click.option("--cover", metavar="COVER.pdf", help="Also write a wraparound cover.")
@click.option("--look", metavar="L", help="colour, print or a .toml file, in place of the plan's.")
@click.option("--strict", is_flag=True, help="Exit with 1 if there is a warning.")
@flags.language
@flags.force
@flags.jobs
@flags.timeout
def book(
    plan: str, output: str, cover: str | None, strict: bool, force: bool, **options: Any
) -> int:
    """Make a book for a printer from a TOML plan."""
    for path in (output, cover):
        if path is not None and not path.lower().endswith(".pdf"):
            raise InvalidInput("the name must end in .pdf", file=path)
    output, cover = flags.output_path(output, force), flags.output_path(cover, force)
    with sole_writer(output):
        report = publish.book_from_plan(plan, output, cover=cover, **options)
    for warning in report.warnings:
        complain(f"warning: {warning}")
    puzzles = counted(report.puzzles, "puzzle")
    tell(f"{output}: {puzzles} on {report.pages} pages, with a spine of {report.spine:.3f} in")
    return NO if strict and report.warnings else DONE
