"""Records as NumPy arrays, for training and analysis."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from fastzip.errors import InvalidInput
from fastzip.games import load_game
from fastzip.model.arrays import Column
from fastzip.record import Record, Records, each_record
from fastzip.results import LEVELS, UNFAIR

if TYPE_CHECKING:
    from numpy.typing import NDArray

SHARED_COLUMNS = {
    "level": Column("int8", (), -1, "0 easy, 1 medium, 2 hard, 3 expert, 4 unfair; -1 ungraded"),
    "has_answer": Column("bool", (), 0, "whether the record holds an answer"),
}
# Arrays are stacked a block at a time, since one small array a record takes far more memory.
_BLOCK = 4096


def to_numpy(records: Records) -> dict[str, NDArray[Any]]:
    """One game's records as arrays with a row a record, padded to the largest board."""
    import numpy as np

    name, columns = "", dict[str, Column]()
    blocks: dict[str, list[NDArray[Any]]] = {}
    pending: dict[str, list[NDArray[Any]]] = {}
    for record in each_record(records):
        if not name:
            name = record.puzzle.game
            columns = {**load_game(name).columns, **SHARED_COLUMNS}
            blocks, pending = {key: [] for key in columns}, {key: [] for key in columns}
        if record.puzzle.game != name:
            raise InvalidInput(
                f"arrays hold one game, but these are {name} and {record.puzzle.game}"
            )
        values = _values(record)
        for key, column in columns.items():
            value = np.array(values.get(key, column.pad), column.dtype, ndmin=len(column.axes))
            pending[key].append(value[None])
            if len(pending[key]) == _BLOCK:
                blocks[key].append(_stacked(pending[key], column))
                pending[key].clear()
    if not name:
        raise InvalidInput("there are no records to make arrays of")
    arrays = {key: _stacked(blocks.pop(key) + pending[key], columns[key]) for key in columns}
    return _with_equal_axes(arrays, columns)


def _values(record: Record) -> dict[str, Any]:
    values = dict(load_game(record.puzzle.game).arrays(record.puzzle, record.answer))
    values["has_answer"] = record.answer is not None
    if record.grade:
        values["level"] = (*LEVELS, UNFAIR).index(record.grade.level)
    return values


def _stacked(parts: list[NDArray[Any]], column: Column) -> NDArray[Any]:
    import numpy as np

    shape = [max(lengths) for lengths in zip(*(part.shape[1:] for part in parts), strict=True)]
    return np.concatenate([_padded(part, shape, column.pad) for part in parts])


def _with_equal_axes(
    arrays: dict[str, NDArray[Any]], columns: dict[str, Column]
) -> dict[str, NDArray[Any]]:
    """Axes of one name get one length, so a missing answer is as wide as its board."""
    longest: dict[str, int] = {}
    for key, array in arrays.items():
        for axis, length in zip(columns[key].axes, array.shape[1:], strict=True):
            longest[axis] = max(length, longest.get(axis, 0))
    return {
        key: _padded(array, [longest[axis] for axis in columns[key].axes], columns[key].pad)
        for key, array in arrays.items()
    }


def _padded(array: NDArray[Any], shape: list[int], pad: int) -> NDArray[Any]:
    import numpy as np

    if list(array.shape[1:]) == shape:
        return array
    larger = np.full((len(array), *shape), pad, array.dtype)
    larger[tuple(map(slice, array.shape))] = array
    return larger
