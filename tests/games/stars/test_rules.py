"""The puzzle's fields, the check of an attempt, and the picture."""

import pytest

import fastzip
from fastzip import InvalidInput, Stars
from fastzip.games.stars import GAME
from fastzip.model.shapes import TINTS, Line, Rect, Text
from tests.games.stars.support import board, stripes

IN_PIECES = board("AABBA CCBBA CCDDD EEEDD EEEEE")


def faults(puzzle, attempt):
    violations = fastzip.check(puzzle, attempt).violations
    return [(each.rule, each.marks) for each in violations if each.rule != "unfinished"]


def test_labels_are_normalised():
    assert Stars(rows=2, cols=2, regions=[[7, -3], [-3, 10**15]]) == board("AB BC")
    assert board("AB BC").regions == ((0, 1), (1, 2))


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rows": 33}, "rows"),
        ({"cols": 0}, "cols"),
        ({"stars": 0}, "stars"),
        ({"stars": True}, "stars"),
        ({"regions": None}, "regions"),
        ({"regions": [[0, 1]]}, "regions"),
        ({"regions": [[0, 1], [0]]}, "regions[1]"),
        ({"regions": ["01", "01"]}, "regions[0]"),
        ({"regions": [[0, 1], [0, 1.0]]}, "regions[1][1]"),
        ({"regions": [[0, [1]], [0, 1]]}, "regions[0][1]"),
    ],
)
def test_malformed_fields_are_named(change, field):
    with pytest.raises(InvalidInput) as error:
        Stars(**{"rows": 2, "cols": 2, "regions": [[0, 1], [0, 1]], **change})
    assert error.value.field == field


def test_stars_may_not_touch_on_either_diagonal():
    assert faults(stripes(5), [(0, 0), (1, 1)]) == [("touching", ("r1c1", "r2c2"))]
    assert faults(stripes(5), [(0, 4), (1, 3)]) == [("touching", ("r1c5", "r2c4"))]


def test_a_region_in_pieces_holds_one_quota():
    assert faults(IN_PIECES, [(0, 0), (1, 4)]) == [("too-many", ("r1c1", "r2c5"))]


def test_crosses_that_fill_a_unit_are_a_fault():
    crosses = dict.fromkeys(["r2c1", "r2c2", "r3c1", "r3c2"], False)
    assert faults(IN_PIECES, crosses) == [("no-room", tuple(crosses))]


def test_any_answer_of_an_ambiguous_board_passes():
    assert fastzip.check(stripes(4), [(0, 1), (1, 3), (2, 0), (3, 2)]).solved
    assert fastzip.check(stripes(4), [(3, 1), (2, 3), (1, 0), (0, 2)]).solved


def test_the_number_of_stars_is_part_of_the_puzzle():
    assert fastzip.fingerprint(stripes(8)) != fastzip.fingerprint(stripes(8, 2))
    assert "2 stars" in fastzip.render(stripes(8, 2), format="svg")


def test_regions_are_told_apart_without_colour():
    picture = GAME.drawing.picture(IN_PIECES, {})
    lines = [shape.points for shape in picture.top if isinstance(shape, Line)]
    length = sum(x2 - x1 + y2 - y1 for (x1, y1), (x2, y2) in lines)
    grid = IN_PIECES.regions
    borders = sum(
        line[i] != line[i + 1] for line in [*grid, *zip(*grid, strict=True)] for i in range(4)
    )
    assert length == borders
    labelled = {(int(s.y), int(s.x)): s.text for s in picture.shapes if isinstance(s, Text)}
    assert labelled == dict.fromkeys([(0, 0), (0, 1), (0, 4), (1, 4)], "A")


def test_neighbours_differ_in_tint_when_the_tints_run_out():
    fills = [s.fill for s in GAME.drawing.picture(stripes(25), {}).shapes if isinstance(s, Rect)]
    assert set(fills) == set(TINTS)
    assert all(map(str.__ne__, fills, fills[1:]))
