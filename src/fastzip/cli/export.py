"""fastzip export"""

from __future__ import annotations

from functools import partial
from itertools import chain
from pathlib import PurePath
from typing import Any

import click

from fastzip import api, publish
from fastzip.cli import flags
from fastzip.cli.files import losing_nothing, put_lines, results_of, spread_results
from fastzip.cli.outcome import Outcome
from fastzip.errors import InvalidInput
from fastzip.export.files import replacing, sole_writer
from fastzip.export.formats import svg_sheet, text_blocks, write_npz
from fastzip.export.parquet import Columns, Row, checked_columns, write_parquet
from fastzip.export.records import line_of
from fastzip.model.budget import Budget, Cancel
from fastzip.model.phrases import listing
from fastzip.publish.books import PAGES
from fastzip.publish.proofs import proved
from fastzip.publish.typesetting import LAYOUTS
from fastzip.record import Record

# Each kind of file, and the flags that only some kinds take.
_KINDS = {
    ".jsonl": (),
    ".txt": ("answers", "notation"),
    ".svg": ("answers",),
    ".npz": (),
    ".parquet": ("trace", "image"),
    ".pdf": ("title", "page", "per_page", "binding", "font"),
}


@click.command()
@flags.file
@click.option(
    "-o", "--output", metavar="OUT", required=True, help=f"A {listing(_KINDS, 'or')} file."
)
@flags.force
@flags.public
@flags.game
@flags.timeout
@click.option("--answers", is_flag=True, default=None, help="txt, svg: draw the stored answers.")
@click.option("--notation", metavar="NAME", help="txt: typed, tatham, unruly or puzzlink.")
@click.option("--trace", is_flag=True, default=None, help="parquet: add the walkthrough.")
@click.option("--image", is_flag=True, default=None, help="parquet: add a PNG.")
@click.option("--title", help="pdf: the book's title.")
@click.option("--page", type=click.Choice(PAGES, case_sensitive=False), help="pdf: paper (a4).")
@click.option("--per-page", type=click.Choice(LAYOUTS), help="pdf: puzzles a page (2).")
@click.option("--binding", type=float, metavar="MM", help="pdf: the extra inner margin (8).")
@click.option("--font", metavar="FILE", help="pdf: a TrueType font.")
def export(
    file: str,
    output: str,
    force: bool,
    public: bool,
    game: str | None,
    timeout: float,
    **options: Any,
) -> int:
    """Write puzzles as records, text, a picture, arrays or a book."""
    given = {name: value for name, value in options.items() if value is not None}
    kind = _kind_of(output, given, public)
    flags.refuse_to_replace(output, force)
    outcome = Outcome()
    if kind == ".parquet":
        return _export_parquet(file, output, game, timeout, checked_columns(public, **given))
    answers = given.get("answers", False)

    def text_of(record: Record) -> str:
        if kind == ".txt":
            attempt = record.answer if answers else None
            return api.render(record, attempt, format=str(given.get("notation", "text")))
        if kind == ".pdf":
            proved(record, "the puzzle", Budget(timeout))
        return line_of(record, public) if kind == ".jsonl" else ""

    results = losing_nothing(results_of(text_of, [file], game, outcome), [file], output, outcome)
    if (first := next(results, None)) is None:
        return outcome.code
    texts = ((record, text) for _, record, text in chain([first], results))
    records = (record for record, _ in texts)
    if kind == ".jsonl":
        put_lines((text for _, text in texts), output)
    elif kind == ".txt":
        put_lines(text_blocks(texts), output)
    elif kind == ".svg":
        put_lines([svg_sheet(list(records), answers), "\n"], output)
    elif kind == ".npz":
        with sole_writer(output), replacing(output) as archive:
            write_npz(records, archive, public)
    else:
        with sole_writer(output):
            publish.book(records, output, answers=not public, timeout=timeout, **given)
    return outcome.code


def _export_parquet(
    file: str, output: str, game: str | None, timeout: float, columns: Columns
) -> int:
    outcome = Outcome()
    results = spread_results(partial(_row, columns, timeout), [file], game, outcome, None)
    rows = (row for _, _, row in losing_nothing(results, [file], output, outcome))
    if (first := next(rows, None)) is not None:
        with sole_writer(output), replacing(output) as table:
            write_parquet(chain([first], rows), table, columns)
    return outcome.code


def _row(columns: Columns, timeout: float, record: Record, cancel: Cancel | None) -> Row:
    return columns.row(record, Budget(timeout, cancel))


def _kind_of(output: str, given: dict[str, Any], public: bool) -> str:
    kind = ".jsonl" if output == "-" else PurePath(output).suffix.lower()
    if kind not in _KINDS:
        raise InvalidInput(f"the name must end in {listing(_KINDS, 'or')}", file=output)
    for name in given:
        if name not in _KINDS[kind]:
            raise InvalidInput(f"--{name.replace('_', '-')} does not apply to a {kind} file")
    if public and "answers" in given:
        raise InvalidInput("--public leaves the answers out, so --answers cannot go with it")
    return kind
