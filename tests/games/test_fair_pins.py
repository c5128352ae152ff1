"""What seeds give at the level "fair". The changelog names a change."""

import pytest

from tests.helpers import pinned_hash

PINS = [
    ("zip", {}, "eaf3b44540c1e0df"),
    ("zip", {"size": 11}, "0fd67039ffff9432"),
    ("tracks", {}, "4a58bc1091032f7f"),
    ("stars", {}, "655ee59df826ad4a"),
    ("takuzu", {}, "25a7167d06009bb6"),
    ("takuzu", {"size": 12}, "e862c99ab9b5c8e5"),
    ("logic", {}, "489a6efa64d992e5"),
]


@pytest.mark.parametrize(("game", "options", "expected"), PINS)
def test_fair_is_pinned(game, options, expected):
    assert pinned_hash(game, "fair", **options) == expected
