import json
import os
from pathlib import Path

import pytest

import fastzip
from fastzip.games import NAMES
from fastzip.publish.website.endless import RUNTIME_FILES, answer_request
from tests.serving import running_app, running_folder

# In place of Pyodide: it passes each request to this process's own fastzip.
STAND_IN = """export const loadPyodide = async () => ({
  unpackArchive() {},
  pyimport: () => ({
    answer_request(request) {
      const call = new XMLHttpRequest();
      call.open("POST", "../stand-in", false);
      call.send(request);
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
        assert fastzip.hint(record, phone.page.evaluate("asked.marks")).message in said
        phone.press("#undo")
        phone.solve_by_touch(record)
        assert phone.sees("#status", "Solved!")


def test_endless_with_a_stand_in_for_the_runtime(phone, archives, tmp_path):
    from fastapi import FastAPI, Request, Response

    from fastzip.publish.server import create_app

    for name in RUNTIME_FILES:
        Path(tmp_path, name).write_text(STAND_IN)
    app, failures = FastAPI(), []

    @app.get("/runtime/fastzip.zip")
    def download():
        return Response(status_code=failures.pop() if failures else 200)

    @app.post("/stand-in")
    async def stand_in(request: Request):
        return json.loads(answer_request((await request.body()).decode()))

    app.mount("/", create_app(archives[0], endless=tmp_path))
    with running_app(app) as address:
        play_every_game(phone.open(address), ["tracks"])
        phone.expects_failures = True
        failures.append(502)
        phone.page.reload()
        assert phone.sees("#notice", "answered 502")
        phone.press("#notice button")
        assert phone.sees("#status", "Solved!")

        phone.solve_by_touch(order_new(phone, "zip", "easy"), 0.5)
        order = phone.stored("endless")
        phone.press("#new")
        assert phone.sees("#status", "Leave this puzzle?") and phone.stored("endless") == order
        phone.press("#confirm")
        phone.page.wait_for_selector("#new:enabled")
        assert phone.stored("endless") != order and phone.marked("joined") == []
        assert phone.page.evaluate("localStorage.length") <= 3, "settings, the order, one puzzle"
