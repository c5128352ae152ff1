"""What a seed gives must never change, on any platform."""

import pytest

from tests.helpers import pinned_hash

PINS = [
    (None, {}, "bfd0dc25d2a8b018"),
    ("easy", {}, "177c61e1ff1b0088"),
    ("medium", {}, "958cb02403392b2c"),
    ("hard", {}, "bda60da522ca9f15"),
    ("expert", {}, "85872f3fffff5ad9"),
    (None, {"size": 6, "signs": 0}, "c9320d149645df62"),
    ("easy", {"size": 6, "signs": 0}, "9cb052b9ae1d3e84"),
    ("medium", {"size": 6, "signs": 0}, "898200160df4e109"),
    ("hard", {"size": 6, "signs": 0}, "4032a78510f4ac46"),
    ("expert", {"size": 6, "signs": 0}, "611547fe31044977"),
    (None, {"size": (8, 10), "signs": 5, "distinct_lines": True}, "9ef984151efd013d"),
    ("easy", {"size": (8, 10), "signs": 5, "distinct_lines": True}, "413819fa8a0ec733"),
    ("medium", {"size": (8, 10), "signs": 5, "distinct_lines": True}, "ab00bdf4d42b4aa8"),
    ("hard", {"size": (8, 10), "signs": 5, "distinct_lines": True}, "fa0c40d5c1e20cb4"),
    ("expert", {"size": (8, 10), "signs": 5, "distinct_lines": True}, "529ad5e7b2273dac"),
    (None, {"size": (10, 6), "signs": 20}, "5d65af60515fd213"),
    ("easy", {"size": (10, 6), "signs": 20}, "82f85d0436cb6493"),
    ("medium", {"size": (10, 6), "signs": 20}, "09fe50f3a480b738"),
    ("hard", {"size": (10, 6), "signs": 20}, "7531a1d41b1d44f9"),
    ("expert", {"size": (10, 6), "signs": 20}, "9ff0f1a2bb4868d8"),
    (None, {"size": 14, "signs": 0}, "78ed67d09c67132a"),
    ("easy", {"size": 14, "signs": 0}, "27cc3647766d10cf"),
    ("medium", {"size": 14, "signs": 0}, "1cb137e0cf4063ca"),
    ("hard", {"size": 14, "signs": 0}, "2a8f045dc892bbdb"),
    ("expert", {"size": 14, "signs": 0}, "1ea663d3a4e27159"),
    ("easy", {"size": 32}, "d717a8afa615e3d7"),
    ("medium", {"size": (32, 20), "distinct_lines": True}, "611f58288ce2958b"),
    ("hard", {"size": (4, 32), "signs": 0}, "8622a68f36e01678"),
    ("easy", {"size": (6, 14), "distinct_lines": True}, "c68244dd5f1fda78"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_pinned(level, options, expected):
    assert pinned_hash("takuzu", level, **options) == expected
