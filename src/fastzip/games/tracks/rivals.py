"""Which given pieces single out one answer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from fastzip.games.tracks.counting import answers
from fastzip.games.tracks.puzzle import Piece, Track, Tracks, pieces_along
from fastzip.model.budget import Budget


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
