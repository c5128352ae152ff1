"""The boards that keep a user waiting. A release must give the same puzzles and counts."""

import json
import os
from pathlib import Path

import pytest

from benchmarks.work import boards

long = pytest.mark.long
# For a puzzle. A release gets longer, so that a ratio can still be told.
SECONDS, RELEASE_SECONDS = 30, 160


def note_limits(benchmark, ours_ran_out, theirs_ran_out):
    if ours_ran_out:
        benchmark.extra_info["note"] = f"at least: it was stopped after {SECONDS} s on a puzzle"
    if theirs_ran_out:
        benchmark.extra_info["release_note"] = "at least: the release was stopped"


@pytest.mark.parametrize(
    ("work", "n", "options", "target"),
    [
        ("Zip: generate 7x7 expert", 200, {"size": 7, "level": "expert"}, 1.5),
        ("Zip: generate 20x20 medium", 5, {"size": 20, "level": "medium"}, 8),
        pytest.param("Zip: generate 32x32 hard", 2, {"size": 32, "level": "hard"}, 8, marks=long),
        pytest.param(
            "Stars: generate 20x20, two stars", 1, {"size": 20, "stars": 2}, 4, marks=long
        ),
        pytest.param(
            "Stars: generate 25x25 easy, six stars", 1, {"stars": 6, "level": "easy"}, 4, marks=long
        ),
        pytest.param("Tracks: generate 18x18 ungraded", 4, {"size": 18}, 4, marks=long),
        pytest.param("Tracks: generate 20x20 ungraded", 2, {"size": 20}, 4, marks=long),
        ("Logic: generate 7x6", 200, {"size": "7x6"}, 2),
    ],
    ids=lambda value: value.replace(" ", "-") if isinstance(value, str) else "",
)
def test_generate(race_release, benchmark, build, scaled, work, n, options, target):
    def job(side):
        game, timeout = work.split(":")[0].lower(), SECONDS if side is build else RELEASE_SECONDS
        seconds, lines = side.work("generated_lines", game, scaled(n), timeout=timeout, **options)
        return seconds, lines or []

    ours, theirs = race_release(work, job, n=scaled(n), target=target)
    note_limits(benchmark, not ours, theirs == [])
    assert not (ours and theirs) or ours == theirs


def hard_stars(name):
    """Published boards, which may not be redistributed."""
    folder = os.environ.get("FASTZIP_CORPUS") or pytest.skip("FASTZIP_CORPUS is not set")
    lines = (Path(folder) / "extra" / "stars-hard.jsonl").read_text().splitlines()
    return [line for line in lines if json.loads(line)["meta"]["name"].startswith(name)]


@pytest.mark.parametrize(
    ("work", "name", "rounds", "target"),
    [
        ("Zip: count to two, minimal 16x16", "minimal-16", 5, 2),
        ("Zip: count to two, minimal 20x20", "minimal-20", 5, 2),
        ("Stars: count to two, hard published 10x10, two stars", "h10", 5, 3),
        ("Stars: count to two, hard published 17x17, four stars", "x17", 1, 10),
        pytest.param(
            "Stars: count to two, hard published 21x21, five stars", "x21", 1, 10, marks=long
        ),
    ],
    ids=["zip-16", "zip-20", "stars-10", "stars-17", "stars-21"],
)
def test_count(request, race_release, benchmark, build, scaled, work, name, rounds, target):
    if name == "x21" and not request.config.getoption("long"):
        pytest.skip("these can take minutes even alone; give --long")
    lines = boards(name) if work.startswith("Zip") else hard_stars(name)
    lines = lines[: scaled(len(lines))]

    def job(side):
        return side.work("counts", lines, SECONDS if side is build else RELEASE_SECONDS)

    # The Zip boards have their rows in the manual already, beside their peers.
    row = {"n": len(lines), "rounds": rounds, "unlisted": work.startswith("Zip")}
    ours, theirs = race_release(work, job, target=target, **row)
    note_limits(benchmark, None in ours, None in (theirs or []))
    for found in zip(ours, theirs or ours, strict=True):
        assert len(set(found) - {None}) <= 1


def test_drafts(race_release, benchmark, scaled):
    lines = boards("drafts")[: scaled(60)]

    def decided(timed):
        seconds = [each for each, count in timed if count is not None]
        return f"{sum(each <= 1 for each in seconds)} decided within 1 s, {len(seconds)} within 5 s"

    ours, theirs = race_release(
        "Zip: count to two, drafts, at most 5 s each",
        lambda side: side.work("timed_counts", lines, 5),
        n=len(lines),
    )
    benchmark.extra_info["note"] = decided(ours)
    if theirs:
        benchmark.extra_info["release_note"] = f"the release: {decided(theirs)}"
    for line, (_, count) in zip(lines, ours, strict=True):
        assert len({count, json.loads(line)["meta"].get("solutions")} - {None}) <= 1
