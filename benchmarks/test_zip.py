"""Zip: counting and generating, against the published walk, CP-SAT and Graphillion."""

import io
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import fastzip
from benchmarks.work import boards, counts, cpu_seconds, generated
from fastzip import Zip

HERE = Path(__file__).parent
FLAGS = ["-O3", "-std=c++17", *os.environ.get("FASTZIP_FLAGS", "").split()]
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1"}

# Runs a script, then prints the process's peak memory in bytes.
WITH_PEAK = """
import runpy, sys
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
print(next(int(s.split()[1]) * 1024 for s in open("/proc/self/status") if "VmHWM" in s))
"""
CORNER_TO_CORNER = """
import sys, time, fastzip
side = int(sys.argv[1])
puzzle = fastzip.Zip(rows=side, cols=side, numbers=[(0, 0), (side - 1, side - 1)])
fastzip.count(puzzle, limit=1)
start = time.process_time()
print(fastzip.count(puzzle), time.process_time() - start)
"""


def known_counts(lines):
    return [json.loads(line)["meta"].get("solutions") for line in lines]


def puzzles_in(lines):
    return [record.puzzle for record in fastzip.read(io.StringIO("\n".join(lines)))]


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    """walk(mode, puzzles) gives the CPU seconds in all, those of its search, and its results."""
    compiler = shutil.which("c++") or pytest.skip("walk.cpp needs a C++ compiler")
    program = tmp_path_factory.mktemp("peers") / "walk"
    source = HERE / "peers" / "walk.cpp"
    subprocess.run([compiler, *FLAGS, source, "-o", program], check=True)

    def line(puzzle):
        walls = [row * puzzle.cols + col for wall in puzzle.walls for row, col in wall]
        numbers = [row * puzzle.cols + col for row, col in puzzle.numbers]
        values = (puzzle.rows, puzzle.cols, len(puzzle.walls), *walls, len(numbers), *numbers)
        return " ".join(map(str, values)) + "\n"

    def run(mode, puzzles):
        text = "".join(map(line, puzzles))
        done = subprocess.run([program, mode], input=text, capture_output=True, text=True)
        done.check_returncode()
        *results, search, whole = done.stdout.split()
        return float(whole), float(search), list(map(int, results))

    return run


@pytest.fixture(scope="module")
def cp_sat():
    """cp_sat(lines, timeout) gives the CPU seconds, and its counts, with None where it gave up."""
    pytest.importorskip("ortools")
    from benchmarks.peers import cpsat

    cpsat.count(boards("minimal-5")[0])
    return lambda lines, timeout=60: cpu_seconds(lambda: [cpsat.count(x, timeout) for x in lines])


@pytest.mark.parametrize(("side", "walls", "n", "target"), [(5, 2, 20_000, 2), (7, 6, 4000, 15)])
def test_count_arrays(race, walk, scaled, side, walls, n, target):
    """Neither side reads text: the walk's time is that of its search alone."""
    puzzles = [record.puzzle for record in generated("zip", scaled(n), size=side, walls=walls)]
    arrays = fastzip.to_numpy(puzzles)
    ours = race(
        f"Zip: count to two, minimal {side}x{side}, from arrays",
        partial(fastzip.count_many, arrays, game="zip", limit=2, jobs=1),
        n=len(puzzles),
        peer="walk.cpp, search alone",
        theirs=lambda: walk("count", puzzles)[1],
        target=target,
        headline=f"Prove a {side}x{side} Zip unique, from arrays",
    )
    assert set(ours) == {1}


@pytest.mark.parametrize("side", [5, 7, 10, 12, 16, 20])
def test_count(race, walk, cp_sat, scaled, side):
    lines = boards(f"minimal-{side}")[: scaled(100)]
    seconds, theirs = cp_sat(lines)
    peers = {"CP-SAT": seconds}
    if side <= 10:
        runs = sorted(walk("count", puzzles_in(lines)) for _ in range(5 if side < 9 else 1))
        peers["walk.cpp"], _, walked = runs[len(runs) // 2]
        assert walked == theirs
    ours = race(
        f"Zip: count to two, minimal {side}x{side}",
        partial(counts, lines),
        n=len(lines),
        peers=peers,
        side=side,
        headline=side in (5, 7, 10, 20) and f"Read a {side}x{side} Zip as text and prove it unique",
    )
    assert ours == theirs == known_counts(lines)


def test_count_in_a_hurry(race, benchmark, cp_sat, scaled):
    lines = boards("drafts")[: scaled(60)]
    seconds, theirs = cp_sat(lines, 0.5)
    ours = race(
        "Zip: count to two, drafts, at most 0.5 s each",
        partial(counts, lines, 0.5),
        n=len(lines),
        peers={"CP-SAT": seconds},
        rounds=1,
    )
    decided = [len(each) - each.count(None) for each in (ours, theirs)]
    benchmark.extra_info["note"] = "{} decided; CP-SAT {}".format(*decided)
    for found in zip(ours, theirs, known_counts(lines), strict=True):
        assert len(set(found) - {None}) <= 1


@pytest.mark.parametrize(("side", "walls", "n"), [(7, 6, 2000), (9, 10, 100)])
def test_generate_against_the_walk(race, walk, scaled, side, walls, n):
    make = partial(generated, "zip", scaled(n), size=side, walls=walls)
    # The peer is handed the same trails and walls ready made, and only removes numbers.
    drafts = [Zip(rows=side, cols=side, numbers=r.answer, walls=r.puzzle.walls) for r in make()]
    _, seconds, theirs = walk("thin", drafts)
    ours = race(
        f"Zip: generate {side}x{side} ungraded, {walls} walls",
        make,
        n=len(drafts),
        peers={"walk.cpp, clue removal alone": seconds},
        headline=side == 7 and "Generate an ungraded 7x7 Zip",
    )
    left = sum(len(each.puzzle.numbers) for each in ours)
    assert left == pytest.approx(sum(theirs), rel=0.5 / len(drafts) ** 0.5 + 0.02)


@pytest.mark.parametrize(("side", "n"), [(20, 10), (32, 2)])
def test_generate_large(race, scaled, side, n):
    make = partial(generated, "zip", scaled(n), size=side)
    records = race(f"Zip: generate {side}x{side} ungraded", make, n=scaled(n), rounds=1)
    assert fastzip.solve(records[0]).answers == (records[0].answer,)


def test_word_the_steps(race, scaled):
    records = generated("zip", scaled(100), size=7, level="medium")
    steps = race(
        "Zip: grade 7x7 medium, and word its steps",
        lambda: [fastzip.grade(record).steps for record in records],
        n=len(records),
        rounds=3,
    )
    assert all(steps)


def test_exact_count(race, tmp_path):
    pytest.importorskip("graphillion")
    if not Path("/proc/self/status").exists():
        pytest.skip("peak memory is read from /proc")

    def alone(script):
        command = [sys.executable, "-c", WITH_PEAK, script, "13"]
        total, seconds, peak = subprocess.check_output(command, text=True, env=ONE_THREAD).split()
        return int(total), float(seconds), int(peak) / 2**20

    (script := tmp_path / "corners.py").write_text(CORNER_TO_CORNER)
    theirs, seconds, their_peak = alone(HERE / "peers" / "zdd.py")
    _, _, our_peak = alone(script)
    puzzle = Zip(rows=13, cols=13, numbers=[(0, 0), (12, 12)])
    ours = race(
        "Zip: exact count, 13x13, opposite corners",
        lambda: fastzip.count(puzzle),
        peer="Graphillion",
        peer_seconds=seconds,
        rounds=1,
        note=f"peak memory {our_peak:.0f} MiB against {their_peak:.0f} MiB",
    )
    assert ours == theirs
