"""What a seed gives with a style or a layout must never change, on any platform."""

import pytest

from tests.games.zip.test_crafted import BLANK, CROSS, HEART, SNAKE
from tests.helpers import pinned_hash

PINS = [
    (None, {"style": "crafted"}, "eae9b3e246f232b3"),
    ("easy", {"style": "crafted"}, "c59a9aafe2dfe0a3"),
    ("medium", {"style": "crafted"}, "35f7dbb8d41fef62"),
    ("hard", {"style": "crafted"}, "ae9830b87799884b"),
    ("expert", {"style": "crafted"}, "8fd05e3352bdd2e1"),
    ("easy", {"style": "crafted", "size": 10}, "498c1cc5f6aaa9eb"),
    ("medium", {"style": "crafted", "size": 6, "symmetry": "quarter-turn"}, "77c9bc3efdcd7392"),
    (
        None,
        {"style": "crafted", "size": (5, 8), "symmetry": "mirror", "walls": 6},
        "24dc8c18c8c6b155",
    ),
    (None, {"style": "crafted", "symmetry": "diagonal", "walls": 0}, "41e79c745d737d2a"),
    (None, {"style": "crafted", "symmetry": "none"}, "62a59c831e4d8590"),
    (
        None,
        {"style": "crafted", "size": 6, "holes": 2, "straights": 2, "turns": 2},
        "572c7e8e8db98923",
    ),
    (None, {"style": "crafted", "size": 4}, "f12343bb69a0bb8e"),
    ("easy", {"style": "crafted", "size": 13}, "392442bbc415254a"),
    (None, {"layout": HEART}, "4e034569c3e9dbbf"),
    ("easy", {"layout": HEART}, "64a2319688602f79"),
    ("medium", {"layout": CROSS}, "c5dda23dcb1b2e9b"),
    (None, {"layout": "1" + CROSS[1:]}, "ee0ee09f6b0f5510"),
    (None, {"layout": BLANK, "answer": SNAKE}, "92300a630bebdf65"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_pinned(level, options, expected):
    assert pinned_hash("zip", level, **options) == expected
