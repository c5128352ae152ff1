"""Each step follows from what it cites, and levels mean what they say."""

import random
import re
from collections import Counter
from functools import cache

import numpy as np
import pytest

import fastzip
from fastzip.games.stars import GAME
from fastzip.games.stars.techniques import CHAIN, TECHNIQUES, WHAT_IFS
from fastzip.model.budget import UNLIMITED
from fastzip.model.marks import squares_of
from fastzip.results import LEVELS
from tests.games.stars.support import board, placements, turned
from tests.helpers import follow_hints

LEVEL_OF = {technique.name: technique.level for technique in TECHNIQUES}


@cache
def all_grids(side, stars):
    """Every placement that the rows, the columns and touching allow, as grids of booleans."""
    squares = np.array(placements(side, side, stars))
    grids = np.zeros((side, side, len(squares)), bool)
    grids[squares[..., 0], squares[..., 1], np.arange(len(squares))[:, None]] = True
    return grids


def allowed_by(puzzle, step, known):
    """The placements that agree with the marks and the regions that a step cites."""
    grids = all_grids(puzzle.rows, puzzle.stars)
    fit = np.ones(grids.shape[2], bool)
    for mark in step.because:
        fit &= grids[squares_of(mark)[0]] == known[mark]
    regions = np.array(puzzle.regions)
    for clue in step.clues:
        row, col = map(int, re.fullmatch(r"regions\[(\d+)\]\[(\d+)\]", clue).groups())
        fit &= grids[regions == regions[row, col]].sum(axis=0, dtype=np.int8) == puzzle.stars
    return grids, fit


def assert_follows(puzzle, step, known):
    grids, fit = allowed_by(puzzle, step, known)
    assert step.marks.keys().isdisjoint(known), step
    for mark, value in step.marks.items():
        assert (grids[squares_of(mark)[0]][fit] == value).all(), step
    if step.substeps:
        supposition, *chain, end = step.substeps
        assert supposition.marks == {mark: not value for mark, value in step.marks.items()}
        supposed = {**known, **supposition.marks}
        for i, substep in enumerate(chain, 1):
            assert_follows(puzzle, substep, supposed)
            assert substep.marks.keys() <= {m for s in step.substeps[i + 1 :] for m in s.because}
            supposed.update(substep.marks)
        assert not end.marks
        assert not allowed_by(puzzle, end, supposed)[1].any(), step


def test_each_step_follows_from_what_it_cites():
    used = Counter()
    for options, seeds in (({"size": 7}, 15), ({"size": 9}, 3), ({"size": 10, "stars": 2}, 5)):
        for level in LEVELS:
            for seed in range(seeds):
                puzzle = fastzip.generate("stars", seed=seed, level=level, **options).puzzle
                known = {}
                for step in fastzip.grade(puzzle).steps:
                    assert_follows(puzzle, step, known)
                    known.update(step.marks)
                    used[step.technique] += 1
    assert used.keys() == LEVEL_OF.keys()


@pytest.mark.parametrize("options", [{"size": 8}, {"size": 9, "stars": 2}])
def test_hints_finish_from_any_right_position(options):
    for seed in range(24):
        record = fastzip.generate("stars", seed=seed, level=LEVELS[seed % 4], **options)
        truth = GAME.answer_marks(record.puzzle, record.answer)
        marks = dict(random.Random(seed).sample(sorted(truth.items()), seed))
        while step := fastzip.hint(record, marks):
            assert step.kind == "deduction"
            assert_follows(record.puzzle, step, marks)
            marks.update(step.marks)
        assert fastzip.check(record, marks).solved


@pytest.mark.parametrize("options", [{"size": 6}, {"size": 12}, {"size": 9, "stars": 2}])
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_the_lowest_that_finishes(options, level):
    puzzle = fastzip.generate("stars", seed=1, level=level, **options).puzzle
    finishes = [GAME.solver.walk(puzzle, each, {}, None, UNLIMITED).finished for each in LEVELS]
    assert finishes == [LEVELS.index(each) >= LEVELS.index(level) for each in LEVELS]
    grade = fastzip.grade(puzzle)
    assert max(map(LEVEL_OF.get, grade.techniques), key=LEVELS.index) == level
    assert all(fastzip.grade(other) == grade for other in turned(puzzle))


def test_what_ifs_keep_to_their_caps_and_are_not_nested():
    for seed in range(20):
        record = fastzip.generate("stars", seed=seed, level="expert", size=9, stars=2)
        chains = [step.substeps[1:-1] for step in fastzip.grade(record).steps if step.substeps]
        assert 1 <= len(chains) <= WHAT_IFS
        for chain in chains:
            assert sum(step.technique != "clear-around" for step in chain) <= CHAIN
            assert {LEVEL_OF[step.technique] for step in chain} <= {"easy", "medium"}


def test_a_limited_walk_is_the_start_of_the_whole_one():
    puzzle = fastzip.generate("stars", seed=2, level="expert").puzzle
    steps = GAME.solver.walk(puzzle, "expert", {}, None, UNLIMITED).steps
    for limit in range(1, len(steps) + 1):
        walk = GAME.solver.walk(puzzle, "expert", {}, limit, UNLIMITED)
        assert walk == (steps[:limit], limit == len(steps))


def test_words_name_the_board_as_the_player_has_it():
    for puzzle in turned(fastzip.generate("stars", seed=3, level="easy").puzzle):
        steps = fastzip.grade(puzzle).steps
        for step in (step for step in steps if step.technique == "last-free-square"):
            (row, col), *_ = squares_of(*step.marks)
            unit = re.search(r"in (row \d+|column \d+|the region of (\w+)) is", step.message)
            if unit[2]:
                first_row, first_col = squares_of(unit[2])[0]
                assert puzzle.regions[first_row][first_col] == puzzle.regions[row][col]
            else:
                assert unit[1] in (f"row {row + 1}", f"column {col + 1}")


def test_a_board_of_one_square():
    assert fastzip.grade(board("A")).techniques == {"last-free-square": 1}


def test_a_refuted_star_whose_logged_chain_breaks_no_rule_is_passed_over():
    rows = "AAAAAABBCCCCDD AAAAEBBBBBDDDD FFAEBAABBCCCDD FFEEBAABCCCCCD FFEEEAAGBCCCCH "
    rows += "FFEAIIIIGGCCHH FEEJJIIGCGHHHH FEEEJJIGGGGGHK FLEEEJJGGGGHHK FFEEMMJGMKGGKK "
    rows += "LLEMMMMMJKKKKK LMEEMMMNJJKNKK LMMEMMNNNNNNKK LMMMMMMMNNNNKK"
    puzzle = board(rows, stars=3)
    (answer,) = fastzip.solve(puzzle).answers
    truth = GAME.answer_marks(puzzle, answer)
    steps = fastzip.grade(puzzle).steps
    assert any(step.technique == "what-if" for step in steps)
    assert all(step.marks.items() <= truth.items() for step in steps)
    follow_hints(puzzle, answer)
