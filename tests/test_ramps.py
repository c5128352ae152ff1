"""A ramp's variety and its chapters."""

import math
import random
from collections import Counter
from functools import cache
from itertools import groupby, pairwise

import pytest

import fastzip
from fastzip.solving.ramps import Candidate, ramped

DRAFT = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])


def made_up(seed, counts, answers=10**9, layouts=10**9):
    """Candidates of some sizes, each size about 40% harder than the last."""
    draw = random.Random(seed)
    return [
        Candidate(
            draw.gauss(2 + size / 3, 0.35),
            f"zip {size + 5}x{size + 5}",
            (size, i),
            (size, draw.randrange(answers)),
            (size, draw.randrange(layouts)),
            fastzip.Record(DRAFT, meta={"key": (size, i)}),
        )
        for size, count in enumerate(counts)
        for i in range(count)
    ]


def chapters_of(pool, n, chapters=None):
    by_key = {each.fingerprint: each for each in pool}
    records = ramped(pool, n, None, None, chapters)
    return [[by_key[r.meta["key"]] for r in own] for _, own in groupby(records, lambda r: r.slot)]


@cache
def crafted():
    return [
        fastzip.generate("zip", style="crafted", size=5 + seed % 3, seed=seed)
        for seed in range(240)
    ]


def test_chapters_of_real_puzzles(cli, tmp_path):
    fastzip.write(crafted(), tmp_path / "pool")
    assert cli("ramp pool -n 60 --chapters 5 -o pack --jobs 1").code == 0
    pack = list(fastzip.read(tmp_path / "pack"))
    assert pack == fastzip.ramp(crafted(), 60, chapters=5)
    assert [each.slot for each in pack] == [str(1 + i // 12) for i in range(60)]
    sizes = [each.puzzle.rows for each in pack]
    assert sizes == sorted(sizes) and set(sizes) == {5, 6, 7}
    assert len({each.answer for each in pack}) == 60
    efforts = list(map(fastzip.effort, pack))
    assert [i for i in range(1, 60) if efforts[i] < efforts[i - 1]] == [12, 24, 36, 48]


@pytest.mark.parametrize("seed", range(5))
def test_each_chapter_starts_a_little_easier_than_the_last_ended(seed):
    chapters = chapters_of(made_up(seed, [400] * 4, layouts=150), 500, 10)
    for before, after in pairwise(chapters):
        assert before[0].height < after[0].height < before[-1].height < after[-1].height
        assert before[-1].height - after[0].height < math.log(1.4)
    layouts = [each.layout for chapter in chapters for each in chapter]
    assert not any(layout in layouts[max(0, i - 10) : i] for i, layout in enumerate(layouts))


def test_any_pool_that_can_fill_the_chapters_does():
    for seed in range(300):
        draw = random.Random(seed)
        counts = [draw.randint(1, 40) for _ in range(draw.randint(1, 4))]
        length = draw.randint(1, max(counts))
        number = draw.randint(1, sum(count // length for count in counts))
        n = max(number, number * length - draw.randrange(number))
        chapters = chapters_of(made_up(seed, counts, draw.choice([2, 20, 999]), 5), n, number)
        assert len(chapters) == number
        assert len({each.fingerprint for own in chapters for each in own}) == n
        for own in chapters:
            assert len(own) - n // number in (0, 1) and len({each.size for each in own}) == 1
            assert all(a.height <= b.height for a, b in pairwise(own))


@pytest.mark.parametrize(("count", "answers"), [(300, 7), (300, 60), (300, 150), (5000, 70)])
def test_no_answer_comes_twice_while_there_are_others(count, answers):
    pool = made_up(1, [count], answers)
    (pack,) = chapters_of(pool, 80)
    assert len(Counter(each.answer for each in pack)) == min(80, len({e.answer for e in pool}))
    assert all(a.height <= b.height for a, b in pairwise(pack))


def test_chapters_go_to_the_sizes_that_have_fresh_answers():
    few = [each._replace(answer=each.fingerprint[1] % 3) for each in made_up(1, [90])]
    chapters = chapters_of(few + made_up(1, [0, 90]), 40, 4)
    assert len({each.answer for own in chapters for each in own}) == 40


def test_a_pool_that_falls_short_says_what_would_do():
    with pytest.raises(fastzip.InvalidInput, match="8 more of zip 5x5 and 5 more of zip 6x6"):
        chapters_of(made_up(1, [32, 15, 3]), 60, 3)
    assert len(chapters_of(made_up(1, [40, 20, 3]), 60, 3)) == 3
