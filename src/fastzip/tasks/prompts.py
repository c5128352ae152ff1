"""A puzzle as a prompt, and its answer and walkthrough as replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from fastzip.model.game import A, Game, P
from fastzip.results import Step


def prompt_for(game: Game[P, Any], puzzle: P) -> str:
    task = game.tasks.task(puzzle)
    return "\n\n".join(
        [
            f"Solve this {game.title} puzzle.",
            _bullets("Rules", game.rules.sentences(puzzle)),
            f"Puzzle:\n{task.board}",
            _bullets("Legend", task.legend),
            f"Answer format:\n{task.answer_format} Give one answer, at the end of your reply, "
            "between answer tags. This example shows only the form, and is not about this puzzle:",
            _tagged(task.example),
        ]
    )


def reply_for(game: Game[P, A], puzzle: P, answer: A) -> str:
    """An answer just as the prompt asks for it."""
    return _tagged(game.tasks.write_answer(puzzle, answer))


def trace_of(steps: Sequence[Step]) -> str:
    """A step a line, with a what-if's chain above its conclusion."""

    def lines(step: Step, indent: str) -> Iterator[str]:
        for substep in step.substeps:
            yield from lines(substep, f"{indent}  ")
        yield indent + step.message

    return "\n".join(line for step in steps for line in lines(step, ""))


def _bullets(title: str, sentences: Sequence[str]) -> str:
    return "\n- ".join([f"{title}:", *sentences])


def _tagged(answer: str) -> str:
    return f"<answer>\n{answer}\n</answer>"
