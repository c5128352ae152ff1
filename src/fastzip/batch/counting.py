"""Counting many puzzles on threads. Arrays go straight to the kernels."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from fastzip.batch.workers import Workers
from fastzip.errors import GaveUp, InvalidInput
from fastzip.games import game_named, load_game
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel
from fastzip.model.game import AnyGame
from fastzip.reading.arrays import Part, Table, in_row
from fastzip.record import Records, one_or_many, puzzle_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from fastzip.reading.arrays import Arrays

T = TypeVar("T")
R = TypeVar("R")

_MOST = 2**62
_PARTS_A_JOB = 16
# Threads lose more than they gain on a job this short, or on items as quick as this.
_SECONDS_ALONE, _SECONDS_AN_ITEM = 0.005, 0.0001


def count_many(
    puzzles_or_arrays: Records | Arrays,
    *,
    game: str | None = None,
    limit: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> NDArray[Any]:
    """The number of answers of each puzzle, in order, as an array of int64.

    Args:
        puzzles_or_arrays: Any puzzles or records, or arrays as `from_numpy` takes them.
        game: The one that they must be of; by default any.
        limit: Stop each at so many. Two is enough to tell whether it is unique.
        jobs: How many threads; by default one a core.
        timeout, cancel: Seconds for them all, and an event, either of which stops the search.

    Raises:
        InvalidInput: An array or a row is wrong. The message names it.
        GaveUp: It was stopped, or a count is over 2**62 and there is no limit.

    Examples:
        >>> numbers = [[[1, 0, 0], [0, 0, 0], [0, 0, 2]], [[1, 2, 0], [0, 0, 0], [0, 0, 0]]]
        >>> fastzip.count_many({"numbers": numbers}, game="zip").tolist()
        [2, 0]
    """
    import numpy as np

    limit = None if limit is None else fields.whole("limit", limit, 1, _MOST)
    jobs = Workers(jobs).local_jobs
    threads = partial(_on_threads, jobs=jobs, budget=Budget(timeout, cancel))
    if not isinstance(puzzles_or_arrays, Mapping):
        count = partial(_count_one, None if game is None else game_named(game), limit)
        return np.array(threads(count, enumerate(one_or_many(puzzles_or_arrays))), np.int64)
    table = Table(puzzles_or_arrays, game, puzzles_only=True)
    counts = np.empty(table.length, np.int64)
    parts = table.parts(_PARTS_A_JOB * jobs if jobs > 1 else 1)
    for rows, found in threads(partial(_count_part, table, limit), parts):
        counts[rows] = found
    return counts


def _count_one(
    game: AnyGame | None, limit: int | None, item: tuple[int, object], budget: Budget
) -> int:
    row, record = item
    budget.check()
    try:
        puzzle = puzzle_of(record)
        if game and puzzle.game != game.name:
            raise InvalidInput(f"expected {game.name}, not {puzzle.game}")
    except InvalidInput as error:
        raise in_row(row, error) from None
    if (found := load_game(puzzle.game).counter.count(puzzle, limit, budget)) > _MOST:
        raise GaveUp(f"row {row} has more answers than an array holds; give a limit, or use count")
    return found


def _count_part(
    table: Table, limit: int | None, part: Part, budget: Budget
) -> tuple[NDArray[Any], NDArray[Any]]:
    import numpy as np

    budget.check()
    flat = [array.reshape(len(array), -1) for array in part.arrays.values()]
    cells = np.concatenate(flat, axis=1, dtype=np.int16, casting="unsafe").tobytes()
    count_rows = table.game.counter.count_rows
    assert count_rows
    found = np.frombuffer(count_rows(cells, *part.size, limit or _MOST, budget), np.int64).copy()
    for place in np.flatnonzero(found < 0).tolist():
        found[place] = _count_one(
            None, limit, (part.rows[place], table.record(part, place)), budget
        )
    return part.rows, found


def _on_threads(
    job: Callable[[T, Budget], R], items: Iterator[T], jobs: int, budget: Budget
) -> list[R]:
    results, start = [], monotonic()
    for item in items:
        results.append(job(item, budget))
        if jobs > 1 and monotonic() - start > _SECONDS_ALONE + _SECONDS_AN_ITEM * len(results):
            break
    else:
        return results
    from concurrent.futures import ThreadPoolExecutor
    from threading import Event

    # Only this thread hears Ctrl-C and the caller's event, so it stops the others by its own.
    stop = Event()
    workers_cancel, budget.cancel = budget.cancel, stop
    with ThreadPoolExecutor(jobs) as pool:
        try:
            workers = Workers(jobs, pool, cancel=workers_cancel)
            return [*results, *workers.map(lambda item, _: job(item, budget), items)]
        finally:
            stop.set()
