"""The deduction pass's steps, in words and with the marks that they rest on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from fastzip.games.logic.marks import category_items, pair_mark
from fastzip.games.logic.puzzle import APART_KINDS, Clue, Item, Logic
from fastzip.games.logic.wording import Narrator, sentence
from fastzip.model.marks import Marks
from fastzip.results import Step

ALL_STEPS = 10_000
# The rules that a what-if may break. The kernel numbers them on from the techniques.
FAULTS = ("no-option", "clash", "no-choice", "out-of-order")
# The sentences that follow the quoted clue, and the pairs whose marks they rest on.
_Reason = tuple[Sequence[str], Iterable[tuple[Item, Item]]]


@dataclass(frozen=True)
class Move:
    """A kernel's step: it is about `item`, and rests on what is known of `grounds`."""

    puzzle: Logic
    words: Narrator
    known: Marks
    number: int  # of its clue, from 0, if it has one
    item: Item
    grounds: Sequence[Item]
    marks: Sequence[tuple[Item, Item, bool]]

    @property
    def clue(self) -> Clue:
        return self.puzzle.clues[self.number]

    @property
    def targets(self) -> list[Item]:
        return [other for _, other, _ in self.marks]

    @property
    def places(self) -> list[Item]:
        return self.category(self.clue.along or 0)

    def category(self, number: int) -> list[Item]:
        return category_items(number, self.puzzle.size[1])

    def value(self, one: Item, other: Item) -> bool | None:
        return one == other if one[0] == other[0] else self.known.get(pair_mark(one, other))

    def conclusion(self) -> str:
        if len(self.marks) == 1 and self.marks[0][1][0] == 0:
            return self.words.fact(*self.marks[0])
        rows: dict[tuple[Item, bool], list[Item]] = {}
        for item, other, value in self.marks:
            rows.setdefault((item, value), []).append(other)
        return "; ".join(self.words.says(item, row, value) for (item, value), row in rows.items())


def step_for(technique: str, move: Move) -> Step:
    clauses, pairs = _REASONS[technique](move)
    sentences = [sentence(clause) for clause in clauses]
    # Items of one category are apart by the rules, and have no mark.
    because = dict.fromkeys(pair_mark(one, other) for one, other in pairs if one[0] != other[0])
    clues: tuple[str, ...] = ()
    if move.number >= 0:
        sentences.insert(0, f"Clue {move.number + 1} says: “{move.words.clue(move.clue)}”")
        clues = (f"clues[{move.number}]",)
    marks = {pair_mark(one, other): value for one, other, value in move.marks}
    return Step("deduction", technique, marks, " ".join(sentences), tuple(because), clues)


def _one_match(move: Move) -> _Reason:
    pair = move.item, move.grounds[0]
    fact = move.words.fact(*pair)
    return [f"{fact}, so cross out the rest of that row and column in its box"], [pair]


def _plain_clue(move: Move) -> _Reason:
    if move.clue.kind == "same":
        return ["tick that square"], []
    if move.clue.kind in APART_KINDS and len(move.clue.items) == 2:
        return ["cross out that square"], []
    if move.clue.kind in APART_KINDS:
        return ["cross out each square where two of them meet"], []
    if move.clue.kind == "either" and move.marks[0][0] != move.item:
        return [f"only one option is true, so the two must differ: {move.conclusion()}"], []
    if move.clue.along is None:
        return [f"so {move.conclusion()}"], []
    apart, room = "the two are not the same", "each must leave room for the other"
    causes = dict.fromkeys(room if other in move.places else apart for other in move.targets)
    return [f"{' and '.join(causes)}, so {move.conclusion()}"], []


def _only_one_left(move: Move, others: Sequence[Item]) -> str:
    crossed = move.words.says(move.item, others, False)
    return f"{crossed}, which leaves only {move.words.objects(move.targets)}"


def _last_option(move: Move) -> _Reason:
    (last,) = move.targets
    others = [other for other in move.category(last[0]) if other != last]
    return [_only_one_left(move, others)], product([move.item], others)


def _carry_over(move: Move) -> _Reason:
    (partner,), words = move.grounds, move.words
    match = words.fact(move.item, partner)
    carried = words.predicate(move.targets, move.marks[0][2])
    known = f"{words.subject(partner)} {carried}"
    if len(move.targets) > 1:
        clauses = [match, f"{known}, so the same is true of {words.subject(move.item)}"]
    else:
        both = f"{match} and {carried}" if partner < move.item else f"{match}, and {known}"
        clauses = [both, f"so {move.conclusion()}"]
    return clauses, product([partner], [move.item, *move.targets])


def _other_option(move: Move) -> _Reason:
    pair = move.item, move.grounds[0]
    return [f"{move.words.fact(*pair, False)}, so {move.conclusion()}"], [pair]


def _count_along(move: Move) -> _Reason:
    (other,) = move.grounds
    place = next(place for place in move.places if move.value(other, place))
    return [f"{move.words.says(other, [place])}, so {move.conclusion()}"], [(other, place)]


def _no_room(move: Move) -> _Reason:
    (other,) = move.grounds
    direction = 1 if move.item == move.clue.items[0] else -1
    needed = [
        place
        for place in move.places
        if any(move.clue.in_order(*(at, place[1])[::direction]) for _, at in move.targets)
    ]
    clause = f"{move.words.says(other, needed, False)}, so {move.conclusion()}"
    return [clause], product([other], needed)


def _roll_call(move: Move) -> _Reason:
    words = move.words
    others = [other for other in move.grounds if other[0] != move.item[0]]
    crossed = f"{words.says(move.item, others, False)}, " if others else ""
    clauses = [
        f"that list leaves nobody out, so it includes {words.subject(move.item)}",
        f"{crossed}so only one entry fits: {move.conclusion()}",
    ]
    return clauses, product([move.item], others)


def _neither(move: Move) -> str:
    subjects = move.words.subjects(move.grounds, "nor")
    return f"neither {subjects} {move.words.predicate(move.targets, joiner='or')}"


def _either_way(move: Move) -> _Reason:
    clauses = [_neither(move), f"either way, then, {move.conclusion()}"]
    if move.clue.kind == "pairs":
        clauses.insert(0, f"so {move.words.choice(move.item, move.grounds)}")
    return clauses, product(move.grounds, move.targets)


def _two_for_two(move: Move) -> _Reason:
    twins = sorted([move.item, *(each for each in move.grounds if each[0] == move.item[0])])
    options = [each for each in move.grounds if each not in twins]
    two = move.words.objects(options)
    clauses = [
        f"{move.words.subjects(twins)} have the same two options left: {two}",
        "they must take one each, so cross those two out for the rest",
    ]
    others = [other for other in move.category(options[0][0]) if other not in options]
    return clauses, product(twins, others)


def _nothing_in_common(move: Move) -> _Reason:
    options, words = move.grounds, move.words
    choice = f"{words.subject(move.item)} {words.predicate(options, joiner='or')}"
    those = "both" if len(options) == 2 else "all of those"
    clauses = [
        f"{choice}, but {those} are crossed out for {words.subjects(move.targets)}",
        f"so {move.conclusion()}",
    ]
    others = [other for other in move.category(options[0][0]) if other not in options]
    return clauses, [*product([move.item], others), *product(move.targets, options)]


def _overlap(move: Move) -> _Reason:
    first, second = move.clue.items
    elsewhere = [place for place in move.places if place != move.item]
    # Each way to stand that misses the place is ruled out by one cross or the other.
    crosses = [
        (first, one) if move.value(first, one) is False else (second, other)
        for one, other in product(elsewhere, elsewhere)
        if move.clue.in_order(one[1], other[1])
    ]
    there = move.words.predicate([move.item])
    clauses = [
        f"in every way that the two can still be placed, one of them {there}",
        f"{_neither(move)}, so {move.conclusion()}",
    ]
    return clauses, [*crosses, *product(move.grounds, move.targets)]


def _no_option(move: Move) -> _Reason:
    crossed = move.words.says(move.item, move.grounds, False)
    return [f"now {crossed}, which leaves no option"], product([move.item], move.grounds)


def _clash(move: Move) -> _Reason:
    (one, other), words = move.grounds, move.words
    both = f"now {words.says(move.item, move.grounds)}"
    apart = "it can only be one of them" if one[0] == other[0] else words.fact(one, other, False)
    return [f"{both}, but {apart}"], [(move.item, one), (move.item, other), (one, other)]


def _no_choice(move: Move) -> _Reason:
    crossed = move.words.says(move.item, [e for e in move.grounds if e[0] != move.item[0]], False)
    names_everyone = move.clue.kind in APART_KINDS
    everyone = ["that list leaves nobody out"] * names_everyone
    return [*everyone, f"but now {crossed}"], product([move.item], move.grounds)


def _out_of_order(move: Move) -> _Reason:
    placed = [pair for pair in product(move.clue.items, move.places) if move.value(*pair)]
    facts = " and ".join(move.words.says(item, [place]) for item, place in placed)
    return [f"but now {facts}"], placed


_REASONS: dict[str, Callable[[Move], _Reason]] = {
    "one-match": _one_match,
    "plain-clue": _plain_clue,
    "last-option": _last_option,
    "carry-over": _carry_over,
    "either-or": _other_option,
    "two-pairs": _other_option,
    "count-along": _count_along,
    "no-room": _no_room,
    "roll-call": _roll_call,
    "either-way": _either_way,
    "two-for-two": _two_for_two,
    "nothing-in-common": _nothing_in_common,
    "overlap": _overlap,
    "no-option": _no_option,
    "clash": _clash,
    "no-choice": _no_choice,
    "out-of-order": _out_of_order,
}
