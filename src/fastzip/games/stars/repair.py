"""Making an ambiguous board unique by moving border squares.

Moving a square to another region kills every answer with a star on it, and leaves the wanted one
alone. It may also let new answers in, so each move is judged by counting again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.errors import GenerationFailed
from fastzip.games.marks import Square, board_squares, square_mark
from fastzip.games.stars import _kernel
from fastzip.games.stars.puzzle import Answer, Regions, Stars, beside, numbered, pieces

Labels = dict[Square, int]

_FEW_ANSWERS = 2000
_MOVES_WEIGHED = 24
_ROUNDS_WITHOUT_GAIN = 12
_ATTEMPTS = 20


def repair(puzzle: Stars, keep: Answer, random: Random, budget: Budget) -> tuple[Stars, list[str]]:
    board = board_squares(puzzle.rows, puzzle.cols)
    original = {(row, col): puzzle.regions[row][col] for row, col in board}
    mender = _Mender(puzzle, frozenset(keep), original, random, budget)
    for attempt in range(_ATTEMPTS):
        labels = (attempt % 4 == 0 and mender.by_killing_rivals()) or mender.by_steering()
        if labels:
            labels = mender.with_fewer_changes(labels)
            regions = numbered(mender.grid(labels))
            mended = Stars._trusted(**{**puzzle.__getstate__(), "regions": regions})
            return mended, list(_changes(original, labels))
    raise GenerationFailed("no moves of border squares were found that leave just this answer")


@dataclass(frozen=True)
class _Mender:
    puzzle: Stars
    keep: frozenset[Square]
    original: Labels
    random: Random
    budget: Budget

    def grid(self, labels: Labels) -> Regions:
        side = range(self.puzzle.rows)
        return tuple(tuple([labels[row, col] for col in side]) for row in side)

    def by_killing_rivals(self) -> Labels | None:
        """Take the move that leaves the fewest answers, again and again."""
        labels = self.original
        answers = fewest = self._count(labels, _FEW_ANSWERS)
        seen = {self.grid(labels)}
        idle = 0
        while 1 < answers < _FEW_ANSWERS and idle < _ROUNDS_WITHOUT_GAIN:
            best, answers = None, _FEW_ANSWERS
            for _, trial in zip(range(_MOVES_WEIGHED), self._trials(labels, seen), strict=False):
                if (left := self._count(trial, answers)) < answers:
                    best, answers = trial, left
            if best is None:
                return None
            labels = best
            seen.add(self.grid(labels))
            idle = 0 if answers < fewest else idle + 1
            fewest = min(fewest, answers)
        return labels if answers == 1 else None

    def by_steering(self) -> Labels | None:
        """The generator's way, which copes with any number of answers but moves more squares."""
        puzzle = self.puzzle
        grid = _kernel.mend(puzzle.regions, puzzle.stars, self.keep, self.random, self.budget)
        if grid is None:
            return None
        # The kernel numbers the regions afresh, and no star has changed its region.
        old = {grid[row][col]: self.original[row, col] for row, col in self.keep}
        labels = {(row, col): old[grid[row][col]] for row, col in self.original}
        return labels if self._count(labels, 2) == 1 else None

    def with_fewer_changes(self, labels: Labels) -> Labels:
        """Put back every square that uniqueness and the regions' shapes can spare."""
        while True:
            before = labels
            for square, home in self.original.items():
                if labels[square] == home or home not in map(labels.get, beside(square)):
                    continue
                trial = {**labels, square: home}
                if not _splits(labels, trial, labels[square]) and self._count(trial, 2) == 1:
                    labels = trial
            if labels is before:
                return labels

    def _count(self, labels: Labels, limit: int) -> int:
        self.budget.check()
        return _kernel.count(self.grid(labels), self.puzzle.stars, limit, self.budget)

    def _trials(self, labels: Labels, seen: set[Regions]) -> Iterator[Labels]:
        """Boards on which a rival's star has changed region, the most promising first."""
        answers = _kernel.count(
            self.grid(labels), self.puzzle.stars, _FEW_ANSWERS, self.budget, True
        )
        uses = Counter(square for answer in answers for square in answer)
        squares = sorted(uses.keys() - self.keep)
        self.random.shuffle(squares)
        moves = [(path, to) for square in squares for path, to in self._ways_out(labels, square)]
        moves.sort(key=lambda move: (len(move[0]), -uses[move[0][0]]))
        for path, region in moves:
            self.budget.check()
            trial = self._moved(labels, path, region)
            if trial and self.grid(trial) not in seen:
                yield trial

    def _ways_out(self, labels: Labels, start: Square) -> Iterator[tuple[list[Square], int]]:
        """A shortest path within the square's region, past no star, to each region beside it."""
        paths = [[start]]
        visited, reached = {start}, {labels[start]}
        for path in paths:
            for square in beside(path[-1]):
                if square not in labels or square in visited:
                    continue
                visited.add(square)
                if labels[square] not in reached:
                    reached.add(labels[square])
                    yield path, labels[square]
                elif labels[square] == labels[start] and square not in self.keep:
                    paths.append([*path, square])

    def _moved(self, labels: Labels, path: list[Square], region: int) -> Labels | None:
        """The board with a path handed over, and with it whatever it cuts off from the stars."""
        home = labels[path[0]]
        trial = {**labels, **dict.fromkeys(path, region)}
        shore = {other for square in path for other in beside(square)}
        for piece in _pieces_of(trial, home):
            if self.keep.isdisjoint(piece) and not shore.isdisjoint(piece):
                trial.update(dict.fromkeys(piece, region))
        return None if _splits(labels, trial, home) else trial


def _pieces_of(labels: Labels, region: int) -> list[list[Square]]:
    return pieces(square for square, label in labels.items() if label == region)


def _splits(before: Labels, after: Labels, region: int) -> bool:
    return len(_pieces_of(after, region)) > len(_pieces_of(before, region))


def _changes(before: Labels, after: Labels) -> Iterator[str]:
    # A region is named by a square that was in it all along.
    names: dict[int, str] = {}
    for square, region in after.items():
        if before[square] == region:
            names.setdefault(region, square_mark(square))
    for square, region in after.items():
        if before[square] != region:
            yield (
                f"Moved {square_mark(square)} from the region of {names[before[square]]} "
                f"to the region of {names[region]}."
            )
