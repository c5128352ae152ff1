"""The crafted style: sound at every level, and with the look that it promises."""

from collections import Counter
from random import Random

import pytest

import fastzip
from fastzip import GenerationFailed, InvalidInput
from fastzip.games.stars import generate
from fastzip.games.stars.motifs import MOTIFS, Figure
from fastzip.games.stars.puzzle import region_squares, regions_in_pieces
from fastzip.games.stars.tiles import turns
from fastzip.model.budget import UNLIMITED
from fastzip.model.options import symmetry_group
from fastzip.model.seeds import random_for
from fastzip.results import LEVELS
from tests.games.stars.support import brute_force


def crafted(seed=1, **options):
    return fastzip.generate("stars", style="crafted", seed=seed, **options)


def assert_sound(record, level):
    assert fastzip.solve(record.puzzle).answers == (record.answer,)
    assert record.grade.level == fastzip.grade(record.puzzle).level
    assert record.grade.level in ([level] if level else LEVELS)
    assert not regions_in_pieces(record.puzzle)


def sizes(puzzle):
    return sorted(map(len, region_squares(puzzle.regions).values()))


def outline(squares):
    top, left = map(min, zip(*squares, strict=True))
    return min(turns(tuple((row - top, col - left) for row, col in squares)))


def keeps(labels, group):
    """Whether each way of turning a grid leaves its borders where they were."""
    parts = {frozenset(squares) for squares in region_squares(labels).values()}
    return all({frozenset(map(each.square, part)) for part in parts} == parts for each in group)


@pytest.mark.parametrize("level", [None, *LEVELS])
@pytest.mark.parametrize(("side", "stars"), [(6, 1), (8, 1), (11, 1), (9, 2), (10, 2), (12, 2)])
def test_every_level_is_reached(side, stars, level):
    assert_sound(crafted(size=side, stars=stars, level=level), level)


def test_loosening_agrees_with_the_brute_force(monkeypatch):
    monkeypatch.setattr(generate, "_LOOSENED_FROM", 7)
    options = generate.Options((7, 7), style="crafted")
    for seed in "abcdef":
        made = generate.crafted(options, "expert", random_for(b"test", seed), UNLIMITED)
        assert brute_force(made.puzzle) == [made.answer]
        assert fastzip.grade(made.puzzle).level == "expert"


def test_brute_force_finds_just_the_one_answer():
    for seed in range(40):
        record = crafted(seed, size=6 + seed % 2)
        assert brute_force(record.puzzle) == [record.answer]


def test_boards_repeat_shapes_have_backgrounds_and_differ():
    puzzles = [crafted(seed, size=8).puzzle for seed in range(200)]
    shapes = [Counter(map(outline, region_squares(each.regions).values())) for each in puzzles]
    assert 50 <= sum(max(each.values()) >= 3 for each in shapes) <= 120
    assert sum(sizes(each)[-1] > 24 for each in puzzles) >= 50
    assert len(set(map(fastzip.fingerprint, puzzles))) >= 195


@pytest.mark.parametrize(
    ("symmetry", "side", "stars"),
    [("half-turn", 7, 1), ("half-turn", 8, 1), ("half-turn", 9, 2), ("diagonal", 8, 1)],
)
def test_a_symmetry_holds_for_the_whole_board_where_it_can(symmetry, side, stars):
    for seed in range(4):
        record = crafted(seed, size=side, stars=stars, symmetry=symmetry)
        assert_sound(record, None)
        assert keeps(record.puzzle.regions, symmetry_group(symmetry, side, side))


@pytest.mark.parametrize("symmetry", MOTIFS)
def test_every_motif_has_the_symmetry_that_it_is_listed_under(symmetry):
    random = random_for(b"motifs", symmetry)
    for motif in MOTIFS[symmetry]:
        for side, stars in [*((side, 1) for side in range(6, 15)), (9, 2), (12, 2)] * 4:
            figure = Figure(side, stars, symmetry, random)
            motif(figure)
            zones = [figure.zones[at : at + side] for at in range(0, side * side, side)]
            assert keeps(zones, symmetry_group(symmetry, side, side)), motif
    assert_sound(crafted(symmetry=symmetry, level="medium"), "medium")


def test_region_sizes_are_limits_when_given():
    for seed in range(15):
        found = sizes(crafted(seed, size=8, min_region=4, max_region=18).puzzle)
        assert found[0] >= 4
        assert found[-1] <= 18


def test_sizes_that_leave_no_way_in_fail():
    with pytest.raises(GenerationFailed, match="wider range"):
        crafted(size=7, min_region=6, max_region=8, level="easy")


def test_origin_is_enough_to_make_it_again():
    record = fastzip.Record.from_dict(crafted(symmetry="mirror", level="hard").to_dict())
    assert fastzip.regenerate(record) == record


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 5}, "from 6 to 14"),
        ({"size": 15}, "from 6 to 14"),
        ({"size": 8, "stars": 2}, "from 9 to 12"),
        ({"stars": 3}, "one star or two"),
    ],
)
def test_what_the_style_cannot_draw_is_refused(options, message):
    with pytest.raises(InvalidInput, match=message):
        crafted(**options)


@pytest.mark.soak
@pytest.mark.parametrize("level", [None, *LEVELS])
def test_every_size_is_sound(level):
    random = Random(level)
    for stars, sides in ((1, range(6, 15)), (2, range(9, 13))):
        for side in sides:
            for _ in range(10):
                seed = random.getrandbits(32)
                assert_sound(crafted(seed, size=side, stars=stars, level=level), level)
