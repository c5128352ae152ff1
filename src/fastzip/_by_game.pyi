"""For type checkers and editors alone: a game's name decides its options and its puzzles."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, overload

from fastzip.games.logic.puzzle import Arrangement, Logic
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.budget import Cancel
from fastzip.model.puzzle import Puzzle
from fastzip.record import Record

_Zip: TypeAlias = Literal["zip", "foxtrail", "bimble"]
_Tracks: TypeAlias = Literal["tracks", "train-tracks"]
_Stars: TypeAlias = Literal["stars", "queens", "star-battle", "two-not-touch", "sown"]
_Takuzu: TypeAlias = Literal["takuzu", "tango", "binairo", "binoxxo", "twill"]
_Logic: TypeAlias = Literal["logic", "zebra", "nosy"]

class _Request(TypedDict, total=False):
    seed: str | int | None
    level: str | None
    recipe: int | None
    size: int | str | tuple[int, int] | list[int] | None
    timeout: float | None
    cancel: Cancel | None

class _Rules(TypedDict, total=False):
    stars: int | None
    distinct_lines: bool | None

class _Crafted(_Request, total=False):
    style: str | None
    symmetry: str | None
    layout: str | PathLike[str] | Puzzle | Record | None
    answer: Any

class ZipOptions(_Crafted, total=False):
    walls: int | None
    holes: int
    straights: int
    turns: int

class TracksOptions(_Request, total=False):
    coverage: float
    tatham_ends: bool | None

class StarsOptions(_Crafted, total=False):
    stars: int
    min_region: int | None
    max_region: int | None

class TakuzuOptions(_Crafted, total=False):
    signs: int | None
    distinct_lines: bool

class LogicOptions(_Request, total=False):
    theme: Any
    language: Any

class _Batch(TypedDict, total=False):
    jobs: int | None
    executor: Executor | None
    exclude: Iterable[Puzzle | Record | str]
    exclude_by: Literal["puzzle", "answer"] | None

class _AnyOptions(ZipOptions, TracksOptions, StarsOptions, TakuzuOptions, LogicOptions): ...
class _ZipBatch(ZipOptions, _Batch): ...
class _TracksBatch(TracksOptions, _Batch): ...
class _StarsBatch(StarsOptions, _Batch): ...
class _TakuzuBatch(TakuzuOptions, _Batch): ...
class _LogicBatch(LogicOptions, _Batch): ...
class _AnyBatch(_AnyOptions, _Batch): ...

@overload
def generate(game: _Zip, **options: Unpack[ZipOptions]) -> Record[Zip, Trail]: ...
@overload
def generate(game: _Tracks, **options: Unpack[TracksOptions]) -> Record[Tracks, Track]: ...
@overload
def generate(game: _Stars, **options: Unpack[StarsOptions]) -> Record[Stars, Answer]: ...
@overload
def generate(game: _Takuzu, **options: Unpack[TakuzuOptions]) -> Record[Takuzu, Rows]: ...
@overload
def generate(game: _Logic, **options: Unpack[LogicOptions]) -> Record[Logic, Arrangement]: ...
@overload
def generate(game: str, **options: Unpack[_AnyOptions]) -> Record: ...
@overload
def generate_many(
    game: _Zip, n: int, **options: Unpack[_ZipBatch]
) -> Iterator[Record[Zip, Trail]]: ...
@overload
def generate_many(
    game: _Tracks, n: int, **options: Unpack[_TracksBatch]
) -> Iterator[Record[Tracks, Track]]: ...
@overload
def generate_many(
    game: _Stars, n: int, **options: Unpack[_StarsBatch]
) -> Iterator[Record[Stars, Answer]]: ...
@overload
def generate_many(
    game: _Takuzu, n: int, **options: Unpack[_TakuzuBatch]
) -> Iterator[Record[Takuzu, Rows]]: ...
@overload
def generate_many(
    game: _Logic, n: int, **options: Unpack[_LogicBatch]
) -> Iterator[Record[Logic, Arrangement]]: ...
@overload
def generate_many(game: str, n: int, **options: Unpack[_AnyBatch]) -> Iterator[Record]: ...
@overload
def parse(text_or_data: object, *, game: _Zip, **rules: Unpack[_Rules]) -> Zip: ...
@overload
def parse(text_or_data: object, *, game: _Tracks, **rules: Unpack[_Rules]) -> Tracks: ...
@overload
def parse(text_or_data: object, *, game: _Stars, **rules: Unpack[_Rules]) -> Stars: ...
@overload
def parse(text_or_data: object, *, game: _Takuzu, **rules: Unpack[_Rules]) -> Takuzu: ...
@overload
def parse(text_or_data: object, *, game: _Logic, **rules: Unpack[_Rules]) -> Logic: ...
@overload
def parse(
    text_or_data: object, *, game: str | None = None, **rules: Unpack[_Rules]
) -> Zip | Tracks | Stars | Takuzu | Logic: ...
