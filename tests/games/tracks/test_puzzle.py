"""Building puzzles, and refusing fields that describe no board."""

import pytest

import fastzip
from fastzip import InvalidInput, Tracks

FIELDS = {
    "rows": 2,
    "cols": 3,
    "row_totals": [2, 2],
    "col_totals": [1, 2, 1],
    "ends": [{"at": [0, 0], "side": "W"}, {"at": [1, 2], "side": "E"}],
}


def test_equal_puzzles_compare_equal():
    one = Tracks(**FIELDS, pieces=[{"at": [1, 1], "sides": "en"}, {"at": [0, 1], "sides": "WS"}])
    other = Tracks(**FIELDS, pieces=[((0, 1), "SW"), ((1, 1), "NE"), ((0, 1), "SW")])
    assert one == other
    assert hash(one) == hash(other)
    assert one.pieces[0].sides == "SW"


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rows": 33}, "rows"),
        ({"row_totals": [2]}, "row_totals"),
        ({"row_totals": [2, -1]}, "row_totals[1]"),
        ({"col_totals": [1, "2", 1]}, "col_totals[1]"),
        ({"col_totals": [1, 255, 1]}, "col_totals[1]"),
        ({"ends": FIELDS["ends"][:1]}, "ends"),
        ({"ends": FIELDS["ends"][:1] * 2}, "ends"),
        ({"ends": [((0, 0), "W"), ((0, 1), "E")]}, "ends[1]"),
        ({"ends": [((0, 0), "W"), ((2, 2), "E")]}, "ends[1].at"),
        ({"ends": [((0, 0), "WN"), ((1, 2), "E")]}, "ends[0].side"),
        ({"ends": [None, 7]}, "ends[0]"),
        ({"pieces": [{"at": [0, 1], "side": "EW"}]}, "pieces[0]"),
        ({"pieces": [((0, 1), "EE")]}, "pieces[0].sides"),
        ({"pieces": [((0, 1), "ESW")]}, "pieces[0].sides"),
        ({"pieces": [{"at": [0, 1], "sides": 5}]}, "pieces[0].sides"),
        ({"pieces": [((0, 1), "NS")]}, "pieces[0]"),
        ({"pieces": [((0, 0), "ES")]}, "pieces[0]"),
        ({"pieces": [((0, 1), "EW"), ((0, 1), "SW")]}, "pieces[1]"),
    ],
)
def test_malformed_fields_are_named(change, field):
    with pytest.raises(InvalidInput) as caught:
        Tracks(**FIELDS | change)
    assert caught.value.field == field


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"row_totals": [4, 0]}, "row 1 has 3 squares, but its total is 4"),
        ({"row_totals": [2, 3]}, "the row totals add up to 5, but the column totals to 4"),
        ({"row_totals": [None, 0]}, "between 0 and 3"),
        ({"row_totals": [3, 2], "col_totals": [1, 2, 2]}, "an even number of squares"),
        ({"row_totals": [3, 1], "col_totals": [1, 2, 1]}, "chessboard"),
        ({"pieces": [((0, 0), "EW"), ((0, 1), "ES")]}, "does not follow the given piece"),
        ({"pieces": [((0, 1), "EW")]}, "row 1 has more track than its 2"),
    ],
)
def test_impossible_boards_say_why(change, reason):
    verdict = fastzip.solve(Tracks(**FIELDS | change))
    assert verdict.status == "none"
    assert reason in verdict.reason


def test_arrays_hold_the_clues_and_the_answer():
    puzzle = Tracks(**FIELDS | {"row_totals": [2, None]}, pieces=[((0, 1), "SW")])
    arrays = fastzip.to_numpy([fastzip.Record(puzzle, fastzip.solve(puzzle).answers[0])])
    assert arrays["row_totals"].tolist() == [[2, -1]]
    assert arrays["ends"].tolist() == [[[0, 0, 3], [1, 2, 1]]]
    assert arrays["pieces"].tolist() == [[[0, 12, 0], [0, 0, 0]]]
    assert arrays["answer_sides"].tolist() == [[[10, 12, 0], [0, 3, 10]]]
    assert arrays["answer"].tolist() == [[[0, 1, -1], [-1, 2, 3]]]
