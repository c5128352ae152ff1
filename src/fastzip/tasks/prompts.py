"""A puzzle as a prompt, and its answer and walkthrough as replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from fastzip.language import say, voice
from fastzip.model.game import A, Game, P
from fastzip.results import Step


def prompt_for(game: Game[P, Any], puzzle: P) -> str:
    task = game.tasks.task(puzzle)
    # Translators: the tags are <answer> and </answer> in every language.
    tags = say(
        "Give one answer, at the end of your reply, between answer tags. "
        "This example shows only the form, and is not about this puzzle:"
    )
    return "\n\n".join(
        [
            say("Solve this {game} puzzle.", game=game.title_in(voice().look)),
            "\n- ".join([say("Rules:"), *game.rules.sentences(puzzle)]),
            "\n".join([say("Puzzle:"), task.board]),
            "\n- ".join([say("Legend:"), *task.legend]),
            "\n".join([say("Answer format:"), f"{task.answer_format} {tags}"]),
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


def _tagged(answer: str) -> str:
    return f"<answer>\n{answer}\n</answer>"
