"""Judging attempts by the rules alone."""

import random
from itertools import pairwise

import pytest

import fastzip
from fastzip import Tracks
from fastzip.games.tracks.puzzle import Piece
from fastzip.model.marks import link_mark
from tests.games.tracks.support import brute_force, open_board, random_puzzle

# The only answer dips into the lower rows. A straight track and a ring would meet every total too.
RING = Tracks(
    rows=3,
    cols=4,
    row_totals=[4, 2, 2],
    col_totals=[1, 3, 3, 1],
    ends=[((0, 0), "W"), ((0, 3), "E")],
)
ANSWER = ((0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (0, 2), (0, 3))
STRAIGHT = [(0, 0), (0, 1), (0, 2), (0, 3)]


def links(*routes):
    return {link_mark(*pair): True for route in routes for pair in pairwise(route)}


def broken(puzzle, attempt):
    result = fastzip.check(puzzle, attempt)
    assert not result.solved
    return {violation.rule: violation for violation in result.violations}


def test_a_separate_loop_is_not_an_answer():
    assert fastzip.solve(RING).answers == (ANSWER,)
    found = broken(RING, links(STRAIGHT, [(1, 1), (1, 2), (2, 2), (2, 1), (1, 1)]))
    assert list(found) == ["loop"]
    assert found["loop"].marks == ("r2c2", "r2c3", "r3c2", "r3c3")
    assert "r2c2, r2c3, r3c2 and r3c3" in found["loop"].message


def test_every_total_met_with_a_loose_end_is_not_solved():
    found = broken(RING, links(ANSWER[:4], ANSWER[4:]))
    assert list(found) == ["unfinished"]
    assert found["unfinished"].marks == ("r3c2", "r3c3")
    assert "r3c2 and r3c3" in found["unfinished"].message


def test_every_total_met_with_a_stray_stretch_is_not_solved():
    found = broken(RING, links(STRAIGHT, ANSWER[2:6]))
    assert list(found) == ["stray"]
    assert found["stray"].marks == ("r2c2", "r2c3", "r3c2", "r3c3")


@pytest.mark.parametrize(
    ("attempt", "rule", "marks"),
    [
        (links(ANSWER[:3], STRAIGHT[:3]), "branch", ("r1c2",)),
        ({"r2c1": True}, "total", ("r1c1", "r2c1")),
        ({"r1c2": False}, "total", ("r1c2",)),
        ({"r1c1-r1c2": True, "r1c2": False}, "empty-square", ("r1c2",)),
        ({"r1c1": False}, "given", ("r1c1",)),
        ([(0, 0), (0, 2)], "jump", ("r1c1", "r1c3")),
        ([(0, 0), (0, 1), (0, 0)], "revisit", ("r1c1",)),
    ],
)
def test_a_violation_names_its_marks(attempt, rule, marks):
    assert broken(RING, attempt)[rule].marks == marks


def test_an_early_finish_misses_totals():
    assert list(broken(RING, STRAIGHT)) == ["total"]


def test_an_answer_may_run_backwards():
    assert fastzip.check(RING, ANSWER[::-1]).solved
    assert fastzip.Record(RING, ANSWER[::-1]).answer == ANSWER


def test_a_list_must_reach_the_ends_even_where_pieces_do():
    puzzle = RING.with_pieces([Piece((0, 3), "EW")])
    assert fastzip.check(puzzle, links(ANSWER[:-1])).solved
    assert broken(puzzle, ANSWER[:-1])["unfinished"].marks == ("r1c4",)


def test_any_answer_of_an_ambiguous_puzzle_passes():
    puzzle = open_board(2, 2)
    assert all(fastzip.check(puzzle, answer).solved for answer in fastzip.solve(puzzle).answers)
    with pytest.raises(fastzip.NotUnique):
        fastzip.hint(puzzle)


def test_check_agrees_with_the_brute_force_on_every_route():
    for seed in range(300):
        puzzle = random_puzzle(random.Random(seed))
        if puzzle.rows * puzzle.cols <= 12:
            answers = brute_force(puzzle)
            for route in brute_force(open_board(puzzle.rows, puzzle.cols, puzzle.ends)):
                assert fastzip.check(puzzle, route).solved == (route in answers), (puzzle, route)
