"""The player over HTTP, with answers and future days kept back. It needs the extra `serve`."""

import datetime as dt
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from fastzip import __version__
from fastzip.drawing.looks import look_named
from fastzip.errors import InvalidInput, PuzzleError, brief
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.publish import play
from fastzip.publish.collection import Archives, games_in
from fastzip.publish.endless import runtime_files
from fastzip.publish.guards import guard, status_of
from fastzip.publish.manual import manual
from fastzip.publish.pages import Pages
from fastzip.publish.routes import add_routes
from fastzip.publish.shelf import TIMEOUT, Absent, Clock, Shelf
from fastzip.publish.staging import digest
from fastzip.reading.text import StrPath

_MEDIA = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_ANSWER_PAGE = re.compile(r"answers/(\d{4}-\d\d-\d\d)-(.+)\.html")


def create_app(
    archives: Archives,
    *,
    title: str = "Daily puzzles",
    now: Clock | None = None,
    look: StrPath = "colour",
    cors: str | Iterable[str] = (),
    endless: StrPath | None = None,
) -> FastAPI:
    """The ASGI app that `fastzip serve` runs. `now` gives the time, with its zone.

    Pages from the origins in `cors` may call it. `endless` is the folder that `make wasm` wrote.
    """
    shelf = Shelf(archives, now or (lambda: dt.datetime.now(dt.UTC)))
    pages = Pages(fields.title(title), endless is not None, look_named(look))
    # FastAPI's own pages load scripts from another host.
    app = FastAPI(title=title, version=__version__, docs_url=None, redoc_url=None)
    guard(app, cors)
    add_routes(app, shelf, pages.look)
    files = _Files(app, shelf, pages, {} if endless is None else runtime_files(endless))
    app.get("/{path:path}", include_in_schema=False)(files.reply)
    return app


class _Files:
    """What a static site would hold as pages, scripts and styles, made when it is asked for."""

    def __init__(self, app: FastAPI, shelf: Shelf, pages: Pages, runtime: dict[str, Path]) -> None:
        self._app, self._shelf, self._pages = app, shelf, pages
        self._fixed = dict(pages.fixed()) | {name: at.read_bytes() for name, at in runtime.items()}
        self._how_to = cache(pages.how_to)

    def reply(self, path: str, request: Request) -> Response:
        path += "index.html" * (path == "" or path.endswith("/"))
        suffix = PurePosixPath(path).suffix or ".html"
        try:
            content = self._content(path)
        except PuzzleError as error:
            accepted = request.headers.get("accept", "")
            if "text/html" in accepted or (suffix == ".html" and "json" not in accepted):
                return self._apology(path, error)
            raise
        tag = f'W/"{digest(content)}"'
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers={"etag": tag})
        return Response(content, media_type=_MEDIA[suffix], headers={"etag": tag})

    def _content(self, path: str) -> bytes:
        shelf, pages = self._shelf, self._pages
        if path in self._fixed:
            return self._fixed[path]
        if path == "docs":
            return manual(self._app.openapi(), shelf, pages)
        if path == "answers/index.html":
            return pages.answers_index(shelf.ended())
        if found := _ANSWER_PAGE.fullmatch(path):
            daily = shelf.answered(*found.groups())
            proof = shelf.proof(daily)
            steps = play.steps_data(proof, play.recorded_steps(proof, Budget(TIMEOUT)), pages.look)
            board, goal = play.board_data(proof, pages.look, daily), play.show_data(proof)["goal"]
            return pages.answer(daily, shelf.day(found[1]), board, goal, steps)
        games = pages.offered(games_in(shelf.days())) if path.startswith("how-to/") else []
        if path == "how-to/index.html":
            return pages.games_index(games)
        for game in games:
            if path == f"how-to/{game.name}.html":
                return self._how_to(game)
        raise Absent(f"there is no page {brief(path)}")

    def _apology(self, path: str, error: PuzzleError) -> HTMLResponse:
        cause = error.message if isinstance(error, InvalidInput) else str(error)
        page = self._pages.page("missing", "Not here", "../" * path.count("/"), cause=cause)
        return HTMLResponse(page, 404 if isinstance(error, InvalidInput) else status_of(error))
