"""The one interface that every game implements. Nothing outside games/ knows more of a game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, Literal, Protocol, TypeVar, cast

from fastzip._native.rng import Random
from fastzip.errors import InvalidInput
from fastzip.model import fields as checks
from fastzip.model.arrays import Column
from fastzip.model.budget import Budget
from fastzip.model.constraints import Constraint, Story
from fastzip.model.controls import Controls
from fastzip.model.crafting import is_crafted
from fastzip.model.estimates import Features, Model
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks
from fastzip.model.puzzle import Puzzle
from fastzip.model.readings import Reading
from fastzip.model.repairs import Mended, Wish
from fastzip.model.shapes import Picture
from fastzip.model.source import Match, Source
from fastzip.model.studies import Study
from fastzip.model.tasks import Attempts, Task
from fastzip.model.techniques import Grounds, Rating, Technique
from fastzip.model.versions import DEFAULT_VERSION, Grader, Recipe
from fastzip.results import Step, Violation

T = TypeVar("T")
P = TypeVar("P", bound=Puzzle)
A = TypeVar("A")  # an answer: nested tuples, in the record's shape
O = TypeVar("O")  # noqa: E741 - the options: a frozen dataclass, each field with a default


Drawn = TypeVar("Drawn", bound=Puzzle, contravariant=True)


class Draws(Protocol[Drawn]):
    def __call__(self, puzzle: Drawn, marks: Marks, look: Look = COLOUR, /) -> Picture: ...


class Plays(Protocol[Drawn]):
    def __call__(self, puzzle: Drawn, look: Look = COLOUR, /) -> Controls: ...


def plain_fields(puzzle: Puzzle) -> dict[str, Any]:
    held, names = puzzle.__dict__, cast("tuple[str, ...]", puzzle.__match_args__)
    return {name: value for name in names if (value := held[name]) != ()}


class Part(Generic[T]):
    """What every game has under the same name in the same file. It loads when first used."""

    def __init__(self, file: str, name: str = "", default: Any = None) -> None:
        self.file, self.name, self.default = file, name, default

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute, self.name = attribute, self.name or attribute

    def __get__(self, game: AnyGame, owner: type) -> T:
        path = f"fastzip.games.{game.name}.{self.file}"
        if self.default is None:
            value: T = getattr(import_module(path), self.name)
        else:
            value = getattr(find_spec(path) and import_module(path), self.name, self.default)
        vars(game)[self.attribute] = value
        return value


class Game(Generic[P, A, O]):
    """A game's versions, and the parts in its folder. `games/NAME/game.py` holds one as GAME.

    A part with a default may be left out. Whatever takes a Budget asks it every few milliseconds.
    """

    def __init__(
        self,
        puzzle_type: type[P],
        title: str,
        *,
        recipes: Mapping[int, Recipe[P, A, O]],
        graders: Mapping[int, Grader[P]],
    ) -> None:
        self.name, self.title, self.puzzle_type = puzzle_type.game, title, puzzle_type
        self.recipes, self.graders = recipes, graders

    # The puzzle's fields for json.dumps (tuples serve as lists), without empty lists.
    fields: Part[Callable[[P], dict[str, Any]]] = Part("puzzle", "record_fields", plain_fields)
    options_type: Part[type[O]] = Part("options", "Options")
    # The options checked and in normal form for a level. Settling twice changes nothing, and the
    # values, as JSON, are enough to generate again.
    settle: Part[Callable[[O, str | None], O]] = Part("options")
    techniques: Part[Sequence[Technique]] = Part("techniques", "TECHNIQUES")  # easiest first

    # Whether even a puzzle that is generated without a level needs no guess.
    is_always_fair: Part[bool] = Part("generate", "IS_ALWAYS_FAIR", False)

    # (puzzle, answer, known): for when the grader's ideas run out. It serves no grade.
    long_what_if: Part[Callable[[P, A, Marks, Budget], Step | None]] = Part("hints")
    # What a board with these right marks shows without being told, each with its grounds.
    shown: Part[Callable[[P, Marks], Mapping[str, Grounds]]] = Part("hints", default=lambda *_: {})
    # Counts from a solve of a unique puzzle, the same however it is turned; and their worth
    # before any times are seen.
    features: Part[Callable[[P, A, Budget], Features]] = Part("effort")
    first_guess: Part[Model] = Part("effort", "FIRST_GUESS")
    # The default grader's rating too, in a game where one solve gives both.
    rated_features: Part[Callable[[P, A, Budget], tuple[Rating | None, Features] | None]] = Part(
        "effort", default=lambda puzzle, answer, budget: None
    )

    # (puzzle, data, field): an answer or attempt in normal form. Only its shape is checked.
    read_answer: Part[Callable[[P, object, str], A]] = Part("marks")
    marks: Part[Callable[[P], Sequence[str]]] = Part("marks", "all_marks")  # in reading order
    # What the clues state outright; what an attempt states, in the order of play; and what a player
    # must set to have finished.
    given_marks: Part[Callable[[P], Marks]] = Part("marks", default=lambda puzzle: {})
    attempt_marks: Part[Callable[[P, A], Marks]] = Part("marks")
    goal: Part[Callable[[P, A], Marks]] = Part("marks")

    rules: Part[Callable[[P], Sequence[str]]] = Part("rules")  # this puzzle's, as sentences
    # Empty just when the marks solve the puzzle. The rule "unfinished" is for what is missing.
    violations: Part[Callable[[P, Marks], list[Violation]]] = Part("rules")
    # Whether an attempt has no violation and no broken move: quick, since it explains nothing.
    is_answer: Part[Callable[[P, A], bool]] = Part("rules")
    # Faults that marks cannot express, such as a trail that jumps.
    broken_moves: Part[Callable[[P, A], list[Violation]]] = Part("rules", default=lambda *_: [])
    # The same rules as data, by which the player judges.
    constraints: Part[Callable[[P], Iterable[Constraint]]] = Part("constraints")
    story: Part[Callable[[P], Story | None]] = Part("story", default=lambda puzzle: None)
    # Sentences that hold for every puzzle of the game: its rules, and what its marks mean.
    general_rules: Part[Sequence[str]] = Part("guide", "RULES")
    marks_guide: Part[str] = Part("guide", "MARKS")
    # The `symbols` that a player may switch to, each with its label.
    offered_symbols: Part[Mapping[str, str]] = Part("guide", "OFFERED_SYMBOLS", {})
    # JSON Schemas of the puzzle's fields and of `answer`, by name.
    schemas: Part[Mapping[str, Mapping[str, Any]]] = Part("schema", "SCHEMAS")

    # The exact number of answers, or the limit (1 to 2**62); and so many distinct ones.
    count: Part[Callable[[P, int | None, Budget], int]] = Part("counting")
    answers: Part[Callable[[P, int, Budget], list[A]]] = Part("counting")
    # For a puzzle with no answer: the reason, when it is a simple one.
    why_impossible: Part[Callable[[P, Budget], str | None]] = Part("obstacles")

    # Bytes equal just for rotations, mirrors, reversal and relabellings.
    canonical: Part[Callable[[P], bytes]] = Part("canonical")
    canonical_answer: Part[Callable[[P, A], bytes]] = Part("canonical")  # whatever the clues
    # Where the clues stand, whatever they say. Empty where the puzzle is its own layout.
    canonical_layout: Part[Callable[[P], bytes]] = Part("canonical", default=lambda puzzle: b"")

    # The clues that may be taken away, in a defined order, and the puzzle less some of them.
    removable: Part[Callable[[P], Sequence[Hashable]]] = Part("clues", default=lambda puzzle: ())
    without: Part[Callable[[P, Collection[Any]], P]] = Part("clues", default=lambda same, _: same)
    # Those of a unique puzzle that could each go, from a kernel that tries them all on one board.
    spare_clues: Part[Callable[[P, Budget], list[Hashable] | None]] = Part(
        "kernel.spare", default=lambda puzzle, budget: None
    )
    # Whether every removable clue is needed in a puzzle generated with this level and options.
    claims_minimal: Part[Callable[[str | None, Mapping[str, Any]], bool]] = Part(
        "clues", default=lambda level, options: level is None and not is_crafted(options)
    )
    # The puzzle changed until it is unique and as wished. It may have any number of answers.
    repair: Part[Callable[[P, Wish[A], Random, Budget], Mended[P, A] | None]] = Part("repair")
    addable: Part[Sequence[str]] = Part("repair", "ADDABLE", ())  # kinds of clue, as Wish.add

    recognise: Part[Callable[[Source], Match]] = Part("notation")  # never raises
    read: Part[Callable[[Source], P]] = Part("notation")  # any notation but the record
    # What a reading.pictures.board.Board shows, if it is this game. It needs the extra `images`.
    scan: Part[Callable[[Any], Reading[P] | None] | Literal[False]] = Part("scan", default=False)
    # Other notations that can be written, by name. A writer refuses what it cannot express.
    writers: Part[Mapping[str, Callable[[P], str]]] = Part("notation", "WRITERS", {})
    text: Part[Callable[[P, Marks], str]] = Part("drawn")  # for a terminal, with no last newline

    # Squares are left unfilled unless colour is a clue.
    picture: Part[Draws[P]] = Part("picture")
    controls: Part[Plays[P]] = Part("picture")
    # The sets of symbols that a look may choose from, the default first; and a rule, note or hint
    # with the look's symbols named in it.
    symbols: Part[Sequence[str]] = Part("picture", "SYMBOLS", ())
    reworded: Part[Callable[[str, Look], str]] = Part("picture", default=lambda text, look: text)
    # The answer as rows of words under a row of headings, where that says it better than a picture.
    answer_table: Part[Callable[[P, A], Sequence[Sequence[str]]]] = Part(
        "picture", default=lambda puzzle, answer: ()
    )
    # Sentences that belong beside the picture, without which it is another puzzle.
    notes: Part[Callable[[P], Sequence[str]]] = Part("wording", default=lambda puzzle: ())
    # A mark's value as a clause: "r1c2 holds a star".
    describe: Part[Callable[[P, str, bool], str]] = Part("wording")

    # For a language model: the puzzle as text, an answer in the format asked for, and the attempts
    # that some lines hold as grids, drawings or names.
    task: Part[Callable[[P], Task]] = Part("task")
    write_answer: Part[Callable[[P, A], str]] = Part("task")
    attempts_in: Part[Callable[[P, Sequence[str]], Attempts]] = Part("task")
    # Rising values of the option `size`, at each of which every level can be generated.
    curriculum_sizes: Part[Sequence[int | str]] = Part("task", "CURRICULUM_SIZES")

    # The arrays of to_numpy, and a number, nested lists or a Grid for each.
    columns: Part[Mapping[str, Column]] = Part("arrays", "COLUMNS")
    arrays: Part[Callable[[P, A | None], Mapping[str, Any]]] = Part("arrays")
    studies: Part[Sequence[Study]] = Part("studies", "STUDIES", ())

    def title_in(self, look: Look) -> str:
        return look.names.get(self.name, self.title)

    def answer_marks(self, puzzle: P, answer: A) -> dict[str, bool]:
        """The value of every mark in a finished answer."""
        return {**dict.fromkeys(self.marks(puzzle), False), **self.attempt_marks(puzzle, answer)}

    def fingerprint(self, puzzle: P) -> bytes:
        return _digest(self.name, self.canonical(puzzle))

    def answer_fingerprint(self, puzzle: P, answer: A) -> bytes:
        return _digest(f"{self.name} answer", self.canonical_answer(puzzle, answer))

    def recipe_number(self, asked: object) -> int:
        return self._version("recipe", "recipes", asked, self.recipes)

    def grader_number(self, asked: object, field: str = "version") -> int:
        return self._version(field, "grade versions", asked, self.graders)

    def _version(self, field: str, plural: str, asked: object, table: Collection[int]) -> int:
        number = DEFAULT_VERSION if asked is None else checks.whole(field, asked, 1, 2**31)
        if number not in table:
            message = f"this fastzip knows {self.name} {plural} up to {max(table)}"
            raise InvalidInput(f"{number} is newer: {message}", field=field)
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        from pkgutil import resolve_name

        return resolve_name, (f"fastzip.games.{self.name}.game:GAME",)


AnyGame = Game[Any, Any, Any]


def _digest(kind: str, canonical: bytes) -> bytes:
    return sha256(f"{kind}\n".encode() + canonical).digest()[:16]
