"""Benchmarks race fastzip against a peer, in one run, and record the ratio beside its target."""

import time

import pytest


@pytest.fixture
def race(benchmark):
    """Time `ours()`, which handles `n` puzzles, and record it as one row of the report.

    `peer_seconds` is what the peer took for as much work. A missed target is reported, not failed.
    `side` puts the row on the plot of time against size; `note` is printed beside it.
    """

    def run(
        work,
        ours,
        *,
        n=1,
        peer=None,
        peer_seconds=None,
        target=None,
        rounds=5,
        clock=time.process_time,
        **extra,
    ):
        seconds = []

        def timed():
            start = clock()
            result = ours()
            seconds.append(clock() - start)
            return result

        result = benchmark.pedantic(timed, rounds=rounds)
        benchmark.extra_info.update(
            work=work,
            n=n,
            seconds=sorted(seconds)[len(seconds) // 2],
            peer=peer,
            peer_seconds=peer_seconds,
            target=target,
            **extra,
        )
        return result

    return run
