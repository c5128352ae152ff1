"""The whole map: every game, level and style at the sizes that people publish."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

from benchmarks.work import timed_requests

SEEDS, SECONDS = 20, 10
LEVELS = (None, "easy", "medium", "hard", "expert")
CRAFTED, CLASSIC = {"style": "crafted"}, {"signs": 0}


def sides(game, each, **options):
    return {f"{side}x{side}": (game, {"size": side, **options}) for side in each}


def stars(each, **options):
    return {
        f"{side}x{side}, {n}★": ("stars", {"size": side, "stars": n, **options}) for side, n in each
    }


PANELS = {
    "Zip": sides("zip", (6, 7, 8, 9, 10, 12, 14, 16)),
    "Zip, crafted": sides("zip", range(6, 13), **CRAFTED),
    "Stars": stars([(7, 1), (8, 1), (9, 1), (11, 1), (10, 2), (12, 2), (14, 3), (17, 4)]),
    "Stars, crafted": stars([*((n, 1) for n in range(7, 12)), (10, 2), (12, 2)], **CRAFTED),
    "Tracks": sides("tracks", (6, 8, 10, 12, 15, 20)),
    "Takuzu": sides("takuzu", (6, 8, 10, 12, 14, 16, 20)),
    "Takuzu, crafted": sides("takuzu", (6, 8, 10, 12, 14, 16, 20), **CRAFTED),
    "Takuzu without signs": sides("takuzu", (6, 8, 10, 12, 14, 16, 20), **CLASSIC),
    "Takuzu without signs, crafted": sides("takuzu", (6, 8, 10, 14, 20), **CLASSIC, **CRAFTED),
    "Logic": {n: ("logic", {"size": n}) for n in ("3x4", "3x5", "4x4", "4x5", "5x5", "6x6")},
}


def cell(seeds, request):
    size, game, options, level = request
    timed = timed_requests(game, seeds, level=level, timeout=SECONDS, **options)
    seconds = [taken for taken, _ in timed]
    failed = sum(not made for _, made in timed)
    return {"size": size, "level": level or "default", "seconds": seconds, "failed": failed}


@pytest.mark.parametrize("title", PANELS)
def test_map(benchmark, scaled, title):
    requests = [(size, *each, level) for size, each in PANELS[title].items() for level in LEVELS]
    with ProcessPoolExecutor() as pool:
        # The largest go first, so that no core waits at the end.
        job = partial(pool.map, partial(cell, scaled(SEEDS)), requests[::-1])
        cells = benchmark.pedantic(lambda: list(job())[::-1], rounds=1)
    benchmark.extra_info.update(panel=title, cells=cells)
