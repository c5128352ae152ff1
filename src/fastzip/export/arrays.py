"""Records as NumPy arrays, for training and analysis."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, BinaryIO

from fastzip._native.layers import Block
from fastzip.errors import InvalidInput
from fastzip.games import load_game
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Column
from fastzip.reading.arrays import columns_of
from fastzip.record import Record, Records, each_record

if TYPE_CHECKING:
    from numpy.typing import NDArray

# A block holds two bytes a number, so each is soon made into arrays of the columns' own types.
_BLOCK = 4096


def to_numpy(records: Records) -> dict[str, NDArray[Any]]:
    """Records as arrays with a row a record, padded to the largest board.

    Args:
        records: Puzzles or records of one game.

    Raises:
        InvalidInput: There are none, or they are of several games.

    Examples:
        >>> fastzip.to_numpy(fastzip.generate("tango", seed=1))["givens"].shape
        (1, 6, 6)
    """
    each = each_record(records)
    if (first := next(each, None)) is None:
        raise InvalidInput("there are no records to make arrays of")
    game, each = load_game(first.puzzle.game), chain([first], each)
    columns = {key: column for key, _, column in columns_of(game)}
    parts: dict[str, list[NDArray[Any]]] = {key: [] for key in columns}
    for record in each:
        blocks = _blocks(game, chain([record], islice(each, _BLOCK - 1)))
        for key, column in columns.items():
            parts[key].append(_array(blocks[key], column))
    arrays = {key: _stacked(parts.pop(key), columns[key]) for key in columns}
    return _with_equal_axes(arrays, columns)


def write_npz(records: Iterable[Record], file: BinaryIO, public: bool) -> None:
    import numpy as np

    arrays = to_numpy(replace(r, answer=None) if public else r for r in records)
    np.savez_compressed(file, **arrays)  # type: ignore[arg-type, unused-ignore]


def _blocks(game: AnyGame, records: Iterable[Record]) -> dict[str, Block]:
    blocks = {key: Block() for key, _, _ in columns_of(game)}
    fillers = [(blocks[key].add, part, column.of) for key, part, column in columns_of(game)]
    for record in records:
        if (puzzle := record.puzzle).game != game.name:
            raise InvalidInput(f"arrays hold one game, but these are {game.name} and {puzzle.game}")
        for add, part, numbers in fillers:
            add(numbers(puzzle, part(record)))
    return blocks


def _array(block: Block, column: Column) -> NDArray[Any]:
    import numpy as np

    count, lengths, cells = block.padded(column.pad)
    shape = count, *lengths[len(lengths) - len(column.axes) :]
    return np.frombuffer(cells, np.int16).reshape(shape).astype(column.dtype)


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
