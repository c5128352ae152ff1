"""Generating and repairing."""

import tomllib
from importlib.resources import files

import pytest

import fastzip
from fastzip import GaveUp, GenerationFailed, InvalidInput, Takuzu
from fastzip.games import load_game
from fastzip.model.budget import UNLIMITED
from fastzip.model.puzzle import removable, without
from fastzip.results import LEVELS
from fastzip.solving.removal import is_within, spare_clues
from tests.games.stack import on_a_small_stack

GAME = load_game("takuzu")
KINDS = [{}, {"signs": 0}, {"distinct_lines": True}, {"signs": 0, "distinct_lines": True}]


@pytest.mark.parametrize("size", [6, 8, 10, 12, 14, (6, 10), (12, 8)])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_generates_exactly(size, level):
    for seed, options in enumerate(KINDS * 2):
        record = fastzip.generate("takuzu", seed=seed, level=level, size=size, **options)
        grade = fastzip.grade(record)
        assert fastzip.check(record, record.answer).solved
        assert (grade.level, grade) == (level, record.grade)
        assert grade.techniques.get("what-if", 0) == {"hard": 1, "expert": 2}.get(level, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_needs_every_clue(level):
    for seed, options in enumerate(KINDS * 3):
        puzzle = fastzip.generate("takuzu", seed=seed, level=level, size=8, **options).puzzle
        for clue in spare_clues(GAME, puzzle, UNLIMITED):
            assert not is_within(GAME, without(puzzle, [clue]), level, UNLIMITED)


def test_ungraded_puzzles_are_unique_and_minimal():
    for seed, options in enumerate(KINDS * 10):
        record = fastzip.generate(
            "takuzu", level="ungraded", seed=seed, size=(6, 8, 12)[seed % 3], **options
        )
        assert fastzip.solve(record).answers == (record.answer,)
        assert spare_clues(GAME, record.puzzle, UNLIMITED) == []


@pytest.mark.parametrize("signs", [0, 1, 5, 1000])
def test_signs_is_a_ceiling(signs):
    made = [fastzip.generate("takuzu", seed=seed, signs=signs).puzzle for seed in range(30)]
    most = max(len(puzzle.same + puzzle.differ) for puzzle in made)
    assert min(signs, 5) <= most <= signs


@pytest.mark.parametrize("size", [2, (4, 6), (14, 6), (8, 32), 32])
def test_distinct_lines_on_boards_with_few_to_spare(size):
    for seed in range(5):
        made = fastzip.generate("takuzu", seed=seed, level="easy", size=size, distinct_lines=True)
        assert fastzip.check(made, made.answer).solved


@pytest.mark.parametrize(
    "order",
    [
        {"size": 2, "level": "expert"},
        {"size": 2, "level": "medium"},
        {"size": 4, "level": "hard", "signs": 0},
        {"size": (6, 16), "distinct_lines": True},
    ],
)
def test_an_impossible_request_fails(order):
    with pytest.raises(GenerationFailed):
        fastzip.generate("takuzu", seed=1, timeout=30, **order)


@pytest.mark.parametrize(
    "option",
    [
        {"size": 7},
        {"size": "6x9"},
        {"size": 34},
        {"signs": -1},
        {"signs": 2.5},
        {"distinct_lines": 1},
    ],
)
def test_bad_options_are_named(option):
    with pytest.raises(InvalidInput) as caught:
        fastzip.generate("takuzu", **option)
    assert [caught.value.field] == list(option)


def test_a_large_minimal_puzzle_stops_when_told():
    with pytest.raises(GaveUp):
        fastzip.generate("takuzu", level="ungraded", seed=1, size=32, signs=400, timeout=0.02)


def test_the_largest_board_fits_a_small_stack():
    def make():
        return fastzip.grade(fastzip.generate("takuzu", seed=1, level="expert", size=32)).level

    assert on_a_small_stack(make) == "expert"


def test_the_schedule_has_distinct_lines_on_sundays_alone():
    schedule = tomllib.loads((files("fastzip.games.takuzu") / "schedules/twill.toml").read_text())
    distinct = {}
    for entry in schedule["puzzle"]:
        days, _ = entry.pop("days"), entry.pop("slot")
        made = [fastzip.generate(seed=seed, **entry) for seed in range(20)]
        distinct.update(dict.fromkeys(days, made[0].puzzle.distinct_lines))
    assert len(distinct) == 7
    assert [day for day in distinct if distinct[day]] == ["sun"]


def test_repair_puts_back_no_more_than_one_lost_given():
    for seed in range(20):
        record = fastzip.generate("takuzu", seed=seed, size=8, signs=4)
        lost = without(record.puzzle, removable(record.puzzle)[:1])
        mended = fastzip.repair(lost, keep=record.answer, seed=seed)
        assert fastzip.solve(mended.record).answers == (record.answer,)
        assert len(mended.changes) == 1


def test_repair_of_a_blank_board_lists_each_given():
    blank = Takuzu(rows=10, cols=10, givens=["." * 10] * 10, same=[[[0, 0], [0, 1]]])
    mended = fastzip.repair(blank, seed=1)
    puzzle = mended.record.puzzle
    assert puzzle.same == blank.same
    assert mended.changes == tuple(
        f"Added a given {value:d} at {mark}."
        for mark, value in GAME.rules.given_marks(puzzle).items()
    )
    assert set(spare_clues(GAME, puzzle, UNLIMITED)) <= set(blank.same)
