import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import fastzip
from fastzip.cli.serve import listening
from fastzip.games import NAMES

UNIQUE = '{"game":"zip","rows":2,"cols":3,"numbers":[[0,0],[1,0]]}\n'
TWO = '{"game":"zip","rows":3,"cols":3,"numbers":[[0,0],[2,2]]}\n'
NONE = '{"game":"zip","rows":2,"cols":2,"numbers":[[0,0],[1,1]]}\n'
BAD = '{"game":"zip","rows":2,"cols":2,"numbers":[[0,0],[1,0]],"wals":[]}\n'
SLOW = '{"game":"zip","rows":31,"cols":31,"numbers":[[0,0],[30,30]]}\n'
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.mark.parametrize(
    ("command", "lines", "code"),
    [
        ("solve", [UNIQUE], 0),
        ("solve", [UNIQUE, TWO], 1),
        ("solve", [NONE], 1),
        ("grade", [TWO, UNIQUE], 1),
        ("count", [TWO, NONE], 0),
        ("count", [SLOW, UNIQUE], 3),
        ("count", [SLOW, BAD, TWO], 2),
        ("solve", [BAD, TWO, UNIQUE], 2),
        ("solve", ['{"game":"zip",\n', UNIQUE], 2),
    ],
)
def test_exit_codes_and_one_line_a_record(cli, command, lines, code):
    run = cli(f"{command} - --json --timeout 0.3", stdin="".join(lines))
    assert (run.code, len(run.objects)) == (code, len(lines))


def test_json_has_the_results_attribute_names(cli):
    verdict, error = cli("solve - --json", stdin=TWO + BAD).objects
    assert list(verdict) == ["status", "answers", "differences", "reason"]
    assert (verdict["status"], len(verdict["answers"])) == ("multiple", 2)
    assert (error["line"], error["error"]) == (2, "unknown field 'wals'; did you mean 'walls'?")
    assert cli("count - --json", stdin=TWO).objects == [{"count": 2}]
    assert cli("count - --json --limit 1", stdin=TWO).objects == [{"count": 1}]
    (grade,) = cli("grade - --json --steps", stdin=UNIQUE).objects
    assert list(grade) == ["level", "version", "techniques", "effort", "steps"]
    assert cli("hint - --json", stdin=UNIQUE).objects == grade["steps"][:1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve missing.txt", "missing.txt: no such file"),
        ("solve -", "empty"),
        ("solve .", "directory"),
        ("solve - --game chess", "no game is called 'chess'"),
        ("solve - --timeout nan", "--timeout"),
        ("count - --limit 0", "--limit"),
        ("generate zip --size 33", "size"),
        ("generate zip --size big", "size"),
        ("generate zip --stars 2", "no option 'stars'"),
        ("generate zip --level tough", "--level"),
        ("generate zip --recipe 99", "recipe"),
        ("generate zip -n 2 --jobs 0", "jobs"),
        ("generate zip -o no/such/folder.jsonl", "no such file"),
        ("daily nothing -o a", "foxtrail"),
        ("daily foxtrail --from 01/02/2027 -o a", "2027-01-31"),
        ("daily foxtrail --from 9999-12-30 --days 5 -o a", "days"),
        ("export - -o a.doc", ".jsonl"),
        ("export - -o a.svg --page a4", "--page"),
        ("generate zip -o a.pdf", "export"),
        ("study walls -o a.png", ".svg"),
        ("frobnicate", "frobnicate"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(cli, command, cause):
    run = cli(command)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err.lower() or os.name == "nt"


def test_generate_matches_the_api(cli):
    run = cli("generate foxtrail --size 5x6 --walls 2 --seed 7")
    assert run.objects == [fastzip.generate("zip", size=(5, 6), walls=2, seed=7).to_dict()]
    run = cli("generate tango --distinct-lines --seed 7 -n 3 --public")
    batch = fastzip.generate_many("takuzu", 3, seed=7, distinct_lines=True)
    assert run.objects == [record.to_dict(public=True) for record in batch]
    assert not {"answer", "origin"} & set(run.objects[0])


def test_an_impossible_request_writes_nothing(cli):
    assert cli("generate zip --size 2 --level expert -o a.jsonl").code == 3
    assert cli("generate zip --size 3 -n 5000 -o a.jsonl").code == 3
    assert os.listdir() == []


@pytest.mark.parametrize(
    "command", ["generate zip", "grade in", "repair in", "minimise in", "export in"]
)
def test_no_command_overwrites_unasked(cli, command):
    Path("in").write_text(UNIQUE)
    Path("out.jsonl").write_text("precious")
    assert cli(f"{command} -o out.jsonl").code == 2
    assert Path("out.jsonl").read_text() == "precious"
    assert cli(f"{command} -o out.jsonl --force").code == 0
    assert len(list(fastzip.read("out.jsonl"))) == 1


@pytest.mark.parametrize("command", ["grade", "repair", "minimise", "export"])
def test_working_in_place_loses_no_record(cli, command):
    Path("a.jsonl").write_text(UNIQUE + BAD)
    assert cli(f"{command} a.jsonl -o a.jsonl --force").code == 2
    assert Path("a.jsonl").read_text() == UNIQUE + BAD


def test_check_hint_and_repair(cli):
    Path("two").write_text(TWO)
    wanted = fastzip.solve(fastzip.parse(TWO)).answers[1]
    Path("answer").write_text(json.dumps(wanted))
    Path("part").write_text(json.dumps(wanted[:3]))
    assert cli("check two --attempt answer").code == 0
    run = cli("check two --attempt part --json")
    assert (run.code, run.objects[0]["violations"][0]["rule"]) == (1, "unfinished")
    assert cli("check two").code == 2
    assert cli("hint two").code == 1
    assert cli("repair two --keep part").code == 2
    assert cli("repair two --keep answer -o one").code == 0
    assert fastzip.solve(next(fastzip.read("one"))).answers == (wanted,)
    assert "Nothing is left" in cli("hint one --attempt one").out


@pytest.mark.parametrize("game", NAMES)
def test_exports(cli, game):
    cli(f"generate {game} -n 3 --seed 1 -o a.jsonl")
    puzzles = [record.puzzle for record in fastzip.read("a.jsonl")]
    for name in ("b.jsonl", "b.txt", "b.svg", "b.npz"):
        assert cli(f"export a.jsonl --public -o {name}").code == 0
    assert next(fastzip.read("b.jsonl")).answer is None
    assert ElementTree.parse("b.svg").getroot().tag.endswith("svg")
    with np.load("b.npz") as arrays:
        assert arrays["has_answer"].tolist() == [False] * 3
    if game != "logic":
        assert [record.puzzle for record in fastzip.read("b.txt")] == puzzles


def test_a_file_of_ids_reads_back(cli):
    cli("generate stars -n 3 --seed 1 -o a.jsonl")
    assert cli("export a.jsonl --notation puzzlink -o ids.txt").code == 0
    assert [r.puzzle for r in fastzip.read("ids.txt")] == [
        r.puzzle for r in fastzip.read("a.jsonl")
    ]


def test_walkthrough_has_steps_and_boards(cli):
    record = fastzip.generate("zip", level="hard", seed=1)
    out = cli("grade - --steps", stdin=record.to_json()).out
    assert f"{len(fastzip.grade(record).steps)}. " in out
    assert fastzip.render(record, record.answer) in out


@pytest.mark.parametrize("study", ["walls", "orders", "givens"])
def test_studies_print_a_table_and_draw_a_chart(cli, study):
    run = cli(f"study {study} -n 2 --json -o chart.svg")
    assert run.code == 0
    assert all(len(row) == len(table["columns"]) for table in run.objects for row in table["rows"])
    assert ElementTree.parse("chart.svg").findall(".//{*}rect")


@posix
@pytest.mark.parametrize("command", ["count slow", "generate zip -n 100000000 --jobs 2 -o out"])
def test_ctrl_c_ends_a_command_cleanly(tmp_path, command):
    (tmp_path / "slow").write_text(SLOW)
    code = "from fastzip.cli import *; print(flush=True); raise SystemExit(main())"
    with subprocess.Popen(
        [sys.executable, "-c", code.replace("*", "main"), *command.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        process.stdout.readline()
        time.sleep(0.7)
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=30)
    assert (process.returncode, err.count(b"\n")) == (130, 1)
    assert err.startswith(b"fastzip: interrupted")
    assert os.listdir(tmp_path) == ["slow"]


@posix
def test_a_closed_pipe_is_no_error():
    command = f"'{sys.executable}' -m fastzip generate zip -n 100000 | head -n 1"
    done = subprocess.run([shutil.which("sh"), "-c", command], capture_output=True, timeout=60)
    assert (done.stdout.count(b"\n"), done.stderr) == (1, b"")


def test_a_terminal_gets_drawn_boards_and_a_progress_bar(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert fastzip.render(fastzip.generate("zip", seed=1)) in cli("generate zip --seed 1").out
    assert "Generating" in cli("generate zip -n 50 --jobs 1 -o a.jsonl").err


@pytest.mark.parametrize("command", ["solve", "count", "grade", "verify", "repair", "check"])
def test_a_file_name_cannot_command_the_terminal(cli, command):
    name = "a\x1b[2J\x9b"
    fastzip.write([fastzip.generate("zip", seed=1)] * 2, name)
    for run in (cli(command, name), cli(command, f"missing{name}")):
        assert "a\\x1b[2J\\x9b" in run.out + run.err
        assert not {"\x1b", "\x9b"} & set(run.out + run.err)


def test_the_server_listens_on_a_socket_that_gets_no_delay():
    with listening("127.0.0.1", 0) as listener:
        assert listener.proto == socket.IPPROTO_TCP
