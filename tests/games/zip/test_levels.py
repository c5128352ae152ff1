"""Grading, generating to a level, and the schedules."""

import tomllib
from collections import Counter
from importlib.resources import files
from itertools import pairwise
from random import Random

import pytest

import fastzip
from fastzip.games.zip import GAME
from fastzip.games.zip.kernel.deduce import Walker
from fastzip.games.zip.kernel.generate_graded import GradedRemoval
from fastzip.games.zip.levelling import ROUGH_CAPS, Leveller
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.model.budget import UNLIMITED
from fastzip.model.puzzle import removable, without
from fastzip.model.seeds import random_for
from fastzip.results import LEVELS
from tests.games.stack import on_a_small_stack
from tests.games.zip.support import brute_force
from tests.helpers import follow_hints, support

MARKS = {"walls": 4, "straights": 6, "turns": 6}


BARE = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])


def level_of(puzzle):
    rating = rate(puzzle, UNLIMITED)
    return rating.level if rating else "unfair"


def assert_steps_are_right(puzzle, answer):
    truth = GAME.answer_marks(puzzle, answer)
    walk = GAME.solver.walk(puzzle, "expert", {}, None, UNLIMITED)
    assert all(step.marks.items() <= truth.items() for step in walk.steps), puzzle
    assert walk.finished == (level_of(puzzle) != "unfair")


def assert_hints_finish(puzzle, answer):
    kinds = {step.kind for step in follow_hints(puzzle, answer)}
    assert kinds == {"deduction"} or level_of(puzzle) == "unfair", puzzle


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [7, 8, 9, 10, (5, 12), 11])
@pytest.mark.parametrize("options", [{}, MARKS, {"holes": 3}])
def test_every_level_generates(level, size, options):
    record = fastzip.generate("zip", level=level, size=size, seed=1, **options)
    assert fastzip.solve(record).answers == (record.answer,)
    assert fastzip.grade(record) == record.grade
    assert record.grade.level == level
    assert len(record.puzzle.walls) == options.get("walls", 0)


@pytest.mark.parametrize("size", [(4, 5), (3, 9), (2, 12)])
def test_the_quick_solve_settles_only_links_that_every_answer_agrees_on(size):
    """With rough glances, patches, and glances adopted from the puzzle before."""
    random, finished = Random(1), 0
    for seed in range(25):
        record = fastzip.generate("zip", level="easy", size=size, turns=seed % 2, seed=seed)
        leveller = Leveller(record.puzzle, record.answer, random_for(b"", str(seed)), UNLIMITED)
        for caps in (*ROUGH_CAPS.values(), CAPS["expert"]):
            lost = random.sample(removable(record.puzzle), min(1, len(removable(record.puzzle))))
            puzzle = without(record.puzzle, lost)
            links = [{tuple(sorted(link)) for link in pairwise(t)} for t in brute_force(puzzle)]
            is_finished = not leveller.links_left(puzzle, caps, *lost)
            assert set.union(*links) - set.intersection(*links) <= {
                *leveller.quick.open_links(caps)
            }
            assert len(links) == 1 or not is_finished
            finished += is_finished
    assert finished or size == (2, 12)


def test_an_easy_puzzle_keeps_no_mark_that_it_can_do_without():
    kept = 0
    for seed in range(30):
        puzzle = fastzip.generate("zip", level="easy", size=7, seed=seed, **MARKS).puzzle
        kept += len(puzzle.straights + puzzle.turns)
        for clue in removable(puzzle):
            assert level_of(without(puzzle, [clue])) != "easy"
    assert kept > 30


@pytest.mark.parametrize("size", [2, (1, 5)])
def test_an_impossible_level_fails(size):
    with pytest.raises(fastzip.GenerationFailed, match="no expert"):
        fastzip.generate("zip", level="expert", size=size, seed=1)


def test_a_large_board_stops_when_told():
    with pytest.raises(fastzip.GaveUp):
        fastzip.generate("zip", level="expert", size=32, seed=1, timeout=0.1)


def test_the_largest_board_is_made_and_graded_on_a_small_stack():
    grades = []

    def work():
        grades.append(fastzip.grade(fastzip.generate("zip", level="easy", size=32, seed=1)))

    on_a_small_stack(work)
    assert grades[0].level == "easy"


def test_a_rating_depends_on_neither_orientation_nor_knowing_the_answer():
    levels = Counter()
    for seed in range(200):
        record = fastzip.generate(
            "zip", level="ungraded", size=(7, 7 + seed % 4), turns=seed % 3, seed=seed
        )
        rating = rate(record.puzzle, UNLIMITED, record.answer)
        assert all(rate(p, UNLIMITED) == rating for p in support("zip").turned(record.puzzle))
        levels[rating and rating.level] += 1
    assert levels.keys() == {None, *LEVELS}


def test_a_level_is_the_lowest_whose_walk_finishes():
    for seed in range(60):
        puzzle = fastzip.generate("zip", level="ungraded", seed=seed).puzzle
        walks = (
            each for each in LEVELS if GAME.solver.walk(puzzle, each, {}, None, UNLIMITED).finished
        )
        assert next(walks, "unfair") == level_of(puzzle)


def test_no_step_contradicts_a_generated_answer():
    for seed in range(2000):
        options = MARKS if seed % 3 == 0 else {"holes": seed % 2}
        record = fastzip.generate(
            "zip", level="ungraded", size=(5 + seed % 4, 6), seed=seed, **options
        )
        assert_steps_are_right(record.puzzle, record.answer)
        if seed % 20 == 0:
            assert_hints_finish(record.puzzle, record.answer)


@pytest.mark.soak
def test_published_puzzles(corpus):
    dailies = Counter()
    for record in corpus("zip"):
        if record.meta["solutions"] == 1:
            (answer,) = fastzip.solve(record).answers
            assert_steps_are_right(record.puzzle, answer)
            assert_hints_finish(record.puzzle, answer)
        if record.meta.get("publisher") == "LinkedIn":
            dailies[level_of(record.puzzle)] += 1
    assert dailies == {"easy": 101, "medium": 68, "hard": 4, "unfair": 2}


@pytest.mark.parametrize("name", ["foxtrail", "bimble"])
def test_every_entry_of_a_schedule_generates(name):
    text = (files("fastzip.games.zip") / "schedules" / f"{name}.toml").read_text()
    for entry in tomllib.loads(text)["puzzle"]:
        options = {key: entry[key] for key in entry.keys() - {"slot", "days"}}
        for seed in range(20):
            assert fastzip.count(fastzip.generate(seed=seed, **options), limit=2) == 1


def test_the_kernels_refuse_what_they_cannot_work_on():
    puzzle = fastzip.Zip(rows=2, cols=2, numbers=[(0, 0), (1, 0)])
    jumping = fastzip.Zip(rows=2, cols=2, numbers=[(0, 0), (1, 1), (0, 1), (1, 0)])
    full = fastzip.Zip(rows=2, cols=2, numbers=[(0, 0), (0, 1), (1, 1), (1, 0)])
    walker = Walker(puzzle, 0, CAPS["hard"], 20, UNLIMITED)
    random = random_for(b"", "")
    for call in (
        lambda: walker.settle((0, 0), (1, 1), True),
        lambda: walker.settle((0, 0), (0, 9), True),
        lambda: walker.prefer([(0, 0)]),
        lambda: walker.expect(((0, 0),)),
        lambda: Walker(puzzle, 0, (True, -1, 0, 0), 20, UNLIMITED),
        lambda: GradedRemoval(puzzle, random, UNLIMITED),
        lambda: GradedRemoval(jumping, random, UNLIMITED),
        lambda: GradedRemoval(full, random, UNLIMITED).show_only(BARE),
        lambda: GradedRemoval(full, random, UNLIMITED).remove_together([(0, 0)], CAPS["easy"]),
    ):
        with pytest.raises(ValueError):
            call()
