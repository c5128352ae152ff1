"""A puzzle with what is known about it, and its JSON form."""

from __future__ import annotations

import dataclasses
import datetime as dt
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from typing import TYPE_CHECKING, Any, Generic, Self

from fastzip._native import plain_fields
from fastzip._native.plain_json import write_plain
from fastzip.errors import InvalidInput, brief
from fastzip.games import NAMES, game_named, load_game
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Puzzle
from fastzip.model.request import Request, names_a_file, request_for
from fastzip.model.rows import is_padded, unpadded
from fastzip.model.techniques import Rating
from fastzip.model.versions import DEFAULT_VERSION
from fastzip.results import GRADED_LEVELS, LEVELS, UNFAIR, UNGRADED, Grade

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
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


@dataclass(frozen=True, slots=True)
class Origin:
    """All that is needed to make a puzzle again."""

    recipe: int
    seed: str
    level: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, init=False)
class Record(Generic[P, A]):
    """A puzzle with its answer, grade, origin, place in a schedule and the user's own `meta`.

    The answer is checked for shape only, so that `verify` can report a wrong one.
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
        if meta is not None and not isinstance(meta, Mapping):
            raise InvalidInput(f"expected an object, not {brief(meta)}", field="meta")
        if answer is not None:
            answer = load_game(puzzle.game).read_answer(puzzle, answer, "answer")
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
        """The record that a parsed JSON object describes, or a table's row."""
        if not isinstance(data, fields.OBJECT) or "game" not in data:
            raise InvalidInput("a record is an object with the field 'game'")
        if "record" in data or is_padded(data):
            data = _in_row(data)
        version = fields.whole("format", data.get("format", FORMAT), 1, _MAX_VERSION)
        if version > FORMAT:
            message = f"{version} is newer than this fastzip reads ({FORMAT}); upgrade fastzip"
            raise InvalidInput(message, field="format")
        puzzle_type = game_named(data["game"]).puzzle_type
        required, own, known = _keys(puzzle_type.game)
        if not required <= data.keys() <= known:
            needed, optional = puzzle_fields(puzzle_type.game)
            fields.entries("", data, needed, ("game", *optional, *_EXTRAS))
        return cls(
            puzzle_type(**{name: data[name] for name in own if name in data}),
            data.get("answer"),
            _read_grade(data.get("grade")),
            _read_origin(data.get("origin")),
            data.get("date"),
            data.get("slot"),
            data.get("meta"),
        )

    def to_dict(self, *, public: bool = False) -> dict[str, Any]:
        """The record as plain JSON data. A `public` one has no answer and no origin."""
        data: dict[str, Any] = json.loads(self.to_json(public=public))
        return data

    def to_json(self, *, public: bool = False) -> str:
        """The record as one line of JSON, without the line break."""
        game = load_game(self.puzzle.game)
        data = {"format": FORMAT, "game": game.name, **game.fields(self.puzzle)}
        if self.answer is not None and not public:
            data["answer"] = self.answer
        if grade := self.grade:
            uses = dict(grade.techniques)
            data["grade"] = {"level": grade.level, "version": grade.version, "techniques": uses}
        if (origin := self.origin) and not public:
            data["origin"] = {
                "recipe": origin.recipe,
                "seed": origin.seed,
                "level": origin.level,
                "options": dict(origin.options),
            }
        if self.date is not None:
            data["date"] = self.date.isoformat()
        if self.slot is not None:
            data["slot"] = self.slot
        if meta := self.meta:
            if public:
                meta = {key: value for key, value in meta.items() if key != SCANNED_MARKS}
            if meta:
                data["meta"] = meta
        try:
            return write_plain(data, _to_json)
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidInput(f"cannot be written as JSON: {error}", field="meta") from None

    def _repr_svg_(self) -> str:
        return puzzle_of(self)._repr_svg_()


Records = Iterable[Puzzle | Record] | Puzzle | Record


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


def generated(request: Request, seed: str, budget: Budget) -> Record:
    return record_made(request, seed, *request.make(seed, budget))


def record_made(
    request: Request, seed: str, puzzle: Puzzle, answer: object, rating: Rating | None
) -> Record:
    """The record of what a request made, graded by its recipe's own grader."""
    version = request.game.recipes[request.recipe].grader
    grade = rating and Grade(rating.level, version, rating.techniques)
    origin = Origin(request.recipe, seed, request.level, dict(request.recorded_options))
    record = object.__new__(Record)
    record.__dict__.update(
        puzzle=puzzle, answer=answer, grade=grade, origin=origin, date=None, slot=None, meta={}
    )
    return record


def request_of(game: AnyGame, origin: Origin) -> Request:
    """The request that made a record."""
    try:
        if any(names_a_file(*option) for option in origin.options.items()):
            raise InvalidInput("it names a file, where it should hold that file's content")
        return request_for(game, origin.level or UNGRADED, origin.recipe, origin.options)
    except InvalidInput as error:
        raise InvalidInput(str(error), field="origin") from None


def comes_from(origin: Origin, request: Request) -> bool:
    try:
        return request_of(request.game, origin).purpose == request.purpose
    except InvalidInput:
        return False


def grader_of(record: Record) -> int:
    """The version that a record's level is in: its grade's, its recipe's, or else the default."""
    game = load_game(record.puzzle.game)
    if record.grade and record.grade.version in game.graders:
        return record.grade.version
    recipe = record.origin and game.recipes.get(record.origin.recipe)
    return recipe.grader if recipe else DEFAULT_VERSION


def each_record(records: Records) -> Iterator[Record]:
    """Records from one puzzle or record, or from many."""
    if isinstance(records, Puzzle | Record):
        records = [records]
    if isinstance(records, str) or not isinstance(records, Iterable):
        raise InvalidInput(f"expected puzzles or records, not {brief(records)}")
    return map(record_of, records)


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
def puzzle_fields(game: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The names of a puzzle's required fields, and of its optional ones."""
    parameters = signature(load_game(game).puzzle_type).parameters.values()
    return (
        tuple(each.name for each in parameters if each.default is each.empty),
        tuple(each.name for each in parameters if each.default is not each.empty),
    )


@cache
def _keys(game: str) -> tuple[set[str], tuple[str, ...], set[str]]:
    """The keys that a record needs, those of its puzzle, and all that it may have."""
    required, optional = puzzle_fields(game)
    return set(required), required + optional, {"game", *required, *optional, *_EXTRAS}


def _in_row(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """The record in a row of our Parquet, or in one that a table library has padded."""
    if isinstance(row.get("record"), str):
        try:
            return fields.entries("record", json.loads(row["record"]), ["game"], _every_field())
        except (ValueError, RecursionError) as error:
            raise InvalidInput(f"not a record's JSON: {error}", field="record") from None
    options = dataclasses.fields(game_named(row["game"]).options_type)
    return unpadded(row, _every_field(), [o.name for o in options if o.metadata["always_recorded"]])


@cache
def _every_field() -> frozenset[str]:
    return frozenset(_EXTRAS).union(*(names for game in NAMES for names in puzzle_fields(game)))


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
