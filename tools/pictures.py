"""Remakes the README's picture of the player. It needs Chromium on PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import fastzip
from fastzip.publish.website.collection import read_collection
from tests.browser.phone import Phone
from tests.serving import running_folder

DOCS = Path(__file__).parent.parent / "docs"
# schedule: hints taken before the picture; with none, part of the trail is drawn
SHOWN = {"bimble": 0, "tracks": 16, "sown": 4, "twill": 8, "nosy": 7}
DAY = "2027-01-05"


def screenshots(browser: Browser, folder: Path) -> None:
    """One phone for each game, side by side, as all.html in the folder."""
    archives = [folder / name for name in SHOWN]
    for archive in archives:
        fastzip.publish.daily(archive.name, archive, start=DAY, days=1, seed="pictures")
    fastzip.publish.site(archives, folder / "phones", today=DAY)
    with running_folder(folder / "phones") as address:
        phone = Phone(browser, viewport={"width": 390, "height": 760})
        for number, (archive, hints) in enumerate(zip(archives, SHOWN.values(), strict=True)):
            ((first, *_),) = read_collection(archive).values()
            phone.page.emulate_media(color_scheme="dark" if number % 2 else "light")
            phone.open(address, f"#/{first.id}", f"{DAY} 08:00")
            if not hints:
                phone.solve_by_touch(first.record, 0.6)
            phone.hints(hints)
            phone.page.screenshot(path=folder / f"{number}.png")
    style = "border: 1px solid #999; border-radius: 22px; height: 760px; width: 390px"
    images = (f'<div style="{style}; background: url({n}.png)"></div>' for n in range(len(SHOWN)))
    body = f'<body style="display: flex; gap: 14px; margin: 0">{"".join(images)}'
    (folder / "all.html").write_text(body)


def main() -> None:
    with sync_playwright() as driver, tempfile.TemporaryDirectory() as folder:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        screenshots(browser, Path(folder))
        page = browser.new_page(viewport={"width": 2016, "height": 762})
        page.goto(Path(folder, "all.html").as_uri())
        page.screenshot(path=DOCS / "player.png", omit_background=True)


if __name__ == "__main__":
    main()
