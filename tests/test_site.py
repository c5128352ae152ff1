import json
import os
import re
from dataclasses import replace
from urllib.parse import urldefrag

import pytest

import fastzip
from fastzip.publish import site
from tests.helpers import NASTY, nasty_case


@pytest.fixture(scope="module")
def built(archives, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site(archives, folder, today="2026-03-06", until="2026-03-08")
    return folder


def test_answer_pages_are_for_past_days_and_later_days_are_left_out(built):
    assert sorted(os.listdir(built / "days")) == [f"2026-03-0{day}" for day in range(4, 9)]
    dates = {name[:10] for name in os.listdir(built / "answers")}
    assert dates == {"2026-03-04", "2026-03-05", "index.html"}


def test_every_link_is_relative_and_leads_somewhere(built):
    for page in built.rglob("*.html"):
        for link in re.findall(r'(?:href|src)="([^"]+)"', page.read_text("utf-8")):
            assert not link.startswith("/") and "//" not in link
            assert (page.parent / urldefrag(link).url).is_file(), (page, link)


def test_no_seed_is_published(built, archives):
    text = "".join(path.read_text("utf-8") for path in built.rglob("*.*") if path.is_file())
    assert not any(r.origin.seed in text for archive in archives for r in fastzip.read(archive))


def test_a_wrong_stored_answer_stops_the_site(cli, archives):
    first, *rest = fastzip.read(archives[0])
    fastzip.write([*rest, replace(first, answer=first.answer[::-1])], "a")
    run = cli("site a -o site --today 2027-01-01")
    assert (run.code, os.listdir()) == (1, ["a"])
    assert "2026-03-04" in run.err


def test_a_rebuild_needs_force_and_removes_only_its_own_files(cli, archives, tmp_path):
    assert cli("site -o site", archives[0]).code == 0
    (tmp_path / "site/CNAME").write_text("mine")
    assert cli("site -o site", archives[0]).code == 2
    (tmp_path / "site/.fastzip-draft-killed/days").mkdir(parents=True)
    assert cli("site -o site --force --until 2026-03-04", archives[0]).code == 0
    assert os.listdir("site/days") == ["2026-03-04"]
    assert not list(tmp_path.glob("site/.fastzip-draft-*"))
    assert (tmp_path / "site/CNAME").read_text() == "mine"


def test_bad_requests_are_refused(cli, archives):
    cli("generate zip -o undated")
    assert "no date" in cli("site undated -o site").err
    assert "make wasm" in cli("site -o site --endless", archives[0]).err
    assert "begin after" in cli("site -o site --until 2020-01-01", archives[0]).err
    assert "200 characters" in cli("site -o site --title", "x" * 201, archives[0]).err
    assert os.listdir() == ["undated"]


def test_names_stay_text(tmp_path):
    fastzip.write(nasty_case(), tmp_path / "a")
    site(tmp_path / "a", tmp_path / "site", title=NASTY, today="2027-01-01")
    assert all(NASTY not in page.read_text("utf-8") for page in tmp_path.rglob("*.html"))
    (board,) = (tmp_path / "site/days/2026-03-08").glob("logic-*.json")
    assert "<b>" not in json.loads(board.read_text())["svg"]
    assert "&lt;/script&gt;" in fastzip.render(nasty_case(), format="svg")
