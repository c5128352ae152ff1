"""The Endless page's runtime, and what its worker asks of this package under Pyodide."""

from __future__ import annotations

import json
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from fastzip.api import generate
from fastzip.errors import InvalidInput, PuzzleError
from fastzip.language import Catalogue, speaking
from fastzip.language.catalogues import BUILT_IN
from fastzip.model.budget import Budget
from fastzip.model.looks import Look
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.publish.website import play
from fastzip.reading.text import StrPath, checked_path

RUNTIME_FILES = (
    *("fastzip.zip", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
# What the page passes on of the site's look. Its fonts are in its style sheet.
LOOK_FIELDS = ("palette", "tints", "line_weight", "thinnest_line", "large_type", "symbols", "names")
_TIMEOUT = 60


def runtime_files(folder: StrPath) -> dict[str, bytes]:
    """The files that `make wasm` wrote, by their paths in a site."""
    source = Path(checked_path("endless", folder))
    for name in RUNTIME_FILES:
        if not (source / name).is_file():
            message = f"Endless needs {name} here; `make wasm` builds this folder"
            raise InvalidInput(message, file=str(source))
    # Some hosts have no type for .mjs, and a browser then refuses it.
    files = {name.replace(".mjs", ".js"): (source / name).read_bytes() for name in RUNTIME_FILES}
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    return {f"runtime/{version}/{name}": content for name, content in files.items()}


def answer_request(request: str, voice: str = "{}") -> str:
    """The JSON reply to {"ask", "game", "level", "recipe", "seed", "symbols", "marks"}."""
    asked, (catalogue, look) = json.loads(request), _voice(voice)
    order = asked["game"], asked["level"], asked.get("recipe"), asked["seed"]
    try:
        with speaking(catalogue, look=look):
            proof, recipe = _puzzle(*order, catalogue)
            if asked["ask"] == "boards":
                return json.dumps({"boards": play.live_boards(proof, None), "recipe": recipe})
            if asked["ask"] == "hints":
                marks, symbols = asked["marks"], asked.get("symbols")
                return json.dumps(play.hints_data(proof, marks, symbols, Budget(_TIMEOUT)))
            return json.dumps(play.show_data(proof))
    except PuzzleError as error:
        return json.dumps({"error": str(error)})


@lru_cache(maxsize=1)
def _voice(text: str) -> tuple[Catalogue, Look]:
    data = json.loads(text)
    look = data.get("look", {})
    if "palette" in look:
        look["palette"] = {name: tuple(pair) for name, pair in look["palette"].items()}
    return Catalogue(**data.get("catalogue", {})), Look(**look)


@lru_cache(maxsize=4)
def _puzzle(
    game: str, level: str, recipe: int | None, seed: str, catalogue: Catalogue
) -> tuple[ProvedPuzzle, int | None]:
    # A logic grid's story needs a theme, and only the built-in languages have one.
    themed = catalogue if catalogue.code.partition("-")[0] in BUILT_IN else "en"
    more: dict[str, Any] = {"language": themed} if game == "logic" else {}
    record = generate(game, level=level, recipe=recipe, seed=seed, timeout=_TIMEOUT, **more)
    recipe = record.origin.recipe if record.origin else None
    return proved(record, "the puzzle", Budget(_TIMEOUT)), recipe
