"""The question that a case's story asks. It follows from the puzzle, so no record holds it."""

from __future__ import annotations

from zlib import crc32

from fastzip.games.logic.marks import category_items, pair_mark
from fastzip.games.logic.puzzle import Logic
from fastzip.games.logic.theme import built_in_stories
from fastzip.games.logic.wording import narrator_for, sentence
from fastzip.model.constraints import Story


def story(puzzle: Logic) -> Story | None:
    words = narrator_for(puzzle.categories)
    if not words.story:
        return None
    categories, size = puzzle.size
    people, items = category_items(0, size), category_items(categories - 1, size)
    # A clue that names the owner outright would give the ending away.
    told = {item for clue in puzzle.clues if clue.kind == "same" for item in clue.items}
    items = [item for item in items if item not in told] or items
    item = items[crc32(repr([tuple(clue) for clue in puzzle.clues]).encode()) % len(items)]
    if words.story in built_in_stories():
        question = f"The culprit is {words.subject(item)}. Who is that?"
        endings = [f"The culprit is {words.subject(who)}, {words.subject(item)}." for who in people]
    else:
        # A publisher's own story need not be of a crime.
        question = f"Which {puzzle.categories[0].name} {words.predicate([item])}?"
        endings = [sentence(words.fact(who, item)) for who in people]
    marks = (pair_mark(who, item) for who in people)
    return Story(question, dict(zip(marks, endings, strict=True)))
