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
from fastzip.publish.server.api_page import manual
from fastzip.publish.server.middleware import guard, status_of
from fastzip.publish.server.open_days import TIMEOUT, Absent, Clock, OpenDays
from fastzip.publish.server.routes import add_routes
from fastzip.publish.website import play
from fastzip.publish.website.collection import Archives, games_in
from fastzip.publish.website.endless import runtime_files
from fastzip.publish.website.pages import Pages
from fastzip.publish.website.staging import digest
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
    """The ASGI app that `fastzip serve` runs.

    Args:
        archives: One archive or several. Each is read again when it changes.
        title, look: Its name, and "colour", "print" or a TOML file.
        now: Gives the time, with its zone.
        cors: The origins whose pages may call it.
        endless: The folder that `make wasm` wrote.

    Raises:
        InvalidInput: An archive has no sound record.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> fastzip.publish.server.create_app("days.jsonl").title
        'Daily puzzles'
    """
    open_days = OpenDays(archives, now or (lambda: dt.datetime.now(dt.UTC)))
    pages = Pages(fields.title(title), endless is not None, look_named(look))
    # FastAPI's own pages load scripts from another host.
    app = FastAPI(title=title, version=__version__, docs_url=None, redoc_url=None)
    guard(app, cors)
    add_routes(app, open_days, pages.look)
    files = _Files(app, open_days, pages, {} if endless is None else runtime_files(endless))
    app.get("/{path:path}", include_in_schema=False)(files.reply)
    return app


class _Files:
    """What a static site would hold as pages, scripts and styles, made when it is asked for."""

    def __init__(
        self, app: FastAPI, open_days: OpenDays, pages: Pages, runtime: dict[str, Path]
    ) -> None:
        self._app, self._open_days, self._pages = app, open_days, pages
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
        open_days, pages = self._open_days, self._pages
        if path in self._fixed:
            return self._fixed[path]
        if path == "docs":
            return manual(self._app.openapi(), open_days, pages)
        if path == "answers/index.html":
            return pages.answers_index(open_days.ended())
        if found := _ANSWER_PAGE.fullmatch(path):
            daily = open_days.answered(*found.groups())
            proof = open_days.proof(daily)
            steps = play.steps_data(proof, play.recorded_steps(proof, Budget(TIMEOUT)), pages.look)
            board, goal = play.board_data(proof, pages.look, daily), play.show_data(proof)["goal"]
            return pages.answer(daily, open_days.day(found[1]), board, goal, steps)
        games = pages.offered(games_in(open_days.days())) if path.startswith("how-to/") else []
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
