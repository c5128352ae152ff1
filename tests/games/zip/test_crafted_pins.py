"""What a seed gives with a style or a layout is the same on every platform."""

import pytest

from tests.games.zip.test_crafted import BLANK, CROSS, HEART, SNAKE
from tests.helpers import pinned_hash

PINS = [
    (None, {"style": "crafted"}, "4a85bef774be3ec9"),
    ("easy", {"style": "crafted"}, "6d95d4aadfe28f7a"),
    ("medium", {"style": "crafted"}, "1364002adcd9bacd"),
    ("hard", {"style": "crafted"}, "a7a17c03cd607c0d"),
    ("expert", {"style": "crafted"}, "5aad17bb0ffd4355"),
    ("easy", {"style": "crafted", "size": 10}, "e5489afbd98c69b1"),
    ("medium", {"style": "crafted", "size": 6, "symmetry": "quarter-turn"}, "b0c395a8d22993a4"),
    (
        None,
        {"style": "crafted", "size": (5, 8), "symmetry": "mirror", "walls": 6},
        "24dc8c18c8c6b155",
    ),
    (None, {"style": "crafted", "symmetry": "diagonal", "walls": 0}, "41e79c745d737d2a"),
    (None, {"style": "crafted", "symmetry": "none"}, "c54b6bf72e30749a"),
    (
        None,
        {"style": "crafted", "size": 6, "holes": 2, "straights": 2, "turns": 2},
        "1f9e7c3e70149a1b",
    ),
    (None, {"style": "crafted", "size": 4}, "35fe552b1d418486"),
    ("hard", {"style": "crafted", "size": 11}, "f299237b7690aa84"),
    ("easy", {"style": "crafted", "size": 13}, "9c864d62a0b16b56"),
    (None, {"layout": HEART}, "4e034569c3e9dbbf"),
    ("easy", {"layout": HEART}, "64a2319688602f79"),
    ("medium", {"layout": CROSS}, "c5dda23dcb1b2e9b"),
    (None, {"layout": "1" + CROSS[1:]}, "ee0ee09f6b0f5510"),
    (None, {"layout": BLANK, "answer": SNAKE}, "92300a630bebdf65"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_pinned(level, options, expected):
    assert pinned_hash("zip", level, **options) == expected
