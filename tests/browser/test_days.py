"""Around the board: days, first visits, statistics, storage, and a connection that fails."""

import json
import os

import fastzip
from fastzip.publish.website.play import key_of
from tests.browser.phone import INTRODUCED
from tests.serving import running_folder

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
        assert phone.hints()[0].startswith("Hint.") and phone.sees("#timer", "0:01")
        paths = {"index.html", "service-worker.js", "manifest.json", "icon.png"}
        paths |= {url.removeprefix(address) for url in phone.fetched()}
        sizes = [(tmp_path / "site" / path).stat().st_size for path in paths]
        assert sum(sizes) < 150_000
        assert phone.session.send("Page.getAppManifest")["errors"] == []
        phone.page.reload()
        assert phone.labels() and phone.text("#timer") >= "0:01" and not phone.count("[open]")
        kept = "caches.match('days/2026-03-06/steps/stars-daily.json').then(Boolean)"
        for _ in range(300):
            if phone.page.evaluate(kept):
                break
            phone.page.wait_for_timeout(100)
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


def test_streaks_sharing_the_calendar_and_answer_pages(phone, static, dailies):
    def won(day, **first):
        about = {"site": "/puzzles/", "day": day, "title": "Zip"}
        first = {"ending": "solved", "hints": 0, **first}
        return {"about": about, "first": first, "best": 90, "ending": "solved"}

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
    assert phone.sees(".month") and (phone.count(".month .solved"), phone.count(".answers")) == (
        3,
        1,
    )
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
                assert any(f"days/2026-03-0{day}/{id}" in url for url in phone.fetched()[-4:])
    finally:
        phone.zone = "UTC"
        phone.session.send("Emulation.setTimezoneOverride", {"timezoneId": "UTC"})


def test_midnight_brings_new_puzzles_but_takes_none_away(phone, address):
    def pass_midnight(day):
        phone.set_time(f"2026-03-0{day} 00:00")
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    phone.open(address, time="2026-03-06 23:59").labels()
    pass_midnight(7)
    assert phone.sees("#date", " 7 March") and phone.hints()
    pass_midnight(8)
    assert phone.sees("#notice", "A new day") and phone.sees("#date", " 7 March")
    pass_midnight(9)
    phone.press("#later")
    assert phone.sees("#date", " 8 March")


def test_past_the_end_it_offers_a_past_puzzle(phone, address):
    phone.open(address, time="2030-01-01 12:00")
    assert phone.sees("#notice", "The collection ended")
    phone.press("#notice a")
    assert phone.labels() and phone.sees("#date", "March 2026")


def test_a_replaced_puzzle_gives_no_hint_from_another(phone, tmp_path):
    folder = tmp_path / "site"
    for seed in (1, 2):
        puzzle = fastzip.generate("zip", size=4, seed=seed)
        (tmp_path / f"{seed}").write_text(json.dumps(puzzle.to_dict() | {"date": "2026-03-06"}))
    fastzip.publish.site(tmp_path / "1", folder)
    # This host tells a changed file only by its time, in whole seconds.
    for path in folder.rglob("*.json"):
        os.utime(path, (10**9, 10**9))
    with running_folder(folder) as address:
        phone.open(address).labels()
        fastzip.publish.site(tmp_path / "2", folder, force=True)
        assert "has been replaced" in phone.hints()[0]
