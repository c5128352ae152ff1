"""The work that could keep a user waiting. With FASTZIP_RELEASE, each row races that release."""

import json
import os
from pathlib import Path

import pytest

from benchmarks.work import boards, generated_lines, halved, scattered

SEEDS, SECONDS = 20, 30
CRAFTED = {"style": "crafted"}


def named(value):
    return value.replace(" ", "-") if isinstance(value, str) and ":" in value else ""


@pytest.fixture
def race_each(race_release, benchmark):
    """Race a function of work.py that gives each puzzle's seconds, and whether it was done."""

    def run(work, n, target, name, *arguments, **options):
        def job(side):
            timed = side.work(name, *arguments, timeout=SECONDS, **options)
            return sum(seconds for seconds, _ in timed), sum(not done for _, done in timed)

        ours, theirs = race_release(work, job, n=n, target=target)
        benchmark.extra_info["note"] = f"{ours} gave up" if ours else None
        benchmark.extra_info["release_note"] = f"the release gave up {theirs}" if theirs else None

    return run


@pytest.mark.parametrize(
    ("work", "options", "target"),
    [
        ("Zip: generate 7x7 fair", {"size": 7}, 1.5),
        ("Zip: generate crafted 10x10 expert", {"size": 10, **CRAFTED}, 4),
        ("Zip: generate crafted 12x12 hard", {"size": 12, **CRAFTED}, 10),
        ("Zip: generate crafted 12x12 expert", {"size": 12, **CRAFTED}, 10),
        ("Zip: generate 16x16 expert", {"size": 16}, 4),
        ("Zip: generate 25x25 medium", {"size": 25}, 3),
        ("Stars: generate three-star 14x14 expert", {"size": 14, "stars": 3}, 5),
        ("Stars: generate five-star 21x21 medium", {"size": 21, "stars": 5}, 5),
        ("Takuzu: generate crafted, signless 6x6 expert", {"size": 6, "signs": 0, **CRAFTED}, 10),
    ],
    ids=named,
)
def test_generate(race_each, scaled, work, options, target):
    game, level = work.split(":")[0].lower(), work.split()[-1]
    n = scaled(2000 if level == "fair" else SEEDS)
    race_each(work, n, target, "timed_requests", game, n, level=level, **options)


@pytest.mark.parametrize(
    ("work", "size", "level", "target"),
    [
        ("Zip: repair a 10x10 that lost half its clues", 10, "fair", 20),
        ("Zip: repair the same to hard", 10, "hard", 20),
        ("Tracks: repair an 8x8 that lost half its clues, to hard", 8, "hard", 5),
        ("Takuzu: repair a Tango that lost half its clues, to hard", 6, "hard", 5),
        ("Logic: repair a 4x5 that lost half its clues, to hard", "4x5", "hard", 5),
    ],
    ids=named,
)
def test_repair(race_each, scaled, work, size, level, target):
    lines = halved(work.split(":")[0].lower(), scaled(SEEDS), size)
    race_each(work, len(lines), target, "timed_repairs", lines, level)


def test_mend_drafts(race_each, scaled):
    lines = scattered(scaled(100), 7, 8)
    work = "Zip: repair a 7x7 of 8 scattered numbers"
    race_each(work, len(lines), None, "timed_repairs", lines, "fair")


def test_word_the_steps(race_each, scaled):
    lines = generated_lines("stars", scaled(1000), size=8, level="fair")
    race_each("Stars: grade an 8x8 Queens and word its steps", len(lines), 3, "timed_steps", lines)


def test_count_large_zips(race_release):
    lines = boards("minimal-20")
    ours, theirs = race_release(
        "Zip: count to two, minimal 20x20, against a release",
        lambda side: side.work("timed_counts", lines),
        n=len(lines),
        rounds=5,
        target=2,
        unlisted=True,  # it has a row beside its peer
    )
    assert ours == (theirs or ours) == [1] * len(lines)


@pytest.mark.parametrize(("name", "size"), [("h10", "two-star 10x10"), ("x17", "four-star 17x17")])
def test_count_published_stars(race_release, scaled, name, size):
    """They may not be redistributed."""
    folder = os.environ.get("FASTZIP_CORPUS") or pytest.skip("FASTZIP_CORPUS is not set")
    lines = (Path(folder) / "extra" / "stars-hard.jsonl").read_text().splitlines()
    lines = [line for line in lines if json.loads(line)["meta"]["name"].startswith(name)]
    lines = lines[: scaled(len(lines))]
    work = f"Stars: count to two, hard published {size}"
    ours, theirs = race_release(work, lambda side: side.work("timed_counts", lines), n=len(lines))
    assert ours == (theirs or ours)
