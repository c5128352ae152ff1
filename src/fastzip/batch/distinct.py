"""Many distinct puzzles from one seed, the same on any number of workers."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from fastzip.batch.excluded import Excluded
from fastzip.batch.progress import OtherBatch, Progress, most_repeats
from fastzip.batch.workers import Workers
from fastzip.errors import GenerationFailed, TimedOut
from fastzip.games import game_named
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.making import Generated
from fastzip.model.puzzle import Puzzle
from fastzip.model.seeds import derived_seed, seed_text
from fastzip.model.techniques import Rating
from fastzip.record import Record
from fastzip.request import Request, request_for

if TYPE_CHECKING:
    from concurrent.futures import Executor

R = TypeVar("R")
_Finish = Callable[[str, Generated[Puzzle, Any]], R]

# A seed whose attempts all fail is skipped, unless this many in a row do (more, once some work).
_FAILURES, _MOST_FAILURES = 3, 50
_BY_PUZZLE = ', or let answers come again with --exclude-by puzzle (exclude_by="puzzle")'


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
    exclude_by: Literal["puzzle", "answer"] | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    **options: Any,
) -> Iterator[Record]:
    """Yield puzzles with distinct fingerprints, the same on any number of workers.

    Args:
        game, seed, level, recipe, **options: As for `generate`.
        n: How many. A smaller number gives a prefix of a larger one.
        jobs: Worker processes; by default one a core.
        executor: Any `concurrent.futures` executor, in place of those.
        exclude: Puzzles, records or fingerprints that must not come.
        exclude_by: With "puzzle", the answer of an excluded puzzle may come again.
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.

    Raises:
        GenerationFailed: The size has run out of distinct puzzles.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> len(set(fastzip.generate_many("tango", 3, seed=1, jobs=1)))
        3
    """
    request = request_for(game_named(game), level, recipe, options)
    workers = Workers(jobs, executor, timeout, cancel)
    excluded = Excluded.of(exclude, exclude_by, lambda: budget_for(timeout, cancel))
    kind = request.game.puzzle_type
    return (
        request.record_of(own_seed, kind._trusted(**held), answer, rating)
        for own_seed, held, answer, rating in _batch(request, n, seed, workers, excluded, _plain)
    )


def batch_texts(
    request: Request,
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
    return _batch(request, n, seed, workers, excluded, partial(_text, request, text_of), progress)


def _batch(
    request: Request,
    n: int,
    seed: object,
    workers: Workers,
    excluded: Excluded,
    finish: _Finish[R],
    progress: Progress | None = None,
) -> Iterator[R]:
    job = _Job(request, seed_text(seed), bool(excluded.answers), finish)
    return _distinct(job, fields.whole("n", n, 0, 2**62), workers, excluded, progress)


@dataclass(frozen=True)
class _Job(Generic[R]):
    request: Request
    seed: str
    with_answer: bool
    finish: _Finish[R]

    def __call__(
        self, index: int, budget: Budget
    ) -> tuple[bytes, bytes | None, R] | GenerationFailed:
        seed = derived_seed(self.seed, index)
        try:
            made = self.request.make(seed, budget)
        except GenerationFailed as failure:
            return failure
        game = self.request.game
        answer = game.answer_fingerprint(made.puzzle, made.answer) if self.with_answer else None
        return game.fingerprint(made.puzzle), answer, self.finish(seed, made)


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
                    if repeats > most_repeats(made) * patience():
                        raise GenerationFailed(
                            f"these options ran out of distinct puzzles after {made} of {n}; "
                            f"try a larger size{_BY_PUZZLE * bool(excluded.answers)}"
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
        raise error.making(f"puzzle {made + 1} of {n} ({job.request.description})") from None


def _plain(
    seed: str, made: Generated[Puzzle, Any]
) -> tuple[str, dict[str, Any], Any, Rating | None]:
    """Plain values cross between processes many times as fast as a record does."""
    return seed, made.puzzle.__getstate__(), made.answer, made.rating


def _text(
    request: Request, text_of: Callable[[Record], str], seed: str, made: Generated[Puzzle, Any]
) -> str:
    return text_of(request.record_of(seed, *made))
