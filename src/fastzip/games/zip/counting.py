"""A puzzle's answers, and its one form however it is turned, mirrored or reversed."""

from __future__ import annotations

from fastzip import _core
from fastzip.errors import GaveUp
from fastzip.games.zip.kernel import sweep
from fastzip.games.zip.kernel.canonical import least_form
from fastzip.games.zip.kernel.generate import spare_clues as spare_clues
from fastzip.games.zip.obstacles import why_impossible as why_impossible
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.budget import Budget
from fastzip.model.figures import least_layout
from fastzip.model.symmetry import Symmetry

MEMORY_CAP = 1 << 30  # bytes, for the sweep's tables

_FEW = 1 << 8
# Each round lets the search list so many answers, then the sweep take so many bytes.
_ROUNDS = ((_FEW, 1 << 19), (1 << 12, 1 << 24), (1 << 15, MEMORY_CAP))
# Without a limit, a board too wide for the sweep is still counted with fewer answers than this.
_MOST_LISTED = 1 << 18


def count(puzzle: Zip, limit: int | None, budget: Budget) -> int:
    """The exact number of answers, or `limit` if there are that many."""
    if limit is not None and limit <= _FEW:
        return _core.count(puzzle, limit, budget)
    return _count_many(puzzle, limit, budget)


def count_rows(cells: bytes, rows: int, cols: int, limit: int, budget: Budget) -> bytes:
    return _core.count_rows(cells, rows, cols, limit, _FEW, budget)


def answers(puzzle: Zip, limit: int, budget: Budget) -> list[Trail]:
    """Distinct answers: all of them, or `limit` if there are that many."""
    return _core.answers(puzzle, limit, budget)


def swept(puzzle: Zip, memory: int, budget: Budget) -> int | None:
    """The exact count by the sweep alone; None if it needs more than `memory` bytes."""
    return sweep.count(_upright(puzzle), memory, budget)


def _count_many(puzzle: Zip, limit: int | None, budget: Budget) -> int:
    """Search suits few answers and the sweep few numbers, so they take turns at growing cost."""
    for most, memory in _ROUNDS:
        if limit is not None and limit <= most:
            break
        if (found := _core.count(puzzle, most, budget)) < most:
            return found
        if (total := swept(puzzle, memory, budget)) is not None:
            return total if limit is None else min(total, limit)
    found = _core.count(puzzle, limit or _MOST_LISTED, budget)
    if limit is None and found == _MOST_LISTED:
        raise GaveUp(
            f"there are at least {found} answers, and counting them all "
            f"would need more than {MEMORY_CAP >> 20} MiB; give a limit"
        )
    return found


def _upright(puzzle: Zip) -> Zip:
    """The puzzle with its short side across, which is the length of the sweep's frontier."""
    if puzzle.cols <= puzzle.rows:
        return puzzle
    flip = Symmetry(puzzle.rows, puzzle.cols, transpose=True)
    squares = {
        field: tuple(map(flip.square, getattr(puzzle, field)))
        for field in ("numbers", "straights", "turns", "holes")
    }
    return Zip(rows=puzzle.cols, cols=puzzle.rows, walls=[*map(flip.link, puzzle.walls)], **squares)


def canonical(puzzle: Zip) -> bytes:
    return _least(puzzle)[0]


def canonical_answer(puzzle: Zip, answer: Trail) -> bytes:
    return least_form(puzzle.rows, puzzle.cols, (answer, (), (), (), ()))[0]


def canonical_layout(puzzle: Zip) -> bytes:
    """Where the clues stand, whatever the numbers' order."""
    clues = (puzzle.numbers, puzzle.straights, puzzle.turns, puzzle.holes)
    return least_layout(puzzle.rows, puzzle.cols, clues, puzzle.walls)


def orientation(puzzle: Zip) -> int:
    """The symmetry that gives the canonical form, as _native/symmetries.pxd numbers it."""
    return _least(puzzle)[1]


def _least(puzzle: Zip) -> tuple[bytes, int]:
    lists = (puzzle.numbers, puzzle.walls, puzzle.straights, puzzle.turns, puzzle.holes)
    return least_form(puzzle.rows, puzzle.cols, lists)
