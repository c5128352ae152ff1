"""The rules, the counter on known boards, and fields that describe no board."""

import pytest

import fastzip
from fastzip import InvalidInput, Takuzu

BLANK = ["...."] * 4
REPEATING = ["0101", "1010", "0101", "1010"]


def board(givens=BLANK, **more):
    return Takuzu(rows=len(givens), cols=len(givens[0]), givens=givens, **more)


def blank(rows, cols, **more):
    return board(["." * cols] * rows, **more)


def broken(puzzle, attempt):
    violations = fastzip.check(puzzle, attempt).violations
    return [(each.rule, each.marks) for each in violations if each.rule != "unfinished"]


@pytest.mark.parametrize(
    ("side", "distinct", "count"),
    [
        (2, False, 2),
        (4, False, 90),
        (6, False, 11222),
        (2, True, 2),
        (4, True, 72),
        (6, True, 4140),
    ],
)
def test_counts_of_blank_boards(side, distinct, count):
    assert fastzip.count(blank(side, side, distinct_lines=distinct)) == count


@pytest.mark.parametrize("shape", [(32, 32), (2, 32), (32, 2), (8, 32)])
def test_the_largest_blank_boards_have_answers(shape):
    puzzle = blank(*shape, distinct_lines=min(shape) > 2)
    verdict = fastzip.solve(puzzle)
    assert verdict.status == "multiple"
    assert all(fastzip.check(puzzle, answer).solved for answer in verdict.answers)


def test_each_broken_rule_names_its_squares():
    assert broken(blank(2, 8), ["..111...", "........"]) == [
        ("three-alike", ("r1c3", "r1c4", "r1c5"))
    ]
    assert broken(board(), ["0...", "0...", "....", "0..."]) == [
        ("balance", ("r1c1", "r2c1", "r4c1"))
    ]
    assert broken(board(same=[[[0, 0], [0, 1]]]), REPEATING) == [("tie", ("r1c1", "r1c2"))]
    assert broken(board(differ=[[[0, 0], [1, 0]]]), {"r1c1": True, "r2c1": True}) == [
        ("cross", ("r1c1", "r2c1"))
    ]
    assert broken(board(["1...", *BLANK[1:]]), {"r1c1": False}) == [("given", ("r1c1",))]


def test_lines_may_repeat_unless_the_puzzle_says_not():
    assert fastzip.check(board(), REPEATING).solved
    messages = [v.message for v in fastzip.check(board(distinct_lines=True), REPEATING).violations]
    assert messages == [
        "Rows 1 and 3 are alike.",
        "Rows 2 and 4 are alike.",
        "Columns 1 and 3 are alike.",
        "Columns 2 and 4 are alike.",
    ]


def test_an_attempt_may_leave_blanks_and_omit_the_givens():
    puzzle = board(["01", ".."])
    assert fastzip.check(puzzle, ["..", "10"]).solved
    (unfinished,) = fastzip.check(puzzle, ["01", "1."]).violations
    assert (unfinished.rule, unfinished.marks) == ("unfinished", ("r2c2",))


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (board(["000...", "......"]), "r1c1 to r1c3 are 3 0s in a row"),
        (board(["01", ".."], same=[[[0, 0], [0, 1]]]), "r1c1 and r1c2 are joined by a tie"),
        (blank(16, 6, distinct_lines=True), "16 rows must all differ, but there are only 14 ways"),
    ],
)
def test_an_impossible_board_says_why(puzzle, reason):
    verdict = fastzip.solve(puzzle)
    assert (verdict.status, fastzip.count(puzzle)) == ("none", 0)
    assert reason in verdict.reason


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rows": 3}, "rows"),
        ({"cols": 34}, "cols"),
        ({"rows": 0}, "rows"),
        ({"givens": BLANK[:3]}, "givens"),
        ({"givens": "." * 16}, "givens"),
        ({"givens": None}, "givens"),
        ({"givens": [*BLANK[:3], "..."]}, "givens[3]"),
        ({"givens": ["..2.", *BLANK[:3]]}, "givens[0]"),
        ({"givens": [[0, 1, 0, 1]] * 4}, "givens[0]"),
        ({"same": [[[0, 0], [1, 1]]]}, "same[0]"),
        ({"differ": [[[0, 3], [0, 4]]]}, "differ[0]"),
        ({"same": [[[0, 0], [0, 1]]], "differ": [[[0, 1], [0, 0]]]}, "differ"),
        ({"distinct_lines": "no"}, "distinct_lines"),
    ],
)
def test_malformed_fields_are_named(change, field):
    with pytest.raises(InvalidInput) as caught:
        Takuzu(**{"rows": 4, "cols": 4, "givens": BLANK, **change})
    assert caught.value.field == field


def test_signs_are_normalised():
    one = board(same=[[[1, 1], [1, 0]], [[0, 0], [0, 1]], [[0, 1], [0, 0]]])
    assert one == board(same=[[[0, 0], [0, 1]], [[1, 0], [1, 1]]])


def test_fingerprints_tell_rules_and_signs_apart():
    link = [[[0, 0], [0, 1]]]
    boards = [board(), board(distinct_lines=True), board(same=link), board(differ=link)]
    assert len(set(map(fastzip.fingerprint, boards))) == 4


def test_arrays_hold_every_clue():
    small = board(["1.", ".."], differ=[[[0, 1], [1, 1]]], distinct_lines=True)
    large = board(same=[[[3, 2], [3, 3]]])
    arrays = fastzip.to_numpy([fastzip.Record(small, ("10", "01")), fastzip.Record(large)])
    assert arrays["size"].tolist() == [[2, 2], [4, 4]]
    assert arrays["givens"][0, 0].tolist() == [1, -1, -2, -2]
    assert arrays["answer"][:, 1].tolist() == [[0, 1, -1, -1], [-1] * 4]
    assert (arrays["signs_south"][0, 0, 1], arrays["signs_east"][1, 3, 2]) == (-1, 1)
    assert abs(arrays["signs_south"]).sum() == abs(arrays["signs_east"]).sum() == 1
    assert arrays["distinct_lines"].tolist() == [True, False]
