"""The exceptions. Each says in one line what went wrong."""

from __future__ import annotations

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager


class PuzzleError(Exception):
    """The base of every error that fastzip raises on purpose.

    Examples:
        >>> issubclass(fastzip.GaveUp, fastzip.PuzzleError)
        True
    """


class InvalidInput(PuzzleError, ValueError):
    """Input that does not describe what it should.

    Args:
        message: What is wrong.
        file, line, field: Where, as far as that is known.

    Examples:
        >>> fastzip.generate("chess")
        Traceback (most recent call last):
        fastzip.errors.InvalidInput: ...
    """

    def __init__(
        self,
        message: str,
        *,
        file: str | None = None,
        line: int | None = None,
        field: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line
        self.field = field

    @property
    def reason(self) -> str:
        """The field and what is wrong with it, without the file and line."""
        return f"{self.field}: {self.message}" if self.field else self.message

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else None)))
        return f"{place}: {self.reason}" if place else self.reason


class NotUnique(PuzzleError):
    """The job needs a puzzle with exactly one answer.

    Examples:
        >>> fastzip.grade(fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)]))
        Traceback (most recent call last):
        fastzip.errors.NotUnique: ...
    """


class GaveUp(PuzzleError):
    """A search met its timeout, its cancel event or the memory cap. It proved nothing.

    Examples:
        >>> fastzip.generate("zip", timeout=0)
        Traceback (most recent call last):
        fastzip.errors.TimedOut: gave up after 0 s
    """


class TimedOut(GaveUp):
    """It was the timeout."""

    def making(self, puzzle: str) -> GaveUp:
        """The same, for a puzzle that was being generated."""
        advice = "allow a longer --timeout, or ask for a smaller size or another level"
        return GaveUp(f"{puzzle}: {self}; {advice}")


class GenerationFailed(PuzzleError):
    """No puzzle, or no further distinct puzzle, could be made as asked.

    Examples:
        >>> fastzip.generate("zip", size=2, level="expert")
        Traceback (most recent call last):
        fastzip.errors.GenerationFailed: ...
    """


class VerificationFailed(PuzzleError):
    """A puzzle failed its second check, so it was not published.

    Examples:
        >>> fastzip.publish.book(fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)]), "a.pdf")
        Traceback (most recent call last):
        fastzip.errors.VerificationFailed: ...
    """


@contextmanager
def within(file: str | None = None, part: str | None = None) -> Iterator[None]:
    """Say where an error is, unless it is in another file."""
    try:
        yield
    except InvalidInput as error:
        if error.file is None:
            error.file, error.field = file, ", ".join(filter(None, (part, error.field))) or None
        raise
    except GenerationFailed as error:
        if part is None:
            raise
        raise GenerationFailed(f"{part}: {error}") from None


def missing_extra(job: str, extra: str) -> InvalidInput:
    """The error for a job whose optional packages cannot be imported."""
    return InvalidInput(f"{job} needs more packages: install fastzip with the extra [{extra}]")


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print a very long integer.
        return repr(x) if x.bit_length() < 100 else "a huge number"


def brief(value: object) -> str:
    """A user's value, short enough to quote in a one-line message."""
    return _Brief().repr(value)
