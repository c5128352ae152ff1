import datetime as dt
import html
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.publish.website.collection import read_collection
from tests.serving import running_app

httpx = pytest.importorskip("httpx")
create_app = pytest.importorskip("fastzip.publish.server").create_app

# At this moment it is 5 March at UTC-12, and 7 March has just begun at UTC+14.
NOW = dt.datetime(2026, 3, 6, 10, tzinfo=dt.UTC)
ZIP = "days/2026-03-06/zip-small"


@contextmanager
def serving(archives, **options):
    with (
        running_app(create_app(archives, now=lambda: NOW, **options)) as address,
        httpx.Client(base_url=address, trust_env=False, timeout=60) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def client(archives):
    with serving(archives, cors=["https://App.example/"]) as client:
        yield client


def test_days_that_have_not_begun_are_withheld(client):
    assert client.get("calendar.json").json()["runs"] == [["2026-03-04", 4]]
    assert client.get("days/2026-03-07/index.json").status_code == 200
    for path in ("index.json", "zip-small.json", "zip-small/boards.json"):
        assert client.get(f"days/2026-03-08/{path}").status_code == 404
    for job in ("check", "hint", "hints", "show"):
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
        assert board["given"] == game.rules.given_marks(record.puzzle)
        assert not {"goal", "answer", "steps", "origin"} & board.keys()
        assert fastzip.Record.from_dict(board["record"]) == replace(
            record, answer=None, origin=None
        )
        replies = [board, client.get(f"days/{daily.day}/index.json").json()]
        replies.append(client.get(f"{path}/boards.json").json())
        assert not {"goal", "also", "steps"} & replies[-1]["boards"][0].keys()
        assert record.origin.seed not in json.dumps(replies)
        verdict = client.post(f"{path}/check", json={"marks": {}}).json()
        assert verdict == {"solved": False, "problem": None}
        hint = client.post(f"{path}/hint", json={"marks": {}}).json()
        assert hint["step"]["marks"] == fastzip.hint(record).marks
        assert client.post(f"{path}/show").json() == {
            "goal": game.rules.goal(record.puzzle, record.answer)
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


def test_a_verdict_says_where_each_rule_is_broken(client):
    marks = {"r1c1": True, "r2c2": True}
    verdict = client.post("days/2026-03-06/stars-daily/check", json={"marks": marks}).json()
    touching = {"rule": "touching", "marks": list(marks), "message": verdict["problem"]}
    assert verdict["violations"][0] == touching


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


def test_a_bad_record_hides_only_its_own_puzzle(archives, tmp_path):
    first, *rest = list(fastzip.read(archives[0]))[:3]
    fastzip.write([replace(first, answer=first.answer[::-1]), *rest], tmp_path / "a")
    with open(tmp_path / "a", "a") as file:
        file.write('{"game": "zip", "rows": 5, "da\n')
    with serving(tmp_path / "a") as client:
        puzzles = client.get("days/2026-03-04/index.json").json()["puzzles"]
        assert [each["id"] for each in puzzles] == ["zip-medium", "zip-large"]
        assert client.get("answers/2026-03-04-zip-small.html").status_code == 503
        assert client.get("docs").status_code == 200


def test_it_follows_its_archives_and_a_key_holds_a_request_to_its_puzzle(tmp_path):
    path, archive = "days/2026-03-04/zip-small", tmp_path / "a"
    fastzip.publish.daily("foxtrail", archive, start="2026-03-04", days=1, seed="1", jobs=1)
    with serving(archive) as client:
        key = {"key": client.get(f"{path}.json").json()["key"]}
        fastzip.publish.daily("foxtrail", archive, start="2026-03-04", days=2, seed="1", jobs=1)
        assert client.get("calendar.json").json()["runs"] == [["2026-03-04", 2]]
        archive.unlink()
        assert client.post(f"{path}/check", params=key, json={"marks": {}}).status_code == 200
        fastzip.publish.daily("foxtrail", archive, start="2026-03-04", days=1, seed="2", jobs=1)
        for job in ("check", "hint", "show"):
            assert client.post(f"{path}/{job}", params=key, json={"marks": {}}).status_code == 409
        assert client.post(f"{path}/show").status_code == 200


def test_people_get_pages_that_say_when_they_open(client):
    early = client.get("answers/2026-03-05-zip-small.html")
    assert early.status_code == 404 and "open at 12:00 UTC on 6 March 2026" in early.text
    assert 'href="../assets/' in early.text
    assert "&lt;b&gt;" in client.get("no/<b>").text
    assert "no page" in client.get("none", headers={"accept": "application/json"}).json()["detail"]
    assert "opens at 10:00 UTC on 7 March" in client.get("days/2026-03-08/index.json").text
    for path in ("answers/9999-12-31-x.html", "answers/2026-13-01-x.html", "answers/x.html"):
        assert client.get(path).status_code == 404


def test_head_is_get_without_the_body(client):
    for path in (
        "",
        "docs",
        "calendar.json",
        f"{ZIP}.json",
        "answers/",
        "answers/2026-03-04-x.html",
    ):
        head, get = client.head(path), client.get(path)
        assert (head.status_code, head.content) == (get.status_code, b"")
        assert head.headers["content-length"] == get.headers["content-length"]


def test_only_the_named_origins_may_read_replies(client, archives):
    asking = {
        "access-control-request-method": "POST",
        "access-control-request-headers": "content-type",
    }
    for origin, status in (("https://app.example", 200), ("https://other.example", 400)):
        assert (
            client.options(f"{ZIP}/hint", headers={"origin": origin, **asking}).status_code
            == status
        )
    refusal = client.post(f"{ZIP}/hint", headers={"origin": "https://app.example"})
    assert refusal.headers["access-control-allow-origin"] == "https://app.example"
    with pytest.raises(fastzip.InvalidInput, match="such as https://"):
        create_app(archives[0], cors="app.example")


def test_replies_are_as_openapi_describes_them(client):
    Validator = pytest.importorskip("jsonschema").Draft202012Validator
    api = client.get("openapi.json").json()
    for shape in api["components"]["schemas"].values():
        shape["additionalProperties"] = False
    ids = ["zip-daily", "tracks-small", "stars-daily", "takuzu-daily", "logic-case", "chess"]
    for path, methods in api["paths"].items():
        ((method, route),) = methods.items()
        for puzzle in ids if "{puzzle}" in path else ids[:1]:
            for date in ("2026-03-06", "soon"):
                address = path.format(date=date, puzzle=puzzle)
                reply = client.request(method, address, json={"marks": {}})
                content = route["responses"][str(reply.status_code)]["content"]
                shape = content["application/json"]["schema"] | {"components": api["components"]}
                Validator(shape).validate(reply.json())


def test_the_examples_of_the_api_page_work(client):
    pattern = r'<pre class="request">(.*?)</pre><pre class="reply">(.*?)</pre>'
    examples = re.findall(pattern, client.get("docs").text, re.S)
    assert len(examples) == 3 * len(NAMES)
    for request, shown in (map(html.unescape, example) for example in examples):
        line, _, body = request.partition("\n")
        reply = client.request(
            *line.split(), content=body, headers={"content-type": "application/json"}
        )
        assert json.loads(shown.replace(", ...}", "}")).items() <= reply.json().items()


def test_the_command_listens_on_loopback(archives):
    command = [sys.executable, "-m", "fastzip", "serve", archives[0], "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())
            assert "Daily puzzles" in httpx.get(address, trust_env=False, timeout=30).text
        finally:
            server.terminate()
