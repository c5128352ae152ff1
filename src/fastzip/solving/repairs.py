"""Repair by adding clues, once for the games that have clues to add."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from typing import Generic, TypeVar

from fastzip._native.rng import Random
from fastzip.errors import GaveUp, GenerationFailed
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.model.game import A, P
from fastzip.model.making import Mended, Wish
from fastzip.model.techniques import is_at_most, meets
from fastzip.results import FAIR, UNFAIR
from fastzip.solving.removal import removed_in_turn

C = TypeVar("C", bound=Hashable)

_ANSWERS_LISTED = 64
_REPAIRS_COMPARED = 6
# Attempts are bounded by the clues tried, so a small board, where a level is rare, gets more.
_CLUES_TRIED, _LEAST_ATTEMPTS = 20_000, 4
_CHECKS_A_GUESS = 3


@dataclass(frozen=True)
class Clues(Generic[P, A, C]):
    """How a game's clues come and go."""

    own: Callable[[P], Sequence[C]]
    # Those that are true of an answer: of one kind, or else of the usual ones.
    true_of: Callable[[P, A, str | None], Sequence[C]]
    # The puzzle with just these clues. The answer gives numbers their order.
    with_only: Callable[[P, A, Sequence[C]], P]
    # The game's own way to a unique puzzle, which finds fewer clues than trying orders does.
    few: Callable[[P, A, Random, Budget], P]
    # A clue of this puzzle as a phrase: "a wall between r1c1 and r1c2".
    name: Callable[[P, C], str]
    # A few clues at random, true or not, to lead the search to an unusual answer.
    guesses: Callable[[P, Random], Sequence[C]] = lambda puzzle, random: ()

    def repair(
        self, puzzle: P, wish: Wish[A], random: Random, budget: Budget
    ) -> Mended[P, A] | None:
        answers = load_game(puzzle.game).counter.answers(puzzle, 2, budget)
        if not answers:
            return None
        search = _Search(self, puzzle, wish, random, budget)
        mended = None
        if wish.level in (None, FAIR) and not wish.add:
            answer = search.some_answer()
            mended = self.few(puzzle, answer, random, budget)
        if mended is None or (wish.level and search.level_of(mended) == UNFAIR):
            mended, answer = search.fewest_changes()
        before, after = self.own(puzzle), self.own(mended)
        had, has = set(before), set(after)
        changes = [f"Added {self.name(mended, clue)}." for clue in after if clue not in had]
        changes += [f"Removed {self.name(puzzle, clue)}." for clue in before if clue not in has]
        return Mended(mended, answer, changes)


class _Search(Generic[P, A, C]):
    def __init__(
        self, clues: Clues[P, A, C], puzzle: P, wish: Wish[A], random: Random, budget: Budget
    ) -> None:
        self.clues, self.puzzle, self.wish = clues, puzzle, wish
        self.random, self.budget = random, budget
        self.game = load_game(puzzle.game)
        self.own = list(clues.own(puzzle))
        self.listed: list[A] = []

    def some_answer(self) -> A:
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
                for found in self.game.counter.answers(trial, 1, Budget(None, _Soon())):
                    answer, kept = found, [*kept, guess]
        return answer

    def fewest_changes(self) -> tuple[P, A]:
        """Own clues go only where none added can give the level, and no kind was named."""
        stages = ((False, False), (True, False), (True, True))
        for may_remove, may_swap in stages[: 1 if self.wish.add else 3]:
            if found := list(islice(self._successes(may_remove, may_swap), _REPAIRS_COMPARED)):
                clues, answer = min(found, key=lambda each: len(set(each[0]) ^ set(self.own)))
                return self.clues.with_only(self.puzzle, answer, clues), answer
        goal = f"make this puzzle {self.wish.level or 'unique'}"
        way = f"added {self.wish.add}" if self.wish.add else "change of clues"
        raise GenerationFailed(f"no {way} could be found to {goal}")

    def _successes(self, may_remove: bool, may_swap: bool) -> Iterator[tuple[list[C], A]]:
        tried = 0
        for attempt in count(1):
            answer = self.some_answer()
            clues = self._with_needed(answer)
            if clues is not None and may_remove:
                clues = self._made_harder(answer, clues, attempt * may_swap)
            if clues is not None and self._is_wanted(answer, clues):
                yield clues, answer
            tried += len(self.game.rules.all_marks(self.puzzle))
            is_settled = clues == self.own and len(self.listed) < 2 and not may_remove
            if is_settled or (tried > _CLUES_TRIED and attempt >= _LEAST_ATTEMPTS):
                return

    def _with_needed(self, answer: A) -> list[C] | None:
        """Clues added at random until it is no harder than wished, less those that can then go."""
        had = set(self.own)
        spare = [c for c in self.clues.true_of(self.puzzle, answer, self.wish.add) if c not in had]
        self.random.shuffle(spare)
        taken = 0
        while not self._is_within(answer, self.own + spare[:taken]):
            if taken >= len(spare):
                return None
            taken += 1 + taken // 4
        added = spare[:taken]
        gone = removed_in_turn(
            added, lambda gone: self._is_within(answer, self.own + _less(added, gone))
        )
        return self.own + _less(added, gone)

    def _made_harder(self, answer: A, clues: list[C], swaps: int) -> list[C]:
        """Own clues go until it is as hard as wished. So many new ones may take their place."""
        had = set(clues)
        new = [clue for clue in self.clues.true_of(self.puzzle, answer, None) if clue not in had]
        order = list(self.own)
        self.random.shuffle(order)
        self.random.shuffle(new)
        clues = clues + new[:swaps]
        for clue in order + _less(clues, order):
            if self._is_within(answer, fewer := _less(clues, [clue])):
                clues = fewer
                if self._is_wanted(answer, clues):
                    break
        return clues

    def _is_within(self, answer: A, clues: list[C]) -> bool:
        self.budget.check()
        trial = self.clues.with_only(self.puzzle, answer, clues)
        # Rating comes first: it is never slow, and what it finishes the counter proves quickly.
        if self.wish.level and not is_at_most(self.level_of(trial), self.wish.level):
            return False
        return self.game.counter.count(trial, 2, self.budget) == 1

    def _is_wanted(self, answer: A, clues: list[C]) -> bool:
        trial = self.clues.with_only(self.puzzle, answer, clues)
        return not self.wish.level or meets(self.level_of(trial), self.wish.level)

    def level_of(self, puzzle: P) -> str:
        rating = self.game.solver.rate(puzzle, self.budget)
        return rating.level if rating else UNFAIR


class _Soon:
    """Stops a search after a fixed amount of work, so that no clock chooses an answer."""

    def __init__(self) -> None:
        self._checks = count()

    def is_set(self) -> bool:
        return next(self._checks) >= _CHECKS_A_GUESS


def _less(clues: list[C], gone: list[C]) -> list[C]:
    removed = set(gone)
    return [clue for clue in clues if clue not in removed]
