"""The pages that teach a game: its rules, and a worked example."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from fastzip.drawing.pages import Placed
from fastzip.drawing.sheet import notes_in
from fastzip.model.budget import UNLIMITED
from fastzip.model.controls import Controls
from fastzip.model.game import AnyGame
from fastzip.model.phrases import listing
from fastzip.model.puzzle import Puzzle
from fastzip.model.shapes import Picture, Text
from fastzip.publish.examples import example_puzzles
from fastzip.publish.printing.answers import answer_blocks, picture_block, picture_width
from fastzip.publish.printing.contents import Drawn, Entry
from fastzip.publish.printing.leaves import Leaves
from fastzip.publish.proofs import Proof, proved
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


def set_rules(leaves: Leaves, game: AnyGame, entries: Sequence[Entry]) -> None:
    """A rule that holds for only some of the puzzles says for which."""
    for sentence, numbers in _rules_of(entries).items():
        which = "" if len(numbers) == len(entries) else f" ({_which(numbers)})"
        leaves.paragraph(f"• {game.reworded(sentence, leaves.look)}{which}")


def example_for(entries: Sequence[Entry]) -> Entry:
    """Of the game's own examples, a simple one whose rules are most like these puzzles'."""
    game, rules = entries[0].proof.game, _rules_of(entries).keys()

    def unlikeness(proof: Proof) -> tuple[bool, int]:
        return proof.level != LEVELS[0], len(rules ^ game.rules(proof.puzzle))

    return Entry(0, min(_examples(game), key=unlikeness))


def set_example(leaves: Leaves, entries: Sequence[Entry]) -> None:
    """The example unsolved, after its first steps and solved, and the reasons for those steps."""
    example, look = example_for(entries), replace(leaves.look, large_type=True)
    game, puzzle, answer, *_ = example.proof
    steps = _first_steps(example.proof)
    marks = {mark: value for step in steps for mark, value in step.marks.items()}
    started = Drawn.of(game.picture(puzzle, marks, look))
    width = picture_width(leaves, started, "After step 0", most_columns=3)
    blocks = [
        picture_block(leaves, example.drawn(leaves.look, large=True), "The puzzle", "", width),
        picture_block(leaves, started, f"After step {len(steps)}", "", width),
        *answer_blocks(leaves, example, "The answer", "", width),
    ]
    if game.answer_table(puzzle, answer):
        del blocks[0]  # its grid starts empty
    leaves.need(blocks[0].height + 3 * leaves.sizes.body)
    leaves.heading("An example", main=False)
    others = _other_rules(example.proof, _rules_of(entries))
    if only_here := [
        game.reworded(rule, look) for rule in others if rule not in game.notes(puzzle)
    ]:
        leaves.paragraph(f"In this example only: {' '.join(only_here)}")
    for note in notes_in(game, puzzle, look):
        leaves.paragraph(note, leaves.sizes.small)
    leaves.y += 4
    leaves.rows(blocks)
    if (controls := game.controls(puzzle, look)).mode == "links":
        _set_key(leaves, controls)
    if square := _SQUARE.search(steps[0].message):
        leaves.paragraph(f"Here {square[0]} is the square in row {square[1]}, column {square[2]}.")
    reasons = [f"Step {n}. {game.reworded(step.message, look)}" for n, step in enumerate(steps, 1)]
    # Smaller type is better than a page for the last few lines.
    fits = leaves.y + leaves.height_of(reasons, leaves.sizes.body) <= leaves.area.bottom
    for reason in reasons:
        leaves.paragraph(reason, leaves.sizes.body if fits else leaves.sizes.small)


def _set_key(leaves: Leaves, controls: Controls) -> None:
    """What the pencil marks mean, where they are no part of the answer."""
    size = leaves.sizes.body
    leaves.need(2 * size)
    x, y = leaves.area.left, leaves.y - 0.5 * size
    for shapes, name in ((controls.yes, controls.yes_name), (controls.no, controls.no_name)):
        leaves.page.append(Placed(Picture(1, 1, tuple(shapes)), x, y, 2 * size))
        leaves.page.draw(Text(x + 2 * size, y + size, name, size, anchor="start"))
        x += 3 * size + leaves.fonts.width(name, size)
    leaves.y += 2 * size


@cache
def _examples(game: AnyGame) -> list[Proof]:
    """First come those with little to read, of a size that shows the rules, and rich in clues."""

    def misfit(puzzle: Puzzle) -> tuple[int, float, int]:
        picture = game.picture(puzzle, {})
        size = abs(picture.width * picture.height - _EXAMPLE_SQUARES)
        return sum(map(len, game.notes(puzzle))), size, -len(picture.top)

    puzzles = sorted(example_puzzles(game).values(), key=misfit)
    return [proved(Record(each), "the example", UNLIMITED) for each in puzzles]


def _first_steps(proof: Proof) -> Sequence[Step]:
    game, puzzle, answer, _, version = proof
    return graded(game, puzzle, answer, version, UNLIMITED).steps[:_STEPS_SHOWN]


def _other_rules(proof: Proof, rules: Collection[str]) -> list[str]:
    return [rule for rule in proof.game.rules(proof.puzzle) if rule not in rules]


def _rules_of(entries: Sequence[Entry]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for entry in entries:
        for sentence in entry.proof.game.rules(entry.proof.puzzle):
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
