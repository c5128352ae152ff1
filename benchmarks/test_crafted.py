"""The crafted style against the plain generator, at the same size and level."""

from functools import partial

import pytest

from benchmarks.work import generated

SIDES = {"zip": (6, 7, 8, 9, 10), "takuzu": (6, 8, 10)}
# Puzzles at 6x6. Larger boards get fewer.
AMOUNTS = {"easy": 300, "medium": 200, "hard": 40, "expert": 24}
MOST_TIMES_THE_COST = 15


@pytest.mark.parametrize("level", AMOUNTS)
@pytest.mark.parametrize(("game", "side"), [(g, side) for g in SIDES for side in SIDES[g]])
def test_crafted_against_plain(race, scaled, game, side, level):
    n = scaled(AMOUNTS[level] * 36 // side**2)
    plain = partial(generated, game, n, size=side, level=level)
    records = race(
        f"{game.capitalize()}: generate {side}x{side} {level}, crafted",
        partial(plain, style="crafted"),
        n=n,
        peer="the plain generator",
        unlisted=side != {"zip": 7, "takuzu": 6}[game],
        theirs=plain,
        target=round(1 / MOST_TIMES_THE_COST, 3),
        rounds=1,
    )
    assert {record.grade.level for record in records} == {level}
