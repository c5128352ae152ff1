"""Layouts and the crafted style."""

import json
from random import Random

import pytest

import fastzip
from fastzip import GenerationFailed, InvalidInput, Record
from fastzip.games.takuzu import layout as layouts
from fastzip.games.takuzu.counting import canonical_layout
from fastzip.model.source import Source
from fastzip.model.symmetry import symmetries
from fastzip.results import LEVELS
from tests.games.takuzu.support import brute_force, links, turned

CORNERS = """
? ? . . .?.

? ? . . . .
        ? ?
. . . . . .

. . .?. . .
?
. . . . ? ?

.?. . . ? ?
"""
BLANK = "......\n" * 6
GRID = ("001011", "010011", "101100", "010101", "101010", "110100")
TURNS = {"half-turn": [3], "quarter-turn": [5], "mirror": [2], "diagonal": [4, 7], "none": [0]}


def crafted(seed=1, **options):
    return fastzip.generate("takuzu", style="crafted", seed=seed, **options)


def filled(layout, seed=1, **options):
    return fastzip.generate("takuzu", layout=layout, seed=seed, **options)


def is_symmetric(puzzle, numbers=range(1, 8)):
    _, givens, signs = layouts.layout_of(puzzle)
    return any(
        set(map(turn.square, givens)) == set(givens) and set(map(turn.link, signs)) == set(signs)
        for turn in map(symmetries(puzzle.rows, puzzle.cols).__getitem__, numbers)
    )


def assert_sound(record, level=None):
    assert fastzip.solve(record).answers == (record.answer,)
    graded = fastzip.grade(record.puzzle)
    assert (graded.level, graded.techniques) == (record.grade.level, record.grade.techniques)
    assert graded.level in ([level] if level else LEVELS)
    assert fastzip.regenerate(Record.from_dict(json.loads(record.to_json()))) == record


@pytest.mark.parametrize("level", [None, *LEVELS])
@pytest.mark.parametrize("size", [6, 8, 10])
def test_every_level_is_crafted(size, level):
    assert_sound(crafted(size=size, level=level), level)


@pytest.mark.soak
@pytest.mark.parametrize("level", [None, *LEVELS])
@pytest.mark.parametrize("size", [6, 8, 10])
def test_no_seed_fails(size, level):
    for seed in range(100):
        assert_sound(crafted(seed, size=size, level=level), level)


@pytest.mark.parametrize("distinct", [False, True])
@pytest.mark.parametrize("size", [2, 4, "4x6", 6])
def test_small_boards_agree_with_brute_force(size, distinct):
    for seed in range(3):
        record = crafted(seed, size=size, distinct_lines=distinct)
        assert list(brute_force(record.puzzle)) == [record.answer]


@pytest.mark.parametrize(
    ("size", "signs", "level"),
    [(6, 0, "hard"), (6, 0, "expert"), (8, 4, "expert"), (12, 0, "hard"), (20, None, "expert")],
)
def test_dots_give_the_levels_that_figures_alone_seldom_do(size, signs, level):
    for seed, symmetry in enumerate(["half-turn", "mirror", "diagonal"]):
        options = {"symmetry": symmetry, "distinct_lines": seed == 1 and size > 6}
        record = crafted(seed, size=size, signs=signs, level=level, **options)
        assert_sound(record, level)
        assert record.origin.recipe == 2 and is_symmetric(record.puzzle, TURNS[symmetry])
        assert signs is None or len(record.puzzle.same + record.puzzle.differ) <= signs
        if size == 6:
            assert list(brute_force(record.puzzle)) == [record.answer]


def test_a_large_board():
    record = crafted(size=18, level="medium")
    assert_sound(record, "medium")
    assert is_symmetric(record.puzzle)


def test_the_look():
    puzzles = [crafted(seed).puzzle for seed in range(200)]
    assert all(map(is_symmetric, puzzles))
    assert len(set(map(canonical_layout, puzzles))) >= 180
    count = 0
    for _, givens, signs in map(layouts.layout_of, puzzles):
        assert not any(square in givens for sign in signs for square in sign)
        count += len(givens)
    assert count >= 6 * 200


def test_easy_boards_are_gentler_than_plain_ones():
    plain = [fastzip.generate("takuzu", level="easy", seed=seed) for seed in range(20)]
    gentle = [crafted(seed, level="easy") for seed in range(20)]
    assert sum(map(fastzip.effort, gentle)) < 0.8 * sum(map(fastzip.effort, plain))


@pytest.mark.parametrize("symmetry", TURNS)
def test_the_symmetry_asked_for(symmetry):
    for seed in range(10):
        assert is_symmetric(crafted(seed, symmetry=symmetry).puzzle, TURNS[symmetry])


@pytest.mark.parametrize("limit", [0, 1, 4])
def test_given_signs_are_a_limit(limit):
    for seed in range(10):
        puzzle = crafted(seed, signs=limit).puzzle
        assert len(puzzle.same + puzzle.differ) <= limit


def test_a_layout_is_kept_exactly():
    records = [filled(CORNERS, seed) for seed in range(10)]
    for record in records:
        assert layouts.layout_of(record.puzzle) == layouts.read(Source(CORNERS))
        assert_sound(record)
    assert len({record.puzzle for record in records}) > 5
    assert filled(records[0], 0) == filled(records[0].puzzle, 0) == records[0]


def test_values_that_are_filled_in_are_kept():
    layout = CORNERS.replace("? ? . . .?.", "1 ? . . .x.").replace(". . .?.", ". . .=.", 1)
    for seed in range(10):
        puzzle = filled(layout, seed).puzzle
        assert puzzle.givens[0][0] == "1"
        assert ((0, 4), (0, 5)) in puzzle.differ
        assert ((3, 2), (3, 3)) in puzzle.same


@pytest.mark.parametrize(
    ("text", "givens", "signs"),
    [
        ("??..\n....\n????\n...?", 7, 0),
        ("????\n" * 4, 16, 0),
        ("? ? ? ?\n" * 4, 16, 0),
        (". ? . .\n? ? ? ?\n? ? ? ?\n. . . .", 9, 0),
        (".?. . ?\n. . . .\n. . . .\n. .?. .", 1, 2),
        (". ? .   .   ?\n?       ?\n.   .   .   .", 1, 3),
        (". . . ?\n? ? ? ?\n. . . .\n. . . .\n. . . .", 1, 4),
        (". . . ?\n? ? ? ?\n. . . .\n. . . .\n? ? ? ?\n. . . .", 1, 8),
        ("Who can do it?\n4x4\n?,.,.,.\n.,.,.,.\n.,?,.,.\n.,.,.,.", 2, 0),
        ("?,,,\n,,,?\n,?,,\n,,?,", 4, 0),
        ("? .?. .\n. . . .\ndistinct_lines: true", 1, 1),
    ],
)
def test_question_marks_are_givens_or_signs_by_their_place(text, givens, signs):
    layout = layouts.read(Source(text))
    assert (layout.fixed.cols, len(layout.givens), len(layout.signs)) == (4, givens, signs)


def test_the_stored_text_reads_back():
    random = Random(1)
    for _ in range(300):
        rows, cols = random.choice((2, 4, 6)), random.choice((2, 4, 6))
        shares = random.choice((0, 0.3, 1)), random.choice((0, 0.3, 1))
        squares = [(row, col) for row in range(rows) for col in range(cols)]
        givens, signs = (
            tuple(each for each in sorted(places) if random.random() < share)
            for places, share in zip((squares, links(rows, cols)), shares, strict=True)
        )
        layout = layouts.Layout(layouts.blank(rows, cols, False), givens, signs)
        assert layouts.from_text(layouts.text(layout)) == layout


@pytest.mark.parametrize("level", [None, "easy", "medium", "hard"])
def test_a_setters_grid_on_a_blank_layout(level):
    record = filled(BLANK, answer=GRID, level=level)
    assert record.answer == GRID
    assert is_symmetric(record.puzzle)
    assert_sound(record, level)


def test_a_setters_grid_gives_the_values():
    record = filled(CORNERS)
    for answer in (record, record.answer, "\n".join(record.answer)):
        assert filled(CORNERS, 2, answer=answer).puzzle == record.puzzle


@pytest.mark.parametrize(
    ("layout", "options", "words"),
    [
        (".?. . .\n. . . .", {}, "without a given"),
        ("?...\n....\n....\n...?", {}, "too few clues"),
        ("111...\n??????\n", {}, "no answer: r1c1 to r1c3"),
        ("????\n" * 4, {"level": "medium"}, "no medium puzzle, though it can be easy"),
        ("?" + BLANK[1:], {"answer": GRID}, "with this answer"),
    ],
)
def test_a_layout_that_cannot_work_says_why(layout, options, words):
    with pytest.raises(GenerationFailed, match=words):
        filled(layout, **options)


@pytest.mark.parametrize(
    ("layout", "options", "words"),
    [
        ("?????\n" * 4, {}, "must be even"),
        ("?..!\n....", {}, "'!'"),
        (CORNERS, {"size": 8}, "the layout is 6x6"),
        (CORNERS, {"signs": 2}, "already says"),
        (CORNERS, {"answer": GRID[:4]}, "answer"),
        (CORNERS, {"answer": ["010101"] * 6}, "answer: r1c1 to r6c1"),
        (CORNERS, {"answer": ["0101!1"] * 6}, "answer: .*'!'"),
        ("1" + BLANK[1:], {"answer": GRID}, "r1c1 is given as 1"),
    ],
)
def test_bad_input(layout, options, words):
    with pytest.raises(InvalidInput, match=words):
        filled(layout, **options)


def test_the_layouts_form_forgets_only_values_and_turning():
    puzzle = filled(CORNERS).puzzle
    same = [filled(CORNERS, 2).puzzle, *turned(puzzle)]
    assert set(map(canonical_layout, same)) == {canonical_layout(puzzle)}
    assert canonical_layout(crafted().puzzle) != canonical_layout(puzzle)


def test_published_layouts_are_filled_afresh(corpus):
    for record in corpus("linkedin/takuzu"):
        assert layouts.layout_of(filled(record).puzzle) == layouts.layout_of(record.puzzle)
