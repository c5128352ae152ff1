"""How long a search may go on."""

from __future__ import annotations

from numbers import Real
from time import monotonic
from typing import Protocol

from fastzip.errors import GaveUp, InvalidInput, TimedOut, brief

_FOREVER = 1e9


class Cancel(Protocol):
    """What fastzip needs of a `threading.Event`."""

    def is_set(self) -> bool: ...


class Budget:
    """A deadline and a cancel event. It can stop a search, but never steers one."""

    __slots__ = ("_deadline", "_timeout", "cancel")

    def __init__(self, timeout: float | None = None, cancel: Cancel | None = None) -> None:
        if timeout is not None and not (isinstance(timeout, (float, Real)) and timeout >= 0):
            raise InvalidInput(f"expected seconds, not {brief(timeout)}", field="timeout")
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise InvalidInput(f"expected a threading.Event, not {brief(cancel)}", field="cancel")
        self._timeout = _FOREVER if timeout is None or timeout > _FOREVER else float(timeout)
        self._deadline = monotonic() + self._timeout
        self.cancel = cancel

    def check(self) -> None:
        """Raise GaveUp if the search must stop."""
        if self.cancel is not None and self.cancel.is_set():
            raise GaveUp("cancelled")
        if monotonic() >= self._deadline:
            raise TimedOut(f"gave up after {self._timeout:g} s")


UNLIMITED = Budget()


def budget_for(timeout: float | None, cancel: Cancel | None) -> Budget:
    """The budget for one call of a public verb."""
    if timeout is None and cancel is None:
        return UNLIMITED
    budget = Budget(timeout, cancel)
    budget.check()
    return budget
