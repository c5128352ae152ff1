"""The Dask cluster that --scheduler names."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING

from fastzip.cli.outcome import tell
from fastzip.errors import GaveUp, InvalidInput

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client

# Time enough for a nanny to restart its worker.
_RESTART_SECONDS = 15.0


@contextmanager
def cluster(
    address: str | None, jobs: int | None, timeout: float
) -> Iterator[tuple[Executor | None, int | None]]:
    """The executor of a Dask scheduler, if one is named, and how many workers to keep busy."""
    if address is None:
        yield None, jobs
        return
    with _connected(address) as client:
        threads = sum(client.nthreads().values())
        watch = _Watch(client, _RESTART_SECONDS if threads else max(timeout, _RESTART_SECONDS))
        watch.start()
        try:
            yield client.get_executor(pure=False), jobs or max(1, min(threads, 1024))
        except GaveUp:
            if watch.gave_up:
                raise GaveUp(f"the cluster at {address} has no workers") from None
            raise
        finally:
            watch.done.set()


def _connected(address: str) -> Client:
    try:
        from distributed import Client
    except ImportError:
        message = "--scheduler needs Dask: install fastzip with the extra [dask]"
        raise InvalidInput(message) from None
    import logging

    # Dask logs a traceback for a lost connection, which gets its own line here.
    for name in ("distributed", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"cannot reach {address}: {error}", field="--scheduler") from None


class _Watch(threading.Thread):
    """A cluster without workers keeps its tasks for ever. This says so, then closes the client."""

    def __init__(self, client: Client, patience: float) -> None:
        super().__init__(daemon=True)
        self._client, self._patience = client, patience
        self.done = threading.Event()
        self.gave_up = False

    def run(self) -> None:
        deadline = None
        while not (self.done.wait(0.5) or self.gave_up):
            # A lost scheduler is reported by the tasks that it loses.
            with suppress(Exception):
                if self._client.nthreads():
                    deadline, self._patience = None, _RESTART_SECONDS
                elif deadline is None:
                    tell(f"The cluster has no workers; waiting {self._patience:g} s for one.")
                    deadline = monotonic() + self._patience
                elif monotonic() > deadline:
                    self.gave_up = True
                    self._client.close()
