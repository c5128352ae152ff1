"""The pages, scripts and styles of a site or a pack. The templates in web/ escape every text."""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import TYPE_CHECKING, Any, Literal

from fastzip.drawing.slot_looks import look_for
from fastzip.games import all_games, load_game
from fastzip.language import Language, Voice, date_text, say, say_n, script_messages, speaking
from fastzip.model import fields
from fastzip.model.budget import UNLIMITED, Budget
from fastzip.model.game import AnyGame
from fastzip.model.looks import Look
from fastzip.model.techniques import level_name
from fastzip.publish.examples import example_puzzles, worked_examples
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.publish.website import play
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.endless import LOOK_FIELDS
from fastzip.publish.website.figures import figure, with_answer
from fastzip.publish.website.staging import digest
from fastzip.publish.website.steps import step_data
from fastzip.record import Record
from fastzip.results import LEVELS, UNFAIR
from fastzip.solving.hints import leading_to, walkthrough

if TYPE_CHECKING:
    from jinja2 import Environment

_WEB = files("fastzip") / "web"
# Its address never changes, so it asks the site which version to load.
_ELEMENT = """\
// Defines <fastzip-puzzle>.
const index = await fetch(new URL("{}", import.meta.url), {{ cache: "no-cache" }});
await import(`./${{(await index.json()).assets}}/element.js`);
"""
_Home = Literal["daily", "pack"]


class Pages:
    """The pages of one site or pack. Links are relative, so it works from any folder."""

    def __init__(
        self,
        home: _Home,
        title: str | None,
        look: Look,
        language: Language,
        runtime: Collection[str] = (),
        preview: dt.date | None = None,
    ) -> None:
        """`runtime` is the paths of Endless's files, and `preview` the day to take for today."""
        self.home, self.look, self.preview = home, look, preview
        self.runtime = next((path.rpartition("/")[0] for path in runtime), "")
        with speaking(language) as voice:
            self.catalogue = voice.catalogue
            usual = say("Daily puzzles") if home == "daily" else say("Puzzles")
        self.title = usual if title is None else fields.title(title)
        # Everything that the first page names is in one folder, which is named by all of it.
        sources = [*self._assets().items(), *_sources(_WEB / "templates").items()]
        whole = (sources, self.title, look, self.runtime, preview, asdict(self.catalogue))
        self.version = digest(repr(whole).encode())
        self.assets = f"assets/{self.version}"

    def speaking(self, *records: Record) -> AbstractContextManager[Voice]:
        """The site's voice, with the names and symbols that these records' slots bring."""
        return speaking(self.catalogue, look=look_for(self.look, records))

    def fixed(self) -> Iterator[tuple[str, bytes]]:
        """The files that do not depend on the puzzles, each with its path."""
        assets = {f"{self.assets}/{name}": content for name, content in self._assets().items()}
        pages = {"index.html": self.page(self.home, "", script=f"{self.home}.js")}
        if self.runtime:
            choices = {"games": all_games(), "levels": LEVELS}
            pages["endless.html"] = self.page(
                "endless", say("Endless"), "", "endless.js", **choices
            )
        yield from (assets | pages).items()
        lists = {"VERSION": self.version, "PAGES": list(pages), "ASSETS": list(assets)}
        preamble = "".join(f"const {name} = {json.dumps(each)};\n" for name, each in lists.items())
        yield "service-worker.js", preamble.encode() + (_WEB / "service-worker.js").read_bytes()
        index = "calendar.json" if self.home == "daily" else "pack.json"
        yield "fastzip-puzzle.js", _ELEMENT.format(index).encode()
        yield "style.css", _look_css(self.look, ":root").encode()
        yield "icon.png", (_WEB / "icon.png").read_bytes()
        yield "manifest.json", json.dumps(self._manifest()).encode()

    def _assets(self) -> dict[str, bytes]:
        others = {"daily": ["pack.js"], "pack": ["daily.js", "calendar.js", "answer.js"]}[self.home]
        others += ["endless.js", "maker.js", "worker.js"] * (not self.runtime)
        unused = (*others, "service-worker.js", "icon.png")
        assets = {name: content for name, content in _sources(_WEB).items() if name not in unused}
        with self.speaking():
            assets["messages.js"] = f"export default {json.dumps(script_messages())};\n".encode()
        assets["look.css"] = _look_css(self.look, ".fastzip").encode()
        if self.runtime:
            look = {name: getattr(self.look, name) for name in LOOK_FIELDS}
            assets["voice.json"] = play.encoded({"look": look, "catalogue": asdict(self.catalogue)})
        return assets

    def taught(self, records: Iterable[Record]) -> dict[AnyGame, frozenset[str]]:
        """The games on offer, each with the techniques that its puzzles need. Endless needs all."""
        used: dict[str, set[str]] = {}
        for record in records:
            used.setdefault(record.puzzle.game, set()).update(_techniques_of(record))
        return {
            game: frozenset(
                each.name
                for each in game.solver.TECHNIQUES
                if self.runtime or not used[game.name].isdisjoint((each.name, UNFAIR))
            )
            for game in all_games()
            if self.runtime or game.name in used
        }

    def games_index(self, games: Iterable[AnyGame]) -> bytes:
        listed = [(game, say(game.rules.GENERAL_RULES[0])) for game in games]
        return self.page("games", say("How to play"), "../", games=listed)

    def how_to(self, game: AnyGame, techniques: Collection[str]) -> bytes:
        examples = []
        for each in worked_examples(game, self.look):
            if each.technique.name in techniques:
                title = say(each.technique.title)
                picture = figure(each.picture, title, each.spots, self.look)
                examples.append((each, title, say(each.technique.description), picture))
        first = proved(Record(next(iter(example_puzzles(game).values()))), "it", UNLIMITED)
        with speaking(pointing=True):
            board = play.board_data(first)
        return self.page(
            "how-to",
            say("How to play {game}", game=game.title_in(self.look)),
            "../",
            rules=list(map(say, game.rules.GENERAL_RULES)),
            board=board,
            solved=with_answer(board, play.show_data(first)["goal"]),
            examples=examples,
        )

    def answers_index(self, days: Mapping[dt.date, Sequence[Daily]]) -> bytes:
        by_month = groupby(sorted(days, reverse=True), lambda day: date_text(day, "month"))
        months = [(month, list(dates)) for month, dates in by_month]
        return self.page("answers", say("Answers"), "../", months=months, days=days)

    def answer(
        self, daily: Daily, day: Sequence[Daily], proof: ProvedPuzzle, budget: Budget
    ) -> bytes:
        """Its sentences name their places, and its board lights what they would point at."""
        game, puzzle, answer, _ = proof
        goal = game.rules.goal(puzzle, answer)
        with self.speaking(daily.record):
            board = play.board_data(proof, daily)
            steps = leading_to(goal, walkthrough(game, puzzle, answer, budget))
            with speaking(pointing=True):
                lit = leading_to(goal, walkthrough(game, puzzle, answer, budget))
        name, date, story = daily.name(day, self.look), date_text(daily.day), board["story"]
        told = [story["question"], *(story["endings"].get(mark) for mark in goal)] if story else []
        return self.page(
            "answer",
            f"{name}, {date}",
            "../",
            "answer.js",
            daily=daily,
            heading=name,
            facts=(date, play.size_of(daily.record), board["level"]),
            picture=with_answer(board, goal),
            notes=[*board["notes"], *filter(None, told)],
            steps=steps,
            board=board | {"steps": [step_data(step, message="") for step in lit]},
        )

    def page(
        self, template: str, name: str, root: str = "", script: str = "", **data: Any
    ) -> bytes:
        page = _templates().get_template(f"{template}.html")
        data |= {"site": self, "name": name, "root": root, "assets": root + self.assets}
        return page.render(data, script=script).encode()

    def _manifest(self) -> dict[str, Any]:
        """What lets a phone install the site."""
        paper = self.look.palette["paper"][0]
        return {
            "name": self.title,
            "lang": self.catalogue.code,
            "start_url": "./",
            "display": "standalone",
            "background_color": paper,
            "theme_color": paper,
            "icons": [
                {"src": "icon.png", "sizes": "512x512", "type": "image/png"},
                {"src": f"{self.assets}/icon.svg", "sizes": "any", "type": "image/svg+xml"},
            ],
        }


def _techniques_of(record: Record) -> Iterable[str]:
    """A puzzle that no level finishes may need any."""
    if record.grade and record.grade.techniques:
        return record.grade.techniques
    game = load_game(record.puzzle.game)
    rating = game.solver.rate(record.puzzle, Budget(10))
    return rating.techniques if rating else [UNFAIR]


def _sources(folder: Any) -> dict[str, bytes]:
    return dict(
        sorted((each.name, each.read_bytes()) for each in folder.iterdir() if each.is_file())
    )


@cache
def _templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("fastzip", "web/templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {"say": say, "say_n": say_n, "level_name": level_name}
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates


def _look_css(look: Look, selector: str) -> str:
    """A page that embeds a puzzle may set --fastzip-accent and the like, and choose its theme."""

    def colours(i: int) -> str:
        pairs = ((name, pair[i]) for name, pair in look.palette.items())
        return ";".join(f"--{name}:var(--fastzip-{name},{colour})" for name, colour in pairs)

    light, dark = f"{{{colours(0)};color-scheme:light}}", f"{{{colours(1)};color-scheme:dark}}"
    return (
        f"{selector}{{--fonts:var(--fastzip-fonts,{look.css_fonts})}}{selector}{light}\n"
        f"@media (prefers-color-scheme:dark){{{selector}{dark}}}\n"
        f":host([theme=light]) {selector}{light}\n:host([theme=dark]) {selector}{dark}\n"
    )
