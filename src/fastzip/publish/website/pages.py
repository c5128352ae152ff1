"""The site's pages. The templates in web/ escape every text."""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import TYPE_CHECKING, Any

from fastzip.games import all_games
from fastzip.model.game import AnyGame
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks
from fastzip.publish.examples import worked_examples
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.endless import LOOK_FIELDS
from fastzip.publish.website.figures import figure, with_answer
from fastzip.publish.website.play import Data
from fastzip.results import LEVELS

if TYPE_CHECKING:
    from jinja2 import Environment

_WEB = files("fastzip") / "web"
_AT_THE_ROOT = ("icon.svg", "icon.png", "service-worker.js")
_ENDLESS_SCRIPTS = ("endless.js", "maker.js", "worker.js")
# Not strftime, whose names follow the machine's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


@dataclass(frozen=True)
class Pages:
    """The pages of one site. Links are relative, so it works from any folder."""

    title: str
    endless: bool = False
    look: Look = COLOUR

    def fixed(self) -> Iterator[tuple[str, bytes]]:
        """The files that do not depend on the archives, each with its path."""
        for file in _WEB.iterdir():
            if file.name in _AT_THE_ROOT:
                yield file.name, file.read_bytes()
            elif file.name.endswith(".js") and (self.endless or file.name not in _ENDLESS_SCRIPTS):
                yield f"js/{file.name}", file.read_bytes()
        yield "style.css", _look_css(self.look).encode() + (_WEB / "style.css").read_bytes()
        yield "manifest.json", json.dumps(self._manifest()).encode()
        yield "index.html", self.page("daily", "", script="daily.js")
        if self.endless:
            look = json.dumps({name: getattr(self.look, name) for name in LOOK_FIELDS})
            choices = {"games": all_games(), "levels": LEVELS, "look": look}
            yield "endless.html", self.page("endless", "Endless", "", "endless.js", **choices)

    def offered(self, names: Collection[str]) -> list[AnyGame]:
        """The games that can be played, given those of the archives."""
        return [game for game in all_games() if self.endless or game.name in names]

    def games_index(self, games: Sequence[AnyGame]) -> bytes:
        return self.page("games", "How to play", "../", games=games)

    def how_to(self, game: AnyGame) -> bytes:
        examples = [
            (each, figure(each.picture, each.technique.title, each.spots, self.look))
            for each in worked_examples(game, self.look)
        ]
        name = f"{game.title_in(self.look)}: how to play"
        return self.page("how-to", name, "../", game=game, examples=examples)

    def answers_index(self, days: Mapping[dt.date, Sequence[Daily]]) -> bytes:
        by_month = groupby(sorted(days, reverse=True), _month)
        months = [(month, list(dates)) for month, dates in by_month]
        return self.page("answers", "Answers", "../", months=months, days=days)

    def answer(
        self, daily: Daily, day: Sequence[Daily], board: Data, goal: Marks, steps: Sequence[Any]
    ) -> bytes:
        """`board` and `steps` are as the player is sent them."""
        name, date, story = daily.name(day, self.look), spelled_out(daily.day), board["story"]
        told = [story["question"], *(story["endings"].get(mark) for mark in goal)] if story else []
        return self.page(
            "answer",
            f"{name}, {date}",
            "../",
            "answer.js",
            daily=daily,
            heading=name,
            facts=(date, "{}×{}".format(*daily.record.puzzle.size), board["level"]),
            picture=with_answer(board, goal),
            notes=[*board["notes"], *filter(None, told)],
            steps=steps,
        )

    def page(
        self, template: str, name: str, root: str = "", script: str = "", **data: Any
    ) -> bytes:
        page = _templates().get_template(f"{template}.html")
        return page.render(data, site=self, name=name, root=root, script=script).encode()

    def _manifest(self) -> dict[str, Any]:
        """What lets a phone install the site."""
        paper = self.look.palette["paper"][0]
        return {
            "name": self.title,
            "start_url": "./",
            "display": "standalone",
            "background_color": paper,
            "theme_color": paper,
            "icons": [
                {"src": "icon.png", "sizes": "512x512", "type": "image/png"},
                {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
            ],
        }


def spelled_out(day: dt.date) -> str:
    return f"{day.day} {_month(day)}"


@cache
def _templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("fastzip", "web/templates")
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )


def _month(day: dt.date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def _look_css(look: Look) -> str:
    pairs = look.palette.items()
    light, dark = (";".join(f"--{name}:{pair[i]}" for name, pair in pairs) for i in (0, 1))
    return (
        f":root{{{light};--fonts:{look.css_fonts}}}\n"
        f"@media (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"
    )
