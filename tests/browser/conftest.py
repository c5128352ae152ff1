import datetime as dt
import os
import shutil

import pytest

import fastzip
from fastzip.publish.website.collection import read_collection
from tests.browser.phone import Phone
from tests.serving import running_app, running_folder

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# An emulated GPU, and a spare process for the next page, cost more CPU than the tests themselves.
LIGHT = ["--disable-gpu", "--disable-software-rasterizer", "--renderer-process-limit=1"]


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if path is None:
        assert "FASTZIP_NEEDS_BROWSER" not in os.environ, "there is no Chromium on PATH"
        pytest.skip("the browser tests need Chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=path, args=QUIET + LIGHT)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def static(archives, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "puzzles"
    fastzip.publish.site(archives, folder, today="2026-03-05", until="2026-03-10")
    with running_folder(folder) as where:
        yield where


@pytest.fixture(scope="session")
def served(archives):
    from fastzip.publish.server import create_app

    with running_app(create_app(archives)) as where:
        yield where


@pytest.fixture(params=["static", "served"])
def address(request):
    """The same days, from a static site and from the server."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def dailies(archives):
    """The first puzzle of each game on 6 March, which is a phone's today."""
    day = read_collection(archives)[dt.date(2026, 3, 6)]
    return {daily.record.puzzle.game: daily for daily in reversed(day)}


@pytest.fixture(scope="session")
def shared_phone(browser):
    """A new page costs more than most tests do."""
    return Phone(browser)


@pytest.fixture
def phone(shared_phone):
    """A phone with empty storage. The test fails on any script error or outside request."""
    yield shared_phone
    assert shared_phone.reset() == []


@pytest.fixture
def new_phone(browser):
    """new_phone(**options) gives one of its own, such as one with a service worker."""
    phones = []

    def made(**options):
        phones.append(Phone(browser, **options))
        return phones[-1]

    yield made
    for each in phones:
        each.page.context.close()
    assert [problem for each in phones for problem in each.problems] == []
