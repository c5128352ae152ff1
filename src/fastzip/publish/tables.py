"""What the TOML tables of a schedule and of a plan share: a language, and files beside them."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastzip.language import Catalogue, catalogue_of
from fastzip.language.catalogues import BUILT_IN, ENGLISH
from fastzip.model import fields
from fastzip.model.game import AnyGame
from fastzip.request import names_a_file


def language_beside(folder: Path, value: object) -> Catalogue:
    """A code, or a .po file that lies beside the file that names it."""
    name = fields.text("language", value)
    return catalogue_of(folder / name if name.lower().endswith(".po") else name)


def options_in(
    table: Mapping[str, Any], game: AnyGame, folder: Path, language: Catalogue
) -> dict[str, Any]:
    """The options, with the language where a game's puzzles hold words that it can translate.

    A file that they name lies in the folder, wherever the command is run.
    """
    options = {
        key: str(folder / value) if names_a_file(key, value) else value
        for key, value in table.items()
    }
    code = language.code.partition("-")[0]
    if code in BUILT_IN and code != ENGLISH.code and hasattr(game.generator.Options, "language"):
        return {"language": code, **options}
    return options
