"""The pages that teach the ideas that a section's puzzles need, each beside a picture."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from fastzip.drawing.pages import Placed
from fastzip.language import say
from fastzip.model.budget import Budget
from fastzip.model.game import AnyGame
from fastzip.model.shapes import Circle, Picture, Shape, Text, smallest_type
from fastzip.model.techniques import level_name
from fastzip.publish.books.contents import Entry
from fastzip.publish.books.pagination import BLOCK_GAP, LEADING, Block, Pagination
from fastzip.publish.examples import Example, worked_examples
from fastzip.solving.grading import graded_unworded

_SQUARE = re.compile(r"\br\d+c\d+\b")
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_LEAST_MEASURE = 13  # of words beside a picture, in type sizes


def techniques_of(entries: Iterable[Entry], budget: Budget) -> set[str]:
    return {
        name
        for game, puzzle, answer, _ in (entry.proof for entry in entries)
        for name in graded_unworded(game, puzzle, answer, budget).techniques
    }


def set_techniques(pagination: Pagination, game: AnyGame, names: Collection[str]) -> None:
    looks = (replace(pagination.look, large_type=large) for large in (False, True))
    pairs = zip(*(worked_examples(game, look) for look in looks), strict=True)
    blocks = [_block(pagination, *pair) for pair in pairs if pair[0].technique.name in names]
    if blocks:
        pagination.need(blocks[0].height + 7 * pagination.sizes.body)
        pagination.heading(say("What to look for"), main=False)
        pagination.paragraph(
            say("Each picture shows a puzzle part of the way through, with the new marks ringed.")
        )
        pagination.y += 4
        pagination.rows(blocks)


def _block(pagination: Pagination, usual: Example, large: Example) -> Block:
    """The picture, and beside or above it the idea and what it finds there."""
    sizes, width = pagination.sizes, pagination.area.width
    for example in (usual, large):
        picture = example.picture
        wanted = min(0.47 * width, 0.29 * pagination.area.height, 17 * sizes.body) / picture.width
        if wanted >= (least := sizes.least / min(0.45, smallest_type(picture))):
            break
    scale = min(max(least, wanted), width / picture.width)
    picture, message = _lettered(example, max(0.24, sizes.least / scale))
    left = scale * picture.width + BLOCK_GAP
    left *= width - left >= _LEAST_MEASURE * sizes.small
    shapes: list[Shape] = []
    y = 0.0
    for text, size, colour, bold in (
        (say(example.technique.title), sizes.body, "ink", True),
        (level_name(example.technique.level), sizes.small, "muted", False),
        (say(example.technique.description), sizes.small, "ink", False),
        (say("In the picture: {step}", step=message), sizes.small, "ink", False),
    ):
        for line in pagination.fonts.wrapped(text, size, width - left, bold):
            shapes.append(Text(0, y + size / 2, line, size, colour, "start", bold))
            y += LEADING * size
        y += 0.45 * size * (not bold)
    top = 0 if left else y
    words = Placed(Picture(width - left, y, tuple(shapes)), left, 0)
    height = max(y, top + scale * picture.height) + 4
    return Block(width, height, [words, Placed(picture, 0, top, scale)])


def _lettered(example: Example, size: float) -> tuple[Picture, str]:
    """A letter on each square that the step names, which a reader finds sooner than r4c6."""
    picture, message = example.picture, example.step.message
    used = {each.text for each in (*picture.shapes, *picture.top) if isinstance(each, Text)}
    free = (letter for letter in _LETTERS if letter not in used)
    letters = dict(zip(dict.fromkeys(_SQUARE.findall(message)), free, strict=False))
    tags: list[Shape] = []
    for mark, x, y, _ in example.spots:
        if mark in letters:
            x, y = x + 0.55 * size, y + 0.55 * size
            tags.append(Circle(x, y, 0.66 * size, "paper", "ink", 0.02))
            tags.append(Text(x, y, letters[mark], size, bold=True))
    message = _SQUARE.sub(lambda found: letters.get(found[0], found[0]), message)
    return replace(picture, top=(*picture.top, *tags)), message
