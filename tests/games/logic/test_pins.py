"""What a seed gives, and what a case's fingerprint is, must never change."""

import pytest

import fastzip
from tests.helpers import pinned_hash

OWN_THEME = {
    "category": [
        {"name": "guest", "items": ["Zoë", "Max", "Ola", "Pia", "Raj"]},
        {"name": "table", "items": [1, 2, 3, 4, 5], "ordered": True},
    ]
}


@pytest.mark.parametrize(
    ("level", "options", "expected"),
    [
        (None, {"size": (3, 4)}, "8d52cb2f8485ba00"),
        ("easy", {"size": (3, 4)}, "0219a97d8cc4834d"),
        ("medium", {"size": (3, 4)}, "9a4d5eff6a3cc29a"),
        ("hard", {"size": (3, 4)}, "fa1cb3ba9ee02037"),
        ("expert", {"size": (3, 4)}, "d6f67dda759f947e"),
        (None, {"size": (4, 4)}, "bd671d3bf3996e65"),
        ("easy", {"size": (4, 4)}, "254e1e1cec4f76ae"),
        ("medium", {"size": (4, 4)}, "604f95b300f470f7"),
        ("hard", {"size": (4, 4)}, "2849c7b6a60f8418"),
        ("expert", {"size": (4, 4)}, "6aefb02264c750a3"),
        (None, {"size": (5, 5)}, "c92e33e5f105c01a"),
        ("easy", {"size": (5, 5)}, "81255287ef87ec31"),
        ("medium", {"size": (5, 5)}, "addf24f72349dd28"),
        ("hard", {"size": (5, 5)}, "f51a07388515790c"),
        ("expert", {"size": (5, 5)}, "58c9b54d6096a121"),
        (None, {}, "8d52cb2f8485ba00"),
        ("hard", {}, "2849c7b6a60f8418"),
        ("medium", {"size": (2, 8)}, "abecd78916ce4389"),
        ("expert", {"size": (8, 3)}, "46a395c1dbf679ec"),
        ("easy", {"size": (6, 6)}, "ea16697074e25045"),
        (None, {"size": (8, 8), "theme": "village"}, "f4a64c741f0417f7"),
        ("hard", {"size": (8, 6), "theme": "river"}, "65a67fa5839003f1"),
        ("medium", {"size": (8, 6), "theme": "mountain"}, "629cda204f3347a4"),
        (None, {"size": (2, 4), "theme": OWN_THEME}, "244b0c46dfe65d6a"),
    ],
)
def test_pinned_puzzles(level, options, expected):
    assert pinned_hash("logic", level, **options) == expected


def test_pinned_fingerprint():
    record = fastzip.generate("logic", seed=1, size=(4, 5), recipe=1)
    assert fastzip.fingerprint(record) == "c495c135fe0fe2ce0aa6167256baced3"
