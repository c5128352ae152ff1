"""Repair by adding clues, once for the games whose kernels can thin a list of them.

The search walks among sets of clues that the level just finishes: two clues come in, and all that
it can then spare go. Once a set is hard enough, the same steps lessen its changes.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import prod
from typing import Generic, NamedTuple, TypeVar

from fastzip._native.rng import Random
from fastzip.errors import GaveUp, GenerationFailed
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.model.game import A, P
from fastzip.model.making import Mended, Wish
from fastzip.results import FAIR, LEVELS

C = TypeVar("C", bound=Hashable)

_ANSWERS_LISTED = 64
_REPAIRS_COMPARED = 6
_CHECKS_A_GUESS, _CHECKS_FOR_PROOFS = 3, 100
_STEPS_AN_ANSWER = 40
# Work is bounded by the squares of the boards that are thinned, so a small one gets more tries.
# This is for comparing repairs, and then for improving the best. Finding any may take longer.
_SQUARES_THINNED = 2000
_PATIENCE, _LAST_PATIENCE, _LEAST_ATTEMPTS = 10, 400, 4
# With more added clues than this, a single one is not looked for.
_NEAR_ONE = 6
_TOO_EASY, _FITS, _TOO_HARD = -1, 0, 1


@dataclass(frozen=True)
class Clues(Generic[P, A, C]):
    """How a game's clues come and go."""

    own: Callable[[P], Sequence[C]]
    # Those that are true of an answer: of one kind, or else of the usual ones.
    true_of: Callable[[P, A, str | None], Sequence[C]]
    # The puzzle with just these clues. The answer gives numbers their order.
    with_only: Callable[[P, A, Sequence[C]], P]
    # That a clue of this puzzle was added (True) or removed.
    sentence: Callable[[P, C, bool], str]
    # What `thinned` gives, for clues that join a puzzle with this answer.
    thin: Callable[[P, A, list[C], int, Budget], tuple[list[C], int]]
    # A few clues at random, true or not, to lead the search to an unusual answer.
    guesses: Callable[[P, Random], Sequence[C]] = lambda puzzle, random: ()
    # Whether a clue goes only as the last resort.
    is_basic: Callable[[C], bool] = lambda clue: False

    def repair(
        self, puzzle: P, wish: Wish[A], random: Random, budget: Budget
    ) -> Mended[P, A] | None:
        if wish.keep is None and not load_game(puzzle.game).counter.answers(puzzle, 1, budget):
            return None
        answer, clues = _Search(self, puzzle, wish, random, budget).fewest_changes()
        mended = self.with_only(puzzle, answer, clues)
        before, after = self.own(puzzle), self.own(mended)
        had, has = set(before), set(after)
        changes = [self.sentence(mended, clue, True) for clue in after if clue not in had]
        changes += [self.sentence(puzzle, clue, False) for clue in before if clue not in has]
        return Mended(mended, answer, changes)


def thinned(loose: list[C], rank: Callable[[list[C]], int], hardest: int) -> tuple[list[C], int]:
    """The clues left when each goes in turn that the hardest level can spare, and their rank.

    A rank is a place in LEVELS. While clues are going, several are tried at a time.
    """
    kept: list[C] = []
    at = streak = 0
    last = None
    while at < len(loose):
        run = 1 + streak
        if (found := rank(kept + loose[at + run :])) <= hardest:
            at, streak, last = at + run, streak + run, found
        elif streak:
            streak //= 4
        else:
            kept.append(loose[at])
            at += 1
    return kept, rank(kept) if last is None else last


class _Draft(NamedTuple, Generic[A, C]):
    answer: A
    clues: list[C]


class _Search(Generic[P, A, C]):
    def __init__(
        self, clues: Clues[P, A, C], puzzle: P, wish: Wish[A], random: Random, budget: Budget
    ) -> None:
        self.clues, self.puzzle, self.wish = clues, puzzle, wish
        self.random, self.budget = random, budget
        self.game = load_game(puzzle.game)
        self.own = list(dict.fromkeys(clues.own(puzzle)))
        self.had = set(self.own)
        self.listed: list[A] = []
        self.new: dict[A, list[C]] = {}
        self.steps, self.effort = 0, max(1, _SQUARES_THINNED // prod(puzzle.size))
        self.proofs = Budget(None, _Soon(_CHECKS_FOR_PROOFS))
        self.easiest, self.hardest = 0, len(LEVELS) - 1
        if wish.level and wish.level != FAIR:
            self.easiest = self.hardest = LEVELS.index(wish.level)

    def _some_answer(self) -> A:
        """The answer to keep, or else one at random."""
        if self.wish.keep is not None:
            return self.wish.keep
        self.listed = self.listed or self.game.counter.answers(
            self.puzzle, _ANSWERS_LISTED, self.budget
        )
        answer = self.listed[self.random.below(len(self.listed))]
        if len(self.listed) < _ANSWERS_LISTED:
            return answer
        kept = list(self.own)
        for guess in self.clues.guesses(self.puzzle, self.random):
            self.budget.check()
            trial = self.clues.with_only(self.puzzle, answer, [*kept, guess])
            with suppress(GaveUp):
                for found in self.game.counter.answers(
                    trial, 1, Budget(None, _Soon(_CHECKS_A_GUESS))
                ):
                    answer, kept = found, [*kept, guess]
        return answer

    def fewest_changes(self) -> _Draft[A, C]:
        """Own clues go only where no added ones gave the level, and no kind was named."""
        stages = [self.own]
        if self.easiest and not self.wish.add:
            stages += [[*filter(self.clues.is_basic, self.own)], []]
        stages = [kept for i, kept in enumerate(stages) if kept not in stages[:i]]
        for kept in stages:
            if draft := self._best_found(kept, _LAST_PATIENCE if kept is stages[-1] else _PATIENCE):
                return self._improved(draft)
        goal = f"make this puzzle {self.wish.level or 'unique'}"
        way = f"added {self.wish.add}" if self.wish.add else "change of clues"
        raise GenerationFailed(f"no {way} could be found to {goal}")

    def _best_found(self, kept: list[C], patience: int) -> _Draft[A, C] | None:
        """Of a few repairs that have the `kept` clues, the one with the fewest changes."""
        found: list[_Draft[A, C]] = []
        start = self.steps
        for attempt in count(1):
            answer = self._some_answer()
            if self._thin(answer, kept, [])[1] == _TOO_EASY:
                break
            found += filter(None, [self._walk(answer, kept)])
            spent = (self.steps - start) / self.effort
            if found:
                if spent > 1 or len(found) == _REPAIRS_COMPARED or self._changes(found[-1]) < 2:
                    break
            elif spent > patience and attempt >= _LEAST_ATTEMPTS:
                break
        return min(found, key=self._changes, default=None)

    def _walk(self, answer: A, kept: list[C]) -> _Draft[A, C] | None:
        # The own clues come last, so they are the last to go.
        loose = every = self._shuffled(self._new(answer)) + self._shuffled(_less(self.own, kept))
        for _ in range(_STEPS_AN_ANSWER):
            loose, verdict = self._thin(answer, kept, loose)
            if verdict != _TOO_EASY:
                return self._tidied(answer, kept + loose) if verdict == _FITS else None
            loose = self._stirred(loose, every)
        return None

    def _stirred(self, loose: list[C], choices: list[C]) -> list[C]:
        """In a new order, and then up to two more."""
        more = dict.fromkeys(choices[self.random.below(len(choices))] for _ in choices[:2])
        return self._shuffled(loose) + [clue for clue in more if clue not in loose]

    def _improved(self, best: _Draft[A, C]) -> _Draft[A, C]:
        """One added clue if one is enough, or else fewer changes if some steps find them."""
        answer, is_adding = best.answer, self.had.issubset(best.clues)
        if is_adding and 1 < self._changes(best) <= _NEAR_ONE:
            for clue in self._shuffled(self._new(answer)):
                if self._thin(answer, [*self.own, clue], [])[1] == _FITS and (
                    single := self._tidied(answer, [*self.own, clue])
                ):
                    return single
        end = self.steps + self.effort
        while self.steps < end and self._changes(best) > 1 + is_adding:
            added = _less(best.clues, self.own)
            kept = _less(best.clues, added)
            loose, verdict = self._thin(answer, kept, self._stirred(added, self._new(answer)))
            if verdict == _FITS and len(loose) <= len(added) and set(loose) != set(added):
                best = self._tidied(answer, kept + loose) or best
        return best

    def _tidied(self, answer: A, clues: list[C]) -> _Draft[A, C] | None:
        """With each own clue back that leaves it hard enough, if grader and counter agree."""
        added, gone = _less(clues, self.own), _less(self.own, clues)
        for clue in list(gone):
            fewer, verdict = self._thin(answer, [*_less(self.own, gone), clue], added)
            if verdict == _FITS:
                added, gone = fewer, _less(gone, [clue])
        draft = _Draft(answer, _less(self.own, gone) + added)
        trial = self.clues.with_only(self.puzzle, *draft)
        if self.wish.level and not self.easiest <= self._rank(trial) <= self.hardest:
            return None
        return draft if self.game.counter.answers(trial, 2, self.budget) == [answer] else None

    def _thin(self, answer: A, kept: list[C], loose: list[C]) -> tuple[list[C], int]:
        """The loose clues that are needed beside the kept ones, and how the puzzle then is."""

        def puzzle_with(more: list[C]) -> P:
            self.budget.check()
            return self.clues.with_only(self.puzzle, answer, kept + more)

        self.steps += 1
        loose, rank = self.clues.thin(puzzle_with([]), answer, loose, self.hardest, self.budget)
        if not self.wish.level:
            loose, doubt = thinned(loose, lambda more: self._doubt(puzzle_with(more)), self.hardest)
            rank = min(rank, doubt)
        return loose, (rank > self.hardest) - (rank < self.easiest)

    def _rank(self, puzzle: P) -> int:
        rating = self.game.solver.rate(puzzle, self.budget)
        return LEVELS.index(rating.level) if rating else len(LEVELS)

    def _doubt(self, puzzle: P) -> int:
        """A rank for ungraded puzzles. To prove a large, sparse one unique could take hours."""
        with suppress(GaveUp):
            if self.game.counter.count(puzzle, 2, self.proofs) == 1:
                return 0
        return len(LEVELS)

    def _new(self, answer: A) -> list[C]:
        if answer not in self.new:
            true = self.clues.true_of(self.puzzle, answer, self.wish.add)
            self.new[answer] = [clue for clue in true if clue not in self.had]
        return self.new[answer]

    def _changes(self, draft: _Draft[A, C]) -> int:
        return len(self.had.symmetric_difference(draft.clues))

    def _shuffled(self, clues: list[C]) -> list[C]:
        self.random.shuffle(clues := list(clues))
        return clues


class _Soon:
    """Stops a search after a fixed amount of work, so that no clock chooses an answer."""

    def __init__(self, checks: int) -> None:
        self._left = count(checks, -1)

    def is_set(self) -> bool:
        return next(self._left) <= 0


def _less(clues: list[C], gone: list[C]) -> list[C]:
    removed = set(gone)
    return [clue for clue in clues if clue not in removed]
