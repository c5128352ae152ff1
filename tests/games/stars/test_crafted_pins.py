"""What these seeds give, crafted or from a layout, changes only with its recipe."""

import pytest

from tests.helpers import pinned_hash

MANY = tuple(range(60))
HOUSE = "???A???\n??AAA??\n?AAAAA?\n??BBB??\n??B?B??\n???????\n???????"
PIECES = "A????A\n??B???\n?C??D?\n??????\n?E??F?\n??????"
OPEN = "\n".join(["?" * 9] * 9)
STARS = [[0, 0], [1, 5], [2, 1], [3, 3], [4, 6], [5, 4], [6, 2]]

CRAFTED = [
    (None, {"size": 6}, "e13ce2e15aed268b"),
    ("easy", {"size": 6}, "893bf0a48a6d8c79"),
    ("hard", {"size": 6}, "4d0b19014809675f"),
    (None, {"size": 11}, "56cb43901e10a186"),
    ("easy", {"size": 11}, "fe9ecd774af04873"),
    ("hard", {"size": 11}, "14a646515923d570"),
    (None, {"size": 8, "seeds": MANY}, "a051f4278f90133c"),
    ("easy", {"size": 7, "seeds": MANY}, "24e0d589979dd03f"),
    ("medium", {"size": 9, "seeds": MANY}, "fb0406f99d4d84ff"),
    ("expert", {"size": 8}, "2428f092d7264946"),
    ("medium", {"size": 13}, "2355fa42b9ab3991"),
    ("expert", {"size": 12}, "bcd54b98a73c33c0"),
    ("easy", {"size": 9, "stars": 2}, "9fc4934c74f6188b"),
    ("medium", {"size": 9, "stars": 2}, "8cad77ad1f398381"),
    ("expert", {"size": 9, "stars": 2}, "188d1446254801cf"),
    ("hard", {"stars": 2}, "a84a09d9ce2d50c6"),
    ("medium", {"min_region": 4, "max_region": 18}, "97019321be20216d"),
    (None, {"size": 7, "symmetry": "half-turn"}, "ae53730d8960a630"),
    (None, {"size": 7, "symmetry": "quarter-turn"}, "500ecdd5f24562cf"),
    (None, {"size": 7, "symmetry": "mirror"}, "1d8322a239811fdd"),
    (None, {"size": 7, "symmetry": "diagonal"}, "1bc2375bdacf4b78"),
    (None, {"size": 7, "symmetry": "none"}, "286066cd7de1d675"),
]

LAYOUTS = [
    (None, {"layout": HOUSE}, "fd3aec165d85c657"),
    ("easy", {"layout": HOUSE}, "6546c83ff3d9a01b"),
    ("hard", {"layout": HOUSE}, "a5cfcbc7b9075f56"),
    ("expert", {"layout": HOUSE}, "09679dcdd2bc141b"),
    (None, {"layout": HOUSE, "answer": STARS}, "e2a41dffa4d2ab6f"),
    ("medium", {"layout": PIECES}, "47f378a22edbb037"),
    ("hard", {"layout": OPEN, "stars": 2}, "a4d2796c014be0a4"),
]


@pytest.mark.parametrize(("level", "options", "expected"), CRAFTED)
def test_seeds_give_the_same_crafted_puzzles(level, options, expected):
    assert pinned_hash("stars", level, style="crafted", **options) == expected


@pytest.mark.parametrize(("level", "options", "expected"), LAYOUTS)
def test_seeds_fill_a_layout_the_same_way(level, options, expected):
    assert pinned_hash("stars", level, **options) == expected
