"""A puzzle's answers or why it has none, and its one form however it is turned."""

from __future__ import annotations

from collections import Counter
from functools import cache

from fastzip.errors import GaveUp
from fastzip.games.takuzu.kernel import count as kernel
from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.puzzle import Rows, Takuzu, filled_squares
from fastzip.model.budget import Budget
from fastzip.model.figures import least_layout
from fastzip.solving.attempts import violations

_NO_LIMIT = 2**64 - 1
_MOST_ROWS_LISTED = 2**23  # over all the answers of one call: under 1 GB


def count(puzzle: Takuzu, limit: int | None, budget: Budget) -> int:
    return 0 if _is_crowded(puzzle) else kernel.count(puzzle, limit or _NO_LIMIT, budget)


def count_rows(cells: bytes, rows: int, cols: int, limit: int, budget: Budget) -> bytes:
    is_crowded = too_few_lines(rows, cols) is not None
    return kernel.count_rows(cells, rows, cols, is_crowded, limit, budget)


def answers(puzzle: Takuzu, limit: int, budget: Budget) -> list[Rows]:
    if _is_crowded(puzzle):
        return []
    most = _MOST_ROWS_LISTED // puzzle.rows
    answers = kernel.answers(puzzle, min(limit, most + 1), budget)
    if len(answers) > most:
        raise GaveUp("there are too many answers to hold in memory")
    return answers


def _is_crowded(puzzle: Takuzu) -> bool:
    """A search would take for ever to find that there are too few different lines to go round."""
    return puzzle.distinct_lines and too_few_lines(puzzle.rows, puzzle.cols) is not None


def why_impossible(puzzle: Takuzu, budget: Budget) -> str | None:
    for violation in violations(puzzle, {}):
        if violation.rule != "unfinished":
            return violation.message[0].lower() + violation.message[1:-1]
    return too_few_lines(puzzle.rows, puzzle.cols) if puzzle.distinct_lines else None


def too_few_lines(rows: int, cols: int) -> str | None:
    """Why a board of this size cannot have distinct lines, if it cannot."""
    length, needed = sorted((rows, cols))
    if (ways := _ways_to_fill(length)) >= needed:
        return None
    kind = "rows" if rows > cols else "columns"
    return f"{needed} {kind} must all differ, but there are only {ways} ways to fill one"


@cache
def _ways_to_fill(length: int) -> int:
    endings = Counter({("", 0): 1})  # by the last two symbols and the number of 1s
    for _ in range(length):
        longer: Counter[tuple[str, int]] = Counter()
        for (last, ones), ways in endings.items():
            for symbol in "01":
                if last != 2 * symbol:
                    longer[last[-1:] + symbol, ones + int(symbol)] += ways
        endings = longer
    return sum(ways for (_, ones), ways in endings.items() if 2 * ones == length)


def canonical(puzzle: Takuzu) -> bytes:
    givens, same, differ = deduce.canonical(puzzle)
    signs = f"{same} {differ}" if same or differ else ""
    return f"{'/'.join(givens)} {puzzle.distinct_lines:d} {signs}".encode()


def canonical_answer(puzzle: Takuzu, answer: Rows) -> bytes:
    clues = {"givens": answer, "same": (), "differ": (), "distinct_lines": False}
    return canonical(Takuzu._trusted(rows=puzzle.rows, cols=puzzle.cols, **clues))


def canonical_layout(puzzle: Takuzu) -> bytes:
    """Where the givens and signs stand, whatever they say."""
    givens = filled_squares(puzzle.givens)
    return least_layout(puzzle.rows, puzzle.cols, [givens], puzzle.same + puzzle.differ)


spare_clues = None
