"""What these seeds give changes only with its recipe."""

import pytest

from tests.helpers import pinned_hash

PINS = [
    (None, {"size": 5}, "9a0e551d69dccfd9"),
    ("easy", {"size": 5}, "09fa2a57d19c2897"),
    ("medium", {"size": 5}, "ddae19e87050fb66"),
    ("hard", {"size": 5}, "39e1a0a7e8395a1e"),
    ("expert", {"size": 5}, "76235795e2ef6c5d"),
    (None, {"size": 8}, "f07e6a61a1c21db4"),
    ("easy", {"size": 8}, "865620e81049ce9e"),
    ("medium", {"size": 8}, "0c8851b097ffa590"),
    ("hard", {"size": 8}, "6ce78542ce0262ba"),
    ("expert", {"size": 8}, "bf4818dd1e00f010"),
    (None, {"size": 11}, "b289316217900920"),
    ("easy", {"size": 11}, "9896619dd8eb34e9"),
    ("medium", {"size": 11}, "445b4ba68ba91e75"),
    ("hard", {"size": 11}, "ff8a6243b1b02e55"),
    ("expert", {"size": 11}, "4ec1ed039b2304ce"),
    (None, {"size": 9, "stars": 2}, "0cc082f55d7d3dce"),
    ("easy", {"size": 9, "stars": 2}, "2df81b029bbd434a"),
    ("medium", {"size": 9, "stars": 2}, "837b96ac43dcccf0"),
    ("hard", {"size": 9, "stars": 2}, "7cc31da31533ce58"),
    ("expert", {"size": 9, "stars": 2}, "c503f21200025e6b"),
    ("medium", {"stars": 2}, "41a88890672bbf5d"),
    ("hard", {"stars": 2}, "e4ce0d9bfd8b1ea4"),
    ("easy", {"size": 13}, "ab6e95457dcdca0c"),
    ("easy", {"size": 17}, "76d834a065cae746"),
    ("medium", {"size": 12, "stars": 3}, "e00f2211bb2853a5"),
    ("medium", {"size": 13, "stars": 2}, "15f64697c1becc12"),
    ("expert", {"stars": 3}, "fb65c7905297a9ab"),
    ("easy", {"stars": 4}, "0da4690222c93ab6"),
    ("hard", {"size": 7, "min_region": 4, "max_region": 12}, "4aba3928f06285e6"),
    ("easy", {"size": 6, "min_region": 1}, "69dfc2a48e049c00"),
]


@pytest.mark.parametrize(("level", "options", "expected"), PINS)
def test_seeds_give_the_same_puzzles(level, options, expected):
    assert pinned_hash("stars", level, **options) == expected
