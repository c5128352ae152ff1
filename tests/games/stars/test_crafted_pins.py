"""What these seeds give, crafted or from a layout, must never change."""

import pytest

from tests.helpers import pinned_hash

MANY = tuple(range(60))
HOUSE = "???A???\n??AAA??\n?AAAAA?\n??BBB??\n??B?B??\n???????\n???????"
PIECES = "A????A\n??B???\n?C??D?\n??????\n?E??F?\n??????"
OPEN = "\n".join(["?" * 9] * 9)
STARS = [[0, 0], [1, 5], [2, 1], [3, 3], [4, 6], [5, 4], [6, 2]]

CRAFTED = [
    (None, {"size": 6}, "0a64d0dad9fa8f15"),
    ("easy", {"size": 6}, "52e98cdda791b46a"),
    ("hard", {"size": 6}, "b06a9d35c30527b5"),
    (None, {"size": 11}, "728649702c75b2df"),
    ("easy", {"size": 11}, "dae128f22b18d6d8"),
    ("hard", {"size": 11}, "c5f8ac0eba52a4dc"),
    (None, {"size": 8, "seeds": MANY}, "274a39bf6259ed48"),
    ("easy", {"size": 7, "seeds": MANY}, "8f42e5a93ab274e9"),
    ("medium", {"size": 9, "seeds": MANY}, "c1c5637a99a0d132"),
    ("expert", {"size": 8}, "dc74667906f643db"),
    ("medium", {"size": 13}, "edc5b4ca4e9d33eb"),
    ("easy", {"size": 9, "stars": 2}, "2f1a42876cfd41e2"),
    ("medium", {"size": 9, "stars": 2}, "46784a922fe07e86"),
    ("expert", {"size": 9, "stars": 2}, "fba27895f8a0ec25"),
    ("hard", {"stars": 2}, "48c7c938766b22be"),
    ("medium", {"min_region": 4, "max_region": 18}, "97019321be20216d"),
    (None, {"size": 7, "symmetry": "half-turn"}, "a7dc684bf94a26e1"),
    (None, {"size": 7, "symmetry": "quarter-turn"}, "65795e5a805cbd91"),
    (None, {"size": 7, "symmetry": "mirror"}, "3d89c8bd741722eb"),
    (None, {"size": 7, "symmetry": "diagonal"}, "745ab0fe3bc79968"),
    (None, {"size": 7, "symmetry": "none"}, "8ac2a64d04fca679"),
]

LAYOUTS = [
    (None, {"layout": HOUSE}, "ab257d95460cdb3c"),
    ("easy", {"layout": HOUSE}, "bc7174e14af2481c"),
    ("hard", {"layout": HOUSE}, "b960152f3de97a3b"),
    ("expert", {"layout": HOUSE}, "124bd6fc6c0aec05"),
    (None, {"layout": HOUSE, "answer": STARS}, "dfeba3b75d81f4b8"),
    ("medium", {"layout": PIECES}, "8f498e980ef26c4c"),
    ("hard", {"layout": OPEN, "stars": 2}, "c63f9de4ccd295b1"),
]


@pytest.mark.parametrize(("level", "options", "expected"), CRAFTED)
def test_seeds_give_the_same_crafted_puzzles(level, options, expected):
    assert pinned_hash("stars", level, style="crafted", **options) == expected


@pytest.mark.parametrize(("level", "options", "expected"), LAYOUTS)
def test_seeds_fill_a_layout_the_same_way(level, options, expected):
    assert pinned_hash("stars", level, **options) == expected
