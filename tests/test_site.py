import json
import os
import re
from dataclasses import replace
from urllib.parse import urldefrag
from xml.etree import ElementTree

import pytest

import fastzip
from fastzip.games import load_game
from fastzip.model.looks import COLOUR
from fastzip.model.shapes import Circle, Line, Text
from fastzip.publish import site
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.endless import RUNTIME_FILES
from fastzip.publish.website.figures import drawn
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
    text = "".join(path.read_text("utf-8") for path in built.rglob("*.*") if path.suffix != ".png")
    assert not any(r.origin.seed in text for archive in archives for r in fastzip.read(archive))


def test_a_wrong_stored_answer_stops_the_site(cli, archives):
    first, *rest = fastzip.read(archives[0])
    fastzip.write([*rest, replace(first, answer=first.answer[::-1])], "a")
    run = cli("site a -o site --today 2027-01-01")
    assert (run.code, os.listdir()) == (1, ["a"])
    assert "2026-03-04" in run.err


def test_a_rebuild_removes_only_its_own_files(cli, archives, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/CNAME").write_text("mine")
    assert cli("site -o site", archives[0]).code == 2
    assert cli("site -o site --force", archives[0]).code == 0
    (tmp_path / "site/.fastzip-draft-killed/days").mkdir(parents=True)
    assert cli("site -o site --until 2026-03-04", archives[0]).code == 0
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
    assert "<b>" not in json.loads(board.read_text())["boards"][0]["svg"]
    assert "&lt;/script&gt;" in fastzip.render(nasty_case(), format="svg")


def files_of(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_rebuild_checks_and_writes_only_what_has_changed(archives, tmp_path, monkeypatch):
    folder, checked, proof = tmp_path / "site", [], Daily.proof
    monkeypatch.setattr(Daily, "proof", lambda d, b: checked.append(d.day.day) or proof(d, b))
    site(archives[3], folder, today="2026-03-06", until="2026-03-09")
    next(folder.glob("days/2026-03-09/stars-daily.*")).write_text("damaged")
    checked.clear()
    site(archives[3], folder, today="2026-03-07", force=True)
    assert checked == [6, 9]
    site(archives[3], tmp_path / "fresh", today="2026-03-07", jobs=2)
    assert files_of(folder) == files_of(tmp_path / "fresh")

    site(archives[3], folder, today="2026-03-07", title="Other", force=True)
    assert "Other" in (folder / "answers/2026-03-04-stars-daily.html").read_text("utf-8")
    before, (first, *rest) = files_of(folder), fastzip.read(archives[3])
    fastzip.write([replace(first, answer=first.answer[1:]), *rest], tmp_path / "wrong")
    with pytest.raises(fastzip.VerificationFailed):
        site(tmp_path / "wrong", folder, today="2026-03-07", title="Other", force=True)
    assert files_of(folder) == before


def test_how_to_pages_hold_for_every_day(archives, tmp_path):
    sundays = [r for archive in archives[3:5] for r in fastzip.read(archive) if r.date.day == 8]
    fastzip.write(sundays, tmp_path / "a")
    site(tmp_path / "a", tmp_path / "site")
    stars, takuzu = (
        (tmp_path / f"site/how-to/{game}.html").read_text("utf-8").partition("<section")[0]
        for game in ("stars", "takuzu")
    )
    assert "2 stars" not in stars and "unless the puzzle says otherwise" in stars
    assert "may be alike" not in takuzu and "Some puzzles also forbid" in takuzu


def test_a_how_to_page_teaches_only_what_its_puzzles_need(archives, tmp_path):
    site(archives[0], tmp_path / "site", today="2026-03-04")
    page = (tmp_path / "site/how-to/zip.html").read_text("utf-8")
    needed = {name for r in fastzip.read(archives[0]) for name in fastzip.grade(r).techniques}
    taught = set(re.findall(r'class="card" id="(.+?)"', page))
    assert "Drag from the start" in page and "two-ways-in" in taught
    assert "straight" not in taught and taught <= needed


def test_morning_is_queens_and_tango_in_seven_files_a_day(tmp_path):
    fastzip.publish.daily("morning", tmp_path / "a", start="2026-03-02", days=1, seed=1, jobs=1)
    site(tmp_path / "a", tmp_path / "site", today="2026-03-03")
    day = tmp_path / "site/days/2026-03-02"
    listed = json.loads((day / "index.json").read_text())["puzzles"]
    boards = [json.loads((day / each["file"]).read_text())["boards"][0] for each in listed]
    assert [each["title"] for each in listed] == ["Zip", "Queens", "Tango"]
    assert [board["yes"]["name"] for board in boards[1:]] == ["crown", "moon"]
    assert "crown" in (tmp_path / "site/how-to/stars.html").read_text("utf-8")
    assert len([*day.iterdir(), *tmp_path.glob("site/answers/2026-*")]) == 7


def test_what_may_be_cached_is_named_by_its_content(archives, tmp_path):
    for name in RUNTIME_FILES:
        (tmp_path / name).write_text(name)
    (tmp_path / "look.toml").write_text(
        '[colours]\naccent = "#123456"\n[symbols]\nstars = "crowns"'
    )
    options = {"today": "2026-03-04", "endless": tmp_path}
    site(archives[3], tmp_path / "one", **options)
    (tmp_path / "fastzip.zip").write_text("another")
    site(archives[3], tmp_path / "two", look=tmp_path / "look.toml", **options)
    one, two = files_of(tmp_path / "one"), files_of(tmp_path / "two")
    changed = {path.name for path in one if two.get(path, one[path]) != one[path]}
    lasting = {name for name in changed if not name.endswith(".html") and name[0] != "."}
    assert lasting <= {
        "calendar.json",
        "index.json",
        "manifest.json",
        "service-worker.js",
        "style.css",
    }
    assert not any(path.suffix == ".mjs" for path in one), "stock nginx has no type for it"


def test_answer_pages_label_their_squares_and_cut_no_list(built):
    pages = {page.name[11:]: page.read_text("utf-8") for page in built.glob("answers/*-04-*")}
    for name, page in pages.items():
        assert name.startswith("logic") or (">r2</text>" in page and ">c2</text>" in page)
        assert not re.search(r"and \d+ more", page)
    assert "<h1>Logic grid</h1>" in pages["logic-case.html"]
    assert "Who is that?" in pages["logic-case.html"]
    assert "<h1>Zip, small</h1>" in pages["zip-small.html"]


@pytest.mark.parametrize("game", ["zip", "tracks", "stars"])
def test_a_verdict_cuts_no_list(game):
    record = fastzip.generate(game, size=8, seed=1)
    strays = dict.fromkeys(load_game(game).rules.all_marks(record.puzzle), True)
    for marks in ({}, strays):
        assert not any(
            re.search(r"\d more", v.message) for v in fastzip.check(record, marks).violations
        )


def test_a_look_names_the_tabs(cli, archives, tmp_path):
    look = '[names]\nstars = "Queens"\n[symbols]\nstars = "crowns"\n[tabs]\nzip-daily = "Bimble"\n'
    (tmp_path / "look.toml").write_text(look)
    assert cli("site -o site --look look.toml --until 2026-03-04", *archives[:4]).code == 0
    day = tmp_path / "site/days/2026-03-04"
    titles = [each["title"] for each in json.loads((day / "index.json").read_text())["puzzles"]]
    assert titles == [*["Zip"] * 3, "Bimble", *["Train Tracks"] * 3, "Queens"]
    (board,) = json.loads(next(day.glob("stars-daily.*")).read_text())["boards"]
    assert board["heading"].startswith("Queens ") and "crowns" in str(board["constraints"])
    (tmp_path / "look.toml").write_text('[tabs]\nbimble = "Bimble"\n')
    assert "zip-daily" in cli("site -o other --look look.toml", archives[1]).err


def test_a_page_draws_shapes_in_fewer_bytes_but_leaves_none_out():
    lines = [Line(points, "grid", cap="butt") for points in (((0, 1), (2, 1)), ((1, 0), (1, 2)))]
    labels = [Text(x, 0, text, 0.5) for x, text in ((0, 'a/>" dy="'), (1, "b"))]
    shapes = [*lines, Line(((0, 0), (1, 1)), "grid", cap="butt"), *labels, Circle(1, 1, 0.5, "ink")]
    path, group, circle = ElementTree.fromstring(f"<g>{drawn(shapes, COLOUR)}</g>")
    assert path.get("d") == "M0 48H96M48 0V96M0 0 48 48" and circle.get("r") == "24"
    assert [text.text for text in group] == [label.text for label in labels]
    assert group.get("transform") == "translate(0 8.4)"
