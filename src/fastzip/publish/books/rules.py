"""The pages that teach a game: its rules, and a worked example."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from fastzip.drawing.pages import Placed
from fastzip.language import Catalogue, all_of, say, say_n, voice
from fastzip.model.budget import UNLIMITED
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Puzzle
from fastzip.model.shapes import Controls, Picture, Text
from fastzip.publish.books.answers import answer_blocks, picture_block, picture_width
from fastzip.publish.books.contents import Entry
from fastzip.publish.books.pagination import Pagination
from fastzip.publish.examples import example_puzzles
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.record import Record
from fastzip.results import LEVELS

_EXAMPLE_SQUARES = 36


def by_game(entries: Iterable[Entry]) -> dict[AnyGame, list[Entry]]:
    games: dict[AnyGame, list[Entry]] = {}
    for entry in entries:
        games.setdefault(entry.proof.game, []).append(entry)
    return games


def set_rules(pagination: Pagination, entries: Sequence[Entry]) -> None:
    """A rule that holds for only some of the puzzles says for which."""
    for sentence, numbers in _rules_of(entries).items():
        which = "" if len(numbers) == len(entries) else f" ({_which(numbers)})"
        pagination.paragraph(f"• {sentence}{which}")


def example_for(entries: Sequence[Entry]) -> Entry:
    """Of the game's own examples, a simple one whose rules are most like these puzzles'."""
    game, rules = entries[0].proof.game, _rules_of(entries).keys()

    def unlikeness(proof: ProvedPuzzle) -> tuple[bool, int]:
        return proof.level != LEVELS[0], len(rules ^ game.rules.sentences(proof.puzzle))

    return Entry(0, min(_examples(game, voice().catalogue), key=unlikeness))


def set_example(pagination: Pagination, entries: Sequence[Entry]) -> None:
    """The example, unsolved and solved."""
    example, look = example_for(entries), pagination.look
    game, puzzle, answer, _ = example.proof
    # An empty grid would show nothing, where the answer is a table.
    is_table = bool(game.drawing.answer_table(puzzle, answer))
    first = example.drawn(look, large=True, solved=is_table)
    label = say("The finished grid") if is_table else say("The puzzle")
    width = picture_width(
        pagination, first, label, most_columns=3 if first.picture.width < 7 else 2
    )
    blocks = [
        picture_block(pagination, first, label, "", width),
        *answer_blocks(pagination, example, say("The answer"), "", width),
    ]
    pagination.need(blocks[0].height + 3 * pagination.sizes.body)
    pagination.heading(say("An example"), main=False)
    usual = {*_rules_of(entries), *game.rules.notes(puzzle)}
    if only_here := [rule for rule in game.rules.sentences(puzzle) if rule not in usual]:
        pagination.paragraph(say("In this example only: {rules}", rules=" ".join(only_here)))
    for note in example.notes:
        pagination.paragraph(note, pagination.sizes.small)
    pagination.y += 4
    pagination.rows(blocks)
    if (controls := game.drawing.controls(puzzle, look)).mode == "links":
        _set_key(pagination, controls)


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


@lru_cache(maxsize=16)
def _examples(game: AnyGame, _: Catalogue) -> list[ProvedPuzzle]:
    """First come those with little to read, of a size that shows the rules, and rich in clues."""

    def misfit(puzzle: Puzzle) -> tuple[int, float, int]:
        picture = game.drawing.picture(puzzle, {})
        size = abs(picture.width * picture.height - _EXAMPLE_SQUARES)
        return sum(map(len, game.rules.notes(puzzle))), size, -len(picture.top)

    puzzles = sorted(example_puzzles(game).values(), key=misfit)
    return [proved(Record(each), "the example", UNLIMITED) for each in puzzles]


def _rules_of(entries: Sequence[Entry]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for entry in entries:
        for sentence in entry.proof.game.rules.sentences(entry.proof.puzzle):
            numbers.setdefault(sentence, []).append(entry.number)
    return numbers


def _which(numbers: list[int]) -> str:
    spans = runs(numbers)
    if len(spans) > 2:
        return say("Only in some puzzles.")
    return say_n("Puzzle {numbers}.", "Puzzles {numbers}.", len(numbers), numbers=all_of(spans))


def runs(numbers: Iterable[int]) -> list[str]:
    """Rising numbers, as "3" and "5 to 9"."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return [
        str(first) if first == last else say("{first} to {last}", first=first, last=last)
        for first, last in spans
    ]
