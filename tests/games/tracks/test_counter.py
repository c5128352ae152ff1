"""The counter on boards beyond the shared brute-force test, and its guards."""

import random
from collections import Counter

import pytest

import fastzip
from fastzip import Tracks
from fastzip.games.tracks.kernel import count as counter
from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.techniques import what_if_caps
from fastzip.model.budget import UNLIMITED
from tests.games.stack import on_a_small_stack
from tests.games.tracks.support import board, brute_force, open_board, turned


@pytest.mark.parametrize(("side", "routes"), [(1, 1), (2, 2), (3, 12), (4, 184), (6, 1262816)])
def test_routes_between_opposite_corners(side, routes):
    """OEIS A007764."""
    assert fastzip.count(open_board(side, side)) == routes


def test_both_ends_on_one_square():
    puzzle = open_board(3, 3, [((0, 0), "N"), ((0, 0), "W")])
    assert fastzip.solve(puzzle).answers == (((0, 0),),)
    assert fastzip.check(puzzle, [(0, 0)]).solved
    assert fastzip.grade(puzzle).level == "easy"
    assert fastzip.hint(puzzle) is None


def test_every_route_is_counted_under_its_totals():
    """Hiding the columns leaves many answers, which are listed between failures and jumps."""
    ends = [((1, 0), "W"), ((3, 0), "W")]
    routes = brute_force(open_board(5, 5, ends))
    by_totals = Counter(
        tuple(sum(r == row for r, _ in route) for row in range(5)) for route in routes
    )
    for totals, expected in by_totals.items():
        puzzle = Tracks(rows=5, cols=5, row_totals=totals, col_totals=[None] * 5, ends=ends)
        assert fastzip.count(puzzle) == expected, totals


def test_long_searches_agree_in_every_orientation():
    """These restart and forget nogoods, each orientation at other moments."""
    puzzle = Tracks(
        rows=9,
        cols=9,
        row_totals=[5, 5, 6, 5, 5, 5, 6, 5, 5],
        col_totals=[5, 6, 5, 5, 5, 5, 6, 5, 5],
        ends=[((0, 0), "N"), ((8, 8), "S")],
    )
    answers = list(fastzip.solutions(puzzle))
    assert len(answers) > 100
    assert all(fastzip.check(puzzle, answer).solved for answer in answers)
    assert {fastzip.count(other) for other in turned(puzzle)[::4]} == {len(answers)}


def test_large_open_boards_find_answers():
    for seed in range(10):
        puzzle = board(random.Random(seed), 32, 32, hidden=1, given=0.05)
        verdict = fastzip.solve(puzzle, timeout=60)
        assert verdict.status == "multiple"
        assert all(fastzip.check(puzzle, answer).solved for answer in verdict.answers)


def test_the_largest_board_needs_little_stack():
    levels = []

    def work():
        levels.append(
            fastzip.grade(fastzip.generate("tracks", size=32, level="hard", seed=1)).level
        )

    on_a_small_stack(work)
    assert levels == ["hard"]


@pytest.mark.parametrize(
    "plan",
    [
        b"",
        b"\x00\x00",
        b"\x21\x01",
        b"\x01\x01\x01\x01",
        b"\x01\x01\x01\x01\x10",
        b"\x01\x02\x02\x01\x01\x20\x20",
    ],
)
def test_kernels_refuse_a_bad_plan(plan):
    with pytest.raises(ValueError):
        counter.count(plan, 2, UNLIMITED)
    with pytest.raises(ValueError):
        deduce.canonical(plan)


def test_the_technique_solver_survives_wrong_marks():
    chance = random.Random(1)
    for _ in range(500):
        puzzle = board(chance, 5, 5, hidden=0.2, given=0.1, slips=1)
        known = [(*divmod(chance.randrange(25), 5), chance.randrange(3), True) for _ in range(4)]
        steps, _ = deduce.walk(puzzle.plan, 3, what_if_caps(5, 5), known, 1000, UNLIMITED)
        assert len(steps) <= 65
    with pytest.raises(ValueError):
        deduce.walk(puzzle.plan, 3, what_if_caps(5, 5), [(5, 0, 0, True)], 1, UNLIMITED)
