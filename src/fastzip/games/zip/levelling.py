"""Bringing a puzzle up to a level by taking clues away, or down to one by adding them."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import pairwise

from fastzip._native.rng import Random
from fastzip.games.zip.kernel.generate_graded import GradedRemoval
from fastzip.games.zip.layout import less
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, Caps, rate
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.puzzle import Clue
from fastzip.model.techniques import is_at_most

# For each level, the caps of the one below.
LOWER_CAPS = dict(zip(list(CAPS)[1:], CAPS.values(), strict=False))
# Glances of so many waves, with which the quick solve stands in for a level.
ROUGH_CAPS = {
    "easy": CAPS["easy"],
    "medium": Caps(True, 1, 0, 0),
    "hard": Caps(True, 3, 0, 0),
    "expert": Caps(True, 3, 0, 0),
}
# Where more clues than this could help, none does much alone, and they are added several at once.
_MANY_CLUES = 50


class Leveller:
    """Puzzles that one trail answers, each little changed from the last."""

    def __init__(self, board: Zip, trail: Trail, random: Random, budget: Budget) -> None:
        self.trail, self.random, self.budget = trail, random, budget
        self.quick = GradedRemoval(board._with(numbers=trail), random, budget, adopts=True)
        self.solves = 0
        self.used = {(min(link), max(link)) for link in pairwise(trail)}

    def links_left(self, puzzle: Zip, caps: Caps, lost: Clue | None = None) -> int:
        self.solves += 1
        self.quick.show_only(puzzle)
        field, place = lost or ("", None)
        return self.quick.links_left(caps, place[0] if place and field == "walls" else place)

    def more(self, puzzle: Zip, clues: Collection[Clue]) -> Zip:
        """The puzzle with these numbers and walls too."""
        numbered = {*puzzle.numbers, *(place for field, place in clues if field == "numbers")}
        walls = {*puzzle.walls, *(place for field, place in clues if field == "walls")}
        numbers = tuple(filter(numbered.__contains__, self.trail))
        return puzzle._with(numbers=numbers, walls=tuple(sorted(walls)))

    def helpful(self, puzzle: Zip, caps: Caps, kind: str | None) -> list[Clue]:
        """The true clues where the caps get stuck, in random order. Empty if they do not."""
        self.quick.show_only(puzzle)
        links = self.quick.open_links(caps)
        self.solves += 1
        squares = sorted({square for link in links for square in link} - set(puzzle.numbers))
        clues: list[Clue] = [("walls", link) for link in links if link not in self.used]
        clues += [("numbers", square) for square in squares]
        self.random.shuffle(clues)
        return [clue for clue in clues if kind in (None, clue[0])]

    def lowered(self, puzzle: Zip, caps: Caps, kind: str | None, compared: int) -> Zip:
        """The puzzle with clues added until the caps finish it: each the best of several."""
        while clues := self.helpful(puzzle, caps, kind):
            if len(clues) <= _MANY_CLUES:
                trials = [self.more(puzzle, [clue]) for clue in clues[:compared]]
                puzzle = min(trials, key=lambda trial: self.links_left(trial, caps))
            else:
                clues.sort(key=lambda clue: clue[0] != "numbers")  # which say more than walls
                puzzle = self.more(puzzle, clues[: 1 + len(clues) // _MANY_CLUES])
        return puzzle

    def thinned(self, puzzle: Zip, clues: Iterable[Clue], caps: Caps) -> Zip:
        """The puzzle less each of the clues that the caps can spare."""
        for clue in clues:
            if not self.links_left(trial := less(puzzle, [clue]), caps, clue):
                puzzle = trial
        return puzzle

    def raised(self, puzzle: Zip, clues: Iterable[Clue], level: str) -> Generated[Zip, Trail]:
        """The puzzle less each of the clues that the level can spare, until it has that level.

        It has a rating only if it got there.
        """
        for clue in clues:
            if self.links_left(trial := less(puzzle, [clue]), CAPS[level], clue):
                continue
            if not self.quick.is_within(LOWER_CAPS[level]):
                rating = rate(trial, self.budget, self.trail)
                if rating is None or not is_at_most(rating.level, level):
                    continue
                if rating.level == level:
                    return Generated(trial, self.trail, rating)
            puzzle = trial
        return Generated(puzzle, self.trail)
