"""Generating to a level and to the options, and repair."""

import tomllib
from collections import Counter
from importlib.resources import files

import pytest

import fastzip
from fastzip import GaveUp, GenerationFailed, InvalidInput, Stars
from fastzip._native.rng import Random
from fastzip.games.stars.kernel import engine
from fastzip.games.stars.puzzle import pieces, region_squares
from fastzip.model.budget import UNLIMITED
from fastzip.results import LEVELS
from tests.games.stack import on_a_small_stack
from tests.games.stars.support import board, brute_force, stripes

SIDES = {1: (*range(5, 13), 21), 2: (*range(8, 13), 17), 3: (12, 14, 17), 4: (17,)}


def sizes(puzzle):
    return Counter(label for row in puzzle.regions for label in row).values()


def is_connected(puzzle):
    return all(len(pieces(squares)) == 1 for squares in region_squares(puzzle.regions).values())


@pytest.mark.parametrize(
    ("side", "stars"),
    [(side, stars) for stars in SIDES for side in SIDES[stars]],
)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_at_every_size(side, stars, level):
    record = fastzip.generate("stars", seed=side, level=level, size=side, stars=stars)
    assert fastzip.grade(record) == record.grade
    assert record.grade.level == level
    assert fastzip.solve(record).answers == (record.answer,)
    assert is_connected(record.puzzle)
    assert 2 * stars <= min(sizes(record.puzzle)) <= max(sizes(record.puzzle)) <= 3 * side


@pytest.mark.parametrize(("least", "most"), [(1, 64), (4, 24), (5, 12), (6, 24)])
def test_region_sizes_keep_to_the_options(least, most):
    for seed in range(5):
        puzzle = fastzip.generate("stars", seed=seed, min_region=least, max_region=most).puzzle
        assert least <= min(sizes(puzzle)) <= max(sizes(puzzle)) <= most
        assert is_connected(puzzle)


@pytest.mark.parametrize(("side", "stars"), [(6, 1), (7, 1), (8, 2), (9, 2)])
@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_leaps_agree_with_the_brute_force(side, stars, level):
    for seed in range(1, 6):
        random, least, most = Random(bytes([seed]) * 32), 2 * stars + seed % 2, 2 * side + seed
        made = engine.generate(
            side, stars, least, most, level, 8, 10, 5000, 4, True, random, UNLIMITED
        )
        puzzle = Stars(rows=side, cols=side, stars=stars, regions=made[0])
        assert brute_force(puzzle) == [made[1]]
        assert fastzip.grade(puzzle).level == LEVELS[level]
        assert is_connected(puzzle)
        assert least <= min(sizes(puzzle)) <= max(sizes(puzzle)) <= most


@pytest.mark.parametrize(
    ("level", "options", "recipe"),
    [
        ("expert", {"size": 10, "stars": 2}, 1),
        ("expert", {"size": 11}, 2),
        ("easy", {"size": 12, "stars": 2}, 1),
        (None, {"size": 13, "stars": 2}, 2),
        ("easy", {"size": 13, "style": "crafted"}, 1),
        ("expert", {"size": 10, "style": "crafted"}, 1),
        ("expert", {"size": 11, "style": "crafted"}, 2),
    ],
)
def test_only_large_boards_have_the_second_recipe(level, options, recipe):
    assert fastzip.generate("stars", seed=1, level=level, **options).origin.recipe == recipe


def test_defaults_follow_the_stars():
    origin = fastzip.generate("stars", seed=1, stars=2).origin
    assert origin.options == {"size": (10, 10), "stars": 2, "min_region": 4, "max_region": 30}
    assert fastzip.generate("queens", seed=1) == fastzip.generate("stars", seed=1, size="8x8")


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"size": 3}, "size"),
        ({"size": 26}, "size"),
        ({"size": "6x8"}, "size"),
        ({"size": 7, "stars": 2}, "size"),
        ({"stars": 0}, "stars"),
        ({"stars": "2"}, "stars"),
        ({"min_region": 8}, "min_region"),
        ({"max_region": 8}, "max_region"),
        ({"max_region": 9.5}, "max_region"),
    ],
)
def test_bad_options_are_named(options, field):
    with pytest.raises(InvalidInput) as error:
        fastzip.generate("stars", **options)
    assert error.value.field == field


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_level_out_of_reach_fails(level):
    with pytest.raises(GenerationFailed, match=f"no {level} 4x4 board"):
        fastzip.generate("stars", size=4, level=level, seed=1)


def test_a_long_generation_stops_when_told():
    with pytest.raises(GaveUp):
        fastzip.generate("stars", size=25, stars=2, level="easy", seed=1, timeout=0.05)


def test_a_large_board_on_a_small_stack():
    results = []

    def work():
        results.append(fastzip.count(stripes(32), limit=2))
        record = fastzip.generate("stars", size=17, level="hard", seed=1)
        results.append(fastzip.grade(record).level)

    on_a_small_stack(work)
    assert results == [2, "hard"]


def test_the_schedule_has_two_star_days_and_no_what_if():
    entries = tomllib.loads((files("fastzip.games.stars") / "schedules/sown.toml").read_text())
    days = Counter()
    for entry in entries["puzzle"]:
        days.update(entry["days"])
        options = {key: entry[key] for key in entry.keys() - {"slot", "days"}}
        assert "what-if" not in fastzip.generate(seed=1, **options).grade.techniques
    assert list(days.values()) == [1] * 7
    assert any((each["size"], each.get("stars")) == (10, 2) for each in entries["puzzle"])


@pytest.mark.parametrize("puzzle", [stripes(4), stripes(7), stripes(12), stripes(8, 2)])
def test_repair_keeps_regions_connected_and_stars_at_home(puzzle):
    wanted = fastzip.solve(puzzle).answers[1]
    mended = fastzip.repair(puzzle, keep=wanted, seed=1)
    assert fastzip.solve(mended.record).answers == (wanted,)
    assert is_connected(mended.record.puzzle)
    assert mended == fastzip.repair(puzzle, keep=wanted, seed=1)
    regions = mended.record.puzzle.regions
    row_of = {regions[row][col]: row for row, col in wanted}
    moved = [
        f"r{row + 1}c{col + 1}"
        for row, labels in enumerate(regions)
        for col, label in enumerate(labels)
        if row_of[label] != row
    ]
    assert [change.split()[1] for change in mended.changes] == moved


def test_repair_moves_one_square_when_one_is_enough():
    puzzle = board("AABB AABB CCDD CCDD")
    assert fastzip.count(puzzle) == 2
    assert len(fastzip.repair(puzzle, seed=1).changes) == 1


def test_repair_says_when_it_cannot_succeed(monkeypatch):
    monkeypatch.setattr("fastzip.games.stars.repair._ATTEMPTS", 0)
    with pytest.raises(GenerationFailed):
        fastzip.repair(stripes(5), seed=1)
