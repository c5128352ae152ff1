"""The level "fair", and repair to a level."""

from collections import Counter

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.model.puzzle import removable, without
from fastzip.publish import verify
from fastzip.results import LEVELS
from tests.helpers import support

ADDING = [name for name in NAMES if load_game(name).repairer.ADDABLE]
BARE = fastzip.Zip(rows=7, cols=7, numbers=[(0, 0), (6, 6)])


@pytest.mark.parametrize("game", NAMES)
def test_fair_gives_any_level_but_unfair(game):
    records = list(fastzip.generate_many(game, 30, seed=1, level="fair", jobs=1))
    levels = Counter(fastzip.grade(record).level for record in records)
    assert levels == Counter(record.grade.level for record in records)
    assert len(levels) > 1 and "unfair" not in levels
    stored = [fastzip.Record.from_dict(record.to_dict()) for record in records]
    assert verify(stored, regenerate=True).findings == ()


def test_a_large_fair_board_does_not_wait_for_luck():
    assert fastzip.generate("zip", size=11, level="fair", seed=1).grade.level == "medium"


def draft(name):
    """A generated puzzle less most of its clues."""
    puzzle = fastzip.generate(name, seed=4, level="easy", **support(name).SMALL).puzzle
    return without(puzzle, removable(puzzle)[name != "tracks" :])


@pytest.mark.parametrize("game", ADDING)
@pytest.mark.parametrize("level", ["easy", "medium", "fair"])
def test_a_repair_grades_at_the_level_asked_for(game, level):
    assert fastzip.count(draft(game), limit=2) == 2
    mended = fastzip.repair(draft(game), level=level, seed=1)
    assert fastzip.solve(mended.record).answers == (mended.record.answer,)
    assert fastzip.grade(mended.record) == mended.record.grade
    assert mended.record.grade.level in (LEVELS if level == "fair" else [level])
    assert mended.changes and fastzip.repair(mended.record, level=level).changes == ()


@pytest.mark.parametrize("level", ["ungraded", *LEVELS])
def test_a_repair_can_add_only_numbers(level):
    mended = fastzip.repair(BARE, add="numbers", level=level, seed=1)
    assert fastzip.count(mended.record) == 1 and mended.record.puzzle.walls == ()
    assert level in ("ungraded", fastzip.grade(mended.record).level)
    assert len(mended.changes) == len(mended.record.puzzle.numbers) - 2


def test_a_puzzle_that_is_too_easy_loses_clues_unless_told_only_to_add():
    trail = fastzip.generate("zip", seed=1).answer
    full = fastzip.Zip(rows=7, cols=7, numbers=trail)
    mended = fastzip.repair(full, level="medium", seed=1)
    assert (mended.record.grade.level, mended.record.answer) == ("medium", trail)
    assert all(change.startswith("Removed the number") for change in mended.changes)
    with pytest.raises(fastzip.GenerationFailed, match="no added numbers"):
        fastzip.repair(full, level="medium", add="numbers")


@pytest.mark.parametrize(
    "puzzle",
    [
        BARE,
        fastzip.Takuzu(rows=6, cols=6, givens=["......"] * 6),
        fastzip.generate("logic", seed=1, size=5).puzzle.with_clues([]),
    ],
    ids=lambda puzzle: puzzle.game,
)
def test_different_seeds_give_different_answers(puzzle):
    answers = [fastzip.repair(puzzle, seed=seed).record.answer for seed in (0, 1, 2, 3, 0)]
    assert len(set(answers)) == 4 and answers[0] == answers[-1]


def test_an_unknown_kind_of_clue_is_refused():
    with pytest.raises(fastzip.InvalidInput, match="adds numbers or walls, not 'holes'"):
        fastzip.repair(BARE, add="holes")


def test_a_puzzle_with_no_spare_clue_is_made_harder_by_swapping_some():
    record = fastzip.generate("zip", level="medium", seed=1)
    mended = fastzip.repair(fastzip.minimise(record, level="hard", seed=1), level="expert", seed=1)
    assert (mended.record.grade.level, mended.record.answer) == ("expert", record.answer)
