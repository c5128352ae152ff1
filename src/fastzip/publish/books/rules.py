"""The pages that teach a game: its rules, and a worked example."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from fastzip.drawing.pages import Placed
from fastzip.drawing.sheet import notes_in
from fastzip.model.budget import UNLIMITED
from fastzip.model.game import AnyGame
from fastzip.model.phrases import listing
from fastzip.model.puzzle import Puzzle
from fastzip.model.shapes import Controls, Picture, Text
from fastzip.publish.books.answers import answer_blocks, picture_block, picture_width
from fastzip.publish.books.contents import Drawn, Entry
from fastzip.publish.books.pagination import Pagination
from fastzip.publish.examples import example_puzzles
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.record import Record
from fastzip.results import LEVELS, Step
from fastzip.solving.grading import graded

_STEPS_SHOWN = 3
_EXAMPLE_SQUARES = 36
_SQUARE = re.compile(r"\br(\d+)c(\d+)\b")


def by_game(entries: Iterable[Entry]) -> dict[AnyGame, list[Entry]]:
    games: dict[AnyGame, list[Entry]] = {}
    for entry in entries:
        games.setdefault(entry.proof.game, []).append(entry)
    return games


def set_rules(pagination: Pagination, game: AnyGame, entries: Sequence[Entry]) -> None:
    """A rule that holds for only some of the puzzles says for which."""
    for sentence, numbers in _rules_of(entries).items():
        which = "" if len(numbers) == len(entries) else f" ({_which(numbers)})"
        pagination.paragraph(f"• {game.drawing.reworded(sentence, pagination.look)}{which}")


def example_for(entries: Sequence[Entry]) -> Entry:
    """Of the game's own examples, a simple one whose rules are most like these puzzles'."""
    game, rules = entries[0].proof.game, _rules_of(entries).keys()

    def unlikeness(proof: ProvedPuzzle) -> tuple[bool, int]:
        return proof.level != LEVELS[0], len(rules ^ game.rules.sentences(proof.puzzle))

    return Entry(0, min(_examples(game), key=unlikeness))


def set_example(pagination: Pagination, entries: Sequence[Entry]) -> None:
    """The example unsolved, after its first steps and solved, and the reasons for those steps."""
    example, look = example_for(entries), replace(pagination.look, large_type=True)
    game, puzzle, answer, *_ = example.proof
    steps = _first_steps(example.proof)
    marks = {mark: value for step in steps for mark, value in step.marks.items()}
    started = Drawn.of(game.drawing.picture(puzzle, marks, look))
    width = picture_width(pagination, started, "After step 0", most_columns=3)
    blocks = [
        picture_block(
            pagination, example.drawn(pagination.look, large=True), "The puzzle", "", width
        ),
        picture_block(pagination, started, f"After step {len(steps)}", "", width),
        *answer_blocks(pagination, example, "The answer", "", width),
    ]
    if game.drawing.answer_table(puzzle, answer):
        del blocks[0]  # its grid starts empty
    pagination.need(blocks[0].height + 3 * pagination.sizes.body)
    pagination.heading("An example", main=False)
    others = _other_rules(example.proof, _rules_of(entries))
    if only_here := [
        game.drawing.reworded(rule, look) for rule in others if rule not in game.rules.notes(puzzle)
    ]:
        pagination.paragraph(f"In this example only: {' '.join(only_here)}")
    for note in notes_in(game, puzzle, look):
        pagination.paragraph(note, pagination.sizes.small)
    pagination.y += 4
    pagination.rows(blocks)
    if (controls := game.drawing.controls(puzzle, look)).mode == "links":
        _set_key(pagination, controls)
    if square := _SQUARE.search(steps[0].message):
        pagination.paragraph(
            f"Here {square[0]} is the square in row {square[1]}, column {square[2]}."
        )
    reasons = [
        f"Step {n}. {game.drawing.reworded(step.message, look)}" for n, step in enumerate(steps, 1)
    ]
    # Smaller type is better than a page for the last few lines.
    fits = (
        pagination.y + pagination.height_of(reasons, pagination.sizes.body)
        <= pagination.area.bottom
    )
    for reason in reasons:
        pagination.paragraph(reason, pagination.sizes.body if fits else pagination.sizes.small)


def _set_key(pagination: Pagination, controls: Controls) -> None:
    """What the pencil marks mean, where they are no part of the answer."""
    size = pagination.sizes.body
    pagination.need(2 * size)
    x, y = pagination.area.left, pagination.y - 0.5 * size
    for shapes, name in ((controls.yes, controls.yes_name), (controls.no, controls.no_name)):
        pagination.page.append(Placed(Picture(1, 1, tuple(shapes)), x, y, 2 * size))
        pagination.page.draw(Text(x + 2 * size, y + size, name, size, anchor="start"))
        x += 3 * size + pagination.fonts.width(name, size)
    pagination.y += 2 * size


@cache
def _examples(game: AnyGame) -> list[ProvedPuzzle]:
    """First come those with little to read, of a size that shows the rules, and rich in clues."""

    def misfit(puzzle: Puzzle) -> tuple[int, float, int]:
        picture = game.drawing.picture(puzzle, {})
        size = abs(picture.width * picture.height - _EXAMPLE_SQUARES)
        return sum(map(len, game.rules.notes(puzzle))), size, -len(picture.top)

    puzzles = sorted(example_puzzles(game).values(), key=misfit)
    return [proved(Record(each), "the example", UNLIMITED) for each in puzzles]


def _first_steps(proof: ProvedPuzzle) -> Sequence[Step]:
    game, puzzle, answer, _ = proof
    return graded(game, puzzle, answer, UNLIMITED).steps[:_STEPS_SHOWN]


def _other_rules(proof: ProvedPuzzle, rules: Collection[str]) -> list[str]:
    return [rule for rule in proof.game.rules.sentences(proof.puzzle) if rule not in rules]


def _rules_of(entries: Sequence[Entry]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for entry in entries:
        for sentence in entry.proof.game.rules.sentences(entry.proof.puzzle):
            numbers.setdefault(sentence, []).append(entry.number)
    return numbers


def _which(numbers: list[int]) -> str:
    spans = runs(numbers)
    if len(spans) > 2:
        return "Only in some puzzles."
    return f"Puzzle{'s' * (len(numbers) > 1)} {listing(spans)}."


def runs(numbers: Iterable[int]) -> list[str]:
    """Rising numbers, as "3" and "5 to 9"."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return [str(first) if first == last else f"{first} to {last}" for first, last in spans]
