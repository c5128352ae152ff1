"""Do the totals and the ends fix the answer, and if not, how many given pieces does it take?"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import fmean

from fastzip.errors import NotUnique
from fastzip.games.tracks.counting import answers
from fastzip.games.tracks.generate import Options, generate
from fastzip.games.tracks.puzzle import Piece, Track, Tracks, pieces_along
from fastzip.model.budget import Budget
from fastzip.model.making import Study, StudyRequest, Table
from fastzip.model.marks import square_mark
from fastzip.model.seeds import derived_seed, purpose, random_for

_SIDES = (4, 5, 6, 7, 8, 9, 10)
_BOARDS = 200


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


def _run(request: StudyRequest) -> Sequence[Table]:
    return [_of_puzzles(request) if request.puzzles else _by_size(request)]


def _of_puzzles(request: StudyRequest) -> Table:
    columns = (
        "puzzle",
        "size",
        "givens",
        "unique without givens",
        "redundant",
        "fewest",
        "a smallest set",
    )
    rows = [
        (number, *_findings(number, puzzle, request.new_budget()))
        for number, puzzle in enumerate(request.puzzles, 1)
    ]
    return Table("Which givens are needed", columns, rows)


def _findings(number: int, puzzle: Tracks, budget: Budget) -> tuple[str | int, ...]:
    tracks = answers(puzzle, 2, budget)
    if len(tracks) != 1:
        raise NotUnique(f"puzzle {number} has {'more than one' if tracks else 'no'} answer")
    rivals = Rivals(puzzle.with_pieces(()), tracks[0], puzzle.pieces, budget)
    everything = bits(range(len(puzzle.pieces)))
    redundant = [
        p for i, p in enumerate(puzzle.pieces) if rivals.are_ruled_out(everything ^ 1 << i)
    ]
    smallest = rivals.pieces(rivals.smallest_cover())
    return (
        f"{puzzle.rows}x{puzzle.cols}",
        len(puzzle.pieces),
        "no" if smallest else "yes",
        _named(redundant),
        len(smallest),
        _named(smallest),
    )


def _named(pieces: Iterable[Piece]) -> str:
    return " ".join(square_mark(piece.at) for piece in pieces) or "none"


def _by_size(request: StudyRequest) -> Table:
    columns = (
        "size",
        "boards",
        "unique without givens (%)",
        "mean givens, random removal",
        "mean givens, best choice",
        "most givens, best choice",
    )
    rows = [_of_size(side, request) for side in _SIDES]
    return Table("How many givens it takes", columns, rows, columns[3:5])


def _of_size(side: int, request: StudyRequest) -> tuple[str | int | float, ...]:
    kept, fewest = [], []
    for index in range(request.n or _BOARDS):
        budget = request.new_budget()
        random = random_for(purpose("givens", side), derived_seed(request.seed, index))
        puzzle, track, _ = generate(Options((side, side)), None, random, budget)
        rivals = Rivals(puzzle.with_pieces(()), track, pieces_along(puzzle, track), budget)
        kept.append(len(puzzle.pieces))
        fewest.append(rivals.smallest_cover().bit_count())
    share = round(100 * fewest.count(0) / len(fewest), 1)
    means = round(fmean(kept), 2), round(fmean(fewest), 2)
    return f"{side}x{side}", len(kept), share, *means, max(fewest)


STUDIES = (
    Study(
        "givens",
        "Train Tracks: which given pieces are needed, in your puzzles or by size.",
        _run,
        takes_puzzles=True,
    ),
)
