"""Making an ambiguous board unique by moving border squares.

Moving a square to another region kills every answer with a star on it, and leaves the wanted one
alone. It may also let new answers in, so each move is judged by counting again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.stars.kernel import count, generate
from fastzip.games.stars.puzzle import Answer, Regions, Stars, beside, pieces
from fastzip.model.budget import Budget
from fastzip.model.marks import Square, board_squares, square_mark
from fastzip.model.repairs import Mended, Wish

Labels = dict[Square, int]

_FEW_ANSWERS = 2000
_MOVES_WEIGHED = 24
_ROUNDS_WITHOUT_GAIN = 12
_STALLS = 20
_ATTEMPTS = 20
_REPAIRS_COMPARED = 4


def repair(
    puzzle: Stars, wish: Wish[Answer], random: Random, budget: Budget
) -> Mended[Stars, Answer] | None:
    if not (answers := count.answers(puzzle.regions, puzzle.stars, 1, budget)):
        return None
    keep = wish.keep or answers[0]
    board = board_squares(puzzle.rows, puzzle.cols)
    original = {(row, col): puzzle.regions[row][col] for row, col in board}
    mender = _Mender(puzzle, frozenset(keep), original, random, budget)
    found: list[Labels] = []
    for _ in range(_ATTEMPTS):
        if labels := mender.by_killing_rivals() or mender.by_steering():
            found.append(mender.with_fewer_changes(labels))
        if len(found) == _REPAIRS_COMPARED or (found and _distance(original, found[-1]) == 1):
            break
    if not found:
        raise GenerationFailed("no moves of border squares were found that leave just this answer")
    best = min(found, key=lambda labels: _distance(original, labels))
    mended = Stars(
        rows=puzzle.rows, cols=puzzle.cols, stars=puzzle.stars, regions=mender.grid(best)
    )
    return Mended(mended, keep, list(_changes(original, best)))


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
        """Take the best move against the other answers, again and again."""
        labels = self.original
        answers = fewest = self._count(labels, _FEW_ANSWERS)
        seen = {self.grid(labels)}
        idle = 0
        while 1 < answers < _FEW_ANSWERS and idle < _ROUNDS_WITHOUT_GAIN:
            trials = list(islice(self._trials(labels, seen), _MOVES_WEIGHED))
            if not trials:
                return None
            labels, answers = self._best(labels, answers, trials)
            seen.add(self.grid(labels))
            idle = 0 if answers < fewest else idle + 1
            fewest = min(fewest, answers)
        return labels if answers == 1 else None

    def by_steering(self) -> Labels | None:
        """The generator's way, which copes with any number of answers but moves more squares."""
        puzzle = self.puzzle
        grid = generate.repair(
            puzzle.regions, puzzle.stars, self.keep, _STALLS, self.random, self.budget
        )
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

    def _best(self, labels: Labels, answers: int, trials: list[Labels]) -> tuple[Labels, int]:
        """The trial that kills the most answers for each square moved, and the answers left."""

        def worth(trial: Labels) -> Fraction:
            killed = answers - self._count(trial, 2 * answers + 2)
            return Fraction(killed, _distance(labels, trial) if killed > 0 else 1)

        best = max(trials, key=worth)
        return best, self._count(best, _FEW_ANSWERS)

    def _count(self, labels: Labels, limit: int) -> int:
        self.budget.check()
        return count.count(self.grid(labels), self.puzzle.stars, limit, self.budget)

    def _trials(self, labels: Labels, seen: set[Regions]) -> Iterator[Labels]:
        """Boards on which a rival's star has changed region, the most promising first."""
        answers = count.answers(self.grid(labels), self.puzzle.stars, _FEW_ANSWERS, self.budget)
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


def _distance(one: Labels, other: Labels) -> int:
    return sum(one[square] != other[square] for square in one)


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
