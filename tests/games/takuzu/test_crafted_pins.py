"""What a seed gives with a style or a layout must never change, on any platform."""

import pytest

from tests.games.takuzu.test_crafted import BLANK, CORNERS, GRID
from tests.helpers import pinned_hash

PINS = [
    (None, {"style": "crafted"}, "1c22a972edfdbab1"),
    ("easy", {"style": "crafted"}, "d623653697c26476"),
    ("medium", {"style": "crafted"}, "9610438cf2d7681c"),
    ("hard", {"style": "crafted"}, "10d06ed62a506261"),
    ("expert", {"style": "crafted"}, "3a0de5083efd41a5"),
    ("easy", {"style": "crafted", "size": 10}, "ba3539649b79e179"),
    ("medium", {"style": "crafted", "size": 8, "symmetry": "quarter-turn"}, "b844eab9ab601d00"),
    (
        None,
        {"style": "crafted", "size": (6, 8), "symmetry": "mirror", "signs": 4},
        "fa243a3045b8890a",
    ),
    ("hard", {"style": "crafted", "size": 6, "symmetry": "diagonal"}, "97ee26c7c50bfa48"),
    (None, {"style": "crafted", "symmetry": "none"}, "92d8e40781a2d872"),
    (
        "medium",
        {"style": "crafted", "size": 8, "signs": 0, "distinct_lines": True},
        "db5c8e6909555846",
    ),
    ("medium", {"style": "crafted", "size": 16}, "3523166b1d942fc6"),
    ("hard", {"style": "crafted", "size": 6, "signs": 0}, "baf7808078cad395"),
    ("expert", {"style": "crafted", "size": 14}, "80ea67f9ed28c817"),
    (None, {"layout": CORNERS}, "cc0d7282d9c900e9"),
    ("medium", {"layout": CORNERS.replace("?", "1", 1)}, "07cac9af0b81e90c"),
    ("easy", {"layout": BLANK, "answer": GRID}, "432a504aa3ade231"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_pinned(level, options, expected):
    assert pinned_hash("takuzu", level, **options) == expected
