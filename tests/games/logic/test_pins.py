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
        (None, {"size": (3, 4)}, "b16c55c8b7bdfdcf"),
        ("easy", {"size": (3, 4)}, "eba1e8dac7e3ca97"),
        ("medium", {"size": (3, 4)}, "12bd63e742bd8a7d"),
        ("hard", {"size": (3, 4)}, "2291a1195f7e65c5"),
        ("expert", {"size": (3, 4)}, "ed84027b372c5b4e"),
        (None, {"size": (4, 4)}, "f1d08264fd3ae0f6"),
        ("easy", {"size": (4, 4)}, "3b7049b9b79e4a53"),
        ("medium", {"size": (4, 4)}, "d5be8e2de04562dd"),
        ("hard", {"size": (4, 4)}, "b5116104cbc363bc"),
        ("expert", {"size": (4, 4)}, "f7c1f736e7a04a99"),
        (None, {"size": (5, 5)}, "ec7cb094f2062385"),
        ("easy", {"size": (5, 5)}, "a6200b1ed4f6b806"),
        ("medium", {"size": (5, 5)}, "0b14bac4108a7734"),
        ("hard", {"size": (5, 5)}, "a49cb67108863d7c"),
        ("expert", {"size": (5, 5)}, "360b1c8f2c137e7c"),
        (None, {}, "b16c55c8b7bdfdcf"),
        ("hard", {}, "b5116104cbc363bc"),
        ("medium", {"size": (2, 8)}, "f980d5572dbb6b9b"),
        ("expert", {"size": (8, 3)}, "f1b5c4e6e31dac2e"),
        ("easy", {"size": (6, 6)}, "7d79b6837cf0ea87"),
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
