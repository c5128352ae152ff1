"""Draws the manual's crafted boards: python -m tools.gallery"""

from pathlib import Path

import fastzip
from fastzip.drawing.svg import to_svg
from fastzip.games import load_game
from fastzip.model.shapes import Picture, tiled

DOCS = Path(__file__).parent.parent / "docs"


def board(game: str, seed: int, size: int) -> Picture:
    record = fastzip.generate(game, style="crafted", level="medium", size=size, seed=seed)
    return load_game(game).drawing.picture(record.puzzle, {})


def gallery_files() -> dict[str, str]:
    """The first seeds, none passed over."""
    games = ("zip", "stars", "takuzu")
    sheets = {
        "crafted.svg": tiled(
            [board(g, seed, 6 + (g != "takuzu")) for g in games for seed in (1, 2)], 6
        )
    }
    for game, size in zip(games, (7, 8, 6), strict=True):
        sheets[f"gallery/{game}.svg"] = tiled([board(game, seed, size) for seed in range(1, 13)], 6)
    return {name: to_svg(sheet, "Crafted boards") + "\n" for name, sheet in sheets.items()}


if __name__ == "__main__":
    (DOCS / "gallery").mkdir(exist_ok=True)
    for name, text in gallery_files().items():
        (DOCS / name).write_text(text, "utf-8", newline="\n")
