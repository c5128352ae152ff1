import os
import shutil

import pytest

import fastzip
from tests.browser.phone import Phone
from tests.serving import running_app, running_folder

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if path is None:
        assert "FASTZIP_NEEDS_BROWSER" not in os.environ, "there is no Chromium on PATH"
        pytest.skip("the browser tests need Chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session", params=["static", "server"])
def address(request, archives, tmp_path_factory):
    """The same days, from a static site and from the server."""
    if request.param == "server":
        from fastzip.publish.server import create_app

        running = running_app(create_app(archives))
    else:
        folder = tmp_path_factory.mktemp("host") / "puzzles"
        fastzip.publish.site(archives, folder, today="2026-03-05")
        running = running_folder(folder)
    with running as where:
        yield where


@pytest.fixture
def phone(browser):
    """phone(address) opens a page. The test fails on any script error or outside request."""
    phones = []

    def opened(*arguments, **options):
        phones.append(Phone(browser, *arguments, **options))
        return phones[-1]

    yield opened
    for each in phones:
        each.page.context.close()
    assert [problem for each in phones for problem in each.problems] == []
