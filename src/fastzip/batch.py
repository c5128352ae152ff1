"""Many distinct puzzles from one seed, the same on any number of workers."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from fastzip.budget import Budget, Cancel, budget_for
from fastzip.errors import GenerationFailed, InvalidInput, brief
from fastzip.games import fields, load_game
from fastzip.games.parts import Made, Rating
from fastzip.games.puzzle import Puzzle
from fastzip.games.seeds import derived_seed, seed_text
from fastzip.orders import Order, answer_fingerprint_of, fingerprint_of, order_for
from fastzip.record import Record, record_of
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


def batch_texts(
    order: Order,
    n: int,
    seed: str | None,
    workers: Workers,
    excluded: Excluded,
    text_of: Callable[[Record], str],
) -> Iterator[str]:
    """The same batch, each record made into text by the workers. `text_of` must pickle."""
    return _batch(order, n, seed, workers, excluded, partial(_text, order, text_of))


def _batch(
    order: Order, n: int, seed: object, workers: Workers, excluded: Excluded, finish: _Finish[R]
) -> Iterator[R]:
    job = _Job(order, seed_text(seed), bool(excluded.answers), finish)
    return _distinct(job, fields.whole("n", n, 0, 2**62), workers, excluded)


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


def _distinct(job: _Job[R], n: int, workers: Workers, excluded: Excluded) -> Iterator[R]:
    if n == 0:
        return
    seen = excluded.puzzles
    made = repeats = failures = 0
    with closing(workers.map(job, itertools.count(), lambda: n - made + repeats)) as results:
        for result in results:
            if isinstance(result, GenerationFailed):
                failures += 1
                if failures >= min(_FAILURES + made, _MOST_FAILURES):
                    raise result
                continue
            failures = 0
            puzzle, answer, finished = result
            if puzzle in seen or answer in excluded.answers:
                repeats += 1
                if repeats > _REPEATS + _REPEATS_EACH * made:
                    raise GenerationFailed(
                        f"these options ran out of distinct puzzles after {made} of {n}; "
                        "try a larger size"
                    )
                continue
            seen.add(puzzle)
            made, repeats = made + 1, 0
            yield finished
            if made == n:
                return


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
