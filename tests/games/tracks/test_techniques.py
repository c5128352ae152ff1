"""Steps follow from what they cite, and hints finish from anywhere."""

import random
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise

import pytest

import fastzip
from fastzip.games.tracks import GAME
from fastzip.model.budget import UNLIMITED
from fastzip.model.marks import link_mark, square_mark
from fastzip.results import LEVELS
from tests.games.tracks.support import board, brute_force, open_board


class Routes:
    """Every route between two ends. A set of routes is an integer with a bit for each."""

    def __init__(self, rows, cols, ends):
        routes = brute_force(open_board(rows, cols, ends))
        self.all = (1 << len(routes)) - 1
        self.with_mark, self.with_total = defaultdict(int), defaultdict(int)
        for index, route in enumerate(routes):
            bit = 1 << index
            for mark in [*map(_square_mark, route), *map(_link_mark, pairwise(route))]:
                self.with_mark[mark] |= bit
            for axis, field in enumerate(("row_totals", "col_totals")):
                totals = Counter(square[axis] for square in route)
                for line in range((rows, cols)[axis]):
                    self.with_total[f"{field}[{line}]", totals[line]] |= bit

    def agreeing(self, marks):
        routes = self.all
        for mark, value in marks.items():
            routes &= self.with_mark[mark] if value else ~self.with_mark[mark]
        return routes


_square_mark = cache(square_mark)
_link_mark = cache(lambda pair: link_mark(*pair))
routes_for = cache(Routes)


def assert_follows(puzzle, step, known):
    """Of all routes between the ends, none has the cited marks and totals but not the step's."""
    routes = routes_for(puzzle.rows, puzzle.cols, tuple(sorted(puzzle.ends)))
    possible = routes.agreeing({mark: known[mark] for mark in step.because})
    for line in puzzle.lines:
        if line.clue in step.clues:
            possible &= routes.with_total[line.clue, line.total]
    assert not possible & ~(routes.agreeing(step.marks) if step.marks else 0), (puzzle, step)
    if step.substeps:
        supposition, *chain = step.substeps
        assert supposition.marks == {mark: not value for mark, value in step.marks.items()}
        assert not chain[-1].marks
        supposed = known | supposition.marks
        for index, substep in enumerate(chain):
            assert_follows(puzzle, substep, supposed)
            supposed.update(substep.marks)
            cited_later = {mark for later in chain[index + 1 :] for mark in later.because}
            assert substep.marks.keys() <= cited_later


def small_puzzles():
    for level in LEVELS:
        for size, number in (((4, 5), 100), ((3, 6), 10), ((5, 5), 2)):
            for seed in range(number):
                yield fastzip.generate("tracks", seed=seed, level=level, size=size).puzzle
    for seed in range(400):
        puzzle = board(random.Random(seed), 4, 4, hidden=0.5, given=0.2)
        if fastzip.count(puzzle, limit=2) == 1:
            yield puzzle


def test_each_step_follows_from_what_it_cites():
    used = set()
    for puzzle in small_puzzles():
        known = dict(GAME.rules.given_marks(puzzle))
        for step in fastzip.grade(puzzle).steps:
            if step.kind == "deduction":
                assert_follows(puzzle, step, known)
                used.add(step.technique)
            assert not step.marks.keys() & known.keys()
            known.update(step.marks)
    assert used == {technique.name for technique in GAME.solver.TECHNIQUES}


@pytest.mark.parametrize("level", LEVELS)
def test_hints_finish_from_any_right_position(level):
    chance = random.Random(level)
    for seed in range(25):
        size = (4, 5) if seed % 2 else (7, 9)
        record = fastzip.generate("tracks", seed=seed, level=level, size=size)
        puzzle = record.puzzle
        truth = GAME.answer_marks(puzzle, record.answer)
        marks = dict(chance.sample(sorted(truth.items()), chance.randrange(8)))
        while step := fastzip.hint(puzzle, marks):
            known = {**GAME.rules.given_marks(puzzle), **marks}
            assert step.kind == "deduction"
            assert step.marks.items() <= truth.items() - known.items()
            assert set(step.because) <= known.keys()
            if seed % 2:
                assert_follows(puzzle, step, known)
            marks.update(step.marks)
        assert fastzip.check(puzzle, marks).solved


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_level_below_does_not_finish(level):
    for seed in range(20):
        puzzle = fastzip.generate("tracks", seed=seed, level=level).puzzle
        below = LEVELS[LEVELS.index(level) - 1]
        assert GAME.solver.walk(puzzle, level, {}, None, UNLIMITED).finished
        assert not GAME.solver.walk(puzzle, below, {}, None, UNLIMITED).finished


def test_what_ifs_are_few_and_short():
    for seed in range(20):
        steps = fastzip.grade(fastzip.generate("tracks", seed=seed, level="expert")).steps
        chains = [step.substeps for step in steps if step.technique == "what-if"]
        assert 1 <= len(chains) <= 3
        assert all(len(chain) - 2 <= 8 for chain in chains)
