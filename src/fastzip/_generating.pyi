"""For type checkers alone: the name of a game decides what its records hold."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias, overload

from fastzip.games.logic.puzzle import Arrangement, Logic
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.record import Record

_Zip: TypeAlias = Literal["zip", "foxtrail", "bimble"]
_Tracks: TypeAlias = Literal["tracks", "train-tracks"]
_Stars: TypeAlias = Literal["stars", "queens", "star-battle", "sown"]
_Takuzu: TypeAlias = Literal["takuzu", "tango", "binairo", "twill"]
_Logic: TypeAlias = Literal["logic", "zebra", "nosy"]

@overload
def generate(
    game: _Zip, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Record[Zip, Trail]: ...
@overload
def generate(
    game: _Tracks, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Record[Tracks, Track]: ...
@overload
def generate(
    game: _Stars, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Record[Stars, Answer]: ...
@overload
def generate(
    game: _Takuzu, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Record[Takuzu, Grid]: ...
@overload
def generate(
    game: _Logic, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Record[Logic, Arrangement]: ...
@overload
def generate(
    game: str, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Record: ...
@overload
def generate_many(
    game: _Zip, n: int, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Iterator[Record[Zip, Trail]]: ...
@overload
def generate_many(
    game: _Tracks,
    n: int,
    *,
    seed: str | int | None = None,
    level: str | None = None,
    **options: Any,
) -> Iterator[Record[Tracks, Track]]: ...
@overload
def generate_many(
    game: _Stars, n: int, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Iterator[Record[Stars, Answer]]: ...
@overload
def generate_many(
    game: _Takuzu,
    n: int,
    *,
    seed: str | int | None = None,
    level: str | None = None,
    **options: Any,
) -> Iterator[Record[Takuzu, Grid]]: ...
@overload
def generate_many(
    game: _Logic, n: int, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Iterator[Record[Logic, Arrangement]]: ...
@overload
def generate_many(
    game: str, n: int, *, seed: str | int | None = None, level: str | None = None, **options: Any
) -> Iterator[Record]: ...
