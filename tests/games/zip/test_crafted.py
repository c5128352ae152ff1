"""Layouts and the crafted style."""

import json
from pathlib import Path
from random import Random

import pytest

import fastzip
from fastzip import GenerationFailed, InvalidInput, Record, Zip
from fastzip.games.zip import layout as layouts
from fastzip.games.zip.counting import canonical_layout
from fastzip.games.zip.layout import why_unfillable
from fastzip.model.budget import UNLIMITED
from fastzip.model.figures import sheet_for
from fastzip.model.seeds import random_for
from fastzip.model.symmetry import symmetries
from fastzip.results import LEVELS
from tests.games.zip.support import brute_force, planted, random_puzzle

HEART = "#..##..#\n........\n........\n........\n#......#\n##....##\n###..###"
CROSS = "?....?\n.?..?.\n..??..\n..??..\n.?..?.\n?....?"
BLANK = "....\n" * 4
SNAKE = [(row, 3 - col if row % 2 else col) for row in range(4) for col in range(4)]
TURNS = {"half-turn": [3], "quarter-turn": [5], "mirror": [2], "diagonal": [4, 7], "none": [0]}


def crafted(seed=1, **options):
    return fastzip.generate("zip", style="crafted", seed=seed, **options)


def filled(layout, seed=1, **options):
    return fastzip.generate("zip", layout=layout, seed=seed, **options)


def is_symmetric(puzzle, numbers=range(1, 8)):
    squares = (puzzle.numbers, puzzle.holes, puzzle.straights, puzzle.turns)
    return any(
        all(set(map(turn.square, each)) == set(each) for each in squares)
        and set(map(turn.link, puzzle.walls)) == set(puzzle.walls)
        for turn in map(symmetries(puzzle.rows, puzzle.cols).__getitem__, numbers)
    )


def assert_sound(record, level=None):
    assert fastzip.solve(record).answers == (record.answer,)
    assert Zip(**record.puzzle.__getstate__()) == record.puzzle
    assert fastzip.grade(record.puzzle).level == record.grade.level == (level or record.grade.level)
    assert record.grade.level in LEVELS
    assert fastzip.regenerate(Record.from_dict(json.loads(record.to_json()))) == record


@pytest.mark.parametrize("level", [None, *LEVELS])
@pytest.mark.parametrize("size", [6, 7, 8])
def test_every_level_is_crafted(size, level):
    assert_sound(crafted(size=size, level=level), level)


@pytest.mark.soak
@pytest.mark.parametrize("level", [None, *LEVELS])
@pytest.mark.parametrize("size", range(6, 11))
def test_no_seed_fails(size, level):
    for seed in range(50):
        assert_sound(crafted(seed, size=size, level=level), level)


@pytest.mark.parametrize("size", ["1x2", "1x9", 2, 3, 4, 5, "2x8", "4x6"])
def test_small_boards_agree_with_brute_force(size):
    for seed in range(3):
        record = crafted(seed, size=size)
        assert brute_force(record.puzzle) == [record.answer]


@pytest.mark.parametrize(
    ("size", "level"), [*((12, level) for level in LEVELS[1:]), ((6, 20), "medium")]
)
def test_an_aimed_search_gives_the_level(size, level):
    record = crafted(size=size, level=level)
    assert fastzip.solve(record).answers == (record.answer,)
    assert fastzip.grade(record.puzzle) == record.grade and record.grade.level == level
    assert record.origin.recipe == 2 and is_symmetric(
        record.puzzle, range(1, 8 if size == 12 else 4)
    )


def test_a_large_board():
    record = crafted(size=16, level="easy")
    assert_sound(record, "easy")
    assert is_symmetric(record.puzzle)


def test_the_look():
    records = [crafted(seed) for seed in range(200)]
    puzzles = [record.puzzle for record in records]
    turns = sum(
        before[0] != after[0] and before[1] != after[1]
        for record in records
        for before, after in zip(record.answer, record.answer[2:], strict=False)
    )
    assert all(map(is_symmetric, puzzles))
    assert 100 <= sum(bool(puzzle.walls) for puzzle in puzzles) <= 140
    assert sum(len(puzzle.numbers) for puzzle in puzzles) <= 12.5 * 200
    assert turns <= 0.52 * 47 * 200
    assert len(set(map(canonical_layout, puzzles))) >= 180


@pytest.mark.parametrize("symmetry", TURNS)
def test_the_symmetry_asked_for(symmetry):
    for seed in range(8):
        assert is_symmetric(crafted(seed, symmetry=symmetry).puzzle, TURNS[symmetry])
    assert is_symmetric(filled(BLANK, symmetry=symmetry).puzzle, TURNS[symmetry])


def test_given_amounts_are_limits():
    for seed in range(6):
        assert not crafted(seed, walls=0).puzzle.walls
        assert 0 < len(crafted(seed, walls=6).puzzle.walls) <= 6
        record = crafted(seed, size=6, holes=seed // 2, straights=2, turns=4)
        assert len(record.puzzle.holes) == seed // 2
        assert len(record.puzzle.straights) <= 2
        assert len(record.puzzle.turns) <= 4
        assert_sound(record)
    assert_sound(crafted(walls=0))


def test_a_swastika_is_recognised():
    arm = [(5, 6), (5, 8), (6, 9), (8, 9)]
    for group, expected in (((0, 3, 5, 6), True), ((0, 3), True), (tuple(range(8)), False)):
        sheet = sheet_for(6, 6, group)
        turns = map(symmetries(11, 11).__getitem__, (0, 3, 5, 6))
        walls = sheet.bits([turn.square(point) for turn in turns for point in arm])
        assert sheet.may_be_swastika(walls, 1) == expected


@pytest.mark.parametrize("level", [None, "easy", "medium"])
def test_numbers_are_placed_in_a_layouts_own_symmetry(level):
    record = filled(HEART, level=level)
    assert_sound(record, level)
    assert len(record.puzzle.holes) == HEART.count("#")
    assert is_symmetric(record.puzzle, [2])


def test_a_puzzle_gives_its_places_and_not_its_values():
    random = Random(1)
    for seed in range(25):
        draft = planted(random, 4, 5, numbers=8, walls=3, holes=seed % 3, marks=seed % 4)
        record = filled(draft, seed)
        assert layouts.layout_of(record.puzzle) == layouts.layout_of(draft)
        assert brute_force(record.puzzle) == [record.answer]
    assert len({filled(CROSS, seed).puzzle for seed in range(10)}) > 5


def test_numbers_beside_question_marks_keep_their_values():
    for seed in range(5):
        numbers = filled("1....?\n.?..?.\n..3?..\n..??..\n.?..?.\n?....?", seed).puzzle.numbers
        assert (numbers[0], numbers[2]) == ((0, 0), (2, 2))


def test_every_notation_is_the_same_request(tmp_path):
    typed = "? ?|. ?\n\n. . . .\n  -\n. . ? .\n? . . ?"
    record = filled(typed)
    assert record.puzzle.walls == (((0, 1), (0, 2)), ((1, 1), (2, 1)))
    path = tmp_path / "layout.txt"
    path.write_bytes(("A title\n" + typed).replace("\n", "\r\n").encode("utf-8-sig"))
    for same in (path, str(path), record, record.puzzle, fastzip.render(record.puzzle)):
        assert filled(same) == record
    assert filled([list(row) for row in CROSS.split()]) == filled(CROSS.replace("", " "))


def test_the_stored_text_reads_back():
    random = Random(2)
    for _ in range(200):
        layout = layouts.layout_of(random_puzzle(random))
        if not why_unfillable(layout):
            assert layouts.from_text(layouts.text(layout)) == layout


def test_an_obstacle_is_never_claimed_for_a_layout_with_a_trail():
    random, claims = Random(3), 0
    for _ in range(400):
        puzzle = random_puzzle(random)
        if why_unfillable(layouts.layout_of(puzzle)):
            claims += 1
            assert fastzip.count(puzzle, limit=1) == 0
    assert claims > 10


def test_a_setters_trail():
    typed = "1 2 3 4\n8 7 6 5\n9 10 11 12\n16 15 14 13"
    record = filled(BLANK, answer=SNAKE)
    assert record.answer == tuple(SNAKE)
    assert filled(BLANK, answer=typed) == record
    assert_sound(record)
    numbers = filled("?..?\n?..?\n?..?\n?..?", answer=SNAKE[::-1]).puzzle.numbers
    assert numbers[:3] == ((3, 0), (3, 3), (2, 3))


@pytest.mark.parametrize(
    ("layout", "options", "words"),
    [
        ("#...\n....\n....\n...#", {}, "parity: .* 8 squares of one colour and 6"),
        ("?...\n....\n....\n...?", {}, "must differ in colour"),
        (".#..\n#...\n....\n....", {}, "r1c1 is sealed off"),
        ("..#..\n..#..", {}, "the board is split"),
        (".#.#.\n.....", {}, "each have only one way in"),
        (".#.?\n....\n?...", {}, "r1c1 has only one way in"),
        ("?...\n....\n....\n?...", {}, "too few clues"),
        ("????\n" * 4, {"level": "hard"}, "no hard puzzle, though it can be easy"),
        ("?...\n....\n....\n?...", {"answer": SNAKE}, "with this answer, .* too few clues"),
    ],
)
def test_a_layout_that_cannot_work_says_why(layout, options, words):
    with pytest.raises(GenerationFailed, match=words):
        filled(layout, **options)


@pytest.mark.parametrize(
    ("layout", "options", "words"),
    [
        ("?...\n....", {}, "one numbered square"),
        ("? 5 . .\n. . . ?", {}, "holds 5, but only 3"),
        ("? 1 . .\n. . 1 ?", {}, "1 is repeated"),
        ("? . ! .\n. . . ?", {}, "line 1.*'!'"),
        ("? . . .\n. . . .\n. . ?", {}, "row 3 has 3"),
        (Path("missing.txt"), {}, "missing.txt"),
        (CROSS, {"size": 7}, "the layout is 6x6"),
        (CROSS, {"walls": 2}, "draw them"),
        (CROSS, {"symmetry": "mirror"}, "already says"),
        (HEART, {"symmetry": "diagonal"}, "square board"),
        (BLANK, {"answer": SNAKE[:-1]}, "15 squares"),
        (BLANK, {"answer": sorted(SNAKE)}, "jumps"),
        (". .|. .\n" + ". . . .\n" * 3, {"answer": SNAKE}, "wall"),
        ("?...\n....\n....\n...?", {"answer": SNAKE}, "ends on r4c1"),
        ("?..3\n....\n....\n?...", {"answer": SNAKE}, "makes r1c4 2, not 3"),
    ],
)
def test_bad_input(layout, options, words):
    with pytest.raises(InvalidInput, match=words):
        filled(layout, **options)


@pytest.mark.parametrize(
    ("layout", "remedy"),
    [
        ("#...\n....\n....\n...#", "the hole at r1c1"),
        ("..#..\n..#..", "the hole at r1c3"),
        (".|. .\n-\n. . .", "the wall between r1c1 and r1c2"),
        ("#.#.#\n.....\n.....\n.....\n#...#", "the hole at r.c. and the hole at r.c.(, .*)?"),
    ],
)
def test_a_layout_with_no_trail_names_a_change_that_gives_one(layout, remedy):
    with pytest.raises(GenerationFailed, match=f"; it has one without (.*)?{remedy}$"):
        filled(layout)


def test_a_way_through_is_a_trail_and_removes_only_if_it_must():
    random, changed = Random(4), 0
    for seed in range(150):
        puzzle = random_puzzle(random)
        bare = layouts.layout_of(puzzle)._replace(numbered=())
        gone, trail = layouts.way_through(bare, random_for(b"", str(seed)), UNLIMITED)
        assert brute_force(layouts.less(bare.puzzle(trail), gone)) == [trail]
        assert not gone or not brute_force(puzzle)
        changed += bool(gone)
    assert changed > 5


def test_a_level_that_a_board_is_too_small_for():
    with pytest.raises(GenerationFailed, match="larger board"):
        crafted(size=2, level="hard")


def test_the_layouts_form_forgets_only_values_and_turning():
    one = Zip(rows=2, cols=3, numbers=[(0, 0), (0, 1), (1, 2)])
    turned = Zip(rows=3, cols=2, numbers=[(1, 0), (0, 0), (2, 1)])
    other = Zip(rows=2, cols=3, numbers=[(0, 0), (0, 2), (1, 2)])
    assert canonical_layout(one) == canonical_layout(turned) != canonical_layout(other)


def test_published_layouts_are_filled_afresh(corpus):
    for record in corpus("linkedin/zip"):
        assert layouts.layout_of(filled(record).puzzle) == layouts.layout_of(record.puzzle)
