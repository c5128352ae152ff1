"""A puzzle with what is known about it, and its JSON form."""

from __future__ import annotations

import datetime as dt
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, Self

from fastzip._native import plain_fields
from fastzip.errors import InvalidInput, brief
from fastzip.games import NAMES, game_named, load_game
from fastzip.model import fields
from fastzip.model.puzzle import REQUIRED, Puzzle, puzzle_data, read_answer
from fastzip.results import GRADED_LEVELS, LEVELS, UNFAIR, Grade

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    # The types of the puzzle and the answer. A bare `Record` may hold any game's.
    P = TypeVar("P", bound=Puzzle, default=Any, covariant=True)
    A = TypeVar("A", default=Any, covariant=True)
else:
    from typing import TypeVar

    P, A = TypeVar("P"), TypeVar("A")

FORMAT = 1
# Where `meta` keeps the marks of a screenshot, which can be the whole answer.
SCANNED_MARKS = "scanned_marks"
_EXTRAS = ("format", "answer", "grade", "origin", "date", "slot", "meta")
_MAX_VERSION = 2**31
_NOT_ASCII = re.compile("[^ -~]+")
_exact_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)


@dataclass(frozen=True, slots=True)
class Origin:
    """All that is needed to make a puzzle again.

    Attributes:
        recipe: The number of the way in which it was made.
        seed: Its own seed, which reveals no other of its batch.
        level: The level asked for; None if it is ungraded.
        options: The game's options.

    Examples:
        >>> fastzip.generate("zip", seed=1).origin.level
        'fair'
    """

    recipe: int
    seed: str
    level: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, init=False)
class Record(Generic[P, A]):
    """A puzzle with what is known about it. It is frozen, and pickles.

    Args:
        puzzle: A puzzle of any game.
        answer: Nested tuples. Only its shape is checked, so that `verify` can report a wrong one.
        grade, origin: Its level, and how it was made.
        date, slot: Its place in a schedule.
        meta: Any JSON object of your own.

    Raises:
        InvalidInput: A part has the wrong shape.

    Examples:
        >>> draft = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
        >>> fastzip.Record(draft, date="2027-01-31").date.day
        31
    """

    puzzle: P
    answer: A
    grade: Grade | None
    origin: Origin | None
    date: dt.date | None
    slot: str | None
    meta: Mapping[str, Any] = field(hash=False)

    def __init__(
        self,
        puzzle: Puzzle | Record,
        answer: object = None,
        grade: Grade | None = None,
        origin: Origin | None = None,
        date: dt.date | str | None = None,
        slot: str | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> None:
        puzzle = puzzle_of(puzzle)
        if grade is not None and not isinstance(grade, Grade):
            raise InvalidInput(f"expected Grade, not {brief(grade)}", field="grade")
        if origin is not None and not isinstance(origin, Origin):
            raise InvalidInput(f"expected Origin, not {brief(origin)}", field="origin")
        if meta is not None and not isinstance(meta, fields.OBJECT):
            raise InvalidInput(f"expected an object, not {brief(meta)}", field="meta")
        if answer is not None:
            answer = read_answer(puzzle, answer, "answer")
        held = {
            "puzzle": puzzle,
            "answer": answer,
            "grade": grade,
            "origin": origin,
            "date": None if date is None else read_date("date", date),
            "slot": None if slot is None else fields.text("slot", slot),
            "meta": dict(meta) if meta else {},
        }
        object.__setattr__(self, "__dict__", held)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The record that a parsed JSON object describes.

        Args:
            data: The object, or a table's row.

        Raises:
            InvalidInput: A field is missing, unknown or wrong.

        Examples:
            >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
            >>> fastzip.Record.from_dict(record.to_dict()) == record
            True
        """
        if not isinstance(data, fields.OBJECT) or "game" not in data:
            raise InvalidInput("a record is an object with the field 'game'")
        if "record" in data or _is_padded(data):
            data = _in_row(data)
        version = fields.whole("format", data.get("format", FORMAT), 1, _MAX_VERSION)
        if version > FORMAT:
            message = f"{version} is newer than this fastzip reads ({FORMAT}); upgrade fastzip"
            raise InvalidInput(message, field="format")
        kind = game_named(data["game"]).puzzle_type
        required, known = _keys(kind.game)
        if not (data.keys() >= required and known.issuperset(data)):
            fields.entries("", data, required_fields(kind.game), sorted(known))
        (puzzle := object.__new__(kind))._read(data)
        return cls(
            puzzle,
            data.get("answer"),
            _read_grade(data.get("grade")),
            _read_origin(data.get("origin")),
            data.get("date"),
            data.get("slot"),
            data.get("meta"),
        )

    def to_dict(self, *, public: bool = False) -> dict[str, Any]:
        """The record as plain JSON data.

        Args:
            public: Leave out whatever gives the answers away.

        Raises:
            InvalidInput: Its `meta` is not JSON.

        Examples:
            >>> "answer" in fastzip.generate("zip", seed=1).to_dict(public=True)
            False
        """
        data: dict[str, Any] = json.loads(self.to_json(public=public))
        return data

    def to_json(self, *, public: bool = False) -> str:
        """The record as one line of JSON, without the line break.

        Args:
            public: Leave out whatever gives the answers away.

        Raises:
            InvalidInput: Its `meta` is not JSON.

        Examples:
            >>> fastzip.generate("zip", seed=1).to_json()[:24]
            '{"format":1,"game":"zip"'
        """
        data = record_data(self, public)
        meta = data.pop("meta", None)
        try:
            text = json_text(data)
            # `meta` may hold what orjson refuses, such as integers past 64 bits.
            return f'{text[:-1]},"meta":{_exact_json(meta)}}}' if meta else text
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidInput(f"cannot be written as JSON: {error}", field="meta") from None

    def _repr_svg_(self) -> str:
        return puzzle_of(self)._repr_svg_()


Records = Iterable[Puzzle | Record] | Puzzle | Record


def record_data(record: Record, public: bool = False) -> dict[str, Any]:
    """What a record's JSON holds, in its order. Tuples stand for lists."""
    data = {"format": FORMAT, "game": record.puzzle.game, **puzzle_data(record.puzzle)}
    if record.answer is not None and not public:
        data["answer"] = record.answer
    if grade := record.grade:
        uses = dict(grade.techniques)
        data["grade"] = {"level": grade.level, "version": grade.version, "techniques": uses}
    if (origin := record.origin) and not public:
        data["origin"] = {
            "recipe": origin.recipe,
            "seed": origin.seed,
            "level": origin.level,
            "options": dict(origin.options),
        }
    if record.date is not None:
        data["date"] = record.date.isoformat()
    if record.slot is not None:
        data["slot"] = record.slot
    if meta := record.meta:
        if public:
            meta = {key: value for key, value in meta.items() if key != SCANNED_MARKS}
        if meta:
            data["meta"] = meta
    return data


def json_text(data: object) -> str:
    """Compact JSON in ASCII, so that no encoding can damage it and no terminal obeys it."""
    if sys.platform == "emscripten":  # the browser's build has no third-party package
        return _exact_json(data)
    import orjson

    text = orjson.dumps(data, default=tuple).decode()
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text)


def puzzle_of(value: object) -> Puzzle:
    """The puzzle itself, where a record may stand for it."""
    if isinstance(value, Record):
        value = value.puzzle
    if isinstance(value, Puzzle) and type(value) is not Puzzle:
        return value
    raise InvalidInput(f"expected a puzzle or a record, not {brief(value)}; parse() makes one")


def record_of(value: Puzzle | Record) -> Record:
    """A record, where a bare puzzle may stand for one."""
    return value if isinstance(value, Record) else Record(value)


def each_record(records: Records) -> Iterator[Record]:
    """Records from one puzzle or record, or from many."""
    return map(record_of, one_or_many(records))


def one_or_many(records: Records) -> Iterable[Puzzle | Record]:
    if isinstance(records, Puzzle | Record):
        records = [records]
    if isinstance(records, str) or not isinstance(records, Iterable):
        raise InvalidInput(f"expected puzzles or records, not {brief(records)}")
    return records


def read_date(name: str, value: object) -> dt.date:
    if isinstance(value, dt.date):
        return value.date() if isinstance(value, dt.datetime) else value
    try:
        if isinstance(value, str) and _ISO_DATE.fullmatch(value):
            return dt.date.fromisoformat(value)
    except ValueError:
        pass
    raise InvalidInput(f"expected a date like 2027-01-31, not {brief(value)}", field=name)


@cache
def required_fields(game: str) -> tuple[str, ...]:
    table = load_game(game).puzzle_type.FIELDS
    return tuple(name for name, row in table.items() if row.default is REQUIRED)


@cache
def _keys(game: str) -> tuple[set[str], set[str]]:
    """The keys that a record needs, and all that it may have."""
    return set(required_fields(game)), {"game", *load_game(game).puzzle_type.FIELDS, *_EXTRAS}


def _is_padded(data: Mapping[str, Any]) -> bool:
    """A table library hands a record back with None for all that only other rows have."""
    if type(None) in map(type, data.values()):
        return True
    return "grade" in data and None in _inner(data["grade"], "techniques").values()


def _in_row(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """The record in a row of our Parquet, or in a padded one. A misspelt field stays an error."""
    known = set().union(*(_keys(game)[1] for game in NAMES)) - {"game"}
    if isinstance(row.get("record"), str):
        try:
            return fields.entries("record", json.loads(row["record"]), ["game"], known)
        except (ValueError, RecursionError) as error:
            raise InvalidInput(f"not a record's JSON: {error}", field="record") from None
    data = {name: value for name, value in row.items() if value is not None or name not in known}
    for outer, name in (("grade", "techniques"), ("origin", "options")):
        if held := _inner(data.get(outer), name):
            data[outer] = {**data[outer], name: {k: v for k, v in held.items() if v is not None}}
    return data


def _inner(data: object, name: str) -> Mapping[str, Any]:
    inner = data.get(name) if isinstance(data, fields.OBJECT) else None
    return inner if isinstance(inner, fields.OBJECT) else {}


def _read_grade(value: object) -> Grade | None:
    if value is None:
        return None
    data = fields.entries("grade", value, ("level", "version"), ("techniques",))
    uses = data.get("techniques", {})
    if not isinstance(uses, fields.OBJECT):
        raise InvalidInput(f"expected an object, not {brief(uses)}", field="grade.techniques")
    return Grade(
        fields.level("grade.level", data["level"], (*LEVELS, UNFAIR)),
        fields.whole("grade.version", data["version"], 1, _MAX_VERSION),
        {
            fields.text("grade.techniques", name): fields.whole("grade.techniques", n, 0, 2**31)
            for name, n in uses.items()
        },
    )


def _read_origin(value: object) -> Origin | None:
    if value is None:
        return None
    if plain := plain_fields.origin(value, GRADED_LEVELS):
        return Origin(*plain)
    data = fields.entries("origin", value, ("recipe", "seed"), ("level", "options"))
    level, options = data.get("level"), data.get("options", {})
    if not isinstance(options, fields.OBJECT) or not all(isinstance(n, str) for n in options):
        raise InvalidInput(f"expected an object, not {brief(options)}", field="origin.options")
    return Origin(
        fields.whole("origin.recipe", data["recipe"], 1, _MAX_VERSION),
        fields.text("origin.seed", data["seed"]),
        None if level is None else fields.level("origin.level", level, GRADED_LEVELS),
        {name: _tupled(each) for name, each in options.items()},
    )


def _tupled(value: object) -> object:
    return tuple(map(_tupled, value)) if isinstance(value, list) else value
