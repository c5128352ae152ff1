"""What goes wrong only on Windows. `make platforms` runs these under Wine too."""

import subprocess
import sys
import threading

import pytest

import fastzip
from fastzip.cli import with_wildcards
from fastzip.publish import daily
from fastzip.publish.dailies.archive import locked_archive

FASTZIP = [sys.executable, "-m", "fastzip"]


@pytest.fixture
def puzzles(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed in (1, 2):
        fastzip.write(fastzip.generate("zip", seed=seed), f"p{seed}.jsonl")


def test_wildcards_are_expanded_except_in_a_flags_value(puzzles):
    assert with_wildcards(["grade", "--json", "p*"]) == ["grade", "--json", "p1.jsonl", "p2.jsonl"]
    assert with_wildcards(["generate", "zip", "--seed", "p*"])[-1] == "p*"
    assert with_wildcards([]) == []


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell expands wildcards")
def test_the_command_expands_a_wildcard_after_a_flag(puzzles):
    done = subprocess.run([*FASTZIP, "grade", "--json", "p*.jsonl"], input=b"", capture_output=True)
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)


def test_a_closed_pipe_is_exit_141():
    command = [*FASTZIP, "generate", "zip", "-n", "100000", "--jobs", "1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 141)


def test_daily_waits_for_a_reader(tmp_path):
    path = tmp_path / "a"
    daily("twill", path, start="2027-01-01", days=1, jobs=1)
    with open(path, "rb") as reader:
        threading.Timer(0.5, reader.close).start()
        daily("twill", path, start="2027-01-01", days=2, jobs=1)
    assert len(list(fastzip.read(path))) == 2


def test_a_lock_keeps_a_second_run_out_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("fastzip.export.files._LOCK_SECONDS", 0.1)
    with locked_archive(tmp_path / "a"), pytest.raises(fastzip.InvalidInput, match="another run"):
        daily("twill", tmp_path / "a", jobs=1)
    assert list(tmp_path.iterdir()) == []
