"""Making an ambiguous puzzle unique by giving more pieces."""

from __future__ import annotations

from collections.abc import Callable

from fastzip._native.rng import Random
from fastzip.games.tracks.puzzle import SIDE_NAMES, Track, Tracks, pieces_along
from fastzip.games.tracks.rivals import Rivals, bits
from fastzip.games.tracks.techniques import rate
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.solving.removal import removed_in_turn

_ORDERS = 8
# On a larger board, proving that a sparse puzzle is unique can take very long.
_LARGEST_SEARCHED = 15 * 15


def repair(puzzle: Tracks, keep: Track, random: Random, budget: Budget) -> tuple[Tracks, list[str]]:
    """Add one piece if one is enough, or else the fewest that a few orders of removal leave."""
    candidates = [piece for piece in pieces_along(puzzle, keep) if piece not in puzzle.pieces]
    rivals = Rivals(puzzle, keep, candidates, budget)

    def is_fair(chosen: int) -> bool:
        budget.check()
        return rate(rivals.puzzle_with(chosen), budget) is not None

    order = list(range(len(candidates)))
    random.shuffle(order)
    if puzzle.rows * puzzle.cols <= _LARGEST_SEARCHED:
        chosen = _few(order, rivals.are_ruled_out, random)
    else:
        chosen = _few(order, is_fair, random)
    changes = [
        f"Added a piece on {square_mark(at)} that joins its "
        f"{SIDE_NAMES[sides[0]]} and {SIDE_NAMES[sides[1]]} sides."
        for at, sides in sorted(rivals.pieces(chosen))
    ]
    return rivals.puzzle_with(chosen), changes


def _few(order: list[int], suffice: Callable[[int], bool], random: Random) -> int:
    if single := next((1 << i for i in order if suffice(1 << i)), 0):
        return single
    best = everything = bits(order)
    for _ in range(_ORDERS):
        removed = removed_in_turn(order, lambda spared: suffice(everything ^ bits(spared)))
        best = min(best, everything ^ bits(removed), key=int.bit_count)
        if best.bit_count() == 2:
            break
        random.shuffle(order)
    return best
