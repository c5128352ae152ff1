"""Writes the how-to pages from the catalogues that the technique solvers use."""

import sys
from collections.abc import Iterator
from pathlib import Path

from fastzip.drawing.svg import to_svg
from fastzip.games import all_games
from fastzip.language import say
from fastzip.publish.examples import worked_examples


def how_to_files() -> Iterator[tuple[str, str]]:
    """Each file's path within the folder, and its text."""
    for game in all_games():
        page = [
            f"# {game.title}: the techniques",
            "Each picture shows the board just after the step quoted below it, with what the step "
            f"found outlined. The [rules and levels](../games/{game.name}.md) have their own page. "
            "`make docs` writes this one.",
        ]
        for technique, step, picture, _ in worked_examples(game):
            image = f"{game.name}/{technique.name}.svg"
            yield image, to_svg(picture, say(technique.title)) + "\n"
            chain = "".join(f"\n> 1. {substep.message}" for substep in step.substeps)
            page += [
                f"## {say(technique.title)}",
                f"`{technique.name}`, {technique.level}. {say(technique.description)}",
                f"![{say(technique.title)}]({image})",
                f"> {step.message}{chain}",
            ]
        yield f"{game.name}.md", "\n\n".join(page) + "\n"


if __name__ == "__main__":
    for name, text in how_to_files():
        path = Path(sys.argv[1]) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
