"""The site's pages. Every text that a user could have written is escaped here."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from itertools import groupby

from fastzip.drawing.shapes import PALETTE, Picture
from fastzip.drawing.svg import to_svg
from fastzip.games import all_games
from fastzip.games.base import AnyGame
from fastzip.games.catalogue import lessons
from fastzip.games.sheet import heading, illustration
from fastzip.publish.collection import Daily
from fastzip.publish.proofs import Proof, level_label
from fastzip.results import LEVELS, Step

_WEB = files("fastzip") / "web"
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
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
        player = (_WEB / "player.html").read_text("utf-8")
        texts = {
            "style.css": _palette_css() + (_WEB / "style.css").read_text("utf-8"),
            "icon.svg": (_WEB / "icon.svg").read_text("utf-8"),
            "index.html": self.page("", _part("daily.html", player), script="daily.js"),
            "how-to/index.html": self._how_to_index(rules),
        }
        for game, sentences in rules.items():
            texts[f"how-to/{game.name}.html"] = self._how_to(game, sentences)
        if self.endless:
            body = _part("endless.html", player)
            body = body.replace("{games}", _choices((g.name, g.title) for g in all_games()))
            body = body.replace("{levels}", _choices((level, level.title()) for level in LEVELS))
            texts["endless.html"] = self.page("Endless", body, script="endless.js")
        for script in _WEB.iterdir():
            if script.name.endswith(".js") and (
                self.endless or script.name not in _ENDLESS_SCRIPTS
            ):
                texts[f"js/{script.name}"] = script.read_text("utf-8")
        return {path: text.encode() for path, text in texts.items()}

    def answers_index(self, days: Mapping[dt.date, Sequence[Daily]]) -> str:
        parts = ["<h1>Answers</h1><p>A day's answers appear here after it has ended.</p>"]
        for (year, month), group in groupby(
            sorted(days, reverse=True), lambda d: (d.year, d.month)
        ):
            parts.append(f'<h2>{_MONTHS[month - 1]} {year}</h2><dl class="days">')
            for day in group:
                links = (f'<a href="{day}-{d.id}.html">{escape(d.name)}</a>' for d in days[day])
                parts.append(f"<dt>{day.day}</dt><dd>{' '.join(links)}</dd>")
            parts.append("</dl>")
        return self.page("Answers", "".join(parts), "../")

    def answer(self, daily: Daily, proof: Proof, steps: Sequence[Step]) -> str:
        game, puzzle, day = proof.game, proof.puzzle, daily.day
        date = f"{day.day} {_MONTHS[day.month - 1]} {day.year}"
        body = (
            f'<h1>{escape(daily.name)}</h1><p class="quiet">{date} · {heading(game, puzzle)} · '
            f'{level_label(proof.level)} · <a href="../index.html#{day}/{daily.id}">Play it</a></p>'
            + _figure(game.picture(puzzle, game.goal(puzzle, proof.answer)), "The answer")
            + _list(game.notes(puzzle), "notes")
            + f'<h2>Step by step</h2><ol class="steps">{"".join(_walkthrough(proof, steps))}</ol>'
        )
        return self.page(f"{daily.name}, {date}", body, "../")

    def page(self, name: str, body: str, root: str = "", script: str | None = None) -> str:
        links = {"how-to/index.html": "How to play", "answers/index.html": "Answers"}
        if self.endless:
            links["endless.html"] = "Endless"
        nav = "".join(f'<a href="{root}{path}">{label}</a>' for path, label in links.items())
        module = f'<script type="module" src="{root}js/{script}"></script>' if script else ""
        return (
            '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            f"<title>{escape(f'{name} · {self.title}' if name else self.title)}</title>"
            f'<link rel="icon" href="{root}icon.svg"><link rel="stylesheet" href="{root}style.css">'
            f'{module}</head>\n<body><header><a class="brand" href="{root}index.html">'
            f'{escape(self.title)}</a><nav aria-label="Site">{nav}</nav></header>\n'
            f"<main>{body}</main></body></html>\n"
        )

    def _how_to_index(self, rules: Mapping[AnyGame, Sequence[str]]) -> str:
        cards = "".join(
            f'<a class="card" href="{game.name}.html"><b>{game.title}</b> {escape(first)}</a>'
            for game, (first, *_) in rules.items()
        )
        body = f"<h1>How to play</h1><p>Every puzzle here has exactly one answer.</p>{cards}"
        return self.page("How to play", body, "../")

    def _how_to(self, game: AnyGame, rules: Sequence[str]) -> str:
        parts = [
            f"<h1>{game.title}: how to play</h1>{_list(rules, 'rules')}"
            "<p>Hints use these ideas, easiest first. Each picture outlines what is found.</p>"
        ]
        for technique, step, picture in lessons(game):
            parts.append(
                f'<section class="card" id="{technique.name}"><h2>{escape(technique.title)} '
                f'<span class="badge">{technique.level}</span></h2>'
                f"<p>{escape(technique.description)}</p>{_figure(picture, technique.title)}"
                f'<div class="quiet">{_explained(step)}</div></section>'
            )
        return self.page(f"{game.title}: how to play", "".join(parts), "../")


def _walkthrough(proof: Proof, steps: Sequence[Step]) -> Iterator[str]:
    """Each step, with the board after every what-if and a few times besides."""
    known: dict[str, bool] = {}
    stride = len(steps) // _BOARDS_A_WALKTHROUGH + 1
    for number, step in enumerate(steps, 1):
        figure = ""
        if number % stride == 0 or len(step.substeps) > 4:
            picture = illustration(proof.game, proof.puzzle, known, step)
            figure = _figure(picture, f"The board after step {number}")
        known.update(step.marks)
        yield f"<li>{_explained(step)}{figure}</li>"


def _explained(step: Step) -> str:
    return escape(step.message) + _list([each.message for each in step.substeps], "chain")


def _figure(picture: Picture, title: str) -> str:
    return f"<figure>{to_svg(picture, title, themed=True)}</figure>"


def _list(lines: Sequence[str], kind: str) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f'<ul class="{kind}">{items}</ul>' if lines else ""


def _choices(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join(f'<option value="{value}">{label}</option>' for value, label in pairs)


def _part(name: str, player: str) -> str:
    return (_WEB / name).read_text("utf-8").replace("{player}", player)


def _palette_css() -> str:
    light, dark = (";".join(f"--{n}:{pair[i]}" for n, pair in PALETTE.items()) for i in (0, 1))
    return f":root{{{light}}}\n@media (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"
