"""Making ambiguous puzzles unique."""

from dataclasses import replace

import fastzip
from fastzip import Zip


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
        repair = fastzip.repair(puzzle, keep=keep, seed=1)
        assert_mended(puzzle, repair)
        assert fastzip.repair(puzzle, keep=keep, seed=1) == repair


def test_every_ambiguous_published_puzzle_is_repaired(corpus):
    ambiguous = [record for record in corpus("zip") if record.meta["solutions"] == 2]
    assert len(ambiguous) == 154
    for record in ambiguous:
        assert_mended(record.puzzle, fastzip.repair(record, seed=1))
