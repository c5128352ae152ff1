"""The site's pages. The templates in web/ escape every text."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import TYPE_CHECKING, Any

from fastzip.drawing.sheet import heading, illustration
from fastzip.drawing.svg import to_svg
from fastzip.games import all_games
from fastzip.model.game import AnyGame
from fastzip.model.shapes import PALETTE, Picture
from fastzip.publish.collection import Daily
from fastzip.publish.examples import worked_examples
from fastzip.publish.proofs import Proof, level_label
from fastzip.results import LEVELS, Step

if TYPE_CHECKING:
    from jinja2 import Environment

_WEB = files("fastzip") / "web"
_ENDLESS_SCRIPTS = ("endless.js", "worker.js")
# Not strftime, whose names follow the machine's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_BOARDS_A_WALKTHROUGH = 4


@dataclass(frozen=True)
class Pages:
    """The pages of one site. Links are relative, so it works from any folder."""

    title: str
    endless: bool = False

    def fixed(self, rules: Mapping[AnyGame, Sequence[str]]) -> dict[str, bytes]:
        """The files that do not depend on a day, by path. `rules` has the games on offer."""
        texts = {
            "style.css": _palette_css() + (_WEB / "style.css").read_text("utf-8"),
            "icon.svg": (_WEB / "icon.svg").read_text("utf-8"),
            "index.html": self.page("daily", "", script="daily.js"),
            "how-to/index.html": self.page("games", "How to play", "../", rules=rules),
        }
        for game, sentences in rules.items():
            name, examples = f"{game.title}: how to play", worked_examples(game)
            page = self.page("how-to", name, "../", rules=sentences, examples=examples)
            texts[f"how-to/{game.name}.html"] = page
        if self.endless:
            choices = {"games": all_games(), "levels": LEVELS}
            texts["endless.html"] = self.page("endless", "Endless", "", "endless.js", **choices)
        for script in _WEB.iterdir():
            if script.name.endswith(".js") and (
                self.endless or script.name not in _ENDLESS_SCRIPTS
            ):
                texts[f"js/{script.name}"] = script.read_text("utf-8")
        return {path: text.encode() for path, text in texts.items()}

    def answers_index(self, days: Mapping[dt.date, Sequence[Daily]]) -> str:
        by_month = groupby(sorted(days, reverse=True), _month)
        months = [(month, list(dates)) for month, dates in by_month]
        return self.page("answers", "Answers", "../", months=months, days=days)

    def answer(self, daily: Daily, proof: Proof, steps: Sequence[Step]) -> str:
        game, puzzle, date = proof.game, proof.puzzle, f"{daily.day.day} {_month(daily.day)}"
        return self.page(
            "answer",
            f"{daily.name}, {date}",
            "../",
            daily=daily,
            facts=(date, heading(game, puzzle), level_label(proof.level)),
            picture=game.picture(puzzle, game.goal(puzzle, proof.answer)),
            notes=game.notes(puzzle),
            walkthrough=list(_walkthrough(proof, steps)),
        )

    def page(self, template: str, name: str, root: str = "", script: str = "", **data: Any) -> str:
        page = _templates().get_template(f"{template}.html")
        return page.render(data, site=self, name=name, root=root, script=script)


@cache
def _templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("fastzip", "web/templates")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.globals["to_svg"] = to_svg
    return templates


def _month(day: dt.date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def _walkthrough(proof: Proof, steps: Sequence[Step]) -> Iterator[tuple[Step, Picture | None]]:
    """Each step, with the board after every long what-if and a few times besides."""
    known: dict[str, bool] = {}
    stride = len(steps) // _BOARDS_A_WALKTHROUGH + 1
    for number, step in enumerate(steps, 1):
        is_drawn = number % stride == 0 or len(step.substeps) > 4
        yield step, illustration(proof.game, proof.puzzle, known, step) if is_drawn else None
        known.update(step.marks)


def _palette_css() -> str:
    light, dark = (";".join(f"--{n}:{pair[i]}" for n, pair in PALETTE.items()) for i in (0, 1))
    return f":root{{{light}}}\n@media (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"
