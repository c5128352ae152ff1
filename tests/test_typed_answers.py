"""A setter's answer and layout as people type them, and what is said when they cannot serve."""

import subprocess
import sys

import pytest

import fastzip
from fastzip import publish
from fastzip.export.names import check_fields, names_each_puzzle

OPEN = "????\n" * 4


@pytest.mark.parametrize(
    "text",
    [".*..\n...*\n*...\n..*.", ". Q . .\r\n. . . Q\r\nQ . . .\r\n. . Q .", "R1C2, r2c4, r3c1 r4c3"],
)
def test_stars_may_be_typed(text, tmp_path):
    (path := tmp_path / "answer.txt").write_bytes(text.encode())
    record = fastzip.generate("stars", layout=OPEN, answer=path, seed=1)
    assert record.answer == ((0, 1), (1, 3), (2, 0), (3, 2))


def test_a_trail_may_name_its_squares():
    names = "r1c1 r1c2 r1c3\nr2c3 r2c2 r2c1"
    record = fastzip.generate("zip", layout="...\n...", answer=names, seed=1)
    assert record.answer == ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0))


def test_a_dot_in_a_stars_layout_is_told_what_to_be():
    with pytest.raises(fastzip.InvalidInput, match=r"type \? for a square"):
        fastzip.generate("stars", layout="AA..\n....\n....\n..BB")


def test_a_field_in_capitals_is_not_taken_for_a_file_name():
    assert names_each_puzzle("{Date}.svg")
    with pytest.raises(fastzip.InvalidInput, match="unknown field"):
        check_fields("{Date}.svg", "-o")


def test_resume_does_not_advise_a_run_that_must_fail_again(tmp_path):
    command = ["generate", "zip", "--size=2", "-n99", "--seed=1", "--jobs=1", "--resume", "-o"]
    run = [sys.executable, "-m", "fastzip", *command, tmp_path / "all.jsonl"]
    said = subprocess.run(run, capture_output=True, text=True, check=False).stderr
    assert said.endswith("(what was made is kept)\n")


def test_a_book_names_the_section_whose_layout_fails(tmp_path):
    section = 'game = "zip"\ncount = 1\nlayout = "#...\\n....\\n....\\n...#"'
    (plan := tmp_path / "plan.toml").write_text(f'title = "T"\n[[section]]\n{section}')
    with pytest.raises(fastzip.GenerationFailed, match=r"section 1: .*parity"):
        publish.book_from_plan(plan, tmp_path / "book.pdf", jobs=1)
