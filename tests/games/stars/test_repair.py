"""Repair reaches the level asked for, and moves as few squares as a brute force does."""

from random import Random

import pytest

import fastzip
from fastzip import GenerationFailed, InvalidInput, Stars
from fastzip.games.stars.puzzle import beside, regions_in_pieces
from fastzip.model.marks import board_squares
from fastzip.results import LEVELS
from tests.games.stars.support import board, brute_force, grown, stripes


def after_one_move(puzzle):
    board = board_squares(puzzle.rows, puzzle.cols)
    for row, col in board:
        for other_row, other_col in set(beside((row, col))).intersection(board):
            labels = [list(line) for line in puzzle.regions]
            labels[row][col] = labels[other_row][other_col]
            moved = Stars(rows=puzzle.rows, cols=puzzle.cols, regions=labels)
            if moved != puzzle and not regions_in_pieces(moved):
                yield moved


def fewest_moves(puzzle, most):
    reached = {puzzle}
    for moves in range(most + 1):
        if any(len(brute_force(each)) == 1 for each in reached):
            return moves
        if moves < most:
            reached = {moved for each in reached for moved in after_one_move(each)}
    return None


def test_no_shorter_repair_exists():
    random = Random(1)
    for _ in range(25):
        seeds = {square: i for i, square in enumerate(random.sample(board_squares(5, 5), 5))}
        draft = Stars(rows=5, cols=5, regions=grown(random, 5, 5, seeds))
        mended = fastzip.repair(draft, seed=1)
        assert brute_force(mended.record.puzzle) == [mended.record.answer]
        assert not regions_in_pieces(mended.record.puzzle)
        if mended.changes:
            assert fewest_moves(draft, min(len(mended.changes) - 1, 2)) is None


def test_a_draft_without_an_answer_is_given_one():
    draft = board("AABB CCCC CCCD DDDD")
    assert fastzip.count(draft) == 0
    mended = fastzip.repair(draft, seed=1)
    assert len(mended.changes) == 1
    assert brute_force(mended.record.puzzle) == [mended.record.answer]


def test_no_moved_border_makes_up_for_a_missing_region():
    with pytest.raises(InvalidInput, match="3 regions for 4 rows"):
        fastzip.repair(board("AABB AABB CCCC CCCC"), seed=1)


@pytest.mark.parametrize("level", LEVELS)
def test_the_level_is_exact(level):
    unique = fastzip.generate("stars", size=7, level="medium", seed=1).puzzle
    for draft in (stripes(7), unique):
        mended = fastzip.repair(draft, level=level, seed=1).record
        assert fastzip.grade(mended.puzzle).level == mended.grade.level == level


def test_a_level_and_an_answer_can_both_be_asked_for():
    wanted = fastzip.solve(stripes(9, 2)).answers[1]
    mended = fastzip.repair(stripes(9, 2), keep=wanted, level="medium", seed=1).record
    assert (mended.answer, fastzip.grade(mended.puzzle).level) == (wanted, "medium")


def test_a_level_that_no_such_board_has_fails():
    with pytest.raises(GenerationFailed, match="make this board expert"):
        fastzip.repair(stripes(4), level="expert", seed=1)


def test_seeds_give_different_answers():
    assert len({fastzip.repair(stripes(6), seed=seed).record.answer for seed in range(6)}) >= 3


def test_a_large_loose_board_is_steered():
    mended = fastzip.repair(stripes(12, 2), level="fair", seed=1).record
    assert fastzip.solve(mended.puzzle).answers == (mended.answer,)
    assert not regions_in_pieces(mended.puzzle)


def test_a_large_board_that_needs_guessing_is_made_fair_in_a_few_moves():
    draft = board(
        "AAAAAAAABBBBCC AAADAAAAAABBBC EAADAFFFAFGCBC EEADAFFFFFGCCC EEEDDFGGGGGCHC "
        "EEDDDGGIGGGCHC GDDGGGIICCCCHC GDGGGGIIJJJCHH GGGKGGIIJHHCHH GKGKKIIJJJHHHH "
        "KKKKIIIIIJHHLL KMMKIMIIIHHLLL KKMMIMINNNNNNL KKMMMMIIINNNLL",
        stars=3,
    )
    assert fastzip.grade(draft).level == "unfair"
    mended = fastzip.repair(draft, seed=1)
    assert fastzip.grade(mended.record.puzzle).level in LEVELS
    assert len(mended.changes) <= 4
