"""Making an ambiguous puzzle unique by giving more pieces."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from fastzip._native.rng import Random
from fastzip.games.tracks.counting import answers
from fastzip.games.tracks.puzzle import SIDE_NAMES, Piece, Track, Tracks, pieces_along
from fastzip.games.tracks.techniques import rate
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.solving.removal import removed_in_turn
from fastzip.solving.repairs import Clues

ADDABLE: Sequence[str] = ("pieces",)
_ORDERS = 8
# On a larger board, proving that a sparse puzzle is unique can take very long.
_LARGEST_SEARCHED = 15 * 15


class Rivals:
    """The other answers of a puzzle, found as they are needed and then remembered.

    A set of the `candidates`, which are pieces of the wanted answer, is an integer with a bit for
    each. A rival is the set of those that would rule it out.
    """

    def __init__(
        self, puzzle: Tracks, answer: Track, candidates: Sequence[Piece], budget: Budget
    ) -> None:
        self._puzzle, self._answer, self._budget = puzzle, answer, budget
        self._candidates = candidates
        self._known: list[int] = []

    def pieces(self, chosen: int) -> list[Piece]:
        return [piece for i, piece in enumerate(self._candidates) if chosen >> i & 1]

    def puzzle_with(self, chosen: int) -> Tracks:
        return self._puzzle.with_pieces([*self._puzzle.pieces, *self.pieces(chosen)])

    def are_ruled_out(self, chosen: int) -> bool:
        """Whether these pieces leave only the wanted answer."""
        self._budget.check()
        if not all(rival & chosen for rival in self._known):
            return False
        tracks = answers(self.puzzle_with(chosen), 2, self._budget)
        for track in tracks:
            if track != self._answer:
                shared = set(pieces_along(self._puzzle, track))
                self._known.append(
                    bits(i for i, piece in enumerate(self._candidates) if piece not in shared)
                )
        return len(tracks) == 1

    def smallest_cover(self) -> int:
        """A smallest set that rules out every rival. All the candidates together must do so."""
        size = 0
        while (chosen := self._extended(0, 0, size)) is None:
            size += 1
        return chosen

    def _extended(self, chosen: int, barred: int, more: int) -> int | None:
        """`chosen` and at most `more` others, none of them `barred`, that rule out every rival."""
        if self.are_ruled_out(chosen):
            return chosen
        left = sorted((r & ~barred for r in self._known if not r & chosen), key=int.bit_count)
        if _disjoint(left) > more:
            return None
        choices = left[0]
        while choices:
            piece = choices & -choices
            if (found := self._extended(chosen | piece, barred, more - 1)) is not None:
                return found
            choices, barred = choices ^ piece, barred | piece
        return None


def bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in indexes)


def _disjoint(rivals: list[int]) -> int:
    """A number of rivals that share no piece, and so need one each."""
    count = used = 0
    for rival in rivals:
        if not rival & used:
            count, used = count + 1, used | rival
    return count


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
