"""Mending drafts that have several answers, or none."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

import fastzip
from fastzip import Zip
from fastzip.model.marks import board_squares
from tests.games.zip.support import brute_force, random_puzzle


def additions(puzzle, mended):
    numbers = [("numbers", square) for square in mended.numbers if square not in puzzle.numbers]
    return numbers + [("walls", wall) for wall in mended.walls if wall not in puzzle.walls]


def assert_mended(puzzle, repair):
    """It is unique, has only gained clues, and needs each that it gained."""
    mended = repair.record.puzzle
    assert fastzip.solve(mended).answers == (repair.record.answer,)
    assert fastzip.check(puzzle, repair.record.answer).solved
    assert set(puzzle.numbers) <= set(mended.numbers)
    assert len(additions(puzzle, mended)) == len(repair.changes)
    for field, clue in additions(puzzle, mended):
        fewer = replace(mended, **{field: [c for c in getattr(mended, field) if c != clue]})
        assert fastzip.count(fewer, limit=2) == 2


def test_two_answers_take_one_change():
    puzzle = Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
    for answer in fastzip.solutions(puzzle):
        repair = fastzip.repair(puzzle, keep=answer, seed=1)
        assert repair.record.answer == answer
        (change,) = repair.changes
        assert change.startswith("Added a wall between r")


def test_a_board_with_countless_answers():
    for side in (5, 9, 12):
        puzzle = Zip(rows=side, cols=side, numbers=[(0, 0), (side - 1, 0)])
        keep = fastzip.solve(puzzle).answers[0]
        repair = fastzip.repair(puzzle, keep=keep, level="ungraded", seed=1)
        assert_mended(puzzle, repair)
        assert fastzip.repair(puzzle, keep=keep, level="ungraded", seed=1) == repair


def test_every_ambiguous_published_puzzle_is_repaired(corpus):
    ambiguous = [record for record in corpus("zip") if record.meta["solutions"] == 2]
    assert len(ambiguous) == 154
    for record in ambiguous:
        assert_mended(record.puzzle, fastzip.repair(record, level="ungraded", seed=1))


@pytest.mark.parametrize("level", ["fair", "easy", "medium", "hard"])
@pytest.mark.parametrize("add", [None, "walls"])
def test_a_large_draft_gets_its_level_by_additions(level, add):
    numbers = fastzip.generate("zip", size=10, level="easy", seed=1).puzzle.numbers
    draft = Zip(rows=10, cols=10, numbers=[*numbers[:-1:2], numbers[-1]])
    repair = fastzip.repair(draft, level=level, add=add, seed=1)
    assert fastzip.solve(repair.record).answers == (repair.record.answer,)
    assert level in ("fair", fastzip.grade(repair.record.puzzle).level)
    assert len(additions(draft, repair.record.puzzle)) == len(repair.changes)
    assert add is None or repair.record.puzzle.numbers == draft.numbers


def scattered(random, side, count):
    return Zip(rows=side, cols=side, numbers=random.sample(list(board_squares(side, side)), count))


def test_scattered_drafts_keep_most_of_their_squares():
    random, kept = Random(1), 0
    for seed in range(20):
        draft = scattered(random, 7, 8)
        record = fastzip.repair(draft, seed=seed).record
        assert fastzip.solve(record).answers == (record.answer,)
        kept += len(set(draft.numbers) & set(record.puzzle.numbers))
    assert kept >= 7 * 20


def test_a_draft_with_too_many_faults_to_try_every_set():
    draft = scattered(Random(1), 7, 30)
    record = fastzip.repair(draft, seed=1).record
    assert fastzip.solve(record).answers == (record.answer,)
    assert len(set(draft.numbers) & set(record.puzzle.numbers)) >= 28


def test_any_small_board_is_mended_and_loses_a_wall_or_hole_only_if_it_must():
    random, lost = Random(2), 0
    for seed in range(120):
        draft = random_puzzle(random)
        repair = fastzip.repair(draft, seed=seed)
        mended = repair.record.puzzle
        assert brute_force(mended) == [repair.record.answer]
        assert bool(repair.changes) == (mended != draft)
        if set(draft.walls) - set(mended.walls) or draft.holes != mended.holes:
            lost += 1
            free = set(board_squares(*draft.size)) - {*draft.holes, *draft.straights, *draft.turns}
            ends = combinations(sorted(free), 2)
            assert not any(fastzip.count(replace(draft, numbers=two), limit=1) for two in ends)
    assert lost


@pytest.mark.parametrize(
    ("draft", "change"),
    [
        ("1 3 2 4", "Renumbered r1c3, which was 2, as 3."),
        (". 1 . 2", "Moved the first number from r1c2 to r1c1."),
        ("1 . 2 .", "Moved the last number from r1c3 to r1c4."),
        ("+-+-+-+\n|1 .|2|\n+-+-+-+", "Removed a wall between r1c2 and r1c3."),
        ("1 # . 2", "Filled the hole at r1c2."),
        ("1 T . 2", "Removed the turn sign at r1c2."),
    ],
)
def test_each_change_has_a_sentence(draft, change):
    assert fastzip.repair(fastzip.parse(draft, game="zip"), seed=1).changes == (change,)
