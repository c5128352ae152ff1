"""The records of a Parquet file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import IO, Any

from fastzip.errors import InvalidInput, missing_extra
from fastzip.reading.text import MAX_BYTES, TOO_BIG

# A column may unpack to this many bytes, or else to so many times its size in the file.
_UNPACKED, _RATIO = 32 << 20, 200


def parquet_records(file: IO[Any]) -> Iterator[tuple[int, str | InvalidInput]]:
    """Each row's number and its record, as a line of JSON."""
    try:
        from pyarrow import ArrowException
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise missing_extra("Parquet", "parquet") from None
    try:
        table = ParquetFile(file)
        if "record" not in table.schema_arrow.names:
            raise InvalidInput("this Parquet file has no column 'record'")
        if "record" not in [column.path for column in table.schema]:
            raise InvalidInput("expected JSON text", field="record")
        groups = range(table.num_row_groups)
        batches = (
            batch
            for group, rows in [(group, _rows_a_batch(table, group)) for group in groups]
            for batch in table.iter_batches(rows, [group], ["record"], use_threads=False)
        )
        texts = (text.as_py() for batch in batches for text in batch.column(0))
        for number, text in enumerate(texts, 1):
            if not isinstance(text, str):
                yield number, InvalidInput("expected JSON text", field="record")
            else:
                yield number, text if len(text) <= MAX_BYTES else InvalidInput(TOO_BIG)
    except (ArrowException, OSError) as error:
        raise InvalidInput(f"not a whole Parquet file: {error}") from None


def _rows_a_batch(table: Any, group: int) -> int:
    """So few that they fit in memory, even if each repeats one value as large as their column."""
    place = [column.path for column in table.schema].index("record")
    column = table.metadata.row_group(group).column(place)
    most = max(_UNPACKED, _RATIO * column.total_compressed_size)
    if column.total_uncompressed_size > most:
        size = column.total_uncompressed_size >> 20
        raise InvalidInput(f"its records would unpack to {size} MiB; {TOO_BIG}")
    return min(1000, int(most // max(1, column.total_uncompressed_size)))
