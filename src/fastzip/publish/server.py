"""The player over HTTP, with answers and future days kept back. It needs the extra `serve`."""

import datetime as dt
from collections.abc import Callable
from functools import lru_cache
from pathlib import PurePosixPath

from fastapi import FastAPI, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from fastzip import __version__
from fastzip.errors import brief
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.publish import play
from fastzip.publish.collection import (
    Archives,
    Collection,
    Daily,
    first_day_in_play,
    last_day_begun,
    read_collection,
)
from fastzip.publish.guards import MAX_BODY, guard
from fastzip.publish.pages import Pages
from fastzip.publish.proofs import Proof
from fastzip.publish.website import rules_by_game
from fastzip.record import read_date
from fastzip.solving.grading import graded

Clock = Callable[[], dt.datetime]

_TIMEOUT = 10
_MEDIA = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Position(BaseModel):
    """A player's marks."""

    model_config = ConfigDict(extra="forbid")
    marks: dict[str, StrictBool] = Field(examples=[{"r1c1-r1c2": True}])


class _Shelf:
    """The collection as of now: a day that has not begun anywhere is not on it."""

    def __init__(self, days: Collection, now: Clock) -> None:
        self._days = days
        self._now = now
        self.proof = lru_cache(maxsize=1024)(self._proof)

    def begun(self) -> list[dt.date]:
        last = last_day_begun(self._now())
        return [day for day in self._days if day <= last]

    def ended(self) -> Collection:
        first = first_day_in_play(self._now())
        return {day: dailies for day, dailies in self._days.items() if day < first}

    def day(self, date: str) -> list[Daily]:
        day = read_date("date", date)
        if day > last_day_begun(self._now()):
            raise HTTPException(404, f"{day} has not begun anywhere yet")
        if day not in self._days:
            raise HTTPException(404, f"there are no puzzles for {day}")
        return self._days[day]

    def daily(self, date: str, puzzle: str) -> Daily:
        for daily in self.day(date):
            if daily.id == puzzle:
                return daily
        raise HTTPException(404, f"{date} has no puzzle {brief(puzzle)}")

    def _proof(self, daily: Daily) -> Proof:
        return daily.proof(Budget(_TIMEOUT))


def create_app(
    archives: Archives, *, title: str = "Daily puzzles", now: Clock | None = None
) -> FastAPI:
    """The ASGI app that `fastzip serve` runs. `now` gives the time, with its zone."""
    days = read_collection(archives)
    shelf = _Shelf(days, now or (lambda: dt.datetime.now(dt.UTC)))
    pages = Pages(fields.title(title))
    # FastAPI's own pages load scripts from another host.
    app = FastAPI(title=title, version=__version__, docs_url=None, redoc_url=None)
    guard(app)
    _add_api(app, shelf)
    files = pages.fixed(rules_by_game(days))
    files["docs"] = pages.page(
        "api", "API", paths=app.openapi()["paths"], most_kib=MAX_BODY // 1024
    ).encode()
    _add_pages(app, shelf, pages, files)
    return app


def _add_api(app: FastAPI, shelf: _Shelf) -> None:
    @app.get("/calendar.json")
    def calendar() -> play.Data:
        """The days that have begun somewhere on Earth, as `runs` of [first day, length]."""
        return play.calendar_data(shelf.begun(), server=True)

    @app.get("/days/{date}/index.json")
    def day(date: str) -> play.Data:
        """A day's `puzzles`, each with the `id` that the routes below take."""
        return play.day_data(shelf.day(date))

    @app.get("/days/{date}/{puzzle}.json")
    def board(date: str, puzzle: str) -> play.Data:
        """A puzzle's picture, rules, notes and squares."""
        daily = shelf.daily(date, puzzle)
        return play.board_data(shelf.proof(daily), daily.day)

    @app.post("/days/{date}/{puzzle}/check")
    def check(date: str, puzzle: str, position: Position) -> play.Data:
        """Whether the marks have `solved` it, and any broken rule as `problem`."""
        return play.check_data(shelf.proof(shelf.daily(date, puzzle)), position.marks)

    @app.post("/days/{date}/{puzzle}/hint")
    def hint(date: str, puzzle: str, position: Position) -> play.Data:
        """One `step`: a mistake if there is one, else the easiest deduction; null when solved."""
        proof = shelf.proof(shelf.daily(date, puzzle))
        return play.hint_data(proof, position.marks, Budget(_TIMEOUT))

    @app.post("/days/{date}/{puzzle}/show")
    def show(date: str, puzzle: str) -> play.Data:
        """Give up: the answer's marks, as `goal`."""
        return play.show_data(shelf.proof(shelf.daily(date, puzzle)))


def _add_pages(app: FastAPI, shelf: _Shelf, pages: Pages, files: dict[str, bytes]) -> None:
    @app.get("/answers/", include_in_schema=False)
    @app.get("/answers/index.html", include_in_schema=False)
    def answers() -> HTMLResponse:
        return HTMLResponse(pages.answers_index(shelf.ended()))

    @app.get("/answers/{name}.html", include_in_schema=False)
    def answer(name: str) -> HTMLResponse:
        daily = shelf.daily(name[:10], name[11:])
        if daily.day not in shelf.ended():
            raise HTTPException(404, f"{daily.day} is still being played")
        game, puzzle, answer, _, version = proof = shelf.proof(daily)
        steps = graded(game, puzzle, answer, version, Budget(_TIMEOUT)).steps
        return HTMLResponse(pages.answer(daily, proof, steps))

    @app.api_route("/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
    def file(path: str) -> Response:
        path += "index.html" * (path == "" or path.endswith("/"))
        if path not in files:
            raise HTTPException(404, f"there is no page {brief(path)}")
        return Response(files[path], media_type=_MEDIA[PurePosixPath(path).suffix or ".html"])
