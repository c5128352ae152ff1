"""The server's plumbing: capped requests, and errors that name their cause."""

from __future__ import annotations

import json
import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fastzip.errors import InvalidInput, PuzzleError, brief

# Every mark of a 32x32 board takes about 70 KiB.
MAX_BODY = 128 * 1024
_HEADERS = [(b"cache-control", b"no-cache"), (b"x-content-type-options", b"nosniff")]


def guard(app: FastAPI) -> None:
    """Make every failure a reply of {"detail": cause}."""
    app.add_middleware(_CappedBodies)
    app.add_middleware(GZipMiddleware)
    app.add_exception_handler(400, _unreadable)
    app.add_exception_handler(PuzzleError, _puzzle_error)
    app.add_exception_handler(RequestValidationError, _shape_error)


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
    if isinstance(error, InvalidInput):
        return _error(422, str(error))
    logging.getLogger("fastzip").error("%s", error)
    return _error(503, str(error))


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
