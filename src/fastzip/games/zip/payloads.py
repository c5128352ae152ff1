"""Zip puzzles as other programs' JSON or Python objects, LinkedIn's among them.

A field that is not understood is an error, since it may hold walls.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.typed import in_order, read_typed, recognise_typed
from fastzip.model import fields
from fastzip.model.marks import Link, Square
from fastzip.model.source import Match, Source
from fastzip.reading.payloads import only_puzzle

# Each role, and the names that it goes by, in lower case and without underscores.
_NAMES = {
    "grid": "grid layout board matrix cells puzzle",
    "sequence": "orderedsequence",
    "positions": "orderedsequencepositions",
    "nodes": "nodes numbers",
    "size": "gridsize size boardsize n",
    "rows": "rows height",
    "cols": "cols columns width",
    "walls": "walls",
    "holes": "holes",
    "straights": "straights",
    "turns": "turns",
    "game": "game",
    "": "solution answer wallhints difficulty level name title id date author source seed meta",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_OWN_NAMES = ("zip", "foxtrail", "bimble")
_DIRECTIONS = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}
_NODE_KEYS = (*((key, "row", "col") for key in ("id", "number", "value")), ("k", "r", "c"))

# A role's field: the name that the user gave it, and its value.
_Field = tuple[str, Any]


def recognise_payload(source: Source) -> Match:
    if linkedin_puzzles(source):
        return Match.CERTAIN
    data = {_plain(key): value for key, value in source.data.items()}
    if _plain(data.get("game", "zip")) not in _OWN_NAMES:
        return Match.NO
    if data.keys() & {"nodes", "numbers", "waypoints", "orderedsequence", "walls"}:
        return Match.LIKELY
    grid = next((data[name] for name in _NAMES["grid"].split() if name in data), None)
    return recognise_typed(Source(data=grid)) if isinstance(grid, list | tuple) else Match.NO


def read_payload(source: Source) -> Zip:
    payloads = linkedin_puzzles(source)
    outer = source.data if isinstance(source.data, Mapping) else {}
    if payloads and outer.get("walls") and outer is not payloads[0]:
        raise InvalidInput("must be in the same object as 'orderedSequence'", field="walls")
    return only_puzzle(payloads or [source.data], _read_object)


def linkedin_puzzles(source: Source) -> list[Mapping[str, Any]]:
    return source.holding("orderedSequence")


def _read_object(data: Mapping[str, Any]) -> Zip:
    given = _by_role(data)
    if "game" in given and _plain(given["game"][1]) not in _OWN_NAMES:
        raise InvalidInput(f"this is {brief(given['game'][1])}, not zip", field="game")
    forms = [role for role in ("grid", "sequence", "nodes") if role in given]
    if len(forms) != 1:
        raise InvalidInput("expected one of the fields 'grid', 'nodes' and 'orderedSequence'")
    if "positions" in given:
        _refuse_mysteries(*given["positions"])
    board = _from_grid(given) if "grid" in given else _from_list(given)
    state = board.__getstate__()
    for role in ("holes", "straights", "turns"):
        if role in given:
            state[role] += tuple(fields.items(*given[role], ordered=False))
    if "walls" in given:
        state["walls"] = list(_walls(given["walls"][1], board))
    return Zip(**state)


def _by_role(data: Mapping[str, Any]) -> dict[str, _Field]:
    given: dict[str, _Field] = {}
    for key, value in _meaningful("", data).items():
        role = _ROLES.get(_plain(key))
        if role is None:
            advice = fields.suggestion(key, [n for n in _ROLES if n[:3] == _plain(key)[:3]])
            raise InvalidInput(f"the field {brief(key)} is not understood{advice}")
        if role and role in given:
            raise InvalidInput(f"{given[role][0]!r} and {brief(key)} cannot both be given")
        given[role] = key, value
    return given


def _meaningful(field: str, data: object) -> dict[str, Any]:
    """An object without its nulls and its `$type`-style keys."""
    if not isinstance(data, Mapping):
        raise InvalidInput(f"expected an object, not {brief(data)}", field=field)
    return {
        key: value
        for key, value in data.items()
        if value is not None and not (isinstance(key, str) and key.startswith(("$", "__")))
    }


def _plain(name: object) -> str:
    return name.strip().lower().replace("_", "") if isinstance(name, str) else ""


def _from_grid(given: dict[str, _Field]) -> Zip:
    name, grid = given["grid"]
    board = read_typed(Source(data=fields.items(name, grid)))
    shape = board.rows, board.cols
    for role, side in zip(("rows", "cols"), shape, strict=True):
        if role in given and fields.side(*given[role]) != side:
            raise InvalidInput(f"the grid has {side}", field=given[role][0])
    if "size" in given and sorted(fields.size(given["size"][1])) != sorted(shape):
        raise InvalidInput(f"the grid is {board.rows}x{board.cols}", field=given["size"][0])
    return board


def _from_list(given: dict[str, _Field]) -> Zip:
    rows, cols = _shape(given)
    name, value = given.get("sequence") or given["nodes"]
    listed = [(f"{name}[{i}]", entry) for i, entry in enumerate(fields.items(name, value))]
    if "sequence" in given:
        numbers = [fields.indexed_square(place, entry, rows, cols) for place, entry in listed]
    elif name == "numbers" and not any(isinstance(entry, Mapping) for _, entry in listed):
        numbers = list(fields.squares(name, value, rows, cols))
    else:
        numbers = in_order((*_node(place, entry, rows, cols), None) for place, entry in listed)
    return Zip(rows=rows, cols=cols, numbers=numbers)


def _shape(given: dict[str, _Field]) -> tuple[int, int]:
    if "rows" in given and "cols" in given and "size" not in given:
        return fields.side(*given["rows"]), fields.side(*given["cols"])
    if "size" not in given or "rows" in given or "cols" in given:
        raise InvalidInput("give the board's size once: as 'gridSize', or as 'rows' and 'cols'")
    name, value = given["size"]
    if not isinstance(value, list | tuple):
        return fields.side(name, value), fields.side(name, value)
    width, height = (fields.side(name, side) for side in fields.items(name, value, 2))
    # Only the shape with `grid_size` and `nodes` is known to put the width first.
    if width != height and (name, given.get("nodes", [""])[0]) != ("grid_size", "nodes"):
        raise InvalidInput("it does not say which side is which; use 'rows' and 'cols'", field=name)
    return height, width


def _node(place: str, entry: object, rows: int, cols: int) -> tuple[int, Square]:
    node = _meaningful(place, entry)
    for number, row, col in _NODE_KEYS:
        if node.keys() == {number, row, col}:
            square = fields.square(place, (node[row], node[col]), rows, cols)
            return fields.whole(place, node[number], 1, rows * cols), square
    raise InvalidInput(f"expected 'id', 'row' and 'col', not {brief(list(node))}", field=place)


def _refuse_mysteries(name: str, positions: object) -> None:
    for i, position in enumerate(fields.items(name, positions)):
        if _meaningful(f"{name}[{i}]", position).get("isMystery", False) is not False:
            raise InvalidInput("hidden numbers are not supported", field=f"{name}[{i}].isMystery")


def _walls(value: object, board: Zip) -> Iterator[Any]:
    if isinstance(value, Mapping):
        for key, directions in value.items():
            place = f"walls[{brief(key)}]"
            index = int(key) if isinstance(key, str) and key.isdecimal() and len(key) < 9 else key
            for direction in fields.items(place, directions):
                yield from _wall_beside(place, index, direction, board)
        return
    for i, entry in enumerate(fields.items("walls", value, ordered=False)):
        place = f"walls[{i}]"
        if not isinstance(entry, Mapping):
            yield entry
            continue
        wall = _meaningful(place, entry)
        if wall.keys() == {"cellIdx", "direction"}:
            yield from _wall_beside(place, wall["cellIdx"], wall["direction"], board)
        elif wall.keys() == {"cell1", "cell2"}:
            yield wall["cell1"], wall["cell2"]
        elif wall.keys() == {"r1", "c1", "r2", "c2"}:
            yield (wall["r1"], wall["c1"]), (wall["r2"], wall["c2"])
        else:
            raise InvalidInput(f"a wall with {brief(list(wall))} is not understood", field=place)


def _wall_beside(place: str, index: object, direction: object, board: Zip) -> Iterator[Link]:
    row, col = fields.indexed_square(place, index, board.rows, board.cols)
    word = direction.upper().removeprefix("WALLDIRECTION_") if isinstance(direction, str) else ""
    if word not in _DIRECTIONS:
        message = f"the direction {brief(direction)} is not UP, DOWN, LEFT or RIGHT"
        raise InvalidInput(message, field=place)
    down, right = _DIRECTIONS[word]
    # A wall on the board's own edge changes nothing.
    if 0 <= row + down < board.rows and 0 <= col + right < board.cols:
        yield (row, col), (row + down, col + right)
