import json
import os

import pytest

import fastzip
from fastzip.games import NAMES
from tests.serving import running_folder


@pytest.mark.skipif("FASTZIP_WASM" not in os.environ, reason="`make platforms` builds and runs it")
def test_endless_makes_the_same_puzzles_as_native_code(phone, archives, tmp_path):
    fastzip.publish.site(archives[0], tmp_path / "site", endless=os.environ["FASTZIP_WASM"])
    with running_folder(tmp_path / "site") as address:
        player = phone(address)
        player.labels()
        assert not any("runtime" in response.url for response in player.responses)
        player.page.set_default_timeout(120_000)
        player.page.click("text=Endless")
        player.page.wait_for_selector("#progress")
        for game in NAMES:
            player.page.wait_for_selector("#new:enabled")
            player.page.select_option("#game", game)
            player.page.select_option("#wanted-level", "medium")
            player.page.click("#new")
            player.page.wait_for_selector("#new:enabled")
            order = json.loads(player.page.evaluate("localStorage['fastzip:1:endless']"))
            record = fastzip.generate(game, level="medium", seed=order["seed"])
            player.page.click("#hint")
            assert player.sees("#status", fastzip.hint(record).message)
            player.page.click("#undo")
            player.page.evaluate("scrollTo(0, 0)")
            player.solve_by_pointer(record)
            assert player.sees("#status", "Solved!")
