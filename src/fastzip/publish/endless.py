"""What the Endless page's worker asks of this package, which it runs under Pyodide."""

from __future__ import annotations

import json
from functools import lru_cache

from fastzip.api import generate
from fastzip.errors import PuzzleError
from fastzip.model.budget import Budget
from fastzip.publish import play
from fastzip.publish.proofs import Proof, proved

_TIMEOUT = 60


def answer_request(request: str) -> str:
    """The JSON reply to {"ask", "game", "level", "recipe", "seed", "marks"}."""
    asked = json.loads(request)
    try:
        proof, recipe = _puzzle(asked["game"], asked["level"], asked.get("recipe"), asked["seed"])
        if asked["ask"] == "board":
            return json.dumps({**play.board_data(proof), "recipe": recipe})
        if asked["ask"] == "check":
            return json.dumps(play.check_data(proof, asked["marks"]))
        if asked["ask"] == "hint":
            return json.dumps(play.hint_data(proof, asked["marks"], Budget(_TIMEOUT)))
        return json.dumps(play.show_data(proof))
    except PuzzleError as error:
        return json.dumps({"error": str(error)})


@lru_cache(maxsize=4)
def _puzzle(game: str, level: str, recipe: int | None, seed: str) -> tuple[Proof, int | None]:
    record = generate(game, level=level, recipe=recipe, seed=seed, timeout=_TIMEOUT)
    recipe = record.origin.recipe if record.origin else None
    return proved(record, "the puzzle", Budget(_TIMEOUT)), recipe
