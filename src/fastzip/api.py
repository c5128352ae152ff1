"""The public verbs. Each finds the puzzle's game and delegates.

Drawing and scoring are imported late, so that starting stays quick.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, overload

from fastzip.errors import InvalidInput, NotUnique, TimedOut, brief
from fastzip.games import game_named, load_game
from fastzip.language import Language, catalogue_of, speaking
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.game import AnyGame
from fastzip.model.making import Wish
from fastzip.model.phrases import listing
from fastzip.model.puzzle import Puzzle, read_answer
from fastzip.model.seeds import purpose, random_for, seed_text
from fastzip.model.techniques import meets
from fastzip.reading.models import read_models
from fastzip.reading.text import StrPath
from fastzip.record import Record, puzzle_of, record_of
from fastzip.request import request_for, request_of
from fastzip.results import Check, Grade, Step, Verdict
from fastzip.solving.attempts import read_attempt, violations_of
from fastzip.solving.effort import Models, estimate, graded_with_effort
from fastzip.solving.grading import graded_unworded
from fastzip.solving.hints import next_step
from fastzip.solving.ramps import Candidate, candidate, ramped
from fastzip.solving.removal import is_within, minimised

_NATIVE_LIMIT = 2**62


@dataclass(frozen=True, slots=True)
class Repair:
    """What `repair` gives.

    Attributes:
        record: The mended puzzle with its answer.
        changes: A sentence for each change.

    Examples:
        >>> fastzip.repair(fastzip.generate("zip", seed=1)).changes
        ()
    """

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
    """Make a puzzle with exactly one answer. The same arguments give the same puzzle.

    Args:
        game: "zip", "tracks", "stars" (or "queens"), "takuzu" (or "tango") or "logic".
        seed: Any text or whole number. Without one, a random one is drawn and kept in `origin`.
        level: "easy", "medium", "hard" or "expert"; by default "fair", which is any of them. An
            "ungraded" puzzle is minimal, and may need guessing.
        recipe: A pin: fail unless this is the number of the way in which the request is made.
        timeout, cancel: Seconds, and an event, either of which stops the search.
        **options: `size` is 7, (6, 8) or "6x8". Zip also takes walls, holes, straights and turns;
            Tracks coverage and tatham_ends; Stars stars, min_region and max_region; Takuzu signs
            and distinct_lines; logic a theme and a language. Zip, Stars and Takuzu take
            style="crafted", symmetry, layout and answer.

    Raises:
        GenerationFailed: No such puzzle was found, as for an expert 3x3.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> fastzip.generate("zip", size=6, walls=4, level="medium", seed=1).grade.level
        'medium'
    """
    request = request_for(game_named(game), level, recipe, options)
    return request.record(seed_text(seed), budget_for(timeout, cancel))


def regenerate(
    record: Record, *, timeout: float | None = None, cancel: Cancel | None = None
) -> Record:
    """Make a record again from its origin, keeping its date, slot and meta.

    Args:
        record: One that was generated.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        InvalidInput: It has no origin, or its recipe is another release's.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.regenerate(record) == record
        True
    """
    record = record_of(record)
    if (origin := record.origin) is None:
        raise InvalidInput("the record does not say how it was made", field="origin")
    request = request_of(load_game(record.puzzle.game), origin)
    made = request.record(seed_text(origin.seed), budget_for(timeout, cancel))
    return replace(made, origin=origin, date=record.date, slot=record.slot, meta=record.meta)


def count(
    puzzle: Puzzle | Record,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> int:
    """The exact number of answers.

    Args:
        puzzle: A puzzle or a record.
        limit: Stop at so many. Two is enough to tell whether it is unique.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> draft = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
        >>> fastzip.count(draft)
        2
    """
    puzzle = puzzle_of(puzzle)
    budget = budget_for(timeout, cancel)
    if limit is None or (type(limit) is int and 0 < limit <= _NATIVE_LIMIT):
        return load_game(puzzle.game).counter.count(puzzle, limit, budget)
    limit = _checked_limit(limit)
    native_limit = limit if limit <= _NATIVE_LIMIT else None
    return min(limit, load_game(puzzle.game).counter.count(puzzle, native_limit, budget))


def solutions(
    puzzle: Puzzle | Record,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Iterator[Any]:
    """Yield each answer once, in no promised order.

    Args:
        puzzle: A puzzle or a record.
        limit: The most to yield.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> draft = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
        >>> sorted(trail[1] for trail in fastzip.solutions(draft))
        [(0, 1), (1, 0)]
    """
    game, puzzle = _game_and_puzzle(puzzle)
    most = _NATIVE_LIMIT if limit is None else min(_checked_limit(limit), _NATIVE_LIMIT)
    return _answers_in_rounds(game, puzzle, most, budget_for(timeout, cancel))


def solve(
    puzzle: Puzzle | Record, *, timeout: float | None = None, cancel: Cancel | None = None
) -> Verdict:
    """Say whether the puzzle has no answer, one or more, and where two of them differ.

    Args:
        puzzle: A puzzle or a record.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> draft = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
        >>> fastzip.solve(draft).status
        'multiple'
    """
    game, puzzle = _game_and_puzzle(puzzle)
    budget = budget_for(timeout, cancel)
    answers = tuple(game.counter.answers(puzzle, 2, budget))
    if not answers:
        return Verdict("none", reason=_reason(game, puzzle, budget))
    if len(answers) == 1:
        return Verdict("unique", answers)
    one, other = (game.answer_marks(puzzle, answer) for answer in answers)
    return Verdict("multiple", answers, tuple(mark for mark in one if one[mark] != other[mark]))


def check(puzzle: Puzzle | Record, attempt: object, *, language: Language = None) -> Check:
    """Judge an attempt by the rules alone: any answer of an ambiguous puzzle passes.

    Args:
        puzzle: A puzzle or a record.
        attempt: An answer, which may be unfinished, or marks such as {"r1c2": True}.
        language: "en", "de", "es" or a .po file.

    Raises:
        InvalidInput: The attempt does not fit the board.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.check(record, record.answer).solved
        True
    """
    game, puzzle = _game_and_puzzle(puzzle)
    played = _played(attempt)
    is_listed = isinstance(played, tuple | list)
    if language is not None:
        catalogue_of(language)  # a bad one is refused, even if nothing is to be said
    if is_listed and game.rules.is_answer(puzzle, read_answer(puzzle, played, "attempt")):
        return Check(True)
    with speaking(language):
        violations = violations_of(puzzle, read_attempt(game, puzzle, played))
    return Check(not violations, tuple(violations))


def grade(
    puzzle: Puzzle | Record,
    *,
    version: int | None = None,
    language: Language = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Grade:
    """Rate a unique puzzle by the techniques that it needs.

    Args:
        puzzle: A puzzle or a record.
        version: A pin: fail unless this is the version of the scale.
        timeout, cancel: Seconds, and an event, either of which stops the search.
        language: "en", "de", "es" or a .po file.

    Raises:
        NotUnique: The puzzle has no answer, or several.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.grade(record).level
        'easy'
    """
    game, puzzle = _game_and_puzzle(puzzle)
    if version is not None:
        fields.grade_version("version", version)
    budget = budget_for(timeout, cancel)
    answer = _only_answer(game, puzzle, budget)
    with speaking(language):
        return graded_unworded(game, puzzle, answer, budget)


def effort(
    puzzle: Puzzle | Record,
    *,
    model: StrPath | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> float:
    """A rough estimate of the seconds that a practised player takes over a unique puzzle.

    Args:
        puzzle: A puzzle or a record.
        model: A file that `fastzip study effort --fit` fitted to your own players' times.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        NotUnique: The puzzle has no answer, or several.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> 5 < fastzip.effort(fastzip.generate("queens", seed=1)) < 500
        True
    """
    models, budget = read_models(model), budget_for(timeout, cancel)
    game, puzzle = _game_and_puzzle(puzzle)
    return estimate(game, puzzle, _only_answer(game, puzzle, budget), models, budget)


def ramp(
    records: Iterable[Puzzle | Record],
    n: int,
    *,
    chapters: int | None = None,
    low: float | None = None,
    high: float | None = None,
    model: StrPath | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> list[Record]:
    """Pick distinct puzzles whose efforts rise by equal ratios.

    Args:
        records: The pool. It is read once, and only some thousands are held.
        n: How many to pick.
        chapters: Make so many, each of one size. A record's `slot` is then its chapter, from "1".
        low, high: The first and last efforts, in seconds; by default the pool's.
        model: A file that `fastzip study effort --fit` fitted to your own players' times.
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.

    Raises:
        InvalidInput: The pool has too few puzzles, or too few of one size for a chapter.
        NotUnique: The puzzle has no answer, or several.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> len(fastzip.ramp(fastzip.generate_many("zip", 30, seed=1, jobs=1), 5))
        5
    """
    if isinstance(records, str | bytes) or not isinstance(records, Iterable):
        raise InvalidInput(f"expected records, not {brief(records)}; read() gives a file's")
    models = read_models(model)
    pool = (ramp_candidate(models, timeout, record_of(each), cancel) for each in records)
    return ramped(pool, n, low, high, chapters)


def grade_and_effort(models: Models, record: Record, budget: Budget) -> tuple[Grade, float]:
    game, puzzle = _game_and_puzzle(record)
    return graded_with_effort(game, puzzle, _only_answer(game, puzzle, budget), models, budget)


def ramp_candidate(
    models: Models, timeout: float | None, record: Record, cancel: Cancel | None
) -> Candidate:
    (game, puzzle), budget = _game_and_puzzle(record), budget_for(timeout, cancel)
    answer = _only_answer(game, puzzle, budget)
    return candidate(game, record, answer, estimate(game, puzzle, answer, models, budget))


def features_of(puzzle: Puzzle | Record, budget: Budget) -> Mapping[str, float]:
    game, puzzle = _game_and_puzzle(puzzle)
    return game.solver.features(puzzle, _only_answer(game, puzzle, budget), budget)


def hint(
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    language: Language = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Step | None:
    """The attempt's first mistake, or else a step towards what it lacks. None: it is finished.

    Args:
        puzzle: A puzzle or a record.
        attempt: An unfinished answer, or marks.
        timeout, cancel: Seconds, and an event, either of which stops the search.
        language: "en", "de", "es" or a .po file.

    Raises:
        NotUnique: The puzzle has no answer, or several.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.hint(record).kind
        'deduction'
    """
    game, puzzle = _game_and_puzzle(puzzle)
    with speaking(language):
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
    """Make a puzzle unique and fair with few changes.

    Args:
        puzzle: A draft, with any number of answers.
        keep: The answer wanted; by default the record's, or else the seed chooses.
        level: Exactly this level; by default "fair". "ungraded" asks only for one answer.
        add: The only kind of clue to add, such as "numbers" or "walls".
        seed: Any text or whole number.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        InvalidInput: The draft has no answer, and cannot be given one.
        GenerationFailed: No change gives that level.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> draft = fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
        >>> fastzip.count(fastzip.repair(draft, seed=1).record)
        1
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
    answers = game.counter.answers(puzzle, 2, budget)
    if len(answers) == 1 and wish.level is None:
        return Repair(replace(record, answer=answers[0]))
    if len(answers) == 1 and wish.level:
        rated = graded_unworded(game, puzzle, answers[0], budget)
        if meets(rated.level, wish.level):
            return Repair(replace(record, answer=answers[0], grade=rated))
    if (mended := game.repairer.repair(puzzle, wish, random, budget)) is None:
        raise InvalidInput(f"{_no_answer(game, puzzle, budget)}; repair cannot mend that")
    puzzle, answer, changes = mended
    rating = graded_unworded(game, puzzle, answer, budget) if wish.level else None
    return Repair(Record(puzzle, answer, rating, None, *_labels(record)), tuple(changes))


def minimise(
    puzzle: Puzzle | Record,
    *,
    seed: str | int | None = None,
    level: str | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> Record:
    """Remove clues in random order while the puzzle stays unique.

    Args:
        puzzle: A puzzle or a record.
        seed: Any text or whole number.
        level: It gets no harder than this. Without one, every clue that is left is needed.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        NotUnique: The puzzle has no answer, or several.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.minimise(record, seed=1).answer == record.answer
        True
    """
    record = record_of(puzzle)
    game, puzzle = _game_and_puzzle(record)
    level = None if level is None else fields.wanted_level(level)
    budget = budget_for(timeout, cancel)
    random = random_for(purpose("minimise", game.name, level), seed_text(seed))
    answer = _only_answer(game, puzzle, budget)
    if not is_within(game, puzzle, level, budget):
        raise InvalidInput(f"the puzzle is already harder than {level}", field="level")
    smaller = minimised(game, puzzle, level, random, budget)
    rated = graded_unworded(game, smaller, answer, budget) if level else None
    return Record(smaller, answer, rated, None, *_labels(record))


def fingerprint(puzzle: Puzzle | Record) -> str:
    """32 hex digits, equal for a puzzle's rotations, mirrors, reversal and relabellings.

    Args:
        puzzle: A puzzle or a record.

    Raises:
        InvalidInput: It is neither.

    Examples:
        >>> a, b = (fastzip.Zip(rows=2, cols=2, numbers=[(0, 0), at]) for at in [(0, 1), (1, 0)])
        >>> fastzip.fingerprint(a) == fastzip.fingerprint(b)
        True
    """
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
    language: Language = None,
) -> bytes: ...


@overload
def render(
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    format: str = "text",
    look: StrPath = "colour",
    width: int | str | None = None,
    language: Language = None,
) -> str: ...


def render(
    puzzle: Puzzle | Record,
    attempt: object = None,
    *,
    format: str = "text",
    look: StrPath = "colour",
    width: int | str | None = None,
    language: Language = None,
) -> str | bytes:
    """Draw a puzzle, or write it in one of its notations.

    Args:
        puzzle: A puzzle or a record.
        attempt: An answer or marks to draw on it.
        format: "text", "svg", "png" (as bytes), or a notation such as "tatham".
        look: For a picture: "colour", "print" or a TOML file.
        width: For a picture: pixels, or a length such as "80mm".
        language: "en", "de", "es" or a .po file.

    Raises:
        InvalidInput: The game has no such notation, or that cannot express this puzzle.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.render(record, format="svg")[:4]
        '<svg'
    """
    given = record_of(puzzle)
    game, puzzle = _game_and_puzzle(given)
    marks = read_attempt(game, puzzle, _played(attempt)).marks
    if format in ("svg", "png"):
        from fastzip.drawing.images import image, width_of
        from fastzip.drawing.looks import look_named
        from fastzip.drawing.sheet import heading, sheet
        from fastzip.drawing.slot_looks import look_for

        chosen = look_for(look_named(look), [given])
        with speaking(language):
            draw, title = partial(sheet, game, puzzle, marks), heading(game, puzzle, chosen)
            data = image(format, draw, title, chosen, width_of(width))
        return data.decode() if format == "svg" else data
    if look != "colour" or width is not None:
        raise InvalidInput("only svg and png take a look or a width", field="format")
    if format == "text":
        with speaking(language):
            return game.notation.text(puzzle, marks)
    if not isinstance(format, str) or format not in game.notation.WRITERS:
        known = ", ".join(["text", "svg", "png", *game.notation.WRITERS])
        raise InvalidInput(f"{game.name} has {known}, not {brief(format)}", field="format")
    if attempt is not None:
        raise InvalidInput(f"{format} cannot show an attempt", field="format")
    return game.notation.WRITERS[format](puzzle)


def rules(puzzle: Puzzle | Record, *, language: Language = None) -> tuple[str, ...]:
    """The rules that apply to this puzzle, as the site and the books print them.

    Args:
        puzzle: A puzzle or a record.
        language: "en", "de", "es" or a .po file.

    Raises:
        InvalidInput: It is neither.

    Examples:
        >>> fastzip.rules(fastzip.generate("stars", seed=1))[1]
        'No two stars may touch, not even diagonally.'
    """
    game, puzzle = _game_and_puzzle(puzzle)
    with speaking(language):
        return tuple(game.rules.sentences(puzzle))


def prompt(puzzle: Puzzle | Record, *, language: Language = None) -> str:
    """The rules, the board, a legend and the answer's format, for a language model.

    Args:
        puzzle: A puzzle or a record.
        language: A code such as "de", or a .po file.

    Raises:
        InvalidInput: It is neither.

    Examples:
        >>> "<answer>" in fastzip.prompt(fastzip.generate("tango", seed=1))
        True
    """
    from fastzip.tasks.prompts import prompt_for

    with speaking(language):
        return prompt_for(*_game_and_puzzle(puzzle))


def score(
    puzzle: Puzzle | Record,
    reply: object,
    *,
    strict: bool = False,
    timeout: float | None = None,
    cancel: Cancel | None = None,
) -> float:
    """1.0 just when the final answer in a reply solves the puzzle; else up to 0.8.

    Args:
        puzzle: A puzzle or a record.
        reply: A model's text, or a chat's messages. Its reasoning is never the answer.
        strict: Take only the format that the prompt asks for, and give only 0 or 1.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> record = fastzip.generate("zip", size=5, level="easy", seed=1)
        >>> fastzip.score(record, f"<answer>{record.answer}</answer>")
        1.0
    """
    from fastzip.tasks.scoring import score_of

    game, puzzle = _game_and_puzzle(puzzle)
    budget = budget_for(timeout, cancel)
    return score_of(game, puzzle, reply, budget, fields.flag("strict", strict)) or 0.0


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
    if add is None or (isinstance(add, str) and add in game.repairer.ADDABLE):
        return add
    kinds = (
        f"{listing(game.repairer.ADDABLE, 'or')}, not {brief(add)}"
        if game.repairer.ADDABLE
        else "no clues"
    )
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
        for answer in game.counter.answers(puzzle, wanted, budget):
            if answer not in seen and len(seen) < most:
                budget.check()
                seen.add(answer)
                yield answer


def _only_answer(game: AnyGame, puzzle: Puzzle, budget: Budget) -> Any:
    answers = game.counter.answers(puzzle, 2, budget)
    if len(answers) != 1:
        raise NotUnique(
            "the puzzle has more than one answer" if answers else _no_answer(game, puzzle, budget)
        )
    return answers[0]


def _reason(game: AnyGame, puzzle: Puzzle, budget: Budget) -> str | None:
    """That there is no answer is already proved, so running out of time loses only the reason."""
    try:
        return game.counter.why_impossible(puzzle, budget)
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
    if violations := violations_of(puzzle, read_attempt(game, puzzle, wanted, "keep")):
        raise InvalidInput(f"not an answer: {violations[0].message}", field="keep")
    return read_answer(puzzle, wanted, "keep")


Puzzle._repr_svg_ = lambda puzzle: render(puzzle, format="svg")
