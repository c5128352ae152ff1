"""Numbering a layout so that it is unique at a level. Part of recipe 1.

If the layout says which squares are numbered, the kernel searches for a trail that suits them. If
not, a trail is drawn first, and its numbers are taken away in symmetric groups.
"""

from __future__ import annotations

from itertools import filterfalse, islice, product

from fastzip._native.rng import Random
from fastzip.games.zip.counting import count
from fastzip.games.zip.kernel.craft import Filler
from fastzip.games.zip.kernel.generate_graded import GradedRemoval
from fastzip.games.zip.layout import Layout
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.model.budget import Budget
from fastzip.model.figures import Sheet
from fastzip.model.techniques import Rating
from fastzip.model.versions import Generated
from fastzip.results import LEVELS

Made = Generated[Zip, Trail]

# The percentage of the links that the easy ideas leave open in most puzzles of a level.
_USUALLY_OPEN: dict[str | None, int] = {"hard": 55, "expert": 66}


class Search:
    """One request's search. It notes what it meets, so that a failure can be explained."""

    def __init__(self, level: str | None, random: Random, budget: Budget) -> None:
        self.level, self.random, self.budget = level, random, budget
        self.levels_met: set[str] = set()  # of unique puzzles; "unfair" is one

    def filler(self, layout: Layout) -> Filler:
        # A board must have two numbers, but a Filler ignores them.
        taken = {*layout.holes, *layout.straights, *layout.turns}
        squares = product(range(layout.rows), range(layout.cols))
        ends = tuple(islice(filterfalse(taken.__contains__, squares), 2))
        return Filler(layout.puzzle(ends), self.random, self.budget)

    def fill(
        self, layout: Layout, filler: Filler, steps: int, *, is_narrow: bool = True
    ) -> Made | None:
        """The layout's own squares numbered along some reshaping of the filler's trail.

        A narrow search looks only where the level is common.
        """
        found: list[Made] = []

        def judge(numbers: Trail, trail: Trail) -> int:
            puzzle = layout.puzzle(numbers)
            rating = self._rate(puzzle, trail)
            distance = self._distance(rating)
            if distance == 0:
                found.append(Generated(puzzle, trail, rating))
            return distance

        is_easy, least_open = self.level == "easy", int(self.level not in (None, "easy"))
        if is_narrow:
            links = layout.rows * layout.cols - len(layout.holes) - 1
            least_open = max(least_open, links * _USUALLY_OPEN.get(self.level, 0) // 100)
        filler.fill(layout.numbered, dict(layout.fixed), is_easy, least_open, judge, steps)
        return found[0] if found and count(found[0].puzzle, 2, self.budget) == 1 else None

    def checked(self, puzzle: Zip, trail: Trail) -> Made | None:
        """The puzzle, if it is unique and has the level."""
        if count(puzzle, 2, self.budget) != 1:
            return None
        rating = self._rate(puzzle, trail)
        return None if self._distance(rating) else Generated(puzzle, trail, rating)

    def fewest_numbers(self, layout: Layout, trail: Trail, sheet: Sheet) -> Zip:
        """The trail with symmetric numbers, of which the level can spare no group."""
        level = self.level or "medium"
        removal = GradedRemoval(
            layout.puzzle(trail), CAPS[level], CAPS[level], self.random, self.budget
        )
        places = {square: place for place, square in enumerate(trail)}
        orbits = sorted(set(map(sheet.orbit, trail)))
        self.random.shuffle(orbits)
        for orbit in orbits:
            group = [places[square] for square in sheet.squares(orbit) if square in places]
            if 0 not in group and len(trail) - 1 not in group:
                removal.remove_together(group)
        return layout.puzzle(removal.clues()[0])

    def _rate(self, puzzle: Zip, trail: Trail) -> Rating | None:
        rating = rate(puzzle, self.budget, trail)
        self.levels_met.add(rating.level if rating else "unfair")
        return rating

    def _distance(self, rating: Rating | None) -> int:
        """How far a unique puzzle is from the level, as the kernel's scores go."""
        if rating is None:
            return 1 if self.level == "expert" else 3
        if self.level is None:
            return 0
        return 2 * abs(LEVELS.index(rating.level) - LEVELS.index(self.level))
