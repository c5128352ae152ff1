"""Records of any games as one flat Parquet table."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

from fastzip.drawing.images import image, width_of
from fastzip.drawing.sheet import heading, sheet
from fastzip.errors import InvalidInput, missing_extra
from fastzip.export.files import replacing
from fastzip.export.records import line_of
from fastzip.games import load_game
from fastzip.language import Language, catalogue_of, speaking
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.looks import COLOUR
from fastzip.reading.text import StrPath
from fastzip.record import Record, Records, each_record
from fastzip.results import UNFAIR
from fastzip.solving.effort import estimate
from fastzip.solving.hints import walkthrough
from fastzip.tasks.prompts import prompt_for, reply_for, trace_of

Row = dict[str, Any]

_ROWS_A_GROUP = 2000
_PNG_PIXELS = 512
# What Hugging Face datasets needs to show the column as pictures.
_IMAGE_FEATURE = '{"info": {"features": {"image": {"_type": "Image"}}}}'


class Columns(NamedTuple):
    """Which of the optional columns a table has, and the language of their words."""

    public: bool = False
    trace: bool = False
    image: bool = False
    language: Language = None

    def row(self, record: Record, budget: Budget) -> Row:
        with speaking(self.language):
            return self._row(record, budget)

    def _row(self, record: Record, budget: Budget) -> Row:
        """Nothing that the record claims is copied: the puzzle is solved and rated again."""
        game, puzzle = load_game(record.puzzle.game), record.puzzle
        answers = game.counter.answers(puzzle, 2, budget)
        row: Row = {
            "id": game.fingerprint(puzzle).hex(),
            "game": game.name,
            "rows": puzzle.size[0],
            "cols": puzzle.size[1],
            "prompt": prompt_for(game, puzzle),
            "answer": reply_for(game, puzzle, min(answers)) if answers else None,
            "record": line_of(record, self.public).rstrip("\n"),
        }
        if len(answers) == 1:
            rating = game.solver.rate(puzzle, budget)
            row["level"] = rating.level if rating else UNFAIR
            row["effort"] = estimate(game, puzzle, answers[0], {}, budget)
            if self.trace:
                row["trace"] = trace_of(walkthrough(game, puzzle, answers[0], budget))
        if self.image:
            row["image"] = {"bytes": _png(record)}
        return row


def to_parquet(
    records: Records,
    path: StrPath,
    *,
    public: bool = False,
    trace: bool = False,
    image: bool = False,
    language: Language = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> None:
    """Write a row a record, with its prompt and a reply that scores 1. It streams.

    Args:
        records: Puzzles or records of any games.
        path: The file to write.
        public: Leave out whatever gives the answers away.
        trace, image: Add the walkthrough; add a PNG.
        language: That of the prompts, walkthroughs and pictures: a code, or a .po file.
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.

    Raises:
        InvalidInput: The extra `parquet` is missing, or the file cannot be written.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> fastzip.to_parquet(fastzip.generate("logic", seed=1), "cases.parquet", trace=True)
    """
    columns = checked_columns(public, trace, image, language)
    with replacing(path) as file:
        rows = (columns.row(each, budget_for(timeout, cancel)) for each in each_record(records))
        write_parquet(rows, file, columns)


def checked_columns(
    public: bool, trace: bool = False, image: bool = False, language: Language = None
) -> Columns:
    if public and trace:
        raise InvalidInput("it gives the answer, so a public file cannot have it", field="trace")
    return Columns(public, trace, image, language and catalogue_of(language))


def write_parquet(rows: Iterable[Row], file: BinaryIO, columns: Columns) -> None:
    try:
        import pyarrow as pa
        from pyarrow.parquet import ParquetWriter
    except ImportError:
        raise missing_extra("Parquet", "parquet") from None
    text = pa.string()
    kinds = {"id": text, "game": text, "level": text, "effort": pa.float64()}
    kinds |= {"rows": pa.int32(), "cols": pa.int32(), "prompt": text}
    kinds |= ({} if columns.public else {"answer": text}) | {"record": text}
    kinds |= {"trace": text} if columns.trace else {}
    kinds |= {"image": pa.struct({"bytes": pa.binary(), "path": text})} if columns.image else {}
    schema = pa.schema(kinds, {"huggingface": _IMAGE_FEATURE} if columns.image else None)
    with ParquetWriter(file, schema, compression="zstd") as writer:
        rows = iter(rows)
        while group := list(islice(rows, _ROWS_A_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def _png(record: Record) -> bytes:
    game = load_game(record.puzzle.game)
    draw = partial(sheet, game, record.puzzle, {})
    return image("png", draw, heading(game, record.puzzle), COLOUR, width_of(_PNG_PIXELS))
