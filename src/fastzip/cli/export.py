"""fastzip export"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import PurePath
from typing import Any

import click

from fastzip import api, publish
from fastzip.cli import flags
from fastzip.cli.files import losing_nothing, put_lines, results_of
from fastzip.cli.outcome import Outcome, complain
from fastzip.drawing.images import width_of
from fastzip.drawing.looks import look_named, with_font
from fastzip.errors import InvalidInput
from fastzip.export.arrays import write_npz
from fastzip.export.files import replacing, sole_writer
from fastzip.export.names import check_fields, file_names, names_each_puzzle
from fastzip.export.parquet import Columns, Row, checked_columns, write_parquet
from fastzip.export.pictures import Pictures, summary
from fastzip.export.records import line_of
from fastzip.language import speaking
from fastzip.model.budget import Budget, Cancel
from fastzip.model.phrases import listing
from fastzip.publish.books.contents import LAYOUTS
from fastzip.publish.rechecking import proved
from fastzip.record import Record

_PICTURE = ("answers", "look", "width", "caption", "font", "language")
# Each kind of file, and the flags that only some kinds take.
_KINDS = {
    ".jsonl": (),
    ".txt": ("answers", "notation", "language"),
    ".svg": _PICTURE,
    ".png": _PICTURE,
    ".npz": (),
    ".parquet": ("trace", "image", "language"),
    ".pdf": ("title", "page", "per_page", "binding", "font", "look", "language"),
}
# The kinds that can be a file for each puzzle.
_EACH = (".svg", ".png", ".pdf")


@click.command()
@flags.file
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    required=True,
    help=f"A {listing(_KINDS, 'or')} file. With {{date}}, {{slot}} or {{n}}, a picture a puzzle.",
)
@flags.force
@flags.public
@flags.game
@flags.timeout
@flags.language
@click.option("--answers", is_flag=True, default=None, help="txt, pictures: draw the answers.")
@click.option("--notation", metavar="NAME", help="txt: typed, tatham, unruly or puzzlink.")
@click.option("--trace", is_flag=True, default=None, help="parquet: add the walkthrough.")
@click.option("--image", is_flag=True, default=None, help="parquet: add a PNG.")
@click.option("--look", metavar="L", help="pictures, book: colour, print or a .toml file.")
@click.option("--font", metavar="FILE", help="pictures, book: a TrueType font.")
@click.option("--width", metavar="W", help="pictures: pixels, or a length such as 80mm.")
@click.option("--caption", metavar="TEXT", help="pictures: a line above, such as '{game} {date}'.")
@click.option("--title", help="book: its title.")
@click.option("--page", metavar="SIZE", help="book: a4, a5, letter, 6x9, 148x210mm... (a4).")
@click.option("--per-page", type=click.Choice(LAYOUTS), help="book: puzzles a page (2).")
@click.option("--binding", type=float, metavar="MM", help="book: the extra inner margin (8).")
def export(
    file: str,
    output: str,
    force: bool,
    public: bool,
    game: str | None,
    timeout: float,
    **options: Any,
) -> int:
    """Write puzzles as records, text, pictures, arrays or a book."""
    given = {name: value for name, value in options.items() if value is not None}
    kind = _kind_of(output, given, public)
    output = flags.output_path(output, force)
    if kind == ".parquet":
        return _export_parquet(file, output, game, timeout, checked_columns(public, **given))
    if kind in (".svg", ".png") or names_each_puzzle(output):
        return _export_pictures(file, output, force, game, timeout, _pictures(kind, given))
    outcome = Outcome()

    def with_text(record: Record, cancel: object) -> tuple[Record, str]:
        if kind == ".txt":
            attempt = record.answer if given.get("answers") else None
            with speaking(given.get("language")):
                return record, api.render(
                    record, attempt, format=str(given.get("notation", "text"))
                )
        if kind == ".pdf":
            proved(record, "the puzzle", Budget(timeout))
        return record, line_of(record, public) if kind == ".jsonl" else ""

    results = losing_nothing(results_of(with_text, [file], game, outcome), [file], output, outcome)
    if (first := next(results, None)) is None:
        return outcome.code
    texts = (pair for _, _, pair in chain([first], results))
    records = (record for record, _ in texts)
    if kind == ".jsonl":
        put_lines((text for _, text in texts), output)
    elif kind == ".txt":
        with speaking(given.get("language")):
            put_lines(_text_blocks(texts), output)
    elif kind == ".npz":
        with sole_writer(output), replacing(output) as archive:
            write_npz(records, archive, public)
    else:
        with sole_writer(output):
            publish.book(records, output, answers=not public, warn=_warn, timeout=timeout, **given)
    return outcome.code


def _text_blocks(texts: Iterable[tuple[Record, str]]) -> Iterator[str]:
    """Each record's text. One of several lines goes under a divider, by which it is read back."""
    for number, (record, text) in enumerate(texts, 1):
        if number == 1:
            divided = "\n" in text
        yield f"--- puzzle {number}: {summary(record)} ---\n{text}\n\n" if divided else f"{text}\n"


def _warn(message: str) -> None:
    complain(f"warning: {message}")


def _pictures(kind: str, given: dict[str, Any]) -> Pictures:
    check_fields(given.get("caption", ""), "--caption")
    look = with_font(look_named(given.get("look", "colour")), given.get("font"))
    width = width_of(given.get("width"))
    return Pictures(
        kind[1:], look, width, given.get("caption"), "answers" in given, given.get("language")
    )


def _export_pictures(
    file: str, output: str, force: bool, game: str | None, timeout: float, pictures: Pictures
) -> int:
    outcome, each = Outcome(), names_each_puzzle(output)
    # One SVG has always drawn drafts as they are stored.
    finds_answers = pictures.answers and (each or pictures.kind != "svg")

    def ready(record: Record, cancel: object) -> Record:
        if pictures.kind == "pdf" or (finds_answers and record.answer is None):
            return replace(record, answer=proved(record, "the puzzle", Budget(timeout)).answer)
        return record

    results = losing_nothing(results_of(ready, [file], game, outcome), [file], output, outcome)
    # A record that fails keeps its number, so that the others' names do not shift.
    numbered = [(n + outcome.failures, record) for n, (*_, record) in enumerate(results, 1)]
    if each:
        names = file_names(output, numbered, pictures.look)
        pictures.write_each(numbered, [flags.output_path(name, force) for name in names])
    elif numbered:
        pictures.write_sheet(numbered, output)
    return outcome.code


def _export_parquet(
    file: str, output: str, game: str | None, timeout: float, columns: Columns
) -> int:
    outcome = Outcome()
    results = results_of(partial(_row, columns, timeout), [file], game, outcome, None)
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
    each = names_each_puzzle(output)
    if each and kind not in _EACH:
        raise InvalidInput(f"a file for each puzzle must be {listing(_EACH, 'or')}", file=output)
    if each or kind == ".png":
        check_fields(output, "-o")
    for name in given:
        if name not in (_PICTURE if each else _KINDS[kind]):
            target = "a file for each puzzle" if each else f"a {kind} file"
            raise InvalidInput(f"--{name.replace('_', '-')} does not apply to {target}")
    if public and "answers" in given:
        raise InvalidInput("--public leaves the answers out, so --answers cannot go with it")
    return kind
