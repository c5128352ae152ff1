"""One version at a time: corrections, upgrades, and hosts and lines that misbehave."""

import os
import threading
from dataclasses import replace
from typing import ClassVar

import pytest

import fastzip
from tests.serving import QuietFiles, running_app, running_folder

DAY = "2026-03-06"
RECORDS = [replace(fastzip.generate("zip", size=4, seed=seed), date=DAY) for seed in (1, 2)]


class Host(QuietFiles):
    """It redirects index.html, lets browsers cache all but pages, and can hang."""

    is_up: ClassVar = threading.Event()

    def do_GET(self):
        self.is_up.wait(100)
        if not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("location", self.path.removesuffix("index.html"))
        return self.end_headers()

    def end_headers(self):
        is_page = self.path.split("?")[0].endswith(("/", ".html"))
        self.send_header("cache-control", "no-cache" if is_page else "max-age=86400")
        super().end_headers()


def until(phone, has_happened):
    assert any(has_happened() or phone.page.wait_for_timeout(100) for _ in range(300))


@pytest.fixture
def publish(tmp_path):
    def build(*records, **options):
        # This host tells a changed file only by its time, in whole seconds.
        for path in tmp_path.glob("site/**/*.*"):
            os.utime(path, (10**9, 10**9))
        (tmp_path / "archive").unlink(missing_ok=True)
        fastzip.write(records, tmp_path / "archive")
        fastzip.publish.site(tmp_path / "archive", tmp_path / "site", today=DAY, **options)
        return tmp_path / "site"

    Host.is_up.set()
    yield build
    Host.is_up.set()


def test_a_correction_and_an_upgrade_arrive_whole_and_stay_offline(new_phone, publish):
    phone = new_phone(service_workers="allow")
    with running_folder(publish(RECORDS[0]), Host) as address:
        phone.open(address).labels()
        phone.keeps("zip-daily.")
        (old,) = os.listdir(publish(RECORDS[0]) / "assets")
        (new,) = os.listdir(publish(RECORDS[1], look="print") / "assets")
        phone.page.evaluate("navigator.serviceWorker.ready.then((it) => void it.update())")
        until(phone, lambda: old not in str(phone.page.evaluate("caches.keys()")))
        phone.page.reload()
        phone.solve_by_touch(RECORDS[1], 0.5)
        assert new != old and all(new in url for url in phone.fetched() if url.endswith(".js"))
    phone.expects_failures = True
    phone.page.goto(f"{address}index.html")
    *said, last = phone.hints(20)
    assert all(each.startswith("Hint.") for each in said) and last.startswith("Solved!")


def test_on_a_hanging_line_a_kept_puzzle_appears_and_gives_way_to_a_correction(new_phone, publish):
    phone = new_phone(service_workers="allow")
    with running_folder(publish(RECORDS[0]), Host) as address:
        first = phone.open(address).labels()
        phone.keeps("zip-daily.")
        publish(RECORDS[1])
        Host.is_up.clear()
        phone.page.reload()
        assert phone.labels() == first, "the host has not answered"
        Host.is_up.set()
        until(phone, lambda: phone.labels() != first)
        phone.solve_by_touch(RECORDS[1])
        assert phone.sees("#status", "Solved!")


def test_a_setting_needs_no_connection(phone, served):
    phone.open(served, "#/takuzu-daily").labels()
    phone.page.route("**/*", lambda route: route.abort())
    phone.press("#about")
    phone.press("#symbols")
    assert phone.marked("given sun")


def test_each_failure_has_its_own_cause(phone, publish, tmp_path):
    from fastzip.publish.server import create_app

    phone.expects_failures = True
    later = replace(RECORDS[1], date="2026-03-20")
    folder = publish(RECORDS[0], later)
    next(folder.glob("days/*/zip-*")).unlink()
    with running_folder(folder) as address:
        assert phone.open(address).sees("#notice", "missing from the site")
        assert phone.open(address, time="2026-03-09 12:00").sees("#notice", "Today's puzzles are")

    def store(record):
        (tmp_path / "archive").write_text(record.to_json() + "\n")

    with running_app(create_app(tmp_path / "archive")) as address:
        phone.open(address).labels()
        store(replace(RECORDS[0], answer=RECORDS[0].answer[::-1]))
        assert "has a problem with this puzzle" in phone.hints()[0]
        store(later)
        assert "missing from the site" in phone.hints()[0]
        store(RECORDS[1])
        assert "has been replaced" in phone.hints()[0]


def test_a_browser_that_is_too_old_is_told_so(new_phone, static):
    phone = new_phone()
    phone.page.add_init_script("CSS.supports = () => false")
    assert phone.open(static).sees("#too-old", "too old")
