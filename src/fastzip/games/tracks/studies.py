"""Do the totals and the ends fix the answer, and if not, how many given pieces does it take?"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import fmean

from fastzip.errors import NotUnique
from fastzip.games.tracks.counting import answers
from fastzip.games.tracks.generate import Options, generate
from fastzip.games.tracks.puzzle import Piece, Tracks, pieces_along
from fastzip.games.tracks.repair import Rivals, bits
from fastzip.model.budget import Budget
from fastzip.model.making import Study, StudyRequest, Table
from fastzip.model.marks import square_mark
from fastzip.model.seeds import derived_seed, purpose, random_for

_SIDES = (4, 5, 6, 7, 8, 9, 10)
_BOARDS = 200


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
