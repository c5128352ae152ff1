"""Records as text and .npz files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import BinaryIO

from fastzip.export.arrays import to_numpy
from fastzip.export.pictures import summary
from fastzip.record import Record


def text_blocks(texts: Iterable[tuple[Record, str]]) -> Iterator[str]:
    """Each record's text. One of several lines goes under a divider, by which it is read back."""
    for number, (record, text) in enumerate(texts, 1):
        if number == 1:
            divided = "\n" in text
        yield f"--- puzzle {number}: {summary(record)} ---\n{text}\n\n" if divided else f"{text}\n"


def write_npz(records: Iterable[Record], file: BinaryIO, public: bool) -> None:
    import numpy as np

    arrays = to_numpy(replace(r, answer=None) if public else r for r in records)
    np.savez_compressed(file, **arrays)  # type: ignore[arg-type, unused-ignore]
