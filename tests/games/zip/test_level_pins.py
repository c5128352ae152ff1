"""The same seed gives the same graded puzzle, everywhere."""

import pytest

from tests.helpers import pinned_hash

PINS = [
    ("easy", {}, "0e34ddbf48d4701e"),
    ("easy", {"size": 7, "walls": 4, "straights": 4, "turns": 4}, "ac80103d34c84830"),
    ("easy", {"size": "6x9", "holes": 2}, "f6f3702c6b18e5f1"),
    ("easy", {"size": 10}, "deacc54d4a8a7483"),
    ("easy", {"size": "8x13", "walls": 12, "turns": 6}, "df8fc3a6989de45f"),
    ("medium", {}, "1a67298f98e4d9b8"),
    ("medium", {"size": 7, "walls": 4, "straights": 4, "turns": 4}, "b35da255e5494166"),
    ("medium", {"size": "6x9", "holes": 2}, "b274d6b288cb0061"),
    ("medium", {"size": 10}, "9302f4b23e8ad8f2"),
    ("medium", {"size": "8x13", "walls": 12, "turns": 6}, "d8865c0eaa2ef93e"),
    ("hard", {}, "a5b3f854c0919926"),
    ("hard", {"size": 7, "walls": 4, "straights": 4, "turns": 4}, "20a4496303fd9344"),
    ("hard", {"size": "6x9", "holes": 2}, "5d50d574001e8d00"),
    ("hard", {"size": 10}, "f05671297468af8c"),
    ("hard", {"size": "8x13", "walls": 12, "turns": 6}, "69cb373f4266b690"),
    ("expert", {}, "4f4f09ce4adfdf6f"),
    ("expert", {"size": 7, "walls": 4, "straights": 4, "turns": 4}, "0ffa5ee074ceb6a4"),
    ("expert", {"size": "6x9", "holes": 2}, "30e12f7ab6937efc"),
    ("expert", {"size": 9}, "95ea211f5a0812a7"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_pinned_hash(level, options, expected):
    assert pinned_hash("zip", level, **options) == expected
