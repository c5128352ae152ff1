"""The records of a Parquet file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import IO, Any

from fastzip.errors import InvalidInput, missing_extra
from fastzip.reading.text import MAX_BYTES, TOO_BIG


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
        batches = table.iter_batches(1000, columns=["record"], use_threads=False)
        texts = (text for batch in batches for text in batch.column(0).to_pylist())
        for number, text in enumerate(texts, 1):
            if not isinstance(text, str):
                yield number, InvalidInput("expected JSON text", field="record")
            else:
                yield number, text if len(text) <= MAX_BYTES else InvalidInput(TOO_BIG)
    except (ArrowException, OSError) as error:
        raise InvalidInput(f"not a whole Parquet file: {error}") from None
