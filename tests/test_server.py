import datetime as dt
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import fastzip
from fastzip.games import load_game
from fastzip.publish.collection import read_collection
from tests.serving import running_app

httpx = pytest.importorskip("httpx")
create_app = pytest.importorskip("fastzip.publish.server").create_app

# At this moment it is 5 March at UTC-12, and 7 March has just begun at UTC+14.
NOW = dt.datetime(2026, 3, 6, 10, tzinfo=dt.UTC)
ZIP = "days/2026-03-06/zip-small"


@pytest.fixture(scope="module")
def client(archives):
    with (
        running_app(create_app(archives, now=lambda: NOW)) as address,
        httpx.Client(base_url=address, trust_env=False, timeout=60) as client,
    ):
        yield client


def test_days_that_have_not_begun_are_withheld(client):
    assert client.get("calendar.json").json()["runs"] == [["2026-03-04", 4]]
    assert client.get("days/2026-03-07/index.json").status_code == 200
    for path in ("index.json", "zip-small.json"):
        assert client.get(f"days/2026-03-08/{path}").status_code == 404
    for job in ("check", "hint", "show"):
        assert (
            client.post(f"days/2026-03-08/zip-small/{job}", json={"marks": {}}).status_code == 404
        )


def test_answer_pages_wait_until_a_day_has_ended_everywhere(client):
    assert client.get("answers/2026-03-04-zip-small.html").status_code == 200
    assert client.get("answers/2026-03-05-zip-small.html").status_code == 404
    assert client.get("days/2026-03-04/answers.json").status_code == 404
    assert "2026-03-05" not in client.get("answers/index.html").text


def test_no_response_holds_an_answer_or_a_seed(client, archives):
    for daily in read_collection(archives)[NOW.date()]:
        record, path = daily.record, f"days/{daily.day}/{daily.id}"
        game = load_game(record.puzzle.game)
        board = client.get(f"{path}.json").json()
        assert board["given"] == game.given_marks(record.puzzle)
        assert not {"goal", "answer", "steps", "origin"} & board.keys()
        replies = [board, client.get(f"days/{daily.day}/index.json").json()]
        assert record.origin.seed not in json.dumps(replies)
        verdict = client.post(f"{path}/check", json={"marks": {}}).json()
        assert verdict == {"solved": False, "problem": None}
        hint = client.post(f"{path}/hint", json={"marks": {}}).json()
        assert hint["step"]["marks"] == fastzip.hint(record).marks
        assert client.post(f"{path}/show").json() == {
            "goal": game.goal(record.puzzle, record.answer)
        }


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        (f"{ZIP}/check", b"{", 400, "not valid JSON"),
        (f"{ZIP}/check", b"\xff\xff", 400, "UTF-8"),
        (f"{ZIP}/check", b"[" * 50_000, 400, "nested"),
        (f"{ZIP}/check", b" " * 200_000, 413, "128 KiB"),
        (f"{ZIP}/check", b"", 422, "required"),
        (f"{ZIP}/hint", b'{"marks": []}', 422, "marks"),
        (f"{ZIP}/hint", b'{"marks": {"r1c1-r1c2": 1}}', 422, "boolean"),
        (f"{ZIP}/hint", b'{"marks": {"r9c9": true}}', 422, "'r9c9' is not a mark"),
        (f"{ZIP}/hint", b'{"marks": {"\\ud800": true}}', 422, "marks"),
        ("days/yesterday/zip-small/show", b"", 422, "2027-01-31"),
        ("days/2026-03-06/chess/show", b"", 404, "no puzzle 'chess'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_4xx_with_its_cause(client, path, body, status, cause):
    reply = client.post(path, content=body, headers={"content-type": "application/json"})
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_the_api_has_a_page_that_needs_no_other_host(client):
    assert "/days/{date}/{puzzle}/hint" in client.get("openapi.json").json()["paths"]
    page = client.get("docs").text
    assert "POST /days/{date}/{puzzle}/hint" in page and "https://" not in page


def test_fifty_players_at_once(client):
    ids = [puzzle["id"] for puzzle in client.get("days/2026-03-06/index.json").json()["puzzles"]]

    def play(number):
        path, marks = f"days/2026-03-06/{ids[number % len(ids)]}", {}
        client.get(f"{path}.json").raise_for_status()
        for _ in range(5):
            reply = client.post(f"{path}/hint", json={"marks": marks}).raise_for_status()
            marks |= reply.json()["step"]["marks"]
        goal = client.post(f"{path}/show").json()["goal"]
        return client.post(f"{path}/check", json={"marks": goal}).json()["solved"]

    with ThreadPoolExecutor(50) as players:
        assert list(players.map(play, range(50))) == [True] * 50


def test_a_record_that_disagrees_is_not_served(archives, tmp_path):
    record = next(fastzip.read(archives[0]))
    fastzip.write(replace(record, answer=record.answer[::-1]), tmp_path / "a")
    with running_app(create_app(tmp_path / "a")) as address:
        reply = httpx.get(f"{address}answers/2026-03-04-zip-small.html", trust_env=False)
    assert reply.status_code == 503


def test_the_command_listens_on_loopback(archives):
    command = [sys.executable, "-m", "fastzip", "serve", archives[0], "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())
            assert "Daily puzzles" in httpx.get(address, trust_env=False, timeout=30).text
        finally:
            server.terminate()
