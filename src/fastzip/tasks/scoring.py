"""A reply's score: 1 when the rules say solved, and otherwise credit for net progress."""

from __future__ import annotations

from fastzip.model.budget import Budget
from fastzip.model.game import A, Game, P
from fastzip.reading.text import MAX_BYTES
from fastzip.solving.attempts import Attempt, violations_of
from fastzip.tasks.replies import Finder
from fastzip.tasks.thoughts import spoken, texts_of

_MOST_CREDIT = 0.8
_LEAST_PENALTY = 2
_ANSWERS_COMPARED = 4


def score_of(
    game: Game[P, A], puzzle: P, reply: object, budget: Budget, strict: bool = False
) -> float | None:
    """None for a reply in which no answer can be read."""
    texts = texts_of(reply)
    if len(texts) != 1 or len(texts[0]) > MAX_BYTES:
        return None
    answers = game.counter.answers(puzzle, _ANSWERS_COMPARED, budget)
    if not answers:
        return 0.0
    needed = game.rules.goal(puzzle, answers[0]).keys() - game.rules.given_marks(puzzle).keys()
    finder, text = Finder(game, puzzle, len(needed)), spoken(texts[0])
    attempts = finder.asked_attempts(text) if strict else finder.final_attempts(text)
    credit = min((_credit(game, puzzle, answers, each) for each in attempts), default=None)
    return float(credit == 1) if strict and attempts else credit


def _credit(game: Game[P, A], puzzle: P, answers: list[A], attempt: Attempt) -> float:
    if not (violations := violations_of(puzzle, attempt)):
        return 1.0
    progress = max(_progress(game, puzzle, answer, attempt) for answer in answers)
    is_sound = all(violation.rule == "unfinished" for violation in violations)
    return _MOST_CREDIT * progress**2 * (1 if is_sound else 0.5)


def _progress(game: Game[P, A], puzzle: P, answer: A, attempt: Attempt) -> float:
    """The share of the needed marks that are right, less a penalty for each wrong one."""
    given, truth = game.rules.given_marks(puzzle), game.answer_marks(puzzle, answer)
    goal = {
        mark: value for mark, value in game.rules.goal(puzzle, answer).items() if mark not in given
    }
    if not goal:
        return 0.0
    # A cross is only a note, unless the answer has false marks of its own.
    claims = {True, *game.rules.goal(puzzle, answer).values()}
    right = sum(attempt.marks.get(mark) == value for mark, value in goal.items())
    wrong = sum(value in claims and value != truth[mark] for mark, value in attempt.marks.items())
    # Where few marks can be wrong, each weighs more, so that marking them all earns nothing.
    traps = sum((not value) in claims for mark, value in truth.items() if mark not in given)
    return max(0.0, right - max(_LEAST_PENALTY, len(goal) / max(traps, 1)) * wrong) / len(goal)
