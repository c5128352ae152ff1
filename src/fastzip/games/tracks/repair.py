"""Making an ambiguous puzzle unique by giving more pieces."""

from __future__ import annotations

from collections.abc import Callable

from fastzip._native.rng import Random
from fastzip.games.tracks.puzzle import SIDE_NAMES, Piece, Track, Tracks, pieces_along
from fastzip.games.tracks.rivals import Rivals, bits
from fastzip.games.tracks.techniques import rate
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.solving.removal import removed_in_turn
from fastzip.solving.repairs import Clues

ADDABLE = ("pieces",)
_ORDERS = 8
# On a larger board, proving that a sparse puzzle is unique can take very long.
_LARGEST_SEARCHED = 15 * 15


def _with_few(puzzle: Tracks, keep: Track, random: Random, budget: Budget) -> Tracks:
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
    return rivals.puzzle_with(chosen)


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


def _name(puzzle: Tracks, piece: Piece) -> str:
    one, other = (SIDE_NAMES[side] for side in piece.sides)
    return f"a piece on {square_mark(piece.at)} that joins its {one} and {other} sides"


repair = Clues[Tracks, Track, Piece](
    own=lambda puzzle: puzzle.pieces,
    true_of=lambda puzzle, keep, kind: pieces_along(puzzle, keep),
    with_only=lambda puzzle, keep, pieces: puzzle.with_pieces(pieces),
    few=_with_few,
    name=_name,
).repair
