"""Checking attempts by the rules alone, and drawing them."""

import random

import pytest

import fastzip
from fastzip import Zip
from fastzip.games.zip import GAME
from tests.helpers import support

CORNERS = Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
ACROSS = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2)]
DOWN = [(col, row) for row, col in ACROSS]


def board(**changes):
    return Zip(**{**CORNERS.__getstate__(), **changes})


def faults(puzzle, attempt):
    violations = fastzip.check(puzzle, attempt).violations
    return {each.rule: each for each in violations if each.rule != "unfinished"}


def test_any_answer_of_an_ambiguous_puzzle_is_accepted_but_gets_no_hint():
    assert fastzip.check(CORNERS, ACROSS).solved
    assert fastzip.check(CORNERS, DOWN).solved
    with pytest.raises(fastzip.NotUnique):
        fastzip.hint(CORNERS)


@pytest.mark.parametrize(
    ("puzzle", "attempt", "rule", "words"),
    [
        (board(walls=[((0, 1), (0, 2))]), ACROSS, "wall", "between r1c2 and r1c3"),
        (board(straights=[(0, 2)]), ACROSS, "straight", "straight through r1c3"),
        (board(turns=[(1, 1)]), ACROSS, "turn", "turn on r2c2"),
        (board(holes=[(0, 2)]), ACROSS, "hole", "hole at r1c3"),
        (board(numbers=[(0, 0), (1, 0), (0, 2), (2, 2)]), ACROSS, "order", "without passing 3"),
        (CORNERS, ACROSS[::-1], "start", "start on 1 at r1c1, not r3c3"),
        (CORNERS, [(0, 0), (1, 1)], "jump", "from r1c1 to r2c2"),
        (CORNERS, [(0, 0), (0, 1), (0, 0)], "revisit", "r1c1 again"),
        (CORNERS, [(0, 0), (0, 0)], "revisit", "r1c1 again"),
        (CORNERS, [*ACROSS[:4], (2, 2)], "early-finish", "4 squares left out"),
        (CORNERS, [*ACROSS[:4], (2, 2), (2, 1)], "end", "r3c3"),
        (CORNERS, [(0, 0), (0, 1), (1, 1)], "dead-end", "r1c3 is a dead end"),
        (CORNERS, dict.fromkeys(["r1c2-r2c2", "r2c1-r2c2", "r2c2-r2c3"], True), "branch", "r2c2"),
        (
            CORNERS,
            dict.fromkeys(["r1c2-r1c3", "r1c2-r2c2", "r1c3-r2c3", "r2c2-r2c3"], True),
            "loop",
            "r2c3",
        ),
    ],
)
def test_each_broken_rule_is_named(puzzle, attempt, rule, words):
    assert words in faults(puzzle, attempt)[rule].message


def test_an_unfinished_trail_is_only_unfinished():
    for length in range(len(ACROSS)):
        check = fastzip.check(CORNERS, ACROSS[:length])
        assert [each.rule for each in check.violations] == ["unfinished"]


def test_a_trail_closes_the_links_that_it_passes_but_not_those_of_its_head():
    assert list(GAME.rules.attempt_marks(CORNERS, ((0, 0), (0, 1))).items()) == [
        ("r1c1-r1c2", True),
        ("r1c1-r2c1", False),
    ]


def test_the_first_wrong_move_is_the_mistake():
    puzzle = board(walls=[((0, 0), (1, 0))])
    assert fastzip.hint(puzzle, [(0, 0), (0, 1), (1, 1), (1, 0)]).marks == {"r1c2-r2c2": False}
    assert "jumps" in fastzip.hint(puzzle, [(0, 0), (0, 2)]).message


def test_only_answers_pass_among_the_trails_of_the_bare_board():
    passed = 0
    for seed in range(300):
        puzzle = support("zip").random_puzzle(random.Random(seed))
        ends = puzzle.numbers[0], puzzle.numbers[-1]
        bare = Zip(rows=puzzle.rows, cols=puzzle.cols, numbers=ends, holes=puzzle.holes)
        answers = set(support("zip").brute_force(puzzle))
        for trail in fastzip.solutions(bare, limit=10):
            assert fastzip.check(puzzle, trail).solved == (trail in answers), puzzle
            passed += trail in answers
    assert passed > 50


def test_a_drawing_shows_every_clue_and_the_trail():
    puzzle = Zip(
        rows=2,
        cols=4,
        numbers=[(0, 0), (1, 2), (0, 3)],
        walls=[((0, 2), (1, 2)), ((0, 2), (0, 3))],
        turns=[(1, 1)],
        straights=[(1, 2)],
        holes=[(1, 0)],
    )
    assert fastzip.render(puzzle, [(0, 0), (0, 1), (1, 1)]).split("\n") == [
        "┏━━━┯━━━┯━━━┯━━━┓",
        "┃ 1───╮   · ┃ 3 ┃",
        "┠     │  ━━━    ┨",
        "┃███  T  2S   · ┃",
        "┗━━━┷━━━┷━━━┷━━━┛",
    ]


def test_controls_tell_a_blind_player_of_the_clues():
    controls = GAME.drawing.controls(board(walls=[((0, 0), (1, 0))], holes=[(0, 2)]))
    assert (controls.mode, controls.start, len(controls.spots)) == ("trail", "r1c1", 8)
    assert controls.spots[0].label == "row 1, column 1, number 1, wall below"


def test_arrays_place_each_clue():
    puzzle = board(walls=[((0, 0), (1, 0)), ((2, 0), (2, 1))], turns=[(0, 2)])
    arrays = fastzip.to_numpy([fastzip.Record(puzzle, tuple(ACROSS))])
    assert arrays["answer"][0].tolist() == [[0, 1, 2], [5, 4, 3], [6, 7, 8]]
    assert arrays["numbers"][0].tolist() == [[1, 0, 0], [0, 0, 0], [0, 0, 2]]
    for key, place in (("walls_south", 0), ("walls_east", 6), ("turns", 2)):
        assert arrays[key].ravel().nonzero()[0].tolist() == [place]
