"""Logic puzzles that are provably unique and fair.

Wherever a puzzle is expected a record serves, and the reverse. Every function that searches takes
`timeout` (seconds) and `cancel` (a `threading.Event`), and raises GaveUp when either stops it.
Every function raises InvalidInput for an argument that is malformed.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fastzip.api import (
    Repair,
    check,
    count,
    effort,
    fingerprint,
    grade,
    hint,
    minimise,
    prompt,
    ramp,
    regenerate,
    render,
    repair,
    rules,
    score,
    solutions,
    solve,
)
from fastzip.batch.counting import count_many
from fastzip.errors import (
    GaveUp,
    GenerationFailed,
    InvalidInput,
    NotUnique,
    PuzzleError,
    VerificationFailed,
)
from fastzip.export.arrays import to_numpy
from fastzip.export.records import write
from fastzip.games import NAMES as _GAMES
from fastzip.model.puzzle import Puzzle
from fastzip.reading.arrays import from_numpy
from fastzip.reading.files import read
from fastzip.reading.pictures.scanning import Scan, scan
from fastzip.record import Origin, Record
from fastzip.results import Check, Grade, Step, Verdict, Violation

if TYPE_CHECKING:
    from fastzip import publish as publish
    from fastzip._by_game import generate, generate_many, parse
    from fastzip.export.parquet import to_parquet
    from fastzip.games.logic.puzzle import Logic
    from fastzip.games.stars.puzzle import Stars
    from fastzip.games.takuzu.puzzle import Takuzu
    from fastzip.games.tracks.puzzle import Tracks
    from fastzip.games.zip.puzzle import Zip
else:
    from fastzip.api import generate
    from fastzip.batch.distinct import generate_many
    from fastzip.reading.detect import parse

__version__ = "2.0.0"

__all__ = [
    "Check",
    "GaveUp",
    "GenerationFailed",
    "Grade",
    "InvalidInput",
    "Logic",
    "NotUnique",
    "Origin",
    "Puzzle",
    "PuzzleError",
    "Record",
    "Repair",
    "Scan",
    "Stars",
    "Step",
    "Takuzu",
    "Tracks",
    "Verdict",
    "VerificationFailed",
    "Violation",
    "Zip",
    "check",
    "count",
    "count_many",
    "effort",
    "fingerprint",
    "from_numpy",
    "generate",
    "generate_many",
    "grade",
    "hint",
    "minimise",
    "parse",
    "prompt",
    "ramp",
    "read",
    "regenerate",
    "render",
    "repair",
    "rules",
    "scan",
    "score",
    "solutions",
    "solve",
    "to_numpy",
    "to_parquet",
    "write",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Load these when first used, so that importing stays quick."""
        if name == "publish":
            return import_module("fastzip.publish")
        if name == "to_parquet":
            return import_module("fastzip.export.parquet").to_parquet
        if name.istitle() and name.lower() in _GAMES:
            return getattr(import_module(f"fastzip.games.{name.lower()}.puzzle"), name)
        raise AttributeError(f"module 'fastzip' has no attribute {name!r}")
