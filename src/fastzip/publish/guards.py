"""The server's plumbing: capped requests, errors that name their cause, and the API's page."""

from __future__ import annotations

import json
import logging
from html import escape
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fastzip.errors import InvalidInput, PuzzleError, brief
from fastzip.formats.literals import from_json
from fastzip.textfiles import decoded

# Every mark of a 32x32 board takes about 70 KiB.
MAX_BODY = 128 * 1024
_HEADERS = [(b"cache-control", b"no-cache"), (b"x-content-type-options", b"nosniff")]


def guard(app: FastAPI) -> None:
    """Make every failure a reply of {"detail": cause}."""
    app.add_middleware(_CheckedBodies)
    app.add_middleware(GZipMiddleware)
    app.add_exception_handler(PuzzleError, _puzzle_error)
    app.add_exception_handler(RequestValidationError, _shape_error)


def api_page(description: dict[str, Any]) -> str:
    """An OpenAPI description as HTML."""
    parts = [
        '<h1>API</h1><p>From the <a href="openapi.json">OpenAPI description</a>. A request may be '
        f"{MAX_BODY // 1024} KiB. An error is a 4xx with its cause in <code>detail</code>.</p>"
    ]
    example = escape('{"marks": {"r1c1-r1c2": true}}')
    for path, methods in description["paths"].items():
        for method, route in methods.items():
            body = f"<p>Body: <code>{example}</code></p>" if "requestBody" in route else ""
            parts.append(
                f'<section class="card"><h2><code>{method.upper()} {escape(path)}</code></h2>'
                f"<p>{escape(route['description'].replace('`', ''))}</p>{body}</section>"
            )
    return "".join(parts)


class _CheckedBodies:
    """Reads a body before the routes do, and refuses one that is too large or is not plain JSON."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        body, more = b"", True
        while more and len(body) <= MAX_BODY:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if refusal := _refusal(body):
            return await refusal(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        return await self._app(scope, replay, with_headers)


def _refusal(body: bytes) -> Response | None:
    if len(body) > MAX_BODY:
        return _error(413, f"a request may be at most {MAX_BODY // 1024} KiB")
    try:
        if body:
            from_json(decoded(body))
    except InvalidInput as error:
        return _error(400, error.reason)
    return None


def _puzzle_error(request: Request, error: Exception) -> Response:
    if isinstance(error, InvalidInput):
        return _error(422, str(error))
    logging.getLogger("fastzip").error("%s", error)
    return _error(503, str(error))


def _shape_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    return _error(422, f"{brief('.'.join(map(str, first['loc'])))}: {first['msg']}")


def _error(status: int, cause: str) -> Response:
    return Response(json.dumps({"detail": cause}), status, media_type="application/json")
