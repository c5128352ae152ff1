"""Exit codes and error lines."""

from __future__ import annotations

import json
import re
import sys
from functools import lru_cache

from fastzip.errors import GaveUp, GenerationFailed, InvalidInput, PuzzleError

DONE, NO, BAD_INPUT, GAVE_UP = 0, 1, 2, 3
_WORST_FIRST = (BAD_INPUT, GAVE_UP, NO, DONE)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Outcome:
    """The exit code of a run over many records, in which one record's error stops no other."""

    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.code = DONE
        self.failures = 0

    def note(self, code: int) -> None:
        self.code = min(self.code, code, key=_WORST_FIRST.index)

    def fail(self, file: str, line: int | None, error: PuzzleError) -> None:
        self.note(exit_code_of(error))
        self.failures += 1
        reason = error.reason if isinstance(error, InvalidInput) else str(error)
        if self.as_json:
            print_json({"error": reason, "line": line, "file": file})
        else:
            complain(str(InvalidInput(reason, file=file, line=line)))


def exit_code_of(error: PuzzleError) -> int:
    if isinstance(error, InvalidInput):
        return BAD_INPUT
    return GAVE_UP if isinstance(error, GaveUp | GenerationFailed) else NO


def complain(message: str) -> None:
    tell(f"fastzip: {' '.join(message.splitlines())}")


def tell(message: str) -> None:
    """A line for the person at the terminal, kept out of the results."""
    sys.stdout.flush()
    print(printable(message), file=sys.stderr)


@lru_cache(maxsize=1)  # a file's name, for each of its records
def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a name cannot command the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def print_json(value: object) -> None:
    """Unlike a record, this may hold a count past 64 bits, or a file's undecodable name."""
    sys.stdout.write(json.dumps(value, separators=(",", ":")) + "\n")
