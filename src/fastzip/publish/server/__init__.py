"""The player over HTTP, with answers and future days kept back. It needs the extra `serve`."""

import datetime as dt
import re
from collections.abc import Iterable
from functools import cache
from pathlib import PurePosixPath

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from fastzip import __version__
from fastzip.drawing.looks import look_named
from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput, PuzzleError, brief
from fastzip.language import Language, say
from fastzip.model.budget import Budget
from fastzip.model.game import AnyGame
from fastzip.publish.server.api_page import manual
from fastzip.publish.server.middleware import InVoice, guard, status_of
from fastzip.publish.server.open_days import TIMEOUT, Absent, Clock, OpenDays
from fastzip.publish.server.routes import add_routes
from fastzip.publish.website.collection import Archives, Collection, records_in
from fastzip.publish.website.endless import runtime_files
from fastzip.publish.website.pages import Pages
from fastzip.publish.website.staging import digest
from fastzip.reading.text import StrPath
from fastzip.record import read_date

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
    title: str | None = None,
    now: Clock | None = None,
    look: StrPath = "colour",
    cors: str | Iterable[str] = (),
    endless: StrPath | None = None,
    language: Language = None,
    today: dt.date | str | None = None,
) -> FastAPI:
    """The ASGI app that `fastzip serve` runs.

    Args:
        archives: One archive or several. Each is read again when it changes.
        title, look: Its name, and "colour", "print" or a TOML file.
        now: Gives the time, with its zone.
        cors: The origins whose pages may call it.
        endless: The folder that `make wasm` wrote.
        language: A code such as "de", or a .po file.
        today: Makes it a preview of this day, which records nothing in a player's statistics.

    Raises:
        InvalidInput: An archive has no sound record.

    Examples:
        >>> report = fastzip.publish.daily("twill", "days.jsonl", start="2027-01-04", days=2)
        >>> fastzip.publish.server.create_app("days.jsonl").title
        'Daily puzzles'
    """
    preview = None if today is None else read_date("today", today)
    open_days = OpenDays(archives, now or (lambda: dt.datetime.now(dt.UTC)), preview)
    runtime = {} if endless is None else runtime_files(endless)
    chosen = look_for(look_named(look), records_in(open_days.days()))
    pages = Pages("daily", title, chosen, language, runtime, preview)
    # FastAPI's own pages load scripts from another host.
    app = FastAPI(title=pages.title, version=__version__, docs_url=None, redoc_url=None)
    app.add_middleware(InVoice, catalogue=pages.catalogue, look=pages.look)
    guard(app, cors)
    add_routes(app, open_days, pages)
    files = _Files(app, open_days, pages, runtime)
    app.get("/{path:path}", include_in_schema=False)(files.reply)
    return app


class _Files:
    """What a static site would hold as pages, scripts and styles, made when it is asked for."""

    def __init__(
        self, app: FastAPI, open_days: OpenDays, pages: Pages, runtime: dict[str, bytes]
    ) -> None:
        self._app, self._open_days, self._pages = app, open_days, pages
        with pages.speaking():
            self._fixed = dict(pages.fixed()) | runtime
        self._how_to = cache(pages.how_to)
        self._taught: tuple[Collection, dict[AnyGame, frozenset[str]]] = {}, {}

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
            day, proof = open_days.day(found[1]), open_days.proof(daily)
            return pages.answer(daily, day, proof, Budget(TIMEOUT))
        if path.startswith("how-to/") and self._taught[0] is not (days := open_days.days()):
            self._taught = days, pages.taught(records_in(days))
        if path == "how-to/index.html":
            return pages.games_index(self._taught[1])
        for game, techniques in self._taught[1].items():
            if path == f"how-to/{game.name}.html":
                return self._how_to(game, techniques)
        raise Absent(say("There is no page {name}.", name=brief(path)))

    def _apology(self, path: str, error: PuzzleError) -> HTMLResponse:
        if isinstance(error, InvalidInput):
            error = Absent(say("There is no page {name}.", name=brief(path)))
        fault = say("The site has a problem with this puzzle.")
        cause = str(error) if isinstance(error, Absent) else fault
        page = self._pages.page("missing", say("Not here"), "../" * path.count("/"), cause=cause)
        return HTMLResponse(page, status_of(error))
