"""Packs of levels, and puzzles on someone else's page."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import fastzip
from tests.browser.phone import corners
from tests.browser.test_playing import RECORDS
from tests.serving import running_folder

EXAMPLE = Path(__file__).parents[2] / "examples/embedding.html"
LEVELS = [replace(record, date=None) for record in RECORDS.values()]
LISTEN = """window.heard = [];
for (const name of ["move", "hint", "solve"])
  addEventListener(`fastzip-${name}`, ({ target }) => heard.push(`${target.id} ${name}`));"""


def test_a_level_of_each_game_is_played_offline_and_more_levels_keep_it(new_phone, tmp_path):
    phone, folder = new_phone(service_workers="allow"), tmp_path / "pack"
    fastzip.publish.pack(LEVELS, folder)
    with running_folder(folder) as address:
        assert phone.open(address).sees("summary", "0 of 5")
        phone.keeps("/levels/")
        phone.page.context.set_offline(True)
        phone.expects_failures = True
        phone.page.reload()
        for number, record in enumerate(LEVELS, 1):
            phone.press("#next")
            assert phone.sees("#place", f"Level {number}") and phone.hints()[0].startswith("Hint.")
            phone.press("#undo")
            phone.solve_by_touch(record)
            assert phone.sees("#status", "Solved!")
        assert "whole chapter" in phone.text("#status")
        fastzip.publish.pack([fastzip.generate("zip", size=4, seed=9), *LEVELS], folder)
        phone.page.context.set_offline(False)
        phone.press("#all-levels")
        phone.page.route("**/pack.json", lambda route: route.fulfill(path=folder / "pack.json"))
        phone.page.reload()
        assert phone.sees("summary", "5 of 6") and phone.sees("#next", "Play level 1")


@pytest.fixture
def embedded(new_phone, tmp_path):
    fastzip.publish.pack(LEVELS, tmp_path / "host/pack")
    fastzip.write(RECORDS.values(), tmp_path / "archive")
    fastzip.publish.site(tmp_path / "archive", tmp_path / "host/site", today="2026-03-06")
    shutil.copy(EXAMPLE, tmp_path / "host")
    phone = new_phone(viewport={"width": 1000, "height": 900})
    phone.page.add_init_script(LISTEN)
    with running_folder(tmp_path / "host") as address:
        phone.page.goto(f"{address}embedding.html")
        yield phone.page


def test_two_puzzles_play_apart_on_a_page_with_a_clashing_style_sheet(embedded):
    def style(selector, name):
        return embedded.locator(selector).first.evaluate(f"n => getComputedStyle(n).{name}")

    embedded.click("#second #hint")
    embedded.wait_for_selector("#second #status.hint")
    for mark in corners(RECORDS["zip"].answer):
        embedded.click(f"#first [data-mark={mark}]")
    embedded.wait_for_selector("#first #status.solved")
    heard = embedded.evaluate("heard")
    assert heard[:3] == ["second hint", "second move", "first move"] and heard[-1] == "first solve"
    assert style("#first #heading", "textTransform") == "none" != style("h1", "textTransform")
    assert style("#second #undo", "borderTopWidth") == "1px"
    assert style("#first #heading", "color") != style("#second #heading", "color"), "its theme"
    assert style("h1", "boxSizing") == "content-box", "the page's own styles are untouched"

    drawn = embedded.inner_html("#second .drawn")
    assert all(key.startswith("puzzle:") for key in embedded.evaluate("Object.keys(localStorage)"))
    embedded.reload()
    embedded.wait_for_selector("#first #status.solved")
    assert embedded.inner_html("#second .drawn") == drawn

    embedded.evaluate("second.src = 'site/#2026-03-06/stars-daily'")
    embedded.wait_for_selector("#second #heading >> text=Stars")
    assert embedded.evaluate("second.state.progress.undos") == []
    embedded.evaluate("second.src = 'pack/#99'")
    embedded.wait_for_selector("#second >> text=missing")
