"""The interface of a game. Nothing outside games/ knows more of one.

Each Protocol is met by one module of a game's folder, and mypy holds the module to it. Whatever
takes a Budget asks it every few milliseconds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from fastzip.language import say
from fastzip.model.puzzle import Clue, Puzzle

if TYPE_CHECKING:
    from fastzip._native.rng import Random
    from fastzip.model.budget import Budget
    from fastzip.model.constraints import Constraint, Story
    from fastzip.model.looks import Look
    from fastzip.model.making import Generated, Mended, Study, Wish
    from fastzip.model.marks import Marks
    from fastzip.model.shapes import Controls, Picture
    from fastzip.model.source import Match, OpenRule, Reading, Source
    from fastzip.model.tasks import Attempts, Task
    from fastzip.model.techniques import Features, Grounds, Model, Outline, Rating, Technique, Walk
    from fastzip.results import Step, Violation

P = TypeVar("P", bound=Puzzle)
A = TypeVar("A")  # an answer: nested tuples, in the record's shape
O = TypeVar("O")  # noqa: E741 - the options: a frozen dataclass, each field with a default
P_in = TypeVar("P_in", bound=Puzzle, contravariant=True)
A_in = TypeVar("A_in", contravariant=True)


class Rules(Protocol[P_in, A_in]):
    """rules.py: the marks, and the rules as data and as sentences. It uses no kernel."""

    GENERAL_RULES: Sequence[str]  # true of every puzzle of the game
    MARKS_GUIDE: str

    def all_marks(self, puzzle: P_in, /) -> Sequence[str]: ...
    def given_marks(self, puzzle: P_in, /) -> Marks: ...
    def attempt_marks(self, puzzle: P_in, attempt: A_in, /) -> Marks:
        """What an attempt states, in the order of play."""

    def goal(self, puzzle: P_in, answer: A_in, /) -> Marks:
        """What a player must set to have finished."""

    def describe(self, puzzle: P_in, mark: str, value: bool, /) -> str:
        """A mark's value as a clause: "r1c2 holds a star"."""

    def sentences(self, puzzle: P_in, /) -> Sequence[str]: ...
    def notes(self, puzzle: P_in, /) -> Sequence[str]:
        """The sentences that belong beside the picture, without which it is another puzzle."""

    def story(self, puzzle: P_in, /) -> Story | None: ...
    def constraints(self, puzzle: P_in, /) -> Iterable[Constraint]: ...
    def broken_moves(self, puzzle: P_in, attempt: A_in, /) -> list[Violation]:
        """Faults that marks cannot express, such as a trail that jumps."""

    def is_answer(self, puzzle: P_in, attempt: A_in, /) -> bool:
        """Quick, since it explains nothing, and written apart from the constraints."""


class Counter(Protocol[P_in, A]):
    """counting.py: a puzzle's answers, and the forms behind its fingerprints."""

    def count(self, puzzle: P_in, limit: int | None, budget: Budget, /) -> int:
        """The exact number of answers, or the limit (1 to 2**62)."""

    @property
    def count_rows(self) -> Callable[[bytes, int, int, int, Budget], bytes] | None:
        """(cells, rows, cols, limit, budget) -> counts, for arrays: see _native/rows.pxd."""

    def answers(self, puzzle: P_in, limit: int, budget: Budget, /) -> list[A]: ...
    def why_impossible(self, puzzle: P_in, budget: Budget, /) -> str | None:
        """For a puzzle with no answer: the reason, when it is a simple one."""

    @property
    def spare_clues(self) -> Callable[[P_in, Budget], list[Clue]] | None:
        """The clues that could each go, where a kernel tries them all on one board."""

    def canonical(self, puzzle: P_in, /) -> bytes:
        """Equal just for rotations, mirrors, reversal and relabellings. It never changes."""

    def canonical_answer(self, puzzle: P_in, answer: A, /) -> bytes: ...
    def canonical_layout(self, puzzle: P_in, /) -> bytes:
        """Where the clues stand, whatever they say."""


class Solver(Protocol[P_in, A_in]):
    """techniques.py: the solve that a person would make, for levels, hints and effort."""

    TECHNIQUES: Sequence[Technique]  # easiest first
    FIRST_GUESS: Model  # the features' worth, before any times are seen

    def rate(self, puzzle: P_in, budget: Budget, answer: A_in | None = None, /) -> Rating | None:
        """The lowest level that finishes a unique puzzle. Its answer only makes that quicker."""

    def walk(
        self, puzzle: P_in, level: str, known: Marks, limit: int | None, budget: Budget, /
    ) -> Walk:
        """Steps within a level, easiest idea first, from marks that are all right."""

    def outline(self, puzzle: P_in, answer: A_in, known: Marks, budget: Budget, /) -> Outline:
        """A walk at the top level, unworded. The answer may only make its steps come sooner."""

    def long_what_if(
        self, puzzle: P_in, answer: A_in, known: Marks, budget: Budget, /
    ) -> Step | None:
        """For a hint, when the levels' ideas run out. It serves no grade."""

    def shown(self, puzzle: P_in, marks: Marks, /) -> Mapping[str, Grounds]:
        """What a board with these right marks rules out without being told."""

    def features(self, puzzle: P_in, answer: A_in, budget: Budget, /) -> Features:
        """Counts from a solve, the same however the puzzle is turned."""

    @property
    def rated_features(
        self,
    ) -> Callable[[P_in, A_in, Budget], tuple[Rating | None, Features]] | None:
        """The rating too, where one solve gives both."""


class Generator(Protocol[P, A, O]):
    """generate.py. A level of None is "ungraded"."""

    IS_ALWAYS_FAIR: bool  # even ungraded

    @property
    def Options(self) -> type[O]: ...
    def checked_options(self, given: Mapping[str, Any], level: str | None, /) -> O:
        """In normal form. Those that are not None are enough, as JSON, to get the same again."""

    def recipe(self, options: O, level: str | None, /) -> int:
        """It rises when this request's puzzles change, and only then. The level may be "fair"."""

    def generate(
        self, options: O, level: str | None, random: Random, budget: Budget, /
    ) -> Generated[P, A]:
        """A unique puzzle of exactly that level, or GenerationFailed after bounded attempts."""

    def is_minimal(self, level: str | None, options: Mapping[str, Any], /) -> bool:
        """Whether every removable clue is needed in a puzzle of this origin."""


class Repairer(Protocol[P, A]):
    """repair.py"""

    ADDABLE: Sequence[str]  # kinds of clue, as Wish.add

    @property
    def repair(self) -> Callable[[P, Wish[A], Random, Budget], Mended[P, A] | None]:
        """The puzzle, with any number of answers, changed until it is unique and as wished."""


class Notation(Protocol[P]):
    """notation.py: every way of writing a puzzle but the record."""

    WRITERS: Mapping[str, Callable[[P], str]]  # each refuses what it cannot express

    @property
    def OPEN_RULE(self) -> OpenRule[P] | None: ...
    def recognise(self, source: Source, /) -> Match:
        """It never raises."""

    def read(self, source: Source, /) -> P: ...
    def text(self, puzzle: P, marks: Marks, /) -> str:
        """For a terminal, with no last newline."""

    @property
    def scan(self) -> Callable[[Any], Reading[P] | None] | None:
        """What a reading.pictures.board.Board shows, if it is this game."""


class Drawing(Protocol[P_in, A_in]):
    """picture.py"""

    SYMBOLS: Sequence[str]  # that a look may choose from, the default first
    OFFERED_SYMBOLS: Mapping[str, str]  # that a player may switch to, each with its label

    def picture(self, puzzle: P_in, marks: Marks, look: Look = ..., /) -> Picture:
        """Squares are left unfilled unless colour is a clue."""

    def controls(self, puzzle: P_in, look: Look = ..., /) -> Controls: ...
    def answer_table(self, puzzle: P_in, answer: A_in, /) -> Sequence[Sequence[str]]:
        """Rows of words under headings, where that says it better than a picture."""


class Tasks(Protocol[P_in, A_in]):
    """task.py: puzzles and answers as text, for a language model."""

    CURRICULUM_SIZES: Sequence[int | str]  # rising, and every level exists at each

    def task(self, puzzle: P_in, /) -> Task: ...
    def write_answer(self, puzzle: P_in, answer: A_in, /) -> str: ...
    def attempts_in(self, puzzle: P_in, lines: Sequence[str], /) -> Attempts: ...


def _module(file: str) -> Any:
    return cached_property(lambda game: import_module(f"fastzip.games.{game.name}.{file}"))


class Game(Generic[P, A]):
    """A game's modules. Each is imported when it is first used, so that starting stays quick.

    `translated` gives a built-in example with any names of its own in the voice's language.
    """

    rules: Rules[P, A] = _module("rules")
    counter: Counter[P, A] = _module("counting")
    solver: Solver[P, A] = _module("techniques")
    generator: Generator[P, A, Any] = _module("generate")
    repairer: Repairer[P, A] = _module("repair")
    notation: Notation[P] = _module("notation")
    drawing: Drawing[P, A] = _module("picture")
    tasks: Tasks[P, A] = _module("task")

    def __init__(
        self,
        puzzle_type: type[P],
        title: str,
        *,
        studies: Callable[[], Sequence[Study]] = tuple,
        translated: Callable[[P], P] = lambda example: example,
    ) -> None:
        self.name, self.title, self.puzzle_type = puzzle_type.game, title, puzzle_type
        self.studies, self.translated = studies, translated

    if TYPE_CHECKING:

        def declare(
            self,
            rules: Rules[P, A],
            counting: Counter[P, A],
            techniques: Solver[P, A],
            generate: Generator[P, A, Any],
            repair: Repairer[P, A],
            notation: Notation[P],
            picture: Drawing[P, A],
            task: Tasks[P, A],
        ) -> None:
            """Each game calls this for mypy alone, which holds its modules to their Protocols."""

    def title_in(self, look: Look) -> str:
        return look.names.get(self.name) or say(self.title)

    def answer_marks(self, puzzle: P, answer: A) -> dict[str, bool]:
        """The value of every mark in a finished answer."""
        rules = self.rules
        return {
            **dict.fromkeys(rules.all_marks(puzzle), False),
            **rules.attempt_marks(puzzle, answer),
        }

    def fingerprint(self, puzzle: P) -> bytes:
        return _digest(self.name, self.counter.canonical(puzzle))

    def answer_fingerprint(self, puzzle: P, answer: A) -> bytes:
        return _digest(f"{self.name} answer", self.counter.canonical_answer(puzzle, answer))

    def __reduce__(self) -> tuple[Any, ...]:
        from pkgutil import resolve_name

        return resolve_name, (f"fastzip.games.{self.name}:GAME",)


AnyGame = Game[Any, Any]


def _digest(kind: str, canonical: bytes) -> bytes:
    return sha256(f"{kind}\n".encode() + canonical).digest()[:16]
