"""NumPy arrays as input: checked, cut into boards of one size, and made records again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.games import NAMES, game_named, load_game
from fastzip.model import fields
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Column, Field
from fastzip.record import Record, record_of
from fastzip.results import GRADE_VERSION, LEVELS, UNFAIR, Grade

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    Arrays = Mapping[str, ArrayLike]

_LEVELS = (*LEVELS, UNFAIR)
_SIZE = Column("int8", ("pair",), 0, lambda puzzle, _: puzzle.size, (1, fields.MAX_SIDE))
_LEVEL = Column(
    "int8", (), -1, lambda _, it: _LEVELS.index(it.grade.level) if it.grade else -1, (-1, 4)
)
_HAS_ANSWER = Column("bool", (), 0, lambda _, record: record.answer is not None)
_FIXED_AXES = {"pair": 2, "triple": 3}
# So many squares are checked at a time, which keeps them in the processor's cache.
_PART_SQUARES = 1 << 15


def from_numpy(arrays: Arrays, game: str | None = None) -> list[Record]:
    """The records that `to_numpy` made arrays of, with their answers and levels.

    Args:
        arrays: Those of a Zip, Tracks, Stars or Takuzu. Only what its constructor needs is needed.
        game: By default the one that has these keys.

    Raises:
        InvalidInput: An array or a row is wrong. The message names it.

    Examples:
        >>> record = fastzip.generate("tango", seed=1)
        >>> fastzip.from_numpy(fastzip.to_numpy(record), "tango")[0].puzzle == record.puzzle
        True
    """
    table = Table(arrays, game)
    made = {
        int(row): table.record(part, place)
        for part in table.parts()
        for place, row in enumerate(part.rows)
    }
    return [made[row] for row in range(table.length)]


def columns_of(game: AnyGame) -> list[tuple[str, Callable[[Record], Any], Column]]:
    """Each array's key, the part of a record that it is made of, and how."""
    rows = {f"puzzle.{name}": row for name, row in game.puzzle_type.FIELDS.items()}
    rows["answer"] = game.puzzle_type.ANSWER
    own = {
        key: (key, attrgetter(at), each)
        for at, row in rows.items()
        for key, each in row.columns.items()
    }
    return [
        ("size", record_of, _SIZE),
        *own.values(),
        ("level", record_of, _LEVEL),
        ("has_answer", record_of, _HAS_ANSWER),
    ]


class Part(NamedTuple):
    """Boards of one size, without their padding. Every number is in its column's range."""

    rows: NDArray[Any]  # their places in the table
    size: tuple[int, int]
    arrays: dict[str, NDArray[Any]]


class Table:
    """A game's arrays, whose keys, types and shapes are right."""

    def __init__(self, given: Arrays, game: str | None, *, puzzles_only: bool = False) -> None:
        if not isinstance(given, Mapping):
            raise InvalidInput(f"expected a dict of arrays, not {brief(given)}")
        self.game = _game_with(given) if game is None else game_named(game)
        if self.game.counter.count_rows is None:
            raise InvalidInput(f"the arrays of {self.game.name} lack its words; use the records")
        columns = {key: column for key, _, column in columns_of(self.game)}
        fields.entries("arrays", given, _needed(self.game), columns)
        clues = _clue_columns(self.game)
        self._columns = {"size": _SIZE, **clues} if puzzles_only else columns
        self._axes = dict(_FIXED_AXES)
        self._arrays = {key: self._shaped(key, given) for key in self._columns if key in given}
        self.length = self._axes["records"]

    def _shaped(self, key: str, given: Arrays) -> NDArray[Any]:
        import numpy as np

        try:
            array = np.asarray(given[key])
        except (TypeError, ValueError) as error:
            raise InvalidInput(f"not an array: {error}", field=key) from None
        column = self._columns[key]
        if array.dtype.kind not in ("biu" if column.dtype == "bool" else "iu"):
            raise InvalidInput(f"expected {column.dtype} or the like, not {array.dtype}", field=key)
        axes = ("records", *column.axes)
        if array.ndim != len(axes) or array.shape != tuple(
            map(self._axes.setdefault, axes, array.shape)
        ):
            wanted = ", ".join(str(self._axes.get(axis, axis)) for axis in axes)
            raise InvalidInput(f"expected the shape ({wanted}), not {array.shape}", field=key)
        return array

    def parts(self, least: int = 1) -> Iterator[Part]:
        """Every row once, in at least so many parts if there are the rows for it."""
        for size, rows in self._by_size():
            step = min(_PART_SQUARES // (size[0] * size[1]), -(-len(rows) // least))
            for start in range(0, len(rows), step):
                some = rows[start : start + step]
                cut = {key: self._cut(key, some, size) for key in self._columns if key != "size"}
                yield Part(some, size, {key: each for key, each in cut.items() if each is not None})

    def _by_size(self) -> Iterator[tuple[tuple[int, int], NDArray[Any]]]:
        import numpy as np

        every, room = np.arange(self.length), (self._axes["rows"], self._axes["cols"])
        sizes = self._arrays.get("size", np.broadcast_to(room, (self.length, 2)))
        _check_range("size", every, sizes, *_SIZE.values)
        codes = sizes[:, 0].astype(np.int16) * 64 + sizes[:, 1].astype(np.int16)
        for code in np.flatnonzero(np.bincount(codes)).tolist():
            size, rows = divmod(code, 64), every[codes == code]
            if size[0] > room[0] or size[1] > room[1]:
                message = "{}x{} is larger than the arrays' {}x{}".format(*size, *room)
                raise in_row(rows[0], InvalidInput(message, field="size"))
            yield size, rows

    def _cut(self, key: str, rows: NDArray[Any], size: tuple[int, int]) -> NDArray[Any] | None:
        import numpy as np

        column = self._columns[key]
        shape = [{**_FIXED_AXES, "rows": size[0], "cols": size[1]}[axis] for axis in column.axes]
        if key not in self._arrays:
            usual = column.usual
            return None if usual is None else np.full((len(rows), *shape), usual, column.dtype)
        is_run = rows[-1] - rows[0] < len(rows)
        array = self._arrays[key][slice(rows[0], rows[-1] + 1) if is_run else rows]
        board = slice(None), *map(slice, shape)
        cut: NDArray[Any] = array[board]
        if cut.shape != array.shape:
            stray = array != column.pad
            stray[board] = False
            if stray.any():
                message = f"off the {size[0]}x{size[1]} board there may only be {column.pad}"
                raise in_row(rows[stray.nonzero()[0][0]], InvalidInput(message, field=key))
        if array.dtype != bool:
            _check_range(key, rows, cut, *column.values)
        return cut

    def record(self, part: Part, place: int) -> Record:
        """One of a part's boards, through its constructor."""
        kind = self.game.puzzle_type
        held = {key: array[place].tolist() for key, array in part.arrays.items()}
        try:
            given = {name: _value(row, held) for name, row in kind.FIELDS.items() if row.columns}
            puzzle, answer = kind(rows=part.size[0], cols=part.size[1], **given), None
            if "answer" in held and held.get("has_answer", max(map(max, held["answer"])) >= 0):
                answer = kind.ANSWER.back(held["answer"])
            elif held.get("has_answer"):
                raise InvalidInput("there is no array of answers", field="has_answer")
            rank = held.get("level", -1)
            return Record(
                puzzle, answer, Grade(_LEVELS[rank], GRADE_VERSION) if rank >= 0 else None
            )
        except InvalidInput as error:
            raise in_row(part.rows[place], error) from None


def in_row(row: int, error: InvalidInput) -> InvalidInput:
    return InvalidInput(error.reason, field=f"row {row}")


def _value(row: Field, held: Mapping[str, Any]) -> Any:
    return row.back(*[held[key] for key in row.columns])


def _clue_columns(game: AnyGame) -> dict[str, Column]:
    rows = game.puzzle_type.FIELDS.values()
    return {key: column for row in rows for key, column in row.columns.items()}


def _needed(game: AnyGame) -> list[str]:
    return [key for key, column in _clue_columns(game).items() if column.usual is None]


def _game_with(given: Arrays) -> AnyGame:
    for game in map(load_game, NAMES):
        if any(key in given for key in _needed(game)):
            return game
    raise InvalidInput(f"no game's arrays have the keys {brief(list(given))}")


def _check_range(key: str, rows: NDArray[Any], array: NDArray[Any], least: int, most: int) -> None:
    if array.size and not least <= int(array.min()) <= int(array.max()) <= most:
        at = next(zip(*((array < least) | (array > most)).nonzero(), strict=True))
        message = f"must be from {least} to {most}, not {array[at]}"
        raise in_row(rows[at[0]], InvalidInput(message, field=key))
