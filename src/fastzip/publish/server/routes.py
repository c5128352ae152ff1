"""The server's JSON routes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from fastapi import FastAPI, Path, Query
from fastapi.responses import JSONResponse

from fastzip.export.schema import record_schema
from fastzip.model.budget import Budget
from fastzip.publish.rechecking import ProvedPuzzle
from fastzip.publish.server import replies
from fastzip.publish.server.middleware import MAX_BODY
from fastzip.publish.server.open_days import TIMEOUT, OpenDays
from fastzip.publish.website import play
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.pages import Pages

Date = Annotated[str, Path(description="Such as 2027-01-31.")]
Id = Annotated[str, Path(description="An `id` from the day's list.")]
Key = Annotated[str | None, Query(description="The `key` of the puzzle that you mean.")]
Symbols = Annotated[str | None, Query(description="Other symbols to use, such as suns.")]

ERRORS = {
    400: "The body is not JSON.",
    404: "There is no such day or puzzle, or the day has not begun anywhere yet.",
    409: "The puzzle at this address is not the one with this key.",
    413: f"The body is over {MAX_BODY // 1024} KiB.",
    422: "A date, a mark, the symbols or the body's shape is wrong.",
    503: "The puzzle disagrees with its record, or the search timed out.",
}
_OF_A_PUZZLE = (404, 409, 422, 503)


def board_reply(
    open_days: OpenDays, pages: Pages, date: str, puzzle: str, key: str | None, symbols: str | None
) -> play.Data:
    daily = open_days.daily(date, puzzle, key)
    # `meta` is the publisher's own, and may hold anything.
    record = replace(daily.record, meta={}).to_dict(public=True)
    with pages.speaking(daily.record):
        return {**play.board_data(open_days.proof(daily), daily, symbols), "record": record}


def add_routes(app: FastAPI, open_days: OpenDays, pages: Pages) -> None:
    @contextmanager
    def asked(
        date: str, puzzle: str, key: str | None, symbols: str | None = None
    ) -> Iterator[ProvedPuzzle]:
        daily = open_days.daily(date, puzzle, key)
        proof = open_days.proof(daily)
        with pages.speaking(daily.record), play.with_symbols(proof.game, symbols):
            yield proof

    def file_of(daily: Daily) -> str:
        return f"{daily.id}/boards.json?key={play.key_of(daily.record)}&player={pages.version}"

    @app.get("/calendar.json", responses=_shapes(replies.Calendar))
    def calendar() -> JSONResponse:
        """The days that have begun somewhere on Earth."""
        begun, last, in_play = open_days.begun(), max(open_days.days()), open_days.in_play()
        return JSONResponse(play.calendar_data(begun, last, True, in_play, pages.assets))

    @app.get("/days/{date}/index.json", responses=_shapes(replies.Day, 404, 422))
    def day(date: Date) -> JSONResponse:
        """A day's puzzles, each with the `id` that the routes below take."""
        return JSONResponse(play.day_data(open_days.sound(date), pages.look, file_of))

    @app.get("/days/{date}/{puzzle}/boards.json", include_in_schema=False)
    def boards(date: str, puzzle: str, key: Key = None) -> JSONResponse:
        """For the player."""
        with asked(date, puzzle, key) as proof:
            return JSONResponse({"boards": play.live_boards(proof, open_days.daily(date, puzzle))})

    @app.post("/days/{date}/{puzzle}/hints", include_in_schema=False)
    def hints(
        date: str, puzzle: str, position: replies.Position, key: Key = None, symbols: Symbols = None
    ) -> JSONResponse:
        """For the player."""
        with asked(date, puzzle, key) as proof:
            return JSONResponse(play.hints_data(proof, position.marks, symbols, Budget(TIMEOUT)))

    @app.get("/days/{date}/{puzzle}.json", responses=_shapes(replies.Board, *_OF_A_PUZZLE))
    def board(date: Date, puzzle: Id, key: Key = None, symbols: Symbols = None) -> JSONResponse:
        """A puzzle's public record, picture, rules, notes and squares."""
        return JSONResponse(board_reply(open_days, pages, date, puzzle, key, symbols))

    @app.post("/days/{date}/{puzzle}/check", responses=_shapes(replies.Verdict, *ERRORS))
    def check(
        date: Date, puzzle: Id, position: replies.Position, key: Key = None, symbols: Symbols = None
    ) -> JSONResponse:
        """Whether the marks have solved it, and the rules that they break."""
        with asked(date, puzzle, key, symbols) as proof:
            return JSONResponse(play.check_data(proof, position.marks))

    @app.post("/days/{date}/{puzzle}/hint", responses=_shapes(replies.Hint, *ERRORS))
    def hint(
        date: Date, puzzle: Id, position: replies.Position, key: Key = None, symbols: Symbols = None
    ) -> JSONResponse:
        """One step: a mistake if there is one, else a deduction from the marks."""
        with asked(date, puzzle, key, symbols) as proof:
            return JSONResponse(play.hint_data(proof, position.marks, Budget(TIMEOUT)))

    @app.post("/days/{date}/{puzzle}/show", responses=_shapes(replies.Answer, 413, *_OF_A_PUZZLE))
    def show(date: Date, puzzle: Id, key: Key = None) -> JSONResponse:
        """Give up: the answer's marks."""
        return JSONResponse(play.show_data(open_days.proof(open_days.daily(date, puzzle, key))))

    @app.get("/schema.json")
    def schema() -> dict[str, Any]:
        """A JSON Schema of the record."""
        return record_schema()


def _shapes(reply: type, *errors: int) -> dict[int | str, dict[str, Any]]:
    failures = {
        status: {"model": replies.Error, "description": ERRORS[status]} for status in errors
    }
    return {200: {"model": reply, "description": reply.__doc__}, **failures}  # type: ignore[dict-item]
