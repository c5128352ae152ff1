"""Benchmarks race fastzip against its peers in one run. docs/performance.md has the method."""

import os
import time
from functools import partial
from pathlib import Path
from statistics import median

import pytest

import fastzip
from benchmarks.builds import Build
from benchmarks.report import RELEASE


def pytest_addoption(parser):
    parser.addoption("--scale", type=float, default=1, help="use this share of the puzzles")


@pytest.fixture(scope="session")
def scaled(request):
    """scaled(n) is how many puzzles to use, of the `n` of a full run."""
    return lambda n: max(1, round(n * request.config.getoption("scale")))


@pytest.fixture
def race(benchmark):
    """Time `ours()`, which handles `n` puzzles, and record it as one row of the report.

    `peer_seconds` is what `peer` took for as much work, and `peers` has that of several by name.
    In a close race pass `theirs`, which gives its seconds: the two then take turns, so that drift
    favours neither. A missed `target` ratio is reported, not failed. `side` puts the row on the
    plot of time against size, `headline` is its name in the README, `note` stands beside it,
    and `unlisted` keeps it out of the manual.
    """

    def run(
        work,
        ours,
        *,
        n=1,
        peer=None,
        peer_seconds=None,
        peers=(),
        theirs=None,
        target=None,
        rounds=5,
        clock=time.process_time,
        **extra,
    ):
        our_seconds, their_seconds = [], []

        def timed(job, seconds):
            start = clock()
            result = job()
            seconds.append(clock() - start)
            return result

        def their_turn():
            if theirs:
                their_seconds.append(theirs())

        result = benchmark.pedantic(
            lambda: timed(ours, our_seconds), setup=their_turn, rounds=rounds
        )
        peers = dict(peers)
        if theirs or peer_seconds:
            peers[peer] = median(their_seconds) if theirs else peer_seconds
        benchmark.extra_info.update(
            work=work, n=n, seconds=median(our_seconds), peers=peers, target=target, **extra
        )
        return result

    return run


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """This fastzip, to be run in processes of its own."""
    return Build(Path(fastzip.__file__).parent.parent, tmp_path_factory.mktemp("bytecode"))


@pytest.fixture
def release(build):
    """The release that is built in the folder which FASTZIP_RELEASE names, if it is to race."""
    folder = os.environ.get("FASTZIP_RELEASE")
    if not folder:
        return None
    if not (Path(folder) / "src" / "fastzip").is_dir():
        pytest.fail(f"FASTZIP_RELEASE names {folder}, which holds no src/fastzip")
    return Build(Path(folder).resolve() / "src", build.bytecode)


@pytest.fixture
def race_release(race, build, release):
    """Time `job(build)`, in turns with `job(release)` if there is one. Gives both results.

    A job returns its own seconds and its result. Without a release, its result is None.
    """

    def run(work, job, *, rounds=1, **row):
        results, seconds = {}, []

        def turn(side):
            taken, results[side] = job(side)
            seconds.append(taken)
            return taken

        race(
            work,
            partial(turn, build),
            peer=RELEASE,
            theirs=release and partial(turn, release),
            rounds=rounds,
            clock=lambda: sum(seconds),
            **row,
        )
        return results[build], results.get(release)

    return run


@pytest.fixture
def race_cp_sat(race):
    """Count to two, from lines of JSON on both sides. CP-SAT tries presolve on and off."""
    pytest.importorskip("ortools")
    from benchmarks.peers import cpsat
    from benchmarks.work import counts, cpu_seconds

    def run(work, records, **row):
        lines = [record.to_json(public=True) for record in records]
        cpsat.count(lines[0])
        seconds, theirs = min(
            cpu_seconds(lambda on=on: [cpsat.count(line, presolve=on) for line in lines])
            for on in (False, True)
        )
        ours = race(work, partial(counts, lines), n=len(lines), peers={"CP-SAT": seconds}, **row)
        assert ours == theirs == [1] * len(lines)

    return run
