"""Mending a board by moving as few border squares as the search can find.

Unless an answer is to be kept the stars are free to move too, so that every answer is tried at
once, and a board with none can be given one. A large board with many answers keeps to one.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.stars.counting import answers, count
from fastzip.games.stars.filling import Aim, Effort, Plan, confirmed, fill, with_stars
from fastzip.games.stars.kernel import engine
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.language import say
from fastzip.model.budget import Budget
from fastzip.model.making import Mended, Wish
from fastzip.model.marks import square_mark
from fastzip.results import FAIR, LEVELS, UNFAIR

ADDABLE: Sequence[str] = ()

_ATTEMPTS = 200
# The attempts at a shorter repair are this, divided by the side and twice by the stars.
_PATIENCE = 240
# What a moved square costs the search, in turn. It must be low for a board that is far from done.
_STRAY_COSTS = (12, 4, 8, 2, 1)
_STEPS = 12  # for each square
_HEAT = 6
_STALLS = 20
# For each number of stars, the largest side at which counting after every move is quick.
_SMALL = {1: 14, 2: 11}
_FEW_ANSWERS = 500
_RANKS = (*LEVELS, UNFAIR)
_HARD, _EXPERT, _UNFAIR = map(_RANKS.index, ("hard", "expert", UNFAIR))


def repair(
    puzzle: Stars, wish: Wish[Answer], random: Random, budget: Budget
) -> Mended[Stars, Answer] | None:
    side, stars = puzzle.rows, puzzle.stars
    home = list(chain.from_iterable(puzzle.regions))
    has_answer = bool(answers(puzzle, 1, budget))
    if not has_answer and not side == puzzle.cols == max(home) + 1 >= 4 * stars:
        return None
    mender = _Mender(puzzle, wish, random, budget)
    if (labels := mender.any_repair() if side > 1 else None) is None:
        if not has_answer and wish.level in (None, FAIR):
            return None
        goal = f"make this board {wish.level}" if wish.level else "leave just one answer"
        kept = " and keep the answer given" if wish.keep else ""
        raise GenerationFailed(f"no moves of border squares were found that {goal}{kept}")
    labels = mender.shortened(labels)
    mended, answer, _ = confirmed(labels, side, stars, budget)
    return Mended(mended, answer, list(_changes(mender.plan.home, labels, side)))


class _Mender:
    def __init__(self, puzzle: Stars, wish: Wish[Answer], random: Random, budget: Budget) -> None:
        self.puzzle, self.keep, self.random, self.budget = puzzle, wish.keep, random, budget
        side, home = puzzle.rows, bytes(chain.from_iterable(puzzle.regions))
        blank = bytes(len(home))
        self.plan = Plan(side, blank, with_stars(blank, side, wish.keep), home, home, side)
        self.is_large = is_large = side > _SMALL.get(puzzle.stars, 0)
        self.is_loose = is_large and count(puzzle, _FEW_ANSWERS, budget) == _FEW_ANSWERS
        ranges = {None: ("easy", UNFAIR), FAIR: ("easy", "expert")}
        easiest, hardest = ranges.get(wish.level) or (wish.level, wish.level)
        if self.is_loose and easiest != hardest:
            hardest = "hard"
        rank = _RANKS.index
        self.aim = Aim(puzzle.stars, rank(easiest), rank(hardest), 1, 1, len(home))
        # Every step on a large board with few answers is a slow count.
        self.steps = 4 * side if is_large and not self.is_loose else _STEPS * len(home)
        self.patience = 2 if is_large else _PATIENCE // (side * puzzle.stars**2)

    def any_repair(self) -> bytes | None:
        for most_moved in () if self.is_loose else (1, 2):
            if labels := self._search(self.plan.home, 1, most_moved):
                return labels
        for attempt in range(min(_ATTEMPTS, 8 * self.patience)):
            start = (self._steered() if attempt % 2 or self.is_loose else None) or self.plan.home
            # What is not found soon lies far off, where only a longer and freer search goes.
            cost = 0 if attempt >= 2 * len(_STRAY_COSTS) else _STRAY_COSTS[attempt // 2]
            if labels := self._search(start, cost, len(start), 1 + attempt // 40):
                return labels
        return None

    def shortened(self, best: bytes) -> bytes:
        """Start again and again from the draft, allowed one square fewer than the best so far."""
        for attempt in range(self.patience):
            if (moved := self._moved(best)) == 1:
                break
            cost = _STRAY_COSTS[attempt % len(_STRAY_COSTS)]
            shorter = self._search(self.plan.home, cost, moved - 1)
            best = shorter or self._search(best, cost, moved) or best
        return best

    def _moved(self, labels: bytes) -> int:
        return sum(one != other for one, other in zip(self.plan.home, labels, strict=True))

    def _search(self, start: bytes, cost: int, most_moved: int, length: int = 1) -> bytes | None:
        steps = length * self.steps
        effort = Effort(steps, steps // 2, _HEAT, 0, cost, single_squares=True)
        plan, aim = self.plan._replace(start=start), self.aim._replace(most_strays=most_moved)
        if aim.easiest < aim.hardest == _EXPERT:
            # Rating every step is slow, and the first board with one answer is mostly fair.
            labels = fill(plan, aim._replace(hardest=_UNFAIR), effort, self.random, self.budget)
            if not labels or confirmed(labels, plan.side, aim.stars, self.budget).rating:
                return labels
            plan = plan._replace(start=labels)
            if self.is_large:
                aim, effort = aim._replace(hardest=_HARD), effort._replace(steps=len(labels))
        return fill(plan, aim, effort, self.random, self.budget)

    def _steered(self) -> bytes | None:
        """The generator's way to one answer: it copes with any board, but moves many squares."""
        puzzle = self.puzzle
        if not (choices := [self.keep] if self.keep else answers(puzzle, 16, self.budget)):
            return None
        keep = choices[self.random.below(len(choices))]
        if self.is_loose:
            # With an answer in hand, the search need never look for one.
            flags = with_stars(self.plan.zones, puzzle.rows, keep)
            self.plan = self.plan._replace(flags=flags)
        grid = engine.repair(
            puzzle.regions, puzzle.stars, frozenset(keep), _STALLS, self.random, self.budget
        )
        if grid is None:
            return None
        # The kernel numbers the regions afresh, and no star has changed its region.
        old = {grid[row][col]: puzzle.regions[row][col] for row, col in keep}
        return bytes(old[label] for label in chain.from_iterable(grid))


def _changes(before: bytes, after: bytes, side: int) -> Iterator[str]:
    marks = [square_mark(divmod(index, side)) for index in range(side * side)]
    squares = list(zip(marks, before, after, strict=True))
    # A region is named by a square that was in it all along, if it has one.
    names: dict[int, str] = {}
    for mark, old, _ in sorted(squares, key=lambda square: square[1] != square[2]):
        names.setdefault(old, mark)
    for mark, old, new in squares:
        if old != new:
            yield say(
                "Moved {square} from the region of {old} to the region of {new}.",
                square=mark,
                old=names[old],
                new=names[new],
            )
