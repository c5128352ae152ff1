"""The JSON Schema of the data that a pack or a static site holds."""

from __future__ import annotations

from typing import Any

# It rises when a client that follows the schema would misread the data.
FORMAT = 1

Schema = dict[str, Any]


def _of(kind: str | list[str], description: str = "", **more: Any) -> Schema:
    return {"type": kind, **({"description": description} if description else {}), **more}


def _text(description: str = "") -> Schema:
    return _of("string", description)


def _list(items: Schema, description: str = "") -> Schema:
    return _of("array", description, items=items)


def _shape(description: str, optional: str = "", /, **fields: Schema) -> Schema:
    needed = [name for name in fields if name not in optional.split()]
    return _of("object", description, properties=fields, required=needed)


def _named(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


_KEY = _text("Names this very puzzle, whatever its place. Keep progress under it.")
_FILE = _text("The Boards that hold it, relative to this file. Its content never changes.")
_HINT = _text("What to say when this rule alone forces a move.")
_MESSAGE = _text("What to say when it is broken, with places such as {name} to fill.")
_SYMBOL = _shape("How a mark is named and drawn.", name=_text(), svg=_text("Within one square."))
_SHAPES = {
    "Pack": _shape(
        "pack.json",
        format={"const": FORMAT},
        title=_text(),
        language=_text("Of every sentence, such as de."),
        assets=_text("The folder of the player's scripts, and of look.css."),
        chapters=_list(
            _shape(
                "A chapter. Levels are numbered from 1, on through the chapters.",
                title=_text(),
                detail=_text("The game and size, as far as its levels share them."),
                levels=_list(_shape("A level.", key=_KEY, file=_FILE)),
            )
        ),
    ),
    "Day": _shape(
        "days/DATE/index.json",
        puzzles=_list(_shape("A puzzle.", id=_text(), key=_KEY, file=_FILE, title=_text())),
    ),
    "Boards": _shape(
        "A file of puzzles. Of the boards with one key, the first has the look's own symbols.",
        boards=_list(_named("Board")),
        solves=_list(_list(_named("Step")), "For each board in turn, the steps that solve it."),
    ),
    "Board": _shape(
        "All that is needed to draw and judge one puzzle.",
        key=_KEY,
        game=_text(),
        record=_of("object", "The puzzle itself, as `fastzip schema` describes it."),
        symbols=_of(["string", "null"], "Null for the look's own, or those that replace them."),
        title=_text(),
        level=_text(),
        rules=_list(_text()),
        help=_list(_text(), "How the bundled player is worked."),
        notes=_list(_text(), "Sentences that belong beside the board, such as clues."),
        story=_of(["object", "null"], "A `question`, and `endings` by the mark that is true."),
        svg=_text("The empty board, in the CSS variables of look.css."),
        scale=_of("integer", "The SVG's units in a square."),
        mode={"enum": ["squares", "links", "trail"]},
        spots=_list(_of("array"), "Each square as [mark, x, y, spoken label]."),
        yes=_SYMBOL,
        no=_SYMBOL,
        first=_of("boolean", "The value that a first tap gives."),
        start=_of(["string", "null"], "The square at which a trail begins."),
        exits=_list(_of("array"), "Where a line leaves the board, as [square, right, down]."),
        given=_of("object", "The marks that the clues state.", additionalProperties=_of("boolean")),
        constraints=_list(_named("Constraint"), "The rules as data."),
        goal=_text("Marks: those that finish the puzzle. A trail's are in its order."),
        also=_text("Marks: the other true ones. Every mark in neither is false."),
    ),
    "Step": _shape(
        "A move and its reason. Marks are joined by spaces, with ! before one that is false.",
        "kind marks because areas counted open substeps",
        kind={"const": "reveal", "description": "Only if no technique explains it."},
        marks=_text("Marks: what it settles. A broken rule, which ends a what-if, has none."),
        message=_text("It points at `marks` and `areas`, so show them."),
        because=_text("The marks that it rests on. A what-if's are in its substeps."),
        areas=_list(_text(), "The squares of each row, column or region to light."),
        counted=_text("The message is true only while these marks are set."),
        open=_text("The message is true only while these marks are not set."),
        substeps=_list(_named("Step"), "What would follow from the opposite."),
    ),
    "Constraint": _shape(
        "A rule. docs/packs.md says what each kind means.",
        "groups limits options rule message hint stops length categories messages",
        kind={"enum": ["counts", "distinct", "choice", "line", "matching"]},
        groups=_list(_of("array"), "Each as [name, marks]."),
        limits=_list(_named("Limit"), "Each holds for each group."),
        options=_list(_text(), "Marks: one of these must stay possible."),
        rule=_text(),
        message=_MESSAGE,
        hint=_HINT,
        stops=_list(_text(), "The squares that the line passes in order, from end to end."),
        length=_of(["integer", "null"], "The line's squares, if it must have so many."),
        categories=_list(_text(), "The items of each."),
        messages=_of("object", "By the rule that is broken."),
    ),
    "Limit": _shape(
        "How many of a group's marks may have a value.",
        "most least run evident unfinished short hint",
        value=_of("boolean"),
        most=_of("integer"),
        least=_of("integer"),
        run=_of("integer", "The most that may stand side by side."),
        evident=_of("boolean", "A group that has `most` rules out its rest without a step."),
        rule=_text(),
        message=_MESSAGE,
        unfinished=_text("If there is one, the puzzle is not solved until `least` is met."),
        short=_text("What to say if the line is complete without `least`."),
        hint=_HINT,
    ),
}


def data_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A file of a fastzip pack or static site",
        "anyOf": list(map(_named, ("Pack", "Day", "Boards"))),
        "$defs": _SHAPES,
    }
