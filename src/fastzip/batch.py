"""Many distinct puzzles from one seed, the same on any number of workers."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from fastzip.budget import Budget, Cancel, budget_for
from fastzip.errors import GenerationFailed, InvalidInput, TimedOut, brief
from fastzip.games import fields, load_game
from fastzip.games.parts import Made, Rating
from fastzip.games.puzzle import Puzzle
from fastzip.games.seeds import derived_seed, seed_text
from fastzip.orders import Order, answer_fingerprint_of, fingerprint_of, order_for
from fastzip.record import Origin, Record, record_of
from fastzip.workers import Workers

if TYPE_CHECKING:
    from concurrent.futures import Executor

R = TypeVar("R")
_Finish = Callable[[str, Made[Puzzle, Any]], R]

# A size has run out after this many repeats in a row, plus so many for each puzzle made.
_REPEATS, _REPEATS_EACH = 1000, 20
# A seed whose attempts all fail is skipped, unless this many in a row do (more, once some work).
_FAILURES, _MOST_FAILURES = 3, 50
# Answers of an ambiguous puzzle that are excluded with it.
_EXCLUDED_ANSWERS = 1000


def generate_many(
    game: str,
    n: int,
    *,
    seed: str | int | None = None,
    level: str | None = None,
    recipe: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    exclude: Iterable[Puzzle | Record | str] = (),
    exclude_by: Literal["puzzle", "answer"] = "puzzle",
    timeout: float | None = None,
    cancel: Cancel | None = None,
    **options: Any,
) -> Iterator[Record]:
    """Yield `n` puzzles with distinct fingerprints; a smaller `n` gives a prefix of a larger one.

    None matches a puzzle, record or fingerprint in `exclude`, nor, with `exclude_by="answer"`,
    shares an answer with one. `timeout` is for each puzzle.
    """
    order = order_for(game, level, recipe, options)
    workers = Workers(jobs, executor, timeout, cancel)
    excluded = Excluded.of(exclude, exclude_by, lambda: budget_for(timeout, cancel))
    kind = load_game(order.game).puzzle_type
    return (
        order.record(own_seed, kind._from_values(held), answer, rating)
        for own_seed, held, answer, rating in _batch(order, n, seed, workers, excluded, _plain)
    )


@dataclass(frozen=True)
class Excluded:
    """The fingerprints of the puzzles, and of the answers, that a batch must not hold."""

    puzzles: set[bytes]
    answers: set[bytes]

    @classmethod
    def of(cls, given: Any, by: str, new_budget: Callable[[], Budget]) -> Excluded:
        if by not in ("puzzle", "answer"):
            raise InvalidInput(f"expected puzzle or answer, not {brief(by)}", field="exclude_by")
        excluded = cls(set(), set())
        for item in (
            given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        ):
            if isinstance(item, str):
                excluded.puzzles.add(_fingerprint_in(item, by))
                continue
            record = record_of(item)
            excluded.puzzles.add(fingerprint_of(record.puzzle))
            if by == "answer":
                excluded.answers.update(_answer_fingerprints(record, new_budget()))
        return excluded

    def holds(self, record: Record, fingerprint: bytes) -> bool:
        has_answer = bool(self.answers) and record.answer is not None
        answer = answer_fingerprint_of(record.puzzle, record.answer) if has_answer else None
        return fingerprint in self.puzzles or answer in self.answers


def batch_texts(
    order: Order,
    n: int,
    seed: str | None,
    workers: Workers,
    excluded: Excluded,
    text_of: Callable[[Record], str],
    progress: Progress | None = None,
) -> Iterator[str]:
    """The same batch, each record made into text by the workers. `text_of` must pickle.

    With `progress`, it yields the last puzzle that was stored, and then the rest.
    """
    return _batch(order, n, seed, workers, excluded, partial(_text, order, text_of), progress)


class OtherBatch(InvalidInput):
    """Stored records are not the start of the batch that is asked for."""


@dataclass(frozen=True)
class Progress:
    """How far a batch had come: its puzzles, the last one, and the seeds that are left to try."""

    puzzles: set[bytes]
    last: bytes
    indexes: Iterator[int]

    @classmethod
    def of(cls, stored: Iterable[Record], order: Order, seed: str, excluded: Excluded) -> Progress:
        """Seeds that gave no record are tried again, to show that they still give none."""
        puzzles, last = set[bytes](), b""
        again, index = [0], -1
        for record in stored:
            last = fingerprint_of(record.puzzle)
            if last in puzzles or excluded.holds(record, last):
                raise OtherBatch("it holds a puzzle that is repeated or excluded")
            puzzles.add(last)
            # A public record has no origin, so only the earliest seed that it could have is known.
            own = index + 1
            if record.origin:
                own = _index_of(record.origin, order, seed, own, _most_repeats(len(puzzles)))
            again += range(index + 1, own)
            index = own
        earlier = sorted({each for each in again if each < index})
        return cls(puzzles, last, itertools.chain(earlier, itertools.count(max(index, 0))))


def _index_of(origin: Origin, order: Order, seed: str, first: int, most_skipped: int) -> int:
    if order.matches(origin):
        for index in range(first, first + most_skipped):
            if derived_seed(seed, index) == origin.seed:
                return index
    raise OtherBatch("its puzzles come from another seed, level or options")


def _most_repeats(made: int) -> int:
    return _REPEATS + _REPEATS_EACH * made


def _batch(
    order: Order,
    n: int,
    seed: object,
    workers: Workers,
    excluded: Excluded,
    finish: _Finish[R],
    progress: Progress | None = None,
) -> Iterator[R]:
    job = _Job(order, seed_text(seed), bool(excluded.answers), finish)
    return _distinct(job, fields.whole("n", n, 0, 2**62), workers, excluded, progress)


@dataclass(frozen=True)
class _Job(Generic[R]):
    order: Order
    seed: str
    with_answer: bool
    finish: _Finish[R]

    def __call__(
        self, index: int, budget: Budget
    ) -> tuple[bytes, bytes | None, R] | GenerationFailed:
        seed = derived_seed(self.seed, index)
        try:
            made = self.order.make(seed, budget)
        except GenerationFailed as failure:
            return failure
        answer = answer_fingerprint_of(made.puzzle, made.answer) if self.with_answer else None
        return fingerprint_of(made.puzzle), answer, self.finish(seed, made)


def _distinct(
    job: _Job[R], n: int, workers: Workers, excluded: Excluded, progress: Progress | None
) -> Iterator[R]:
    if n == 0:
        return
    stored = progress.puzzles - {progress.last} if progress else set()
    awaited = progress.last if progress else b""
    indexes = progress.indexes if progress else itertools.count()
    seen = excluded.puzzles | stored
    made, repeats, failures = len(stored), 0, 0

    def patience() -> int:
        # The seeds on the way to the last stored puzzle were not all in a row.
        return 1 + len(stored) if awaited else 1

    try:
        with closing(workers.map(job, indexes, lambda: n - made + repeats)) as results:
            for result in results:
                if isinstance(result, GenerationFailed):
                    failures += 1
                    if failures >= min(_FAILURES + made, _MOST_FAILURES) * patience():
                        raise result
                    continue
                failures = 0
                puzzle, answer, finished = result
                if puzzle in seen or answer in excluded.answers:
                    repeats += 1
                    if repeats > _most_repeats(made) * patience():
                        raise GenerationFailed(
                            f"these options ran out of distinct puzzles after {made} of {n}; "
                            "try a larger size"
                        )
                    continue
                if awaited and puzzle != awaited:
                    raise OtherBatch("these arguments give other puzzles")
                seen.add(puzzle)
                made, repeats, awaited = made + 1, 0, b""
                yield finished
                if made == n:
                    return
    except TimedOut as error:
        raise error.making(f"puzzle {made + 1} of {n} ({job.order.description})") from None


def _plain(seed: str, made: Made[Puzzle, Any]) -> tuple[str, tuple[Any, ...], Any, Rating | None]:
    """Tuples cross between processes many times as fast as a record does."""
    return seed, tuple(made.puzzle.__getstate__().values()), made.answer, made.rating


def _text(
    order: Order, text_of: Callable[[Record], str], seed: str, made: Made[Puzzle, Any]
) -> str:
    return text_of(order.record(seed, *made))


def _fingerprint_in(text: str, by: str) -> bytes:
    if by == "answer":
        raise InvalidInput("excluding by answer needs puzzles, not fingerprints", field="exclude")
    if len(text) != 32 or text.strip("0123456789abcdef"):
        message = f"{brief(text)} is not a fingerprint; for a file, pass read(path)"
        raise InvalidInput(message, field="exclude")
    return bytes.fromhex(text)


def _answer_fingerprints(record: Record, budget: Budget) -> Iterator[bytes]:
    puzzle = record.puzzle
    answers = [record.answer]
    if record.answer is None:
        answers = load_game(puzzle.game).answers(puzzle, _EXCLUDED_ANSWERS, budget)
    return (answer_fingerprint_of(puzzle, answer) for answer in answers)
