"""What seeds give, ungraded. These values must never change."""

import pytest

import fastzip
from tests.helpers import pinned_hash


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "647470d5fb048352"),
        ({"size": 5, "walls": 2}, "019faed6a61f4744"),
        ({"size": 6, "walls": 4}, "5301d4644fb816c9"),
        ({"size": 7, "walls": 6}, "f75bb190fc67fe15"),
        ({"size": (6, 9), "walls": 3, "holes": 3, "straights": 3, "turns": 3}, "99cdcce6e582f1be"),
        ({"size": (1, 5)}, "8206fcb1e093db83"),
        ({"size": (2, 32)}, "b13b3e8d84240649"),
        ({"size": 10, "walls": 12}, "57e73a1c21d6516f"),
        ({"size": 13, "walls": 20}, "c6ab62910b163a45"),
        ({"size": (17, 16), "walls": 60, "turns": 10}, "411fe89c1bae6155"),
        ({"size": 32, "walls": 800}, "7b60cc71e1e50b9e"),
    ],
)
def test_ungraded(options, expected):
    assert pinned_hash("zip", **options) == expected


def test_fingerprint():
    record = fastzip.generate(
        "zip", level="ungraded", size=(6, 9), walls=3, holes=3, straights=3, turns=3, seed=1
    )
    assert fastzip.fingerprint(record) == "43d7e71a2c685f48f7cc455ee0ff7204"
