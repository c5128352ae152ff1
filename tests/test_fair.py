"""The level "fair", and repair to a level."""

import random
from collections import Counter
from itertools import product

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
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


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(("game", "size"), [("tango", 6), ("tracks", 8), ("logic", "4x5")])
def test_an_easy_puzzle_is_made_hard_with_few_changes(game, size, level):
    changes = 0
    for seed in range(5):
        record = fastzip.generate(game, size=size, level="easy", seed=seed)
        mended = fastzip.repair(record, level=level, seed=seed)
        assert fastzip.solve(mended.record).answers == (record.answer,)
        assert fastzip.grade(mended.record).level == level
        changes += len(mended.changes)
    assert changes <= 5 * 9


def test_a_track_that_its_totals_make_easy_has_some_hidden():
    made = (fastzip.generate("tracks", level="easy", seed=seed) for seed in range(100))
    record = next(each for each in made if not each.puzzle.pieces)
    mended = fastzip.repair(record, level="hard", seed=1)
    puzzle = mended.record.puzzle
    hidden = [f"row {n}" for n, total in enumerate(puzzle.row_totals, 1) if total is None]
    hidden += [f"column {n}" for n, total in enumerate(puzzle.col_totals, 1) if total is None]
    assert hidden and mended.changes[-len(hidden) :] == tuple(
        f"Hid the total of {line}." for line in hidden
    )
    with pytest.raises(fastzip.GenerationFailed, match="no added pieces"):
        fastzip.repair(record, level="hard", add="pieces")


# The length of a Tracks what-if depends on the way up, so only the grader settles its expert.
@pytest.mark.parametrize(
    ("name", "hardest"), [*product(["takuzu", "logic"], range(4)), *product(["tracks"], range(3))]
)
def test_a_game_thins_clues_as_rating_each_trial_would(name, hardest):
    game = load_game(name)
    clues = game.repairer.repair.__self__

    def rank(puzzle):
        is_unique = fastzip.count(puzzle, limit=2) == 1
        level = fastzip.grade(puzzle).level if is_unique else "unfair"
        return min((*LEVELS, "unfair").index(level), hardest + 1)

    for seed in range(6):
        record, chance = fastzip.generate(name, seed=seed), random.Random(seed)
        puzzle, answer, own = record.puzzle, record.answer, list(clues.own(record.puzzle))
        fixed = chance.sample(own, len(own) // 2)
        loose = [c for c in {*own, *clues.true_of(puzzle, answer, None)} if c not in fixed]
        loose = chance.sample(sorted(loose, key=repr), len(loose))
        board = clues.with_only(puzzle, answer, fixed)
        kept, found = clues.thin(board, answer, loose, hardest, UNLIMITED)
        plain = list(loose)
        for clue in loose:
            fewer = [each for each in plain if each != clue]
            if rank(clues.with_only(puzzle, answer, fixed + fewer)) <= hardest:
                plain = fewer
        assert (kept, found) == (plain, rank(clues.with_only(puzzle, answer, fixed + plain)))
