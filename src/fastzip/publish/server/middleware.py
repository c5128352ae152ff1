"""The server's plumbing: capped requests, HEAD, other origins, and errors that name their cause."""

from __future__ import annotations

import json
import logging
import re
from collections.abc import Iterable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fastzip.errors import GaveUp, InvalidInput, PuzzleError, brief
from fastzip.language import Catalogue, speaking
from fastzip.model import fields
from fastzip.model.looks import Look
from fastzip.publish.server.open_days import Absent, Replaced

# Every mark of a 32x32 board takes about 70 KiB.
MAX_BODY = 128 * 1024
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d+)?")
_HEADERS = [(b"cache-control", b"no-cache"), (b"x-content-type-options", b"nosniff")]


def guard(app: FastAPI, origins: str | Iterable[str]) -> None:
    """Make every failure a reply of {"detail": cause}, and let the origins' pages read replies."""
    app.add_middleware(_CappedBodies)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(_Heads)
    if allowed := list(map(_origin, [origins] if isinstance(origins, str) else origins)):
        methods = ["GET", "HEAD", "POST"]
        app.add_middleware(CORSMiddleware, allow_origins=allowed, allow_methods=methods)
    app.add_exception_handler(400, _unreadable)
    app.add_exception_handler(PuzzleError, _puzzle_error)
    app.add_exception_handler(RequestValidationError, _shape_error)


def status_of(error: Exception) -> int:
    statuses = {Absent: 404, Replaced: 409, InvalidInput: 422}
    return next((status for kind, status in statuses.items() if isinstance(error, kind)), 503)


def _origin(given: str) -> str:
    """As a browser sends it, since any other spelling would never match."""
    origin = fields.text("cors", given).strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        message = f"expected an origin such as https://app.example, or *, not {brief(given)}"
        raise InvalidInput(message, field="cors")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


class InVoice:
    """Words every reply in the site's language and look."""

    def __init__(self, app: ASGIApp, catalogue: Catalogue, look: Look) -> None:
        self._app, self._catalogue, self._look = app, catalogue, look

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(self._catalogue, look=self._look):
            await self._app(scope, receive, send)


class _Heads:
    """Answers HEAD as GET, without the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            return await self._app(scope, receive, send)

        async def without_body(message: Message) -> None:
            await send({**message, "body": b""} if "body" in message else message)

        return await self._app({**scope, "method": "GET"}, receive, without_body)


class _CappedBodies:
    """Reads a body before the routes do, and refuses one that is too large."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        body, more = b"", True
        while more and len(body) <= MAX_BODY:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MAX_BODY:
            refusal = _error(413, f"a request may be at most {MAX_BODY // 1024} KiB")
            return await refusal(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        return await self._app(scope, replay, with_headers)


def _puzzle_error(request: Request, error: Exception) -> Response:
    if isinstance(error, GaveUp):
        logging.getLogger("fastzip").error("%s", error)
    return _error(status_of(error), str(error))


def _unreadable(request: Request, error: Exception) -> Response:
    is_deep = isinstance(error.__cause__, RecursionError)
    return _error(400, "nested too deep" if is_deep else "not JSON in UTF-8")


def _shape_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return _error(400, f"not valid JSON: {first['ctx']['error']}")
    return _error(422, f"{brief('.'.join(map(str, first['loc'])))}: {first['msg']}")


def _error(status: int, cause: str) -> Response:
    return Response(json.dumps({"detail": cause}), status, media_type="application/json")
