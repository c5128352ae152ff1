"""One game in Firefox and one in WebKit, by plain WebDriver. `make platforms` runs them."""

import datetime as dt
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

import fastzip
from fastzip.model.marks import square_mark
from tests.serving import running_folder

httpx = pytest.importorskip("httpx")
pytestmark = pytest.mark.skipif(
    "FASTZIP_OTHER_BROWSERS" not in os.environ, reason="`make platforms` runs it"
)
FIREFOX = {"binary": shutil.which("firefox-esr") or shutil.which("firefox"), "args": ["-headless"]}
BROWSERS = {
    "firefox": (["geckodriver", "--host=127.0.0.1"], {"moz:firefoxOptions": FIREFOX}),
    "webkit": (["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1"], {}),
}


@contextmanager
def driving(command, capabilities):
    """Gives a function that posts a command to a new session, and gives its value."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120)

    def post(path, **body):
        reply = client.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    with client, subprocess.Popen([*command, f"--port={port}"], start_new_session=True) as driver:
        try:
            for _ in range(300):
                with suppress(httpx.ConnectError):
                    client.get("status")
                    break
                time.sleep(0.1)
            wanted = {"alwaysMatch": capabilities | {"timeouts": {"implicit": 60_000}}}
            session = f"session/{post('session', capabilities=wanted)['sessionId']}"
            yield lambda path, **body: post(f"{session}/{path}", **body)
            client.delete(session)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@pytest.mark.parametrize("name", BROWSERS)
def test_a_zip_is_hinted_and_solved(name, tmp_path):
    made = fastzip.generate("zip", size=5, seed=1)
    day = dt.date(2026, 3, 6)
    fastzip.write(fastzip.Record(made.puzzle, date=day), tmp_path / "archive")
    fastzip.publish.site(tmp_path / "archive", tmp_path / "site", today=day)
    with running_folder(tmp_path / "site") as address, driving(*BROWSERS[name]) as do:

        def find(selector):
            return do("element", using="css selector", value=selector)

        def use_mouse(*selectors):
            first, *rest = (
                {"type": "pointerMove", "origin": find(s), "x": 0, "y": 0} for s in selectors
            )
            down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
            do(
                "actions",
                actions=[{"type": "pointer", "id": "m", "actions": [first, down, *rest, up]}],
            )

        do("url", url=f"{address}#{day}/")
        use_mouse("#intro[open] #play")
        use_mouse("#hint")
        find("#status.hint")
        use_mouse(*(f"[data-mark={square_mark(square)}]" for square in made.answer))
        find("#status.solved")
