"""What a worker packs is what its parent unpacks."""

import pickle
import random
from collections import namedtuple
from contextlib import suppress

import pytest

from fastzip._native.parcel import Parcel

Pair = namedtuple("Pair", "row col")
# Either side of every bound, and values that only compare equal to numbers and squares.
LEAVES = [0, 1, 31, 32, 1023, 1024, -1, 2**31, 2**32 + 1, 2**70, True, 1.0, None, "é", b"\0"]
LEAVES += [Pair(1, 2), [1, 2], {"a": (1, 2)}, (31, 31), (31, 32), (True, 0)]


def sent(values):
    parcel = Parcel()
    for value in values:
        parcel.add(value)
    return pickle.loads(pickle.dumps(parcel))


def random_value(rng, depth=0):
    if depth > 4 or rng.random() < 0.5:
        return rng.choice(LEAVES)
    return tuple(random_value(rng, depth + 1) for _ in range(rng.choice([0, 1, 2, 2, 2, 5])))


def test_values_keep_their_types_and_order():
    rng = random.Random(1)
    values = [random_value(rng) for _ in range(5000)]
    assert repr(list(sent(values))) == repr(values)


@pytest.mark.parametrize("length", [1023, 1024, 1025])
def test_a_trail_of_the_largest_board_fits(length):
    trail = tuple(divmod(square, 32) for square in range(length))
    assert list(sent([trail, 7])) == [trail, 7]


def test_deep_tuples_fit():
    value = (1, 2)
    for _ in range(50):
        value = (value,)
    assert list(sent([value])) == [value]


def test_what_was_taken_is_not_sent_again():
    parcel = sent(["a", (1, "b"), "c"])
    assert next(parcel) == "a"
    assert list(pickle.loads(pickle.dumps(parcel))) == [(1, "b"), "c"]


def test_damage_is_an_error_and_no_crash():
    for words in (b"\0", b"\xff\xff", b"\x0c\0", b"\x08\x02\0\0", b"\x08\x01" * 100_000):
        with pytest.raises(ValueError, match="damaged"):
            list(Parcel(words))
    rng = random.Random(2)
    for _ in range(5000):
        with suppress(ValueError):
            list(Parcel(bytes(rng.randrange(14) for _ in range(rng.randrange(40))), "ab"))
