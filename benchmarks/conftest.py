"""Benchmarks race fastzip against a peer, in one run, and record the ratio beside its target."""

import time
from statistics import median

import pytest


@pytest.fixture
def race(benchmark):
    """Time `ours()`, which handles `n` puzzles, and record it as one row of the report.

    `peer_seconds` is what the peer took for as much work. In a close race pass `theirs` instead:
    the two then take turns, so a machine whose speed drifts favours neither.
    A missed target is reported, not failed. `side` puts the row on the plot of time against size;
    `note` is printed beside it.
    """

    def run(
        work,
        ours,
        *,
        n=1,
        peer=None,
        peer_seconds=None,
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
                timed(theirs, their_seconds)

        result = benchmark.pedantic(
            lambda: timed(ours, our_seconds), setup=their_turn, rounds=rounds
        )
        benchmark.extra_info.update(
            work=work,
            n=n,
            seconds=median(our_seconds),
            peer=peer,
            peer_seconds=median(their_seconds) if theirs else peer_seconds,
            target=target,
            **extra,
        )
        return result

    return run
