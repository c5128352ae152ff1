"""What a seed gives with a style or a layout must never change, on any platform."""

import pytest

from tests.games.takuzu.test_crafted import BLANK, CORNERS, GRID
from tests.helpers import pinned_hash

PINS = [
    (None, {"style": "crafted"}, "baa1055a0bdfa055"),
    ("easy", {"style": "crafted"}, "d3a7b9dfe943a4f4"),
    ("medium", {"style": "crafted"}, "98f8ee22833ffc4f"),
    ("hard", {"style": "crafted"}, "9ff5c4ce75cef081"),
    ("expert", {"style": "crafted"}, "46e4f2e3ea1d0761"),
    ("easy", {"style": "crafted", "size": 10}, "e02172d77265e121"),
    ("medium", {"style": "crafted", "size": 8, "symmetry": "quarter-turn"}, "9471e093501c5a2c"),
    (
        None,
        {"style": "crafted", "size": (6, 8), "symmetry": "mirror", "signs": 4},
        "fa243a3045b8890a",
    ),
    ("hard", {"style": "crafted", "size": 6, "symmetry": "diagonal"}, "1836064563d4a172"),
    (None, {"style": "crafted", "symmetry": "none"}, "b1d9037aa64307e4"),
    (
        "medium",
        {"style": "crafted", "size": 8, "signs": 0, "distinct_lines": True},
        "db5c8e6909555846",
    ),
    ("medium", {"style": "crafted", "size": 16}, "649743fb4685e648"),
    (None, {"layout": CORNERS}, "2c6a780ee0d05bbb"),
    ("medium", {"layout": CORNERS.replace("?", "1", 1)}, "73b68123afc29805"),
    ("easy", {"layout": BLANK, "answer": GRID}, "7424d21100a7b042"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_pinned(level, options, expected):
    assert pinned_hash("takuzu", level, **options) == expected
