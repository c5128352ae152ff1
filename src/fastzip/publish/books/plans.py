"""A book's plan, read from TOML. Every key is checked before any puzzle is made."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from fastzip.drawing.lengths import INCH, UNITS, number_and_unit
from fastzip.drawing.looks import built_in, colour_of, look_named
from fastzip.errors import InvalidInput, brief, within
from fastzip.games import game_named
from fastzip.language import Catalogue, Language, catalogue_of
from fastzip.model import fields
from fastzip.model.looks import Look
from fastzip.model.phrases import listing
from fastzip.model.seeds import seed_text
from fastzip.publish.books.contents import LAYOUTS, Design, Imprint, Jacket
from fastzip.publish.books.kdp import PAPERS
from fastzip.publish.books.trims import trim_size
from fastzip.publish.tables import language_beside, options_in
from fastzip.reading.text import StrPath, checked_path, read_toml
from fastzip.request import request_for
from fastzip.results import FAIR

MAX_PUZZLES = 5000
_MAX_SECTIONS = 200
# The texts of a book, each with its most characters.
_TEXTS = {
    "subtitle": 200,
    "author": 200,
    "copyright": 4000,
    "isbn": 30,
    "intro": 20000,
    "blurb": 1500,
}
_KEYS = (
    *("look", "trim", "paper", "large_print", "per_page", "margin", "gutter", "answers"),
    *("dates", "language", "cover_colour", "cover_art", "cover_text", "seed", *_TEXTS),
)
_SPELLINGS = {"cover_color": "cover_colour", "sections": "section", "page": "trim", "n": "count"}
_SECTION_KEYS = ("title", "intro", "per_page", "order", "puzzles")
_MAX_SECTION_INTRO = 600
_ORDERS = ("effort", "given")
_LEAST_TEXT_AREA = 2.5 * INCH


@dataclass(frozen=True)
class FromFile:
    path: str
    game: str | None
    count: int | None


@dataclass(frozen=True)
class ToGenerate:
    game: str
    count: int
    seed: str
    arguments: Mapping[str, Any]  # the level, the recipe and the game's options


class PlannedSection(NamedTuple):
    title: str | None
    intro: str
    per_page: int
    by_effort: bool
    sources: list[FromFile | ToGenerate]


class Plan(NamedTuple):
    imprint: Imprint
    design: Design
    paper: str
    jacket: Jacket
    language: Catalogue
    sections: list[PlannedSection]


def read_plan(path: StrPath, look: StrPath | None, language: Language = None) -> Plan:
    """`look` and `language` take the place of the plan's own, whose files lie beside it."""
    name = checked_path("plan", path)
    chosen = None if look is None else look_named(look)
    spoken = None if language is None else catalogue_of(language)
    with within(name):
        return _plan_of(_spelt(read_toml(name)), Path(name).parent, chosen, spoken)


def checked_per_page(value: object) -> int:
    if (number := fields.whole("per_page", value, 1, max(LAYOUTS))) not in LAYOUTS:
        raise InvalidInput(f"expected 1, 2, 4 or 6, not {number}", field="per_page")
    return number


def _plan_of(
    data: Mapping[str, Any], folder: Path, look: Look | None, language: Catalogue | None
) -> Plan:
    fields.entries("", data, ("title", "section"), _KEYS)
    language = language or language_beside(folder, data.get("language", "en"))
    texts = {key: _text(key, data.get(key, ""), most) for key, most in _TEXTS.items()}
    imprint = Imprint(_title(data["title"]), **texts)
    design = _design_of(data, folder, look)
    paper = _choice("paper", data.get("paper", "white"), tuple(PAPERS))
    per_page = checked_per_page(data.get("per_page", 1 if design.large_print else 2))
    tables = data["section"]
    if not isinstance(tables, list) or not 0 < len(tables) <= _MAX_SECTIONS:
        raise InvalidInput(f"a plan has from 1 to {_MAX_SECTIONS} [[section]] tables")
    # Titles that look alike give the same puzzles, however their accents and spaces are stored.
    name = normalize("NFKC", "\n".join(filter(None, (imprint.title, imprint.subtitle))))
    seed, sections = seed_text(data.get("seed", name)), []
    for number, table in enumerate(tables, 1):
        with within(part=f"section {number}"):
            sections.append(_section_of(_spelt(table), folder, per_page, seed, language))
    if sum(source.count or 0 for each in sections for source in each.sources) > MAX_PUZZLES:
        raise InvalidInput(f"a book may have at most {MAX_PUZZLES} puzzles")
    return Plan(imprint, design, paper, _jacket_of(data, folder), language, sections)


def _jacket_of(data: Mapping[str, Any], folder: Path) -> Jacket:
    art = (
        str(folder / checked_path("cover_art", data["cover_art"])) if "cover_art" in data else None
    )
    if not ((text := fields.flag("cover_text", data.get("cover_text", True))) or art):
        raise InvalidInput("only a cover with cover_art can do without", field="cover_text")
    return Jacket(colour_of("cover_colour", data.get("cover_colour", "#17365d")), art, text)


def _design_of(data: Mapping[str, Any], folder: Path, look: Look | None) -> Design:
    large_print = fields.flag("large_print", data.get("large_print", False))
    name = checked_path("look", data.get("look", "print"))
    design = Design(
        trim_size("trim", data.get("trim", "8.5x11" if large_print else "6x9")),
        look or built_in(name) or look_named(folder / name),
        large_print,
        _length("margin", data.get("margin", 0.5)),
        _length("gutter", data["gutter"]) if "gutter" in data else None,
        fields.flag("answers", data.get("answers", True)),
        fields.flag("dates", data.get("dates", True)),
    )
    width, height = design.size
    inner = INCH if design.gutter is None else design.gutter
    if min(width - design.margin - inner, height - 2 * design.margin) < _LEAST_TEXT_AREA:
        raise InvalidInput("the margins leave less than 2.5 in of the page", field="margin")
    return design


def _section_of(
    table: dict[str, Any], folder: Path, per_page: int, seed: str, language: Catalogue
) -> PlannedSection:
    """Each table in `puzzles` takes the section's keys, unless it has its own."""
    shared = {key: value for key, value in table.items() if key not in _SECTION_KEYS}
    if not (parts := fields.items("puzzles", table.get("puzzles", [{}]))):
        raise InvalidInput("must not be empty", field="puzzles")
    return PlannedSection(
        _title(table["title"]) if "title" in table else None,
        _text("intro", table.get("intro", ""), _MAX_SECTION_INTRO),
        checked_per_page(table.get("per_page", per_page)),
        _choice("order", table.get("order", "effort"), _ORDERS) == "effort",
        [_source_of({**shared, **_spelt(part)}, folder, seed, language) for part in parts],
    )


def _source_of(
    table: dict[str, Any], folder: Path, seed: str, language: Catalogue
) -> FromFile | ToGenerate:
    if astray := [key for key in table if key in _KEYS and key not in ("seed", "language")]:
        raise InvalidInput("it is for the whole book: put it above the sections", field=astray[0])
    count = fields.whole("count", table.pop("count"), 1, MAX_PUZZLES) if "count" in table else None
    game = game_named(table.pop("game")) if "game" in table else None
    if "file" in table:
        fields.entries("", table, ["file"], ["count", "game"])
        path = os.fspath(folder / checked_path("file", table["file"]))
        return FromFile(path, game.name if game else None, count)
    if game is None or count is None:
        raise InvalidInput("give a file, or a game and a count")
    seed, recipe = seed_text(table.pop("seed", seed)), table.pop("recipe", None)
    level = table.pop("level", FAIR)
    options = options_in(table, game, folder, language)
    request_for(game, level, recipe, options)
    return ToGenerate(game.name, count, seed, {"level": level, "recipe": recipe, **options})


def _spelt(table: object) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise InvalidInput(f"expected a table, not {brief(table)}")
    spelt: dict[str, Any] = {}
    for written, value in table.items():
        key = written.replace("-", "_")
        if (key := _SPELLINGS.get(key, key)) in spelt:
            raise InvalidInput("it is given twice", field=key)
        spelt[key] = value
    return spelt


def _title(value: object) -> str:
    if not (title := fields.title(value).strip()):
        raise InvalidInput("must not be empty", field="title")
    return title


def _text(key: str, value: object, most: int) -> str:
    text = fields.text(key, str(value) if key == "isbn" and type(value) is int else value).strip()
    if len(text) > most:
        raise InvalidInput(f"may have at most {most} characters", field=key)
    return text


def _choice(key: str, value: object, known: tuple[str, ...]) -> str:
    if (text := fields.text(key, value).lower()) not in known:
        raise InvalidInput(f"expected {listing(known, 'or')}, not {brief(value)}", field=key)
    return text


def _length(key: str, value: object) -> float:
    number, unit = number_and_unit(str(value)) or (0.0, "unknown")
    if (unit or "in") not in UNITS or (points := number * UNITS[unit or "in"]) > 3 * INCH:
        message = f'expected up to 3 inches, or a length such as "12mm", not {brief(value)}'
        raise InvalidInput(message, field=key)
    return points
