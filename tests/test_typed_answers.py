"""A setter's answer and layout as people type them, and what is said when they cannot serve."""

import pytest

import fastzip

OPEN = "????\n" * 4


@pytest.mark.parametrize(
    "text",
    [".*..\n...*\n*...\n..*.", ". Q . .\r\n. . . Q\r\nQ . . .\r\n. . Q .", "R1C2, r2c4, r3c1 r4c3"],
)
def test_stars_may_be_typed(text, tmp_path):
    (path := tmp_path / "answer.txt").write_bytes(text.encode())
    record = fastzip.generate("stars", layout=OPEN, answer=path, seed=1)
    assert record.answer == ((0, 1), (1, 3), (2, 0), (3, 2))


def test_a_trail_may_name_its_squares():
    names = "r1c1 r1c2 r1c3\nr2c3 r2c2 r2c1"
    record = fastzip.generate("zip", layout="...\n...", answer=names, seed=1)
    assert record.answer == ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0))


def test_a_dot_in_a_stars_layout_is_told_what_to_be():
    with pytest.raises(fastzip.InvalidInput, match=r"type \? for a square"):
        fastzip.generate("stars", layout="AA..\n....\n....\n..BB")
