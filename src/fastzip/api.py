"""The public verbs. Each finds the puzzle's game and delegates.

Every verb that searches takes `timeout` (seconds) and `cancel` (a `threading.Event`), and raises
GaveUp when either stops it. Drawing and scoring are imported late, so that starting stays quick.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, overload

from fastzip.errors import InvalidInput, NotUnique, TimedOut, brief
from fastzip.games import game_named, load_game
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.game import AnyGame
from fastzip.model.phrases import listing
from fastzip.model.puzzle import Puzzle
from fastzip.model.repairs import Wish
from fastzip.model.request import request_for
from fastzip.model.seeds import purpose, random_for, seed_text
from fastzip.model.techniques import meets
from fastzip.model.versions import DEFAULT_VERSION
from fastzip.reading.models import read_models
from fastzip.reading.text import StrPath
from fastzip.record import Record, generated, grader_of, puzzle_of, record_of, request_of
from fastzip.results import Check, Grade, Step, Verdict
from fastzip.solving.attempts import read_attempt, violations_of
from fastzip.solving.effort import Models, estimate, graded_with_effort
from fastzip.solving.grading import graded_unworded
from fastzip.solving.hints import next_step
from fastzip.solving.ramps import ramped
from fastzip.solving.removal import is_within, minimised

_NATIVE_LIMIT = 2**62


@dataclass(frozen=True, slots=True)
class Repair:
    """A unique puzzle, and a sentence for each change that made it so."""

    record: Record
    changes: tuple[str, ...] = ()


def generate(
    game: str,
    *,
    seed: str | int | None = None,
    level: str | None = None,
    recipe: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    **options: Any,
) -> Record:
    """Make a puzzle with exactly one answer. The same arguments always give the same puzzle.

    With a `level` it grades at exactly that level, and without one at any. An "ungraded" puzzle is
    minimal, and may need guessing.
    """
    request = request_for(game_named(game), level, recipe, options)
    return generated(request, seed_text(seed), budget_for(timeout, cancel))


def regenerate(
    record: Record, *, timeout: float | None = None, cancel: Cancel | None = None
) -> Record:
    """Make a record again from its origin, keeping its date, slot and meta."""
    record = record_of(record)
    if (origin := record.origin) is None:
        raise InvalidInput("the record does not say how it was made", field="origin")
    request = request_of(load_game(record.puzzle.game), origin)
    made = generated(request, seed_text(origin.seed), budget_for(timeout, cancel))
    return replace(made, date=record.date, slot=record.slot, meta=record.meta)


def count(
    puzzle: Puzzle | Record,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> int:
    """The exact number of answers, or `limit` if there are at least that many."""
    puzzle = puzzle_of(puzzle)
    budget = budget_for(timeout, cancel)
    if limit is None or (type(limit) is int and 0 < limit <= _NATIVE_LIMIT):
        return load_game(puzzle.game).count(puzzle, limit, budget)
    limit = _checked_limit(limit)
    native_limit = limit if limit <= _NATIVE_LIMIT else None
    return min(limit, load_game(puzzle.game).count(puzzle, native_limit, budget))


def solutions(
    puzzle: Puzzle | Record,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Iterator[Any]:
    """Yield each answer once, up to `limit`, in no promised order."""
    game, puzzle = _game_and_puzzle(puzzle)
    most = _NATIVE_LIMIT if limit is None else min(_checked_limit(limit), _NATIVE_LIMIT)
    return _answers_in_rounds(game, puzzle, most, budget_for(timeout, cancel))


def solve(
    puzzle: Puzzle | Record, *, timeout: float | None = None, cancel: Cancel | None = None
) -> Verdict:
    """Say whether the puzzle has no answer, one or more, and where two of them differ."""
    game, puzzle = _game_and_puzzle(puzzle)
    budget = budget_for(timeout, cancel)
    answers = tuple(game.answers(puzzle, 2, budget))
    if not answers:
        return Verdict("none", reason=_reason(game, puzzle, budget))
    if len(answers) == 1:
        return Verdict("unique", answers)
    one, other = (game.answer_marks(puzzle, answer) for answer in answers)
    return Verdict("multiple", answers, tuple(mark for mark in one if one[mark] != other[mark]))


def check(puzzle: Puzzle | Record, attempt: object) -> Check:
    """Judge an attempt by the rules alone: any answer of an ambiguous puzzle passes."""
    game, puzzle = _game_and_puzzle(puzzle)
    played = _played(attempt)
    is_listed = isinstance(played, tuple | list)
    if is_listed and game.is_answer(puzzle, game.read_answer(puzzle, played, "attempt")):
        return Check(True)
    violations = violations_of(game, puzzle, read_attempt(game, puzzle, played))
    return Check(not violations, tuple(violations))


def grade(
    puzzle: Puzzle | Record,
    *,
    version: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Grade:
    """Rate a unique puzzle by the techniques that it needs, under version 1 or a given one."""
    game, puzzle = _game_and_puzzle(puzzle)
    version = game.grader_number(version)
    budget = budget_for(timeout, cancel)
    return graded_unworded(game, puzzle, _only_answer(game, puzzle, budget), version, budget)


def effort(
    puzzle: Puzzle | Record,
    *,
    model: StrPath | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> float:
    """A rough estimate of the seconds that a practised player takes over a unique puzzle.

    `model` is a file fitted to your own players' times by `fastzip study effort --fit`.
    """
    return _effort(read_models(model), puzzle, budget_for(timeout, cancel))


def ramp(
    records: Iterable[Puzzle | Record],
    n: int,
    *,
    low: float | None = None,
    high: float | None = None,
    model: StrPath | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> list[Record]:
    """`n` distinct puzzles whose efforts rise by equal ratios, from `low` to `high` seconds.

    The records are read once, and only some thousands are held. `timeout` is for each puzzle.
    """
    if isinstance(records, str | bytes) or not isinstance(records, Iterable):
        raise InvalidInput(f"expected records, not {brief(records)}; read() gives a file's")
    models = read_models(model)
    pool = (ramp_candidate(models, timeout, record_of(each), cancel) for each in records)
    return ramped(pool, n, low, high)


def _effort(models: Models, puzzle: Puzzle | Record, budget: Budget) -> float:
    game, puzzle = _game_and_puzzle(puzzle)
    return estimate(game, puzzle, _only_answer(game, puzzle, budget), models, budget)


def grade_and_effort(models: Models, record: Record, budget: Budget) -> tuple[Grade, float]:
    game, puzzle = _game_and_puzzle(record)
    return graded_with_effort(game, puzzle, _only_answer(game, puzzle, budget), models, budget)


def ramp_candidate(
    models: Models, timeout: float | None, record: Record, cancel: Cancel | None
) -> tuple[float, str, Record]:
    return _effort(models, record, budget_for(timeout, cancel)), fingerprint(record), record


def features_of(puzzle: Puzzle | Record, budget: Budget) -> Mapping[str, float]:
    game, puzzle = _game_and_puzzle(puzzle)
    return game.features(puzzle, _only_answer(game, puzzle, budget), budget)


def hint(
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Step | None:
    """The attempt's first mistake, or else a step towards what it lacks. None: it is finished."""
    game, puzzle = _game_and_puzzle(puzzle)
    marks, broken_moves = read_attempt(game, puzzle, _played(attempt))
    budget = budget_for(timeout, cancel)
    answer = _only_answer(game, puzzle, budget)
    if broken_moves:
        return Step("mistake", "mistake", {}, broken_moves[0].message, broken_moves[0].marks)
    return next_step(game, puzzle, answer, marks, budget)


def repair(
    puzzle: Puzzle | Record,
    *,
    keep: object = None,
    level: str | None = None,
    add: str | None = None,
    seed: str | int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Repair:
    """Make a puzzle unique and fair, or of exactly a `level`, with few changes.

    `keep` is the answer wanted; by default, the record's. `add` is the only kind of clue to add.
    """
    record = record_of(puzzle)
    game, puzzle = _game_and_puzzle(record)
    budget = budget_for(timeout, cancel)
    random = random_for(purpose("repair", game.name), seed_text(seed))
    if keep is not None:
        wanted = _wanted_answer(game, puzzle, _played(keep))
    else:
        # A stored answer may be from before the puzzle was last edited.
        wanted = record.answer if check(puzzle, record.answer).solved else None
    wish = Wish(wanted, fields.wanted_level(level), _addable_kind(game, add))
    answers = game.answers(puzzle, 2, budget)
    if len(answers) == 1 and wish.level is None:
        return Repair(replace(record, answer=answers[0]))
    if len(answers) == 1 and wish.level:
        rated = graded_unworded(game, puzzle, answers[0], DEFAULT_VERSION, budget)
        if meets(rated.level, wish.level):
            return Repair(replace(record, answer=answers[0], grade=rated))
    if (mended := game.repair(puzzle, wish, random, budget)) is None:
        raise InvalidInput(f"{_no_answer(game, puzzle, budget)}; repair cannot mend that")
    puzzle, answer, changes = mended
    rating = graded_unworded(game, puzzle, answer, DEFAULT_VERSION, budget) if wish.level else None
    return Repair(Record(puzzle, answer, rating, None, *_labels(record)), tuple(changes))


def minimise(
    puzzle: Puzzle | Record,
    *,
    seed: str | int | None = None,
    level: str | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Record:
    """Remove clues in random order while the puzzle stays unique and no harder than `level`."""
    record = record_of(puzzle)
    game, puzzle = _game_and_puzzle(record)
    level = None if level is None else fields.wanted_level(level)
    budget = budget_for(timeout, cancel)
    random = random_for(purpose("minimise", game.name, level), seed_text(seed))
    answer = _only_answer(game, puzzle, budget)
    version = grader_of(record)
    if not is_within(game, puzzle, level, budget, version):
        raise InvalidInput(f"the puzzle is already harder than {level}", field="level")
    smaller = minimised(game, puzzle, level, random, budget, version)
    rated = graded_unworded(game, smaller, answer, version, budget) if level else None
    return Record(smaller, answer, rated, None, *_labels(record))


def fingerprint(puzzle: Puzzle | Record) -> str:
    """32 hex digits, equal for a puzzle's rotations, mirrors, reversal and relabellings."""
    game, puzzle = _game_and_puzzle(puzzle)
    return game.fingerprint(puzzle).hex()


@overload
def render(  # type: ignore[overload-overlap]
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    format: Literal["png"],
    look: StrPath = "colour",
    width: int | str | None = None,
) -> bytes: ...


@overload
def render(
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    format: str = "text",
    look: StrPath = "colour",
    width: int | str | None = None,
) -> str: ...


def render(
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    format: str = "text",
    look: StrPath = "colour",
    width: int | str | None = None,
) -> str | bytes:
    """Draw a puzzle and an attempt as "text", "svg" or "png", or write one of its notations.

    A picture takes a `look` ("colour", "print" or a TOML file) and a `width` (pixels, or "80mm").
    """
    game, puzzle = _game_and_puzzle(puzzle)
    marks = read_attempt(game, puzzle, _played(attempt)).marks
    if format in ("svg", "png"):
        from fastzip.drawing.images import image, width_of
        from fastzip.drawing.looks import look_named
        from fastzip.drawing.sheet import heading, sheet

        chosen = look_named(look)
        draw, title = partial(sheet, game, puzzle, marks), heading(game, puzzle, chosen)
        data = image(format, draw, title, chosen, width_of(width))
        return data.decode() if format == "svg" else data
    if look != "colour" or width is not None:
        raise InvalidInput("only svg and png take a look or a width", field="format")
    if format == "text":
        return game.text(puzzle, marks)
    if not isinstance(format, str) or format not in game.writers:
        known = ", ".join(["text", "svg", "png", *game.writers])
        raise InvalidInput(f"{game.name} has {known}, not {brief(format)}", field="format")
    if attempt is not None:
        raise InvalidInput(f"{format} cannot show an attempt", field="format")
    return game.writers[format](puzzle)


def rules(puzzle: Puzzle | Record) -> tuple[str, ...]:
    """The rules that apply to this puzzle, as the site and the books print them."""
    game, puzzle = _game_and_puzzle(puzzle)
    return tuple(game.rules(puzzle))


def prompt(puzzle: Puzzle | Record) -> str:
    """The rules, the board, a legend and the answer's format, for a language model."""
    from fastzip.tasks.prompts import prompt_for

    return prompt_for(*_game_and_puzzle(puzzle))


def score(
    puzzle: Puzzle | Record,
    reply: object,
    *,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> float:
    """1.0 just when the final answer in a free-text reply solves the puzzle; else up to 0.8."""
    from fastzip.tasks.scoring import score_of

    game, puzzle = _game_and_puzzle(puzzle)
    return score_of(game, puzzle, reply, budget_for(timeout, cancel))


def _game_and_puzzle(value: Puzzle | Record) -> tuple[AnyGame, Puzzle]:
    puzzle = puzzle_of(value)
    return load_game(puzzle.game), puzzle


def _played(attempt: object) -> object:
    """A record stands for its answer."""
    if not isinstance(attempt, Record):
        return attempt
    if attempt.answer is None:
        raise InvalidInput("the record given as an attempt holds no answer")
    return attempt.answer


def _addable_kind(game: AnyGame, add: object) -> str | None:
    if add is None or (isinstance(add, str) and add in game.addable):
        return add
    kinds = f"{listing(game.addable, 'or')}, not {brief(add)}" if game.addable else "no clues"
    raise InvalidInput(f"a {game.name} repair adds {kinds}", field="add")


def _labels(record: Record) -> tuple[Any, ...]:
    return record.date, record.slot, record.meta


def _checked_limit(limit: object) -> int:
    if type(limit) is int and limit > 0:
        return limit
    return fields.whole("limit", limit, 1, 2**64)


def _answers_in_rounds(game: AnyGame, puzzle: Puzzle, most: int, budget: Budget) -> Iterator[Any]:
    """Search afresh for eight times as many each round, so the first answers come at once."""
    seen: set[Any] = set()
    wanted = 0
    while len(seen) >= wanted and wanted < most:
        wanted = min(most, 8 * wanted or 2)
        for answer in game.answers(puzzle, wanted, budget):
            if answer not in seen and len(seen) < most:
                budget.check()
                seen.add(answer)
                yield answer


def _only_answer(game: AnyGame, puzzle: Puzzle, budget: Budget) -> Any:
    answers = game.answers(puzzle, 2, budget)
    if len(answers) != 1:
        raise NotUnique(
            "the puzzle has more than one answer" if answers else _no_answer(game, puzzle, budget)
        )
    return answers[0]


def _reason(game: AnyGame, puzzle: Puzzle, budget: Budget) -> str | None:
    """That there is no answer is already proved, so running out of time loses only the reason."""
    try:
        return game.why_impossible(puzzle, budget)
    except TimedOut:
        return None


def _no_answer(game: AnyGame, puzzle: Puzzle, budget: Budget) -> str:
    reason = _reason(game, puzzle, budget)
    return f"the puzzle has no answer ({reason})" if reason else "the puzzle has no answer"


def _wanted_answer(game: AnyGame, puzzle: Puzzle, wanted: object) -> Any:
    if isinstance(wanted, Mapping):
        raise InvalidInput(
            "give it in the shape of the record's answer, not as marks", field="keep"
        )
    if violations := violations_of(game, puzzle, read_attempt(game, puzzle, wanted, "keep")):
        raise InvalidInput(f"not an answer: {violations[0].message}", field="keep")
    return game.read_answer(puzzle, wanted, "keep")


Puzzle._repr_svg_ = lambda puzzle: render(puzzle, format="svg")
