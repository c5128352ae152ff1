"""The rules and a story's question, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from zlib import crc32

from fastzip.games.logic.marks import (
    board_marks,
    category_items,
    item_key,
    items_of,
    matches,
    pair_mark,
)
from fastzip.games.logic.puzzle import Arrangement, Clue, Item, Logic
from fastzip.games.logic.theme import built_in_stories
from fastzip.games.logic.wording import Narrator, narrating, sentence
from fastzip.language import later, say
from fastzip.model.constraints import (
    JUDGED,
    Constraint,
    Story,
    at_least,
    at_most,
    choice,
    counts,
    hinted,
    matching,
)
from fastzip.model.marks import Marks
from fastzip.results import Violation

MARKS_GUIDE = later(
    "A mark is a pair of items: a2-c1 is the second item of the first category with the first item "
    "of the third. True is a tick, and false a cross. To finish, tick each match of the first "
    "category's items."
)
GENERAL_RULES: Sequence[str] = (
    later("Each item goes with exactly one item of every other category."),
    later("Items that go with the same item go with each other."),
    later("Every clue is true."),
    later(
        "Tick the squares that match, and cross out those that cannot. You have finished when "
        "every row of the top boxes has its ticks."
    ),
)

Pairs = Sequence[tuple[Item, Item]]

_MESSAGES = {
    "one-match": later("These ticks put two items of one category together."),
    "agreement": later("These ticks show a match that is crossed out."),
}


def sentences(puzzle: Logic) -> Sequence[str]:
    return list(map(say, GENERAL_RULES))


def is_answer(puzzle: Logic, attempt: Arrangement) -> bool:
    row_of = {item: row for row in attempt for item in enumerate(row) if item[1] is not None}
    categories, size = puzzle.size
    return len(row_of) == categories * size and all(
        _holds(clue, [row_of[item] for item in clue.items]) for clue in puzzle.clues
    )


def _holds(clue: Clue, rows: Sequence[tuple[int, ...]]) -> bool:
    """Whether a clue is true, given the row of an answer that each of its items is in."""
    a, b = rows[:2]
    if clue.along is not None:
        return clue.in_order(a[clue.along], b[clue.along])
    if clue.kind == "same":
        return a == b
    if clue.kind == "either":
        return (a == b) != (a == rows[2])
    if clue.kind == "pairs":
        return a != b and {a, b} == set(rows[2:])
    return len(set(rows)) == len(rows)


def broken_moves(puzzle: Logic, attempt: Arrangement) -> list[Violation]:
    return []


def given_marks(puzzle: Logic) -> Marks:
    return {}


def notes(puzzle: Logic) -> list[str]:
    """The story, the orders that the clues use, and the numbered clues."""
    orders = sorted({clue.along for clue in puzzle.clues if clue.along is not None})
    with narrating(puzzle) as words:
        return [
            *([words.story] if words.story else []),
            *map(words.order, orders),
            *(f"{number}. {words.clue(clue)}" for number, clue in enumerate(puzzle.clues, 1)),
        ]


def describe(puzzle: Logic, mark: str, value: bool) -> str:
    with narrating(puzzle) as words:
        return words.fact(*items_of(mark), value)


def all_marks(puzzle: Logic) -> Sequence[str]:
    return board_marks(*puzzle.size)


def attempt_marks(puzzle: Logic, attempt: Arrangement) -> Marks:
    return {pair_mark(*pair): True for pair in matches(attempt)}


def goal(puzzle: Logic, answer: Arrangement) -> Marks:
    return {pair_mark(one, other): True for one, other in matches(answer) if one[0] == 0}


def constraints(puzzle: Logic) -> list[Constraint]:
    with narrating(puzzle) as words:
        return list(_constraints(puzzle, words))


def _constraints(puzzle: Logic, words: Narrator) -> Iterator[Constraint]:
    categories, size = puzzle.size
    lines = [category_items(category, size) for category in range(categories)]
    missing = say("Ticks are still missing from the top boxes.")
    twice = say("There is more than one tick for {name}.", **JUDGED)
    none = say("Every option is crossed out for {name}.", **JUDGED)
    last = say("Every other option here is crossed out, so this is a match.")
    for is_top in (True, False):
        groups = [
            (
                words.line(item, box),
                [pair_mark(item, other) for other in lines[box]],
            )
            for own, box in product(range(categories), repeat=2)
            if own != box and (own == 0) == is_top
            for item in lines[own]
        ]
        yield counts(
            groups,
            at_most(1, "one-match", twice, evident=True),
            hinted(at_least(1, True, "no-match", none, unfinished=missing * is_top), last),
        )
    messages = {rule: say(message) for rule, message in _MESSAGES.items()}
    yield matching((map(item_key, items) for items in lines), messages)
    for number, clue in enumerate(puzzle.clues, 1):
        options = (_marks(together, apart) for together, apart in _ways(clue, size))
        possible = (option for option in options if option is not None)
        broken = say("Clue {number} is broken: {clue}", number=number, clue=words.clue(clue))
        yield choice(possible, "clue", broken)


def _ways(clue: Clue, size: int) -> list[tuple[Pairs, Pairs]]:
    """Each way for a clue to hold: the pairs that go together, and those that do not."""
    a, b, *rest = clue.items
    if clue.along is not None:
        places = product(category_items(clue.along, size), repeat=2)
        return [([(a, i), (b, j)], [(a, b)]) for i, j in places if clue.in_order(i[1], j[1])]
    if clue.kind == "same":
        return [([(a, b)], [])]
    if clue.kind == "either":
        return [([(a, each)], [(b, rest[0])]) for each in (b, rest[0])]
    if clue.kind == "pairs":
        return [([(a, c), (b, d)], [(a, b), (c, d)]) for c, d in (rest, rest[::-1])]
    return [([], list(combinations(clue.items, 2)))]


def _marks(together: Pairs, apart: Pairs) -> dict[str, bool] | None:
    """None if it cannot be. Two items of one category have no mark, and are always apart."""
    if any(one[0] == other[0] and one != other for one, other in together):
        return None
    ticks, crosses = (
        [pair_mark(one, other) for one, other in pairs if one[0] != other[0]]
        for pairs in (together, apart)
    )
    if set(ticks) & set(crosses):
        return None
    return dict.fromkeys(ticks, True) | dict.fromkeys(crosses, False)


def story(puzzle: Logic) -> Story | None:
    with narrating(puzzle) as words:
        return _story(puzzle, words) if words.story else None


def _story(puzzle: Logic, words: Narrator) -> Story:
    categories, size = puzzle.size
    people, items = category_items(0, size), category_items(categories - 1, size)
    # A clue that names the owner outright would give the ending away.
    told = {item for clue in puzzle.clues if clue.kind == "same" for item in clue.items}
    items = [item for item in items if item not in told] or items
    item = items[crc32(repr([tuple(clue) for clue in puzzle.clues]).encode()) % len(items)]
    if words.story in built_in_stories():
        clue = words.subject(item)
        question = say("The culprit is {clue}. Who is that?", clue=clue)
        endings = [
            say("The culprit is {who}, {clue}.", who=words.subject(who), clue=clue)
            for who in people
        ]
    else:
        # A publisher's own story need not be of a crime.
        kind, deed = puzzle.categories[0].name, words.predicate([item])
        question = say("Which {category} {deed}?", category=kind, deed=deed)
        endings = [sentence(words.fact(who, item)) for who in people]
    marks = (pair_mark(who, item) for who in people)
    return Story(question, dict(zip(marks, endings, strict=True)))
