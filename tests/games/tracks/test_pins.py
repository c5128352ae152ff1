"""What a seed gives. These hashes never change: a new generator is a new recipe."""

import pytest

from tests.helpers import pinned_hash

PINS = [
    (None, {}, "f0c468695dfe1dbe"),
    (None, {"size": 5}, "4ed49c3e0023e306"),
    (None, {"size": (6, 11), "coverage": 0.7}, "f6150f6bfeea6b36"),
    (None, {"size": 10, "coverage": 0}, "9ebda19e44c1222c"),
    ("easy", {}, "3eb625de85cb6413"),
    ("easy", {"size": 5}, "e28aa08042312e2c"),
    ("easy", {"size": (6, 11), "coverage": 0.7}, "09dc4ce7e4b2b7af"),
    ("easy", {"size": 10, "coverage": 0}, "36d7a9d2f27cfded"),
    ("medium", {}, "e08d38b153ccb53d"),
    ("medium", {"size": 5}, "6e76f2ca22cf6c3d"),
    ("medium", {"size": (6, 11), "coverage": 0.7}, "59f3b06f34c8e8cb"),
    ("medium", {"size": 10, "coverage": 0}, "c1f5e0cd175993df"),
    ("hard", {}, "29b8f12f7facba8e"),
    ("hard", {"size": 5}, "4e57340d8c94d85b"),
    ("hard", {"size": (6, 11), "coverage": 0.7}, "837bbc190187f1de"),
    ("hard", {"size": 10, "coverage": 0}, "76a53d703ee7f132"),
    ("expert", {}, "b67413d86075454d"),
    ("expert", {"size": 5}, "059dc528890566a9"),
    ("expert", {"size": (6, 11), "coverage": 0.7}, "142d0c09c59e3305"),
    ("expert", {"size": 10, "coverage": 0}, "487ac8b9e4ad9aef"),
    (None, {"size": 12}, "71c0c814a9cdb20d"),
    ("easy", {"size": 32}, "41d2a391a62fcc64"),
    ("medium", {"size": (3, 32)}, "a7eb11021e7b67cd"),
    ("hard", {"size": 20}, "e002cf74befd3e84"),
    ("expert", {"size": 15}, "b143d25ce08c101c"),
    (None, {"tatham_ends": True}, "f8768fd33d944bae"),
    ("hard", {"tatham_ends": True}, "9aae1e4c5848ad88"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_seeds_give_the_same_records(level, options, expected):
    assert pinned_hash("tracks", level, **options) == expected
