"""How far a batch has come: whether it has run out, and where a stored one goes on."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fastzip.batch.excluded import Excluded
from fastzip.errors import InvalidInput
from fastzip.model.seeds import derived_seed
from fastzip.record import Origin, Record
from fastzip.request import Request

# A size has run out after this many repeats in a row, plus so many for each puzzle made.
_REPEATS, _REPEATS_EACH = 1000, 20


class OtherBatch(InvalidInput):
    """Stored records are not the start of the batch that is asked for."""


@dataclass(frozen=True)
class Progress:
    """How far a batch had come: its puzzles, the last one, and the seeds that are left to try."""

    puzzles: set[bytes]
    last: bytes
    indexes: Iterator[int]

    @classmethod
    def of(
        cls, stored: Iterable[Record], request: Request, seed: str, excluded: Excluded
    ) -> Progress:
        """Seeds that gave no record are tried again, to show that they still give none."""
        puzzles, last = set[bytes](), b""
        again, index = [0], -1
        for record in stored:
            last = request.game.fingerprint(record.puzzle)
            if last in puzzles or excluded.holds(record, last):
                raise OtherBatch("it holds a puzzle that is repeated or excluded")
            puzzles.add(last)
            # A public record has no origin, so only the earliest seed that it could have is known.
            own = index + 1
            if record.origin:
                own = _index_of(record.origin, request, seed, own, most_repeats(len(puzzles)))
            again += range(index + 1, own)
            index = own
        earlier = sorted({each for each in again if each < index})
        return cls(puzzles, last, itertools.chain(earlier, itertools.count(max(index, 0))))


def _index_of(origin: Origin, request: Request, seed: str, first: int, most_skipped: int) -> int:
    if origin.recipe == request.recipe and request.is_that_of(origin):
        for index in range(first, first + most_skipped):
            if derived_seed(seed, index) == origin.seed:
                return index
    raise OtherBatch("its puzzles come from another seed, level, options or recipe")


def most_repeats(made: int) -> int:
    return _REPEATS + _REPEATS_EACH * made
