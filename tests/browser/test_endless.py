import json
import os
from pathlib import Path

import pytest

import fastzip
from fastzip.games import NAMES
from fastzip.language import speaking
from fastzip.publish.website.endless import RUNTIME_FILES, answer_request
from tests.serving import running_app, running_folder

# In place of Pyodide: it passes each request to this process's own fastzip.
STAND_IN = """export const loadPyodide = async () => ({
  unpackArchive() {},
  pyimport: () => ({
    answer_request(request, voice) {
      const call = new XMLHttpRequest();
      call.open("POST", "/stand-in", false);
      call.send(JSON.stringify([request, voice]));
      return call.responseText;
    },
  }),
});"""
WATCH = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        window.asked = message.request;
        post.call(this, message);
    };
}"""


def order_new(phone, game, level):
    phone.page.wait_for_selector("#new:enabled")
    phone.page.select_option("#game", game)
    phone.page.select_option("#wanted-level", level)
    phone.press("#new")
    phone.page.wait_for_selector("#new:enabled")
    return fastzip.generate(game, level=level, seed=phone.stored("endless")["seed"])


@pytest.mark.skipif("FASTZIP_WASM" not in os.environ, reason="`make platforms` builds and runs it")
def test_endless_makes_the_same_puzzles_as_native_code(new_phone, archives, tmp_path):
    fastzip.publish.site(archives[0], tmp_path / "site", endless=os.environ["FASTZIP_WASM"])
    with running_folder(tmp_path / "site") as address:
        phone = new_phone(service_workers="allow").open(address)
        play_every_game(phone)


def play_every_game(phone, games=NAMES):
    phone.labels()
    assert not any("runtime" in url for url in phone.fetched())
    phone.page.set_default_timeout(120_000)
    phone.page.click("header >> text=Endless")
    phone.page.wait_for_selector("#progress", state="attached")
    phone.page.evaluate(WATCH)
    for game in games:
        record = order_new(phone, game, "medium")
        (said,) = phone.hints()
        with speaking(pointing=True):
            step = fastzip.hint(record, phone.page.evaluate("asked.marks"))
        assert said.startswith("Hint.") and (game == "zip" or step.message in said)
        phone.press("#undo")
        phone.solve_by_touch(record)
        assert phone.sees("#status", "Solved!")


@pytest.fixture(scope="module")
def endless(archives, tmp_path_factory):
    from fastapi import FastAPI, Request

    from fastzip.publish.server import create_app

    runtime, app = tmp_path_factory.mktemp("runtime"), FastAPI()
    for name in RUNTIME_FILES:
        Path(runtime, name).write_text(STAND_IN)

    @app.post("/stand-in")
    async def stand_in(request: Request):
        return json.loads(answer_request(*await request.json()))

    app.mount("/", create_app(archives[0], endless=runtime))
    with running_app(app) as address:
        yield address


def test_endless_with_a_stand_in_for_the_runtime(phone, endless):
    play_every_game(phone.open(endless), ["tracks"])
    phone.solve_by_touch(order_new(phone, "zip", "easy"), 0.5)
    order = phone.stored("endless")
    phone.press("#new")
    assert phone.sees("#status", "Leave this puzzle?") and phone.stored("endless") == order
    phone.press("#confirm")
    phone.page.wait_for_selector("#new:enabled")
    assert phone.stored("endless") != order and phone.marked("joined") == []
    assert phone.page.evaluate("localStorage.length") <= 3, "settings, the order, one puzzle"
    phone.page.set_viewport_size({"width": 375, "height": 553})
    assert phone.page.evaluate(
        "[...order.children].every((n) => n.scrollWidth <= n.clientWidth + 1)"
    )


def test_a_half_done_puzzle_outlasts_a_second_tab_and_a_failed_load(new_phone, endless):
    phone = new_phone().open(endless, "endless.html")
    phone.solve_by_touch(order_new(phone, "zip", "easy"), 0.5)
    drawn, other = phone.marked("joined"), phone.page.context.new_page()
    other.goto(f"{endless}endless.html")
    other.click("#new:enabled")
    other.click("#confirm")
    other.wait_for_selector("#board .start")
    other.close()
    phone.expects_failures = True
    phone.page.context.route("**/fastzip.zip", lambda route: route.fulfill(status=502))
    phone.page.reload()
    assert phone.sees("#notice", "answered 502")
    phone.press("#new")
    assert phone.sees("#notice", "Leave this puzzle?")
    phone.page.context.unroute_all()
    phone.press("#notice button")
    assert phone.marked("joined") == drawn


def test_a_download_that_hangs_is_given_up(new_phone, endless):
    phone = new_phone()
    phone.page.add_init_script(
        "const real = setTimeout; setTimeout = (f, ms, ...a) => real(f, Math.min(ms, 500), ...a)"
    )
    phone.page.context.route("**/*.wasm", lambda route: None)
    assert phone.open(endless, "endless.html").sees("#notice", "stopped answering")
    phone.page.context.unroute_all(behavior="ignoreErrors")
