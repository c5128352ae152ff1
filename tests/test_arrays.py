"""Arrays in: from_numpy and count_many agree with the constructors and the brute force."""

import io
import random
import signal
import threading
import time
from contextlib import suppress

import numpy as np
import pytest

import fastzip
from tests.helpers import support
from tests.hostile import damaged_arrays

GRIDS = ["zip", "tracks", "stars", "takuzu"]


def boards(game, n):
    return [support(game).random_puzzle(random.Random(seed)) for seed in range(n)]


@pytest.mark.parametrize("game", GRIDS)
def test_from_numpy_is_the_way_back(game):
    records = [
        fastzip.Record(each, next(fastzip.solutions(each), None)) for each in boards(game, 150)
    ]
    records += [fastzip.generate(game, seed=seed) for seed in range(5)]
    np.savez(file := io.BytesIO(), **fastzip.to_numpy(records))
    back = fastzip.from_numpy(np.load(io.BytesIO(file.getvalue())), game)
    assert [(r.puzzle, r.answer, r.grade and r.grade.level) for r in back] == [
        (r.puzzle, r.answer, r.grade and r.grade.level) for r in records
    ]


@pytest.mark.parametrize("game", GRIDS)
def test_counts_are_those_of_the_brute_force(game):
    puzzles = boards(game, 120)
    arrays = fastzip.to_numpy(puzzles)
    exact = np.array([len(set(support(game).brute_force(each))) for each in puzzles])
    assert {0, 1} < set(exact)
    for limit in (None, 1, 2, 300):
        wanted = np.minimum(exact, limit or exact).tolist()
        assert fastzip.count_many(arrays, game=game, limit=limit, jobs=1).tolist() == wanted
        assert fastzip.count_many(puzzles, limit=limit, jobs=1).tolist() == wanted


@pytest.mark.parametrize("game", GRIDS)
def test_threads_keep_the_order(game, monkeypatch):
    monkeypatch.setattr("fastzip.batch.counting._SECONDS_ALONE", -1)
    puzzles = boards(game, 400) + [support(game).large_puzzle(random.Random(n)) for n in range(6)]
    wanted = [fastzip.count(each, limit=3) for each in puzzles]
    for given in (fastzip.to_numpy(puzzles), iter(puzzles)):
        counts = fastzip.count_many(given, limit=3, jobs=2)
        assert (counts.dtype, counts.tolist()) == (np.int64, wanted)


@pytest.mark.parametrize("game", GRIDS)
def test_a_kernel_takes_just_the_rows_that_the_constructor_does(game):
    def outcome(call):
        with suppress(fastzip.InvalidInput):
            return list(call())

    refused = 0
    for seed in range(700):
        arrays = damaged_arrays(game, seed)
        wanted = outcome(
            lambda a=arrays: [fastzip.count(r, limit=2) for r in fastzip.from_numpy(a, game)]
        )
        assert outcome(lambda a=arrays: fastzip.count_many(a, game=game, limit=2)) == wanted, seed
        refused += wanted is None
    assert 100 < refused < 680


def test_only_what_a_constructor_needs_is_needed():
    assert fastzip.count_many({"regions": [[[row + 7] * 4 for row in range(4)]]}).tolist() == [2]
    numbers = np.zeros((1, 7, 7), np.uint64)
    numbers[0, 0, 0], numbers[0, 6, 6] = 1, 2
    assert fastzip.count_many({"numbers": numbers}).tolist() == [111712]
    assert (
        fastzip.count_many({"numbers": numbers[:0]}).shape == fastzip.count_many([]).shape == (0,)
    )


def test_any_puzzles_are_counted():
    records = [fastzip.generate(game, seed=1) for game in [*GRIDS, "logic"]]
    assert fastzip.count_many(records).tolist() == [1] * 5
    with pytest.raises(fastzip.InvalidInput, match=r"^row 1: expected zip, not tracks"):
        fastzip.count_many(records, game="zip")
    with pytest.raises(fastzip.InvalidInput, match="use the records"):
        fastzip.count_many(fastzip.to_numpy(records[-1]))
    with pytest.raises(fastzip.GaveUp, match="row 0 has more answers than an array holds"):
        fastzip.count_many(fastzip.generate("logic", size="8x8", seed=1).puzzle.with_clues([]))


@pytest.mark.parametrize("verb", [fastzip.count_many, fastzip.from_numpy])
@pytest.mark.parametrize(
    ("key", "at", "value", "message"),
    [
        ("numbers", (1, 1), 2, "numbers: 2 is there twice"),
        ("numbers", (1, 1), 4, "numbers: 3 is missing"),
        ("numbers", (1, 1), 2**16 + 3, "numbers: must be from 0 to 1024, not 65539"),
        ("numbers", (3, 3), 3, "numbers: off the 3x3 board there may only be 0"),
        ("walls_east", (0, 2), 1, r"walls\[0\]: \[0, 3\] is off the 3x3 board"),
        ("playable", (0, 0), 0, "holes: r1c1 holds a hole and a number"),
        ("size", (0,), 5, "size: 5x3 is larger than the arrays' 4x4"),
    ],
)
def test_a_bad_row_is_named(verb, key, at, value, message):
    puzzles = [fastzip.Zip(rows=n, cols=n, numbers=[(0, 0), (2, 2)]) for n in (4, 3, 3, 4)]
    arrays = {key: array.astype(int) for key, array in fastzip.to_numpy(puzzles).items()}
    arrays[key][2, *at] = value
    with pytest.raises(fastzip.InvalidInput, match=f"^row 2: {message}"):
        verb(arrays)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("way", ["timeout", "cancel", "Ctrl-C"])
def test_it_can_be_stopped(way, jobs, monkeypatch):
    monkeypatch.setattr("fastzip.batch.counting._SECONDS_ALONE", -1)
    # The first is quick, so that the threads have begun.
    puzzles = [fastzip.Takuzu(rows=n, cols=n, givens=["." * n] * n) for n in (2, 20, 20, 20)]
    event, threads = threading.Event(), threading.active_count()
    main = threading.main_thread().ident
    stops = {"cancel": event.set, "Ctrl-C": lambda: signal.pthread_kill(main, signal.SIGINT)}
    if way == "Ctrl-C" and not hasattr(signal, "pthread_kill"):
        pytest.skip("there is no way to signal the main thread")
    (timer := threading.Timer(0.2, stops.get(way, time.time))).start()
    with pytest.raises(KeyboardInterrupt if way == "Ctrl-C" else fastzip.GaveUp):
        timeout = 0.2 if way == "timeout" else 60
        fastzip.count_many(fastzip.to_numpy(puzzles), jobs=jobs, timeout=timeout, cancel=event)
    timer.join()
    assert threading.active_count() == threads
