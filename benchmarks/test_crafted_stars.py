"""Crafted Stars boards, which may cost at most 15 times what plain ones do."""

import pytest

import fastzip


@pytest.mark.parametrize(
    ("side", "stars", "level", "n"),
    [
        (7, 1, "easy", 200),
        (8, 1, "easy", 200),
        (8, 1, "medium", 200),
        (9, 1, "hard", 50),
        (8, 1, "expert", 20),
        (11, 1, "medium", 40),
        (9, 2, "medium", 30),
        (10, 2, "hard", 20),
    ],
)
def test_crafted(race, side, stars, level, n):
    def boards(**style):
        return [
            fastzip.generate("stars", seed=seed, level=level, size=side, stars=stars, **style)
            for seed in range(n)
        ]

    records = race(
        f"Stars: craft {side}x{side} {level}{', two stars' if stars == 2 else ''}",
        lambda: boards(style="crafted"),
        n=n,
        peer="the plain generator",
        theirs=boards,
        target=1 / 15,
        rounds=3,
    )
    assert {record.grade.level for record in records} == {level}
