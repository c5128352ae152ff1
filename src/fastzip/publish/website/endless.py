"""The Endless page's runtime, and what its worker asks of this package under Pyodide."""

from __future__ import annotations

import json
from functools import lru_cache
from pathlib import Path

from fastzip.api import generate
from fastzip.errors import InvalidInput, PuzzleError
from fastzip.model.budget import Budget
from fastzip.model.looks import Look
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.publish.website import play
from fastzip.reading.text import StrPath, checked_path

RUNTIME_FILES = (
    *("fastzip.zip", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
# What the page passes on of the site's look. Colours and fonts are in its style sheet.
LOOK_FIELDS = ("tints", "line_weight", "thinnest_line", "large_type", "symbols", "names")
_TIMEOUT = 60


def runtime_files(folder: StrPath) -> dict[str, Path]:
    """The files that `make wasm` wrote, by their paths in a site."""
    source = Path(checked_path("endless", folder))
    for name in RUNTIME_FILES:
        if not (source / name).is_file():
            message = f"Endless needs {name} here; `make wasm` builds this folder"
            raise InvalidInput(message, file=str(source))
    return {f"runtime/{name}": source / name for name in RUNTIME_FILES}


def answer_request(request: str) -> str:
    """The JSON reply to {"ask", "game", "level", "recipe", "seed", "look", "symbols", "marks"}."""
    asked = json.loads(request)
    try:
        proof, recipe = _puzzle(asked["game"], asked["level"], asked.get("recipe"), asked["seed"])
        look, symbols = Look(**asked.get("look", {})), asked.get("symbols")
        if asked["ask"] == "board":
            return json.dumps({**play.board_data(proof, look, None, symbols), "recipe": recipe})
        look = play.with_symbols(proof.game, look, symbols)
        if asked["ask"] == "check":
            return json.dumps(play.check_data(proof, asked["marks"], look))
        if asked["ask"] == "hint":
            return json.dumps(play.hint_data(proof, asked["marks"], Budget(_TIMEOUT), look))
        return json.dumps(play.show_data(proof))
    except PuzzleError as error:
        return json.dumps({"error": str(error)})


@lru_cache(maxsize=4)
def _puzzle(
    game: str, level: str, recipe: int | None, seed: str
) -> tuple[ProvedPuzzle, int | None]:
    record = generate(game, level=level, recipe=recipe, seed=seed, timeout=_TIMEOUT)
    recipe = record.origin.recipe if record.origin else None
    return proved(record, "the puzzle", Budget(_TIMEOUT)), recipe
