"""Which of Zip's notations a source is in: an object, a drawing or a typed grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.zip import drawn, typed
from fastzip.games.zip.drawn import text as text
from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.typed import in_order, read_typed, recognise_typed
from fastzip.model import fields
from fastzip.model.marks import Link, Square
from fastzip.model.source import Match, Reading, Source
from fastzip.reading.payloads import (
    Field,
    by_role,
    check_shape,
    first_of,
    is_named,
    meaningful,
    only_puzzle,
    stated_shape,
)

# Each role, and the names that it goes by, in lower case and without underscores.
_NAMES = {
    "grid": "grid layout board matrix cells puzzle",
    "sequence": "orderedsequence",
    "positions": "orderedsequencepositions",
    "nodes": "nodes numbers",
    "walls": "walls",
    "holes": "holes",
    "straights": "straights",
    "turns": "turns",
    "": "wallhints",
}
_DIRECTIONS = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}
_NODE_KEYS = (*((key, "row", "col") for key in ("id", "number", "value")), ("k", "r", "c"))


def recognise(source: Source) -> Match:
    try:
        return _notation_of(source)[0](source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Zip:
    return _notation_of(source)[1](source)


def _notation_of(source: Source) -> tuple[Callable[[Source], Match], Callable[[Source], Zip]]:
    if isinstance(source.data, Mapping) or linkedin_puzzles(source):
        return recognise_payload, read_payload
    if drawn.is_drawn(source):
        return drawn.recognise_drawn, drawn.read_drawn
    return typed.recognise_typed, typed.read_typed


OPEN_RULE = None
WRITERS: Mapping[str, Callable[[Zip], str]] = {}


def scan(board: Any) -> Reading[Zip] | None:
    from fastzip.games.zip import scan  # it needs the extra `images`

    return scan.scan(board)


def recognise_payload(source: Source) -> Match:
    if linkedin_puzzles(source):
        return Match.CERTAIN
    if is_named(source.data, Zip.game) is False:
        return Match.NO
    if first_of(source.data, "nodes numbers waypoints orderedsequence walls") is not None:
        return Match.LIKELY
    grid = first_of(source.data, _NAMES["grid"])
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
    given = by_role(data, Zip.game, _NAMES)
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
        state["walls"] += tuple(_walls(given["walls"][1], board))
    return Zip(**state)


def _from_grid(given: dict[str, Field]) -> Zip:
    name, grid = given["grid"]
    board = read_typed(Source(data=fields.items(name, grid)))
    check_shape(given, *board.size)
    return board


def _from_list(given: dict[str, Field]) -> Zip:
    name, value = given.get("sequence") or given["nodes"]
    # Only the shape with `grid_size` and `nodes` is known to put the width first.
    width_first = (given.get("size", [""])[0], name) == ("grid_size", "nodes")
    rows, cols = stated_shape(given, width_first=width_first)
    listed = [(f"{name}[{i}]", entry) for i, entry in enumerate(fields.items(name, value))]
    if "sequence" in given:
        numbers = [fields.indexed_square(place, entry, rows, cols) for place, entry in listed]
    elif name == "numbers" and not any(isinstance(entry, Mapping) for _, entry in listed):
        numbers = list(fields.squares(name, value, rows, cols))
    else:
        numbers = in_order((*_node(place, entry, rows, cols), None) for place, entry in listed)
    return Zip(rows=rows, cols=cols, numbers=numbers)


def _node(place: str, entry: object, rows: int, cols: int) -> tuple[int, Square]:
    node = meaningful(place, entry)
    for number, row, col in _NODE_KEYS:
        if node.keys() == {number, row, col}:
            square = fields.square(place, (node[row], node[col]), rows, cols)
            return fields.whole(place, node[number], 1, rows * cols), square
    raise InvalidInput(f"expected 'id', 'row' and 'col', not {brief(list(node))}", field=place)


def _refuse_mysteries(name: str, positions: object) -> None:
    for i, position in enumerate(fields.items(name, positions)):
        if meaningful(f"{name}[{i}]", position).get("isMystery", False) is not False:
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
        wall = meaningful(place, entry)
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
