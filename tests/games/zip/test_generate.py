"""Ungraded generation: the trail, the clues asked for, and clue removal."""

from collections import Counter
from itertools import pairwise
from statistics import fmean

import pytest

import fastzip
from fastzip import Zip
from fastzip.games.zip.generate import draft, minimal_draft
from fastzip.games.zip.options import checked_options
from fastzip.model.budget import UNLIMITED
from fastzip.model.seeds import random_for
from tests.games.zip import support

EVERYTHING = {"walls": 3, "holes": 2, "straights": 3, "turns": 3}


def source(seed):
    return random_for(b"test\n", str(seed))


def drafted(seed, **options):
    return draft(checked_options(options, None), source(seed), UNLIMITED)


def without(puzzle, field, square):
    fields = puzzle.__getstate__()
    return Zip(**{**fields, field: [other for other in fields[field] if other != square]})


def thinned_one_at_a_time(puzzle, random):
    numbers = [("numbers", square) for square in puzzle.numbers[1:-1]]
    marks = [("straights", s) for s in puzzle.straights] + [("turns", s) for s in puzzle.turns]
    for clues in numbers, sorted(marks, key=lambda clue: clue[1]):
        random.shuffle(clues)
        for clue in clues:
            if fastzip.count(without(puzzle, *clue), limit=2) == 1:
                puzzle = without(puzzle, *clue)
    return puzzle


@pytest.mark.parametrize(
    ("seeds", "options"),
    [
        (100, {"size": 5}),
        (60, {"size": 7, "walls": 6}),
        (60, {"size": (6, 8), **EVERYTHING}),
        (10, {"size": 10, "straights": 20, "turns": 20}),
        (6, {"size": 12}),
        (2, {"size": (14, 16), **EVERYTHING}),
        (2, {"size": 18, "walls": 30, "turns": 10}),  # needs the learning search
        (5, {"size": (2, 32)}),
        (5, {"size": (9, 1), "holes": 2, "straights": 2}),
        (2, {"size": (1, 2)}),
    ],
)
def test_removal_equals_trying_each_clue_in_turn(seeds, options):
    for seed in range(seeds):
        full = drafted(seed, **options)
        expected = thinned_one_at_a_time(full, source(-seed))
        assert minimal_draft(full, source(-seed), UNLIMITED) == expected, full


def test_the_brute_force_finds_each_puzzle_unique_and_minimal():
    for seed in range(20):
        record = fastzip.generate("zip", size=5, seed=seed, **EVERYTHING)
        puzzle = record.puzzle
        assert support.brute_force(puzzle) == [record.answer]
        for field in ("numbers", "straights", "turns"):
            for square in set(getattr(puzzle, field)) - {record.answer[0], record.answer[-1]}:
                assert len(support.brute_force(without(puzzle, field, square))) > 1


def test_a_draft_has_what_was_asked_for_in_normal_form():
    for seed in range(50):
        full = drafted(seed, size=(6, 9), **EVERYTHING)
        assert full == Zip(**full.__getstate__())
        assert {field: len(getattr(full, field)) for field in EVERYTHING} == EVERYTHING
        assert fastzip.check(full, full.numbers).solved
        assert not {square for wall in full.walls for square in wall} & set(full.holes)


def test_marks_often_survive():
    puzzles = [fastzip.generate("zip", seed=s, straights=2, turns=2).puzzle for s in range(100)]
    assert sum(bool(puzzle.straights or puzzle.turns) for puzzle in puzzles) > 75


def test_every_trail_is_as_likely_as_any_other():
    trails = Counter(drafted(seed, size=(3, 4)).numbers for seed in range(12_400))
    assert len(trails) == 124
    # Chi-squared with 123 degrees of freedom: its mean plus four standard deviations.
    assert sum((seen - 100) ** 2 / 100 for seen in trails.values()) < 186


@pytest.mark.parametrize(("side", "seeds"), [(7, 2000), (20, 150)])
def test_the_zigzag_is_forgotten(side, seeds):
    links = [link for seed in range(seeds) for link in pairwise(drafted(seed, size=side).numbers)]
    assert fmean(one[0] == other[0] for one, other in links) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("side", "walls", "mean"),
    [(5, 0, 6.29), (6, 0, 8.16), (7, 0, 10.59), (5, 2, 5.68), (6, 4, 6.90), (7, 6, 8.78)],
)
def test_mean_numbers_left(side, walls, mean):
    """The means are those of a separate program, over 8,000 puzzles each."""
    records = (
        fastzip.generate("zip", level="ungraded", size=side, walls=walls, seed=s)
        for s in range(3000)
    )
    assert fmean(len(each.puzzle.numbers) for each in records) == pytest.approx(mean, abs=0.15)


def test_twenty_by_twenty():
    record = fastzip.generate("zip", size=20, walls=40, seed=1)
    assert fastzip.solve(record).answers == (record.answer,)


def test_a_large_board_stops_when_told():
    with pytest.raises(fastzip.GaveUp):
        fastzip.generate("zip", level="ungraded", size=32, seed=1, timeout=0.05)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"size": 3, "walls": 5}, "walls"),
        ({"size": 1}, "size"),
        ({"size": 33}, "size"),
        ({"size": 3, "holes": 8}, "holes"),
        ({"turns": -1}, "turns"),
        ({"straights": "2"}, "straights"),
        ({"walls": True}, "walls"),
    ],
)
def test_bad_options(options, field):
    with pytest.raises(fastzip.InvalidInput) as caught:
        fastzip.generate("zip", **options)
    assert caught.value.field == field


def test_holes_can_leave_no_room_for_walls():
    with pytest.raises(fastzip.GenerationFailed, match="room for 4 walls"):
        fastzip.generate("zip", size=3, walls=4, holes=3, seed=1)


def test_default_sizes():
    levels = (None, "easy", "medium", "hard", "expert")
    settled = [checked_options({}, level) for level in levels]
    assert [options.size for options in settled] == [(7, 7), (6, 6), (7, 7), (7, 7), (8, 8)]
    assert [checked_options(vars(options), None) for options in settled] == settled
