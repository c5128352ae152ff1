"""Around the board: days, first visits, statistics, storage, and a connection that fails."""

import json
from pathlib import Path

import pytest

import fastzip
from fastzip.publish.website.play import key_of
from tests.browser.phone import INTRODUCED
from tests.serving import running_app, running_folder

IMPATIENT = """() => {
    const real = AbortSignal.timeout;
    AbortSignal.timeout = () => real.call(AbortSignal, 400);
}"""
FILL = """() => {
    for (let size = 1 << 22, n = 0; size; size >>= 1) {
        try { for (;;) localStorage[`other:${n++}`] = "x".repeat(size); } catch {}
    }
}"""


def test_a_first_visit_is_light_explains_first_and_then_plays_offline(
    new_phone, archives, dailies, tmp_path
):
    phone, record = new_phone(service_workers="allow"), dailies["zip"].record
    fastzip.publish.site([archives[0], archives[3]], tmp_path / "site", until="2026-03-06")
    with running_folder(tmp_path / "site") as address:
        phone.open(address, stored={})
        assert phone.sees("#intro", "Draw one trail")
        phone.page.wait_for_timeout(600)
        assert phone.stored(key_of(record)) is None, "the clock has not started"
        phone.press("#play")
        phone.sees("[role=gridcell]:focus")
        assert phone.hints()[0].startswith("Hint.") and phone.sees("#timer", "0:01")
        paths = {"index.html", "service-worker.js", "manifest.json", "icon.png"}
        paths |= {url.removeprefix(address) for url in phone.fetched()}
        sizes = [(tmp_path / "site" / path).stat().st_size for path in paths]
        assert sum(sizes) < 150_000
        assert phone.session.send("Page.getAppManifest")["errors"] == []
        phone.page.reload()
        assert phone.labels() and phone.text("#timer") >= "0:01" and not phone.count("[open]")
        phone.keeps("2026-03-06/stars-daily.")
    phone.expects_failures = True
    phone.page.reload()
    phone.solve_by_touch(record)
    assert phone.sees("#status", "Solved!")
    phone.go(dailies["stars"])
    phone.press("#play")
    assert phone.hints()[0].startswith("Hint.")


def test_an_outage_is_waited_for_and_recovered_from(phone, served, dailies):
    record = dailies["zip"].record
    phone.open(served).labels()
    phone.expects_failures, held = True, []
    phone.page.route("**/hint*", lambda route: held.append(route))
    phone.press("#hint")
    assert phone.sees("#status", "Waiting")
    phone.press("#hint")
    assert len(held) == 1
    held.pop().continue_()
    assert phone.sees("#status", "Hint.") and phone.stored(key_of(record))["hints"] == 1

    phone.page.evaluate(IMPATIENT)
    phone.press("#hint")
    assert phone.sees("#status", "No connection") and len(held) == 2, "it tried twice"
    phone.page.route("**/days/*/zip-medium/**", lambda route: route.abort())
    phone.page.reload()
    phone.labels()
    phone.page.route("**/days/**", lambda route: route.abort())
    phone.solve_by_touch(record)
    assert phone.sees("#status", "with 1 hint.")
    phone.press("#tab-zip-medium")
    assert phone.sees("#notice", "could not be loaded")
    phone.page.unroute_all(behavior="ignoreErrors")
    phone.press("#tab-zip-medium")
    assert phone.sees("#heading", "6×6")


def won(day, best=90, size="5×5", **first):
    about = {"site": "/puzzles/", "day": day, "title": "Zip", "size": size}
    first = {"ending": "solved", "hints": 0, **first}
    return {"about": about, "first": first, "best": best, "ending": "solved"}


def test_streaks_sharing_the_calendar_and_answer_pages(phone, static, dailies):
    earlier = {"a" * 16: won("2026-03-05"), "b" * 16: won("2026-03-04", late=True)}
    phone.open(static, stored={"settings": INTRODUCED, **earlier})
    phone.solve_by_touch(dailies["zip"].record)
    assert phone.sees("#status", "2 days in a row")
    phone.page.evaluate("void (navigator.share = async ({ text }) => (window.shared = text))")
    phone.press("#share")
    *_, facts, link = phone.page.evaluate("window.shared").split("\n")
    assert facts.endswith("no hints · 2-day streak") and link.endswith("#2026-03-06/zip-small")
    phone.press("#open-statistics")
    assert phone.sees(".figures", "2 Longest streak") and phone.sees("table", "3 of 3")
    phone.keys("Escape")
    phone.press("#another")
    phone.page.wait_for_url("**#*/*-*")
    assert phone.page.url.split("#")[1] < "2026-03-07"
    phone.labels()
    phone.press("#open-calendar")
    assert phone.sees(".month") and phone.count(".answers") == 1
    assert (phone.count(".month .counted"), phone.count(".month .late")) == (2, 1)
    phone.page.click(".answers")
    phone.page.click("text=Stars")
    phone.press("#step-on")
    assert phone.sees(".steps [aria-current]") and phone.count(".found")
    assert "r1" in phone.text("#answer svg")


def test_a_full_store_makes_room_or_says_so(phone, static, dailies):
    bulky = {"position": {"marks": {}, "trail": []}, "undos": ["x" * 9999], "best": 61}
    phone.open(static, stored={"settings": INTRODUCED, "c" * 16: bulky}).labels()
    phone.page.evaluate(FILL)
    phone.solve_by_touch(dailies["zip"].record, 0.5)
    assert phone.stored(key_of(dailies["zip"].record))["position"]["trail"][3]
    assert phone.stored("c" * 16) == bulky | {"undos": []}
    phone.page.evaluate(FILL)
    phone.hints(3)
    assert phone.sees("#notice", "storage is full")


def test_today_is_the_players_own_date(phone, static):
    zones = ("Pacific/Kiritimati", "Africa/Johannesburg", "Pacific/Pago_Pago")
    cases = [(zone, 6) for zone in zones] + [("America/New_York", day) for day in (7, 8, 9)]
    phone.open(static).labels()
    try:
        for zone, day in cases:
            phone.zone = zone
            phone.session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
            for time, id in (("00:30", "zip-small"), ("23:30", "zip-medium")):
                phone.set_time(f"2026-03-0{day} {time}")
                phone.page.evaluate(f"location.hash = '#/{id}'")
                assert phone.sees(f"#tab-{id}[aria-current]")
                assert f" {day} March 2026" in phone.text("#date")
                assert any(f"days/2026-03-0{day}/{id}" in url for url in phone.fetched())
    finally:
        phone.zone = "UTC"
        phone.session.send("Emulation.setTimezoneOverride", {"timezoneId": "UTC"})


def test_midnight_brings_new_puzzles_but_takes_none_away(phone, address):
    phone.open(address, time="2026-03-06 23:59").labels()
    phone.pass_midnight("2026-03-07")
    assert phone.sees("#date", " 7 March") and phone.hints()
    phone.pass_midnight("2026-03-08")
    assert phone.sees("#notice", "A new day") and phone.sees("#date", " 7 March")
    phone.pass_midnight("2026-03-09")
    phone.press("#later")
    assert phone.sees("#date", " 8 March")


def test_past_the_end_it_offers_a_past_puzzle(phone, address):
    phone.open(address, time="2030-01-01 12:00")
    assert phone.sees("#notice", "The collection ended")
    phone.press("#notice a")
    assert phone.labels() and phone.sees("#date", "March 2026")


def test_the_median_is_of_one_size(phone, static):
    times = [(2, "5×5"), (14, "5×5"), (600, "7×7")]
    stored = {f"{n}" * 16: won("2026-03-05", *each) for n, each in enumerate(times)}
    phone.open(static, stored={"settings": INTRODUCED, **stored}).labels()
    phone.press("#open-statistics")
    rows = phone.page.locator("table tr").all_inner_texts()[1:]
    assert rows == ["Zip 5×5\t2 of 2\t2\t0:02\t0:08", "Zip 7×7\t1 of 1\t1\t10:00\t10:00"]


def test_giving_up_claims_no_streak(phone, static):
    stored = {"a" * 16: won("2026-03-05"), "b" * 16: won("2026-03-04")}
    phone.open(static, stored={"settings": INTRODUCED, **stored})
    phone.press("#show")
    phone.press("#confirm")
    assert phone.sees("#status", "Here it is") and "in a row" not in phone.text("#status")


@pytest.mark.parametrize(("today", "counts"), [("2026-03-07", True), ("2026-03-08", False)])
def test_a_day_counts_if_it_is_solved_by_the_end_of_the_next(phone, static, dailies, today, counts):
    stored = {"settings": INTRODUCED, "a" * 16: won("2026-03-05")}
    phone.open(static, "#2026-03-06/zip-small", f"{today} 00:10", stored)
    phone.solve_by_touch(dailies["zip"].record)
    assert phone.sees("#status", "Solved!")
    assert ("2 days in a row" in phone.text("#status")) == counts
    phone.press("#open-calendar")
    assert phone.sees(".month .counted" if counts else ".month .late", "6")


def test_puzzles_that_wait_for_midnight_open_then_and_the_calendar_follows(phone, address):
    phone.open(address, "#2026-03-07/", "2026-03-06 23:59")
    assert phone.sees("#notice", "open at midnight")
    phone.press("#open-calendar")
    phone.pass_midnight("2026-03-07")
    assert phone.labels() and phone.sees(".month a", "7")
    phone.page.click(".month a >> text=6")
    assert phone.sees("#date", " 6 March")


def test_what_release_1_1_stored_loads(phone, tmp_path):
    stored = Path(__file__).parents[1] / "stored/1.1"
    items = json.loads((stored / "progress.json").read_text()).items()
    progress = {key.removeprefix("fastzip:1:"): json.loads(text) for key, text in items}
    fastzip.publish.site(stored / "morning.jsonl", tmp_path / "puzzles", today="2027-01-04")
    with running_folder(tmp_path / "puzzles") as address:
        phone.open(address, "#2027-01-05/zip-zip", "2027-01-06 12:00", progress)
        assert phone.sees("#status", "with 1 hint. That is 2 days in a row.")
        phone.press("#tab-stars-queens")
        assert phone.sees("#heading", "Queens") and len(phone.marked("crown")) == 4
        assert phone.count(".faint"), "automatic crosses are still on"
        phone.press("#undo")
        assert len(phone.marked("crown")) == 3
        phone.press("#tab-takuzu-tango")
        assert phone.sees("#status", "Here it is")
        phone.press("#open-statistics")
        assert phone.sees("td", "Zip 6×6") and phone.sees("td", "Tango 6×6")
        phone.page.evaluate("document.querySelector('#sheet').close(), location.hash = '#/'")
        assert phone.sees("#date", " 6 January") and phone.hints(99)[-1].startswith("Solved!")
        assert phone.sees("#status", "3 days in a row")


def test_a_streak_from_version_1_is_in_the_first_message(phone, static, archives, dailies):
    old = {"position": None, "undos": [], "hints": 0, "ending": "solved", "best": 9, "seconds": 9}
    keys = [key_of(each) for each in fastzip.read(archives[0]) if each.date.day < 6]
    phone.open(static, stored={"settings": INTRODUCED, **dict.fromkeys(keys, old)})
    phone.solve_by_touch(dailies["zip"].record)
    assert phone.sees("#status", "3 days in a row")


def test_a_preview_opens_its_day_and_records_nothing(phone, archives):
    from fastzip.publish.server import create_app

    with running_app(create_app(archives[0], today="2026-03-09")) as address:
        phone.open(address)
        assert phone.sees("#preview") and phone.sees("#date", " 9 March")
        assert phone.hints(99)[-1].startswith("Solved!") and not phone.count("#later:not([hidden])")
        assert phone.page.evaluate("Object.keys(localStorage)") == ["fastzip:1:settings"]
