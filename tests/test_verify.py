import json
import shutil
from pathlib import Path

import pytest

import fastzip
from fastzip.publish import verify
from fastzip.publish.dailies.crosscheck import CrossChecker

node = pytest.mark.skipif(not shutil.which("node"), reason="the cross-checker needs Node.js")


def drop_a_number(data):
    del data["numbers"][1]


def change_the_answer(data):
    data["answer"].reverse()


def change_the_level(data):
    data["grade"] = {"level": "expert", "version": 1}


def add_a_spare_number(data):
    data["numbers"] = data["answer"]
    data["grade"] = data["origin"]["level"] = None


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (drop_a_number, "more than one answer"),
        (change_the_answer, "stored answer"),
        (change_the_level, "stored as expert"),
        (add_a_spare_number, "spare clue"),
    ],
)
def test_a_damaged_record_is_named(cli, archives, damage, cause):
    records = [record.to_dict() for record in fastzip.read(archives[0])]
    damage(records[3])
    run = cli("verify -", stdin="\n".join(map(json.dumps, records)))
    assert (run.code, run.out.count("\n")) == (1, 1)
    assert "line 4: fault: 2026-03-05 'small'" in run.out
    assert cause in run.out


@node
def test_every_schedule_passes_every_check(archives):
    for archive in archives:
        report = verify(archive, cross_check=True, regenerate=True, distinct=True)
        assert (report.findings, report.checked >= 7) == ((), True)


@node
def test_the_year_passes_the_cross_check(cli):
    cli("daily foxtrail --from 2027-01-01 --days 400 -o year.jsonl")
    run = cli("verify year.jsonl --cross-check")
    assert (run.code, run.err) == (0, "year.jsonl: checked 1200 records; all passed\n")


@node
def test_the_cross_checker_can_disagree_or_give_up(monkeypatch):
    record = fastzip.generate("zip", seed=1)
    monkeypatch.setattr(CrossChecker, "reply", lambda self, record: (2, None))
    assert "cross-checker finds more" in verify([record], cross_check=True).findings[0].message
    monkeypatch.undo()
    checker = CrossChecker(0.001)
    with pytest.raises(fastzip.GaveUp, match="cross-checker gave up"):
        checker.answers(fastzip.generate("zip", seed=1, size=16))
    checker.close()


def test_without_node_there_is_a_clear_message(cli, monkeypatch):
    cli("generate zip -o a")
    monkeypatch.setenv("PATH", "")
    run = cli("verify a --cross-check")
    assert run.code == 2
    assert "Node.js" in run.err


def test_duplicates_warn_or_fail(cli):
    cli("generate stars -o a")
    Path("b").write_text(Path("a").read_text() * 2)
    assert cli("verify b")[:2] == (0, "b, line 2: warning: it is the same puzzle as line 1\n")
    assert cli("verify b --distinct").code == 1


def test_a_slot_filled_twice_is_a_warning():
    records = [fastzip.Record(fastzip.generate("zip", seed=s), date="2027-01-01") for s in (1, 2)]
    (finding,) = verify(records).findings
    assert (finding.kind, finding.line) == ("warning", 2)


def test_regenerate_notices_another_origin():
    one, other = (fastzip.generate("zip", seed=seed) for seed in (1, 2))
    swapped = fastzip.Record(one, one.answer, origin=other.origin)
    assert verify([swapped]).ok
    assert "another puzzle" in verify([swapped], regenerate=True).findings[0].message


def test_a_newer_grade_version_is_not_judged():
    record = fastzip.generate("zip", seed=1)
    report = verify([fastzip.Record(record, grade=fastzip.Grade("easy", 99))])
    assert [finding.kind for finding in report.findings] == ["invalid"]
