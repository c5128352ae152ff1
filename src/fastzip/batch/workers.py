"""One job over many items, on any number of workers, with the results in order."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from fastzip.errors import GaveUp, InvalidInput, brief
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel, budget_for

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
R = TypeVar("R")

# Long enough to hide the cost of sending a chunk, which is about 5 ms on Dask.
_CHUNK_SECONDS = 0.1
# A job this short is done before a pool would have started.
_SECONDS_ALONE = 0.05
_MAX_JOBS = 1024
# In a worker of our own pool: set once the results are no longer wanted.
_abandoned: _SharedFlag | None = None


class _Chunk(NamedTuple, Generic[R]):
    results: list[R]
    error: Exception | None
    seconds: float


class _SharedFlag:
    """An event with no lock, which a killed worker could otherwise take with it."""

    def __init__(self) -> None:
        from multiprocessing import RawValue

        self.flag: Any = RawValue("b", 0)

    def is_set(self) -> bool:
        return bool(self.flag.value)


class Workers:
    """Where work runs: on an executor, or else on `jobs` processes (None: one a core).

    With an executor, `jobs` is how many workers to keep busy. `timeout` is for each item.
    """

    def __init__(
        self,
        jobs: int | None = None,
        executor: Executor | None = None,
        timeout: float | None = None,
        cancel: Cancel | None = None,
    ) -> None:
        if executor is not None and not hasattr(executor, "submit"):
            raise InvalidInput(f"expected an executor, not {brief(executor)}", field="executor")
        self._jobs = _cores() if jobs is None else fields.whole("jobs", jobs, 1, _MAX_JOBS)
        self._executor = executor
        Budget(timeout)  # refuses a bad timeout now, not in a worker
        self.timeout = timeout
        self._cancel = cancel
        self._cancel_budget = budget_for(None, cancel)

    @property
    def local_jobs(self) -> int:
        """How many processes to keep busy with work that cannot leave this machine."""
        return min(self._jobs, _cores())

    def check_cancel(self) -> None:
        """Raise GaveUp if the work has been cancelled."""
        self._cancel_budget.check()

    def map(
        self,
        job: Callable[[T, Budget], R],
        items: Iterable[T],
        wanted: Callable[[], int] = lambda: sys.maxsize,
    ) -> Generator[R, None, None]:
        """Yield job(item, budget) in order; an error comes in its item's turn.

        `wanted()` estimates how many more results will be taken, so little is made in vain.
        """
        items = iter(items)
        if self._executor is not None:
            yield from self._spread(self._executor, job, items, wanted)
            return
        start = monotonic()
        for item in items:
            yield job(item, budget_for(self.timeout, self._cancel))
            if self._jobs > 1 and monotonic() - start > _SECONDS_ALONE and wanted() > 1:
                break
        else:
            return
        ahead = list(islice(items, min(self._jobs, wanted())))
        if len(ahead) > 1:
            with _own_pool(len(ahead)) as pool:
                yield from self._spread(pool, job, chain(ahead, items), wanted)
        elif ahead:
            yield job(ahead[0], budget_for(self.timeout, self._cancel))

    def _spread(
        self,
        executor: Executor,
        job: Callable[[T, Budget], R],
        items: Iterator[T],
        wanted: Callable[[], int],
    ) -> Iterator[R]:
        sent: deque[tuple[Future[_Chunk[R]], int]] = deque()
        size, on_order = 1, 0
        try:
            while True:
                while len(sent) < 3 * self._jobs and (not sent or on_order < wanted()):
                    share = max(1, (wanted() - on_order) // self._jobs)
                    if not (chunk := list(islice(items, min(size, share)))):
                        break
                    with _losses():
                        future = executor.submit(_run_chunk, job, chunk, self.timeout)
                    sent.append((future, len(chunk)))
                    on_order += len(chunk)
                if not sent:
                    return
                future, done = sent[0]
                results, error, seconds = self._result_of(future)
                sent.popleft()
                on_order -= done
                yield from results
                if error:
                    raise error
                size = max(1, min(4 * size, int(done * _CHUNK_SECONDS / (seconds + 1e-6))))
        finally:
            for future, _ in sent:
                future.cancel()

    def _result_of(self, future: Future[_Chunk[R]]) -> _Chunk[R]:
        from concurrent.futures import wait

        self.check_cancel()
        while not future.done():
            wait([future], timeout=0.05)
            self.check_cancel()
        with _losses():
            return future.result()


@contextmanager
def _losses() -> Iterator[None]:
    """Each kind of executor has its own exceptions for a lost worker or scheduler."""
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except BrokenExecutor as error:
        raise GaveUp(
            "a worker died (out of memory, killed, or started from a script without "
            "`if __name__ == '__main__':`)"
        ) from error
    except Exception as error:
        raise GaveUp(f"a worker or the scheduler was lost ({type(error).__name__})") from error


def _run_chunk(job: Callable[[T, Budget], R], items: list[T], timeout: float | None) -> _Chunk[R]:
    start = monotonic()
    results: list[R] = []
    untimed = Budget(None, _abandoned)
    try:
        for item in items:
            results.append(job(item, untimed if timeout is None else Budget(timeout, _abandoned)))
    except Exception as error:  # so that whatever a future raises is the executor's own
        return _Chunk(results, error, 0.0)
    return _Chunk(results, None, monotonic() - start)


@contextmanager
def _own_pool(jobs: int) -> Iterator[Executor]:
    from concurrent.futures import ProcessPoolExecutor

    abandoned = _SharedFlag()
    # Windows can wait on no more processes than this.
    jobs = min(jobs, 61) if os.name == "nt" else jobs
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(abandoned,))
    try:
        yield pool
    finally:
        abandoned.flag.value = 1
        pool.shutdown(cancel_futures=True)


def _start_worker(abandoned: _SharedFlag) -> None:
    import signal
    import threading

    global _abandoned
    _abandoned = abandoned
    # Ctrl-C reaches every process of a terminal; only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _cores() -> int:
    if sys.platform == "emscripten":
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
