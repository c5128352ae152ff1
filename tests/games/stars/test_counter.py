"""The counter, against known values and with each strength of pruning."""

import random

import pytest

import fastzip
from fastzip import Stars
from fastzip._native.rng import Random
from fastzip.games.stars.kernel import engine
from fastzip.model.budget import UNLIMITED
from tests.games.stars.support import (
    board,
    brute_force,
    grown,
    large_puzzle,
    placements,
    random_puzzle,
    stripes,
)


def count_with(puzzle, patience, limit=10**9):
    return engine.count(
        puzzle.regions, puzzle.stars, limit, UNLIMITED, patience=patience, by_rows=False
    )


def test_one_star_stripes_count_permutations_without_neighbours():
    # Hertzsprung's problem, OEIS A002464.
    expected = [1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306]
    assert [fastzip.count(stripes(side)) for side in range(1, 11)] == expected


def test_two_star_stripes_have_the_known_number_of_answers():
    assert fastzip.count(stripes(10, 2)) == 146510


def test_more_stars_need_four_columns_each():
    for side in (7, 8, 9):
        assert fastzip.count(stripes(side, 2)) == len(placements(side, side, 2))
    assert [fastzip.count(stripes(side, 3)) for side in (11, 12)] == [0, 2]


def test_pruning_with_every_idea_loses_no_answer():
    for seed in range(1500):
        puzzle = random_puzzle(random.Random(seed))
        assert count_with(puzzle, patience=0) == len(brute_force(puzzle)), puzzle


def test_light_and_heavy_pruning_agree_on_large_boards():
    for seed in range(40):
        puzzle = large_puzzle(random.Random(seed))
        assert count_with(puzzle, 0, 3000) == count_with(puzzle, 2**30, 3000), puzzle


def two_star_puzzle(random, side):
    """Regions grown round an answer, with a few squares changed, or else round nothing."""
    if random.random() < 0.2:
        squares = random.sample([(row, col) for row in range(side) for col in range(side)], side)
        labels = grown(random, side, side, {at: label for label, at in enumerate(squares)})
    else:
        made = fastzip.generate("stars", size=side, stars=2, seed=random.random().hex())
        labels = [list(row) for row in made.puzzle.regions]
    for _ in range(random.randrange(8)):
        labels[random.randrange(side)][random.randrange(side)] = random.randrange(side)
    return Stars(rows=side, cols=side, stars=2, regions=labels)


def test_the_search_by_rows_loses_no_answer():
    for seed in range(200):
        puzzle = two_star_puzzle(random.Random(seed), 8 + seed % 2)
        assert fastzip.count(puzzle) == len(brute_force(puzzle)), puzzle


@pytest.mark.parametrize("side", [10, 11])
def test_the_searches_by_rows_and_by_squares_agree(side):
    """On a few of the 11x11 boards the search by rows gives way."""
    for seed in range(150):
        puzzle = two_star_puzzle(random.Random(seed), side)
        assert fastzip.count(puzzle, limit=2000) == count_with(puzzle, 100, 2000), puzzle


def learned(puzzle, limit=10**9):
    return engine.count(puzzle.regions, puzzle.stars, limit, UNLIMITED, learning=True)


def test_the_learning_search_loses_no_answer():
    for seed in range(500):
        puzzle = random_puzzle(random.Random(seed))
        assert learned(puzzle) == len(brute_force(puzzle)), puzzle


def test_the_two_searches_agree_on_large_boards():
    for seed in range(25):
        puzzle = large_puzzle(random.Random(seed))
        assert learned(puzzle, 200) == count_with(puzzle, 2**30, 200), puzzle


def test_the_learning_search_hands_back_a_board_with_many_answers():
    assert [learned(stripes(8), limit) for limit in (1000, 1001, 10**9)] == [1000, 1001, 5242]


@pytest.mark.parametrize("side", [8, 9, 11, 12, 16, 17, 22, 23, 31, 32])
def test_answers_obey_the_rules_at_every_width_of_set(side):
    columns = [*range(1, side, 2), *range(0, side, 2)]
    seeds = {square: square[0] for square in enumerate(columns)}
    regions = grown(random.Random(side), side, side, seeds)
    puzzle = Stars(rows=side, cols=side, regions=regions)
    answers = fastzip.solve(puzzle, timeout=60).answers
    assert answers
    assert all(fastzip.check(puzzle, answer).solved for answer in answers)


def test_a_hidden_group_does_not_make_the_search_exponential():
    # Thirteen regions share the first twelve rows, and nothing else is wrong.
    top = [[min(col // 2, 12) for col in range(26)] for _ in range(12)]
    rest = [[min(13 + row, 25)] * 26 for row in range(14)]
    puzzle = Stars(rows=26, cols=26, regions=top + rest)
    assert fastzip.count(puzzle, timeout=60) == 0


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (board("AAAA BBBB CCCC CCCC"), "there are 3 regions for 4 rows"),
        (board("AAAAA BBBBB CCCCC DDDDD"), "4 rows and 5 columns cannot hold the same stars"),
        (stripes(7, 2), "a board with 2 stars a row needs a side of at least 8"),
        (
            board("AABBBBBB AABBBBBB " + " ".join(letter * 8 for letter in "CDEFGH"), 2),
            "the region of r1c1 has no room for 2 stars",
        ),
        (board("ABCC DDCC DDCC DDCC"), None),
    ],
)
def test_simple_reasons_for_no_answer(puzzle, reason):
    assert fastzip.solve(puzzle) == fastzip.Verdict("none", reason=reason)


def test_the_kernel_checks_what_it_is_handed():
    square = stripes(4).regions
    for regions in [(), ((),), ((0, 1), (0,)), ((0, -1),), ((5,),), ((0,) * 33,)]:
        with pytest.raises(ValueError):
            engine.count(regions, 1, 2, UNLIMITED)
    for starred, emptied in [([16], []), ([], [-1]), ([0], [0]), ([0, 2], [])]:
        with pytest.raises(ValueError):
            engine.walk(
                square, 1, 3, 8, 10, starred, emptied, None, engine.Log([], [], [], []), UNLIMITED
            )
    with pytest.raises(ValueError):
        engine.generate(33, 1, 2, 99, 0, 8, 10, 1, 1, False, Random(bytes(32)), UNLIMITED)
    assert [engine.count(square, stars, 2, UNLIMITED) for stars in (-1, 0, 200)] == [0, 0, 0]
