"""Whatever stops a run, or runs beside it, no work is lost and the message says what to do."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import CancelledError, Future
from pathlib import Path

import pytest

import fastzip
from fastzip.publish import book, site

BATCH = "generate zip --size 4 --seed 1 --jobs 1 -n 120"


@pytest.mark.parametrize("flags", ["", "--public", "--exclude some"])
def test_resuming_from_anywhere_gives_the_bytes_of_an_unbroken_run(cli, flags):
    cli("generate zip --size 4 --seed 2 -n 30 -o some")
    whole = cli(f"{BATCH} {flags}").out.encode()
    ends = [at + 1 for at, byte in enumerate(whole) if byte == 10]
    for length in (0, 7, ends[0], ends[1] + 9, ends[60], ends[-2], len(whole) - 1, len(whole)):
        Path("out").write_bytes(whole[:length])
        assert cli(f"{BATCH} {flags} --resume -o out").code == 0
        assert Path("out").read_bytes() == whole
    assert sorted(os.listdir()) == ["out", "some"]


@pytest.mark.parametrize("made", ["", "--public"])
@pytest.mark.parametrize(
    "change", ["--seed 2", "--size 5", "--walls 1", "--level easy", "-n 10", "--exclude out", None]
)
def test_a_file_that_other_arguments_made_is_left_alone(cli, made, change):
    cli(f"{BATCH} -n 20 {made} -o out")
    before = Path("out").read_bytes()
    flags = f"{made} {change}" if change else "--public" * (not made)
    run = cli(f"{BATCH} {flags} --resume -o out")
    assert (run.code, Path("out").read_bytes()) == (2, before)
    assert "cannot resume" in run.err


@pytest.mark.parametrize("notes", [b"my notes", b"my notes\n", b"\xff\n"])
def test_resuming_spares_a_file_of_another_kind(cli, notes):
    Path("out").write_bytes(notes)
    assert (cli(f"{BATCH} --resume -o out").code, Path("out").read_bytes()) == (2, notes)


def test_resuming_needs_a_seed(cli):
    assert "needs --seed" in cli("generate zip -n 5 --resume -o out").err


def test_a_size_that_runs_out_keeps_what_it_made_only_when_resuming(cli):
    command = "generate zip --size 3 --seed 1 -n 500 --jobs 1 -o out"
    run = cli(command)
    assert (run.code, os.listdir()) == (3, [])
    assert "--resume" in run.err
    first, again = cli(f"{command} --resume"), cli(f"{command} --resume")
    assert first == again
    assert f"after {len(list(fastzip.read('out')))} of 500" in first.err


def test_resume_does_not_advise_a_run_that_must_fail_again(cli):
    run = cli("generate zip --size=2 -n99 --seed=1 --jobs=1 --resume -o all.jsonl")
    assert run.err.endswith("(what was made is kept)\n")


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("resume", [[], ["--resume"]])
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_batch_can_be_run_again(cli, stop, resume):
    command = ["generate", "zip", "--seed", "1", "-o", "out", *resume]
    endless = [sys.executable, "-m", "fastzip", *command, "-n", "9999999"]
    with subprocess.Popen(endless, stderr=subprocess.PIPE, text=True) as run:
        while not any(path.stat().st_size for path in Path().iterdir() if path.suffix != ".lock"):
            time.sleep(0.01)
        run.send_signal(getattr(signal, stop))
        assert stop == "SIGKILL" or ("kept" in run.stderr.read() and run.wait() == 130)
    left = Path("out").read_bytes() if resume else b""
    # A kill can cut a write short where it crosses a page, and the next run mends that line.
    assert stop == "SIGKILL" or not resume or left.endswith(b"\n")
    n = 50 + left.count(b"\n")
    assert cli(" ".join(command), "-n", n).code == 0
    assert Path("out").read_text() == cli("generate zip --seed 1 -n", n).out
    assert os.listdir() == ["out"]


@pytest.mark.parametrize("force", [False, True])
def test_a_second_site_build_does_the_first_no_harm(archives, tmp_path, monkeypatch, force):
    def intrude(done, total):
        if done == 3:
            with pytest.raises(fastzip.InvalidInput, match="another run" if force else "--force"):
                site(archives[0], tmp_path, force=force)

    monkeypatch.setattr("fastzip.export.files._LOCK_SECONDS", 0.1)
    site(archives[0], tmp_path)
    files = sorted(tmp_path.rglob("*"))
    site(archives[0], tmp_path, force=True, progress=intrude)
    assert sorted(tmp_path.rglob("*")) == files


def test_a_timeout_names_the_puzzle_and_the_remedy(cli):
    Path("s.toml").write_text('[[puzzle]]\ngame = "zip"\nsize = 32\nslot = "big"')
    for command, place in (
        ("generate zip --size 32 --seed 7", "32x32 zip, seed '7'"),
        ("generate zip --size 32 -n 4", "puzzle 1 of 4 (fair 32x32 zip)"),
        ("daily s.toml --from 2027-01-01 -o a", "2027-01-01 'big' (fair 32x32 zip)"),
    ):
        run = cli(f"{command} --timeout 0.001")
        assert run.code == 3
        assert f"{place}: gave up after 0.001 s; allow a longer --timeout" in run.err


@pytest.mark.parametrize("loss", [CancelledError(), OSError("closed"), Exception("killed")])
def test_any_loss_in_an_executor_is_giving_up(loss):
    class Lossy:
        def submit(self, *job):
            future = Future()
            future.set_exception(loss)
            return future

    with pytest.raises(fastzip.GaveUp, match="was lost"):
        list(fastzip.generate_many("zip", 5, executor=Lossy()))


def test_a_cluster_without_workers_is_reported(cli, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("fastzip.cli.cluster._RESTART_SECONDS", 0.1)
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as empty:
        run = cli("generate zip -n 9 --timeout 0.1 --scheduler", empty.scheduler_address)
    assert run.code == 3
    assert run.err.endswith("has no workers\n")


def test_a_book_can_be_cancelled_while_it_is_typeset(tmp_path):
    pytest.importorskip("reportlab")
    cancel = threading.Event()

    def records():
        yield fastzip.generate("zip", seed=1)
        cancel.set()

    with pytest.raises(fastzip.GaveUp, match="cancelled"):
        book(records(), tmp_path / "book.pdf", cancel=cancel)
    assert os.listdir(tmp_path) == []


def test_the_search_for_clues_to_blame_obeys_the_budget():
    class Later:
        asked = 0

        def is_set(self):
            self.asked += 1
            return self.asked > 5

    case = fastzip.generate("logic", seed=1).puzzle
    clash = [{"kind": kind, "items": [(0, 0), (1, 0)]} for kind in ("same", "different")]
    broken = fastzip.Logic(categories=case.categories, clues=[*case.clues * 9, *clash])
    assert "contradict" in fastzip.solve(broken).reason
    with pytest.raises(fastzip.GaveUp, match="cancelled"):
        fastzip.solve(broken, cancel=Later())
