import multiprocessing
import os
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice

import pytest

import fastzip
from fastzip import generate_many
from fastzip.batch.workers import Workers
from fastzip.games import NAMES, load_game


def fingerprints(records):
    return [fastzip.fingerprint(record) for record in records]


@pytest.fixture(scope="module")
def alone():
    return list(generate_many("zip", 3000, seed=1, size=5, jobs=1))


def test_a_batch_is_distinct_and_a_smaller_one_is_its_prefix(alone):
    assert len(set(fingerprints(alone))) == 3000
    assert list(generate_many("foxtrail", 40, seed="1", size=(5, 5))) == alone[:40]
    assert fastzip.regenerate(alone[7]) == alone[7]


@pytest.mark.parametrize("jobs", [2, 5, None])
def test_the_worker_count_changes_nothing(alone, jobs):
    assert list(generate_many("zip", 3000, seed=1, size=5, jobs=jobs)) == alone


@pytest.mark.parametrize("game", NAMES)
def test_any_executor_serves(game):
    expected = list(generate_many(game, 20, seed=1, jobs=1))
    spawn = multiprocessing.get_context("spawn")
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, spawn)):
        with executor:
            assert list(generate_many(game, 20, seed=1, executor=executor)) == expected


def test_our_own_pool_works_under_spawn(alone, monkeypatch):
    monkeypatch.setattr(multiprocessing.context._default_context, "_actual_context", None)
    multiprocessing.set_start_method("spawn")
    assert list(generate_many("zip", 3000, seed=1, size=5, jobs=2)) == alone


def test_a_dask_cluster_gives_the_same(alone, cli):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        run = cli("generate zip --size 5 --seed 1 -n 3000 --scheduler", cluster.scheduler_address)
        days = "daily foxtrail --from 2027-01-01 --days 9 --seed 1"
        cli(f"{days} -o a --scheduler", cluster.scheduler_address)
        twice = run.out + run.out[: run.out.index("\n")]
        checked = cli("verify - --scheduler", cluster.scheduler_address, stdin=twice)
    assert checked.out == "-, line 3001: warning: it is the same puzzle as line 1\n"
    assert run.objects == [record.to_dict() for record in alone]
    cli("daily foxtrail --from 2027-01-01 --days 9 --seed 1 -o b --jobs 1")
    assert list(fastzip.read("a")) == list(fastzip.read("b"))


def test_neighbouring_seeds_share_nothing():
    one, two = (set(fingerprints(generate_many("zip", 500, seed=s, jobs=1))) for s in (1, 2))
    assert not one & two


def test_a_record_does_not_reveal_the_batch_seed():
    (record,) = generate_many("zip", 1, seed="top secret")
    assert "secret" not in record.to_json()


def test_a_size_that_runs_out_fails_after_all_that_it_has():
    made = []
    with pytest.raises(fastzip.GenerationFailed, match="ran out"):
        made.extend(generate_many("zip", 1000, seed=1, size=3))
    assert 0 < len(made) == len(set(fingerprints(made)))


def test_excluding_by_puzzle_and_by_answer(alone):
    for exclude in (alone[:50], fingerprints(alone[:50])):
        rest = generate_many("zip", 9, seed=1, size=5, exclude=exclude, exclude_by="puzzle")
        assert list(rest) == alone[50:59]
    bare = [record.puzzle for record in alone[:200]]
    apart = generate_many("zip", 200, seed=2, size=5, exclude=bare)
    seen, new = (
        {load_game("zip").answer_fingerprint(r.puzzle, r.answer) for r in rs}
        for rs in (alone[:200], apart)
    )
    assert not seen & new
    with pytest.raises(fastzip.InvalidInput, match="read"):
        generate_many("zip", 1, exclude="train.jsonl")


def test_a_batch_streams_and_can_be_cancelled():
    cancel = threading.Event()
    batch = generate_many("zip", 10**12, seed=1, jobs=2, cancel=cancel)
    assert len(list(islice(batch, 3000))) == 3000
    cancel.set()
    with pytest.raises(fastzip.GaveUp, match="cancelled"):
        list(batch)


def die(item, budget):
    os._exit(1)


def test_a_dead_worker_is_an_error_not_a_hang():
    with ProcessPoolExecutor(1) as pool, pytest.raises(fastzip.GaveUp, match="worker died"):
        list(Workers(executor=pool).map(die, range(3), lambda: 3))
