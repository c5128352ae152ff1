"""The deduction pass's steps, in words and with the marks that they rest on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from fastzip.games.logic.marks import category_items, pair_mark
from fastzip.games.logic.puzzle import APART_KINDS, Clue, Item, Logic
from fastzip.games.logic.wording import Narrator, sentence
from fastzip.language import all_of, later, say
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
        if len(self.marks) == 1:
            item, other, value = self.marks[0]
            return (
                self.words.says(item, [other], value)
                if other[0]
                else self.words.fact(item, other, value)
            )
        rows: dict[tuple[Item, bool], list[Item]] = {}
        for item, other, value in self.marks:
            rows.setdefault((item, value), []).append(other)
        return "; ".join(self.words.says(item, row, value) for (item, value), row in rows.items())

    def so(self, reason: str = "") -> str:
        """The sentence that concludes, from a fact or from what was said before."""
        if reason:
            return say("{Reason}, so {fact}.", reason=reason, fact=self.conclusion())
        return say("So {fact}.", fact=self.conclusion())


def step_for(technique: str, move: Move) -> Step:
    said, pairs = _REASONS[technique](move)
    sentences = list(map(sentence, said))
    # Items of one category are apart by the rules, and have no mark.
    because = dict.fromkeys(pair_mark(one, other) for one, other in pairs if one[0] != other[0])
    clues: tuple[str, ...] = ()
    if move.number >= 0:
        clue = move.words.clue(move.clue)
        sentences.insert(0, say("Clue {number} says: “{clue}”", number=move.number + 1, clue=clue))
        clues = (f"clues[{move.number}]",)
    marks = {pair_mark(one, other): value for one, other, value in move.marks}
    return Step("deduction", technique, marks, " ".join(sentences), tuple(because), clues)


def _one_match(move: Move) -> _Reason:
    pair = move.item, move.grounds[0]
    fact = move.words.fact(*pair)
    said = say("{Fact}, so the rest of that row and column in its box is crossed out.", fact=fact)
    return [said], [pair]


def _plain_clue(move: Move) -> _Reason:
    """It states and never commands, since a player's board may show the move already."""
    if move.clue.kind == "same":
        return [say("So that square is a match.")], []
    if move.clue.kind in APART_KINDS and len(move.clue.items) == 2:
        return [say("So that square is crossed out.")], []
    if move.clue.kind in APART_KINDS:
        return [say("So each square where two of them meet is crossed out.")], []
    fact, places = move.conclusion(), [other in move.places for other in move.targets]
    if move.clue.kind == "either" and move.marks[0][0] != move.item:
        return [say("Only one option is true, so the two must differ: {fact}.", fact=fact)], []
    if move.clue.along is None:
        return [say("So {fact}.", fact=fact)], []
    if all(places):
        return [say("Each must leave room for the other, so {fact}.", fact=fact)], []
    if not any(places):
        return [say("The two are not the same, so {fact}.", fact=fact)], []
    both = later("The two are not the same and each must leave room for the other, so {fact}.")
    return [say(both, fact=fact)], []


def _last_option(move: Move) -> _Reason:
    (last,) = move.targets
    others = [other for other in move.category(last[0]) if other != last]
    crossed, left = move.words.says(move.item, others, False), move.words.options([last])
    said = say("{Fact}, which leaves only {option}.", fact=crossed, option=left)
    return [said], product([move.item], others)


def _carry_over(move: Move) -> _Reason:
    (partner,), words, targets = move.grounds, move.words, move.targets
    match = words.fact(move.item, partner)
    carried = words.predicate(targets, move.marks[0][2])
    known = f"{words.subject(partner)} {carried}"
    if len(targets) > 1:
        who = words.subject(move.item)
        said = [match, say("{Fact}, so the same is true of {subject}.", fact=known, subject=who)]
    elif partner < move.item:
        said = [all_of([match, carried]), move.so()]
    else:
        said = [say("{first}, and {second}", first=match, second=known), move.so()]
    return said, product([partner], [move.item, *targets])


def _other_option(move: Move) -> _Reason:
    pair = move.item, move.grounds[0]
    return [move.so(move.words.fact(*pair, False))], [pair]


def _count_along(move: Move) -> _Reason:
    (other,) = move.grounds
    place = next(place for place in move.places if move.value(other, place))
    return [move.so(move.words.says(other, [place]))], [(other, place)]


def _no_room(move: Move) -> _Reason:
    (other,) = move.grounds
    direction = 1 if move.item == move.clue.items[0] else -1
    needed = [
        place
        for place in move.places
        if any(move.clue.in_order(*(at, place[1])[::direction]) for _, at in move.targets)
    ]
    return [move.so(move.words.says(other, needed, False))], product([other], needed)


def _roll_call(move: Move) -> _Reason:
    words = move.words
    others = [other for other in move.grounds if other[0] != move.item[0]]
    fact, who = move.conclusion(), words.subject(move.item)
    if others:
        crossed = words.says(move.item, others, False)
        end = say("{Reason}, so only one entry fits: {fact}.", reason=crossed, fact=fact)
    else:
        end = say("So only one entry fits: {fact}.", fact=fact)
    start = say("That list leaves nobody out, so it includes {subject}.", subject=who)
    return [start, end], product([move.item], others)


def _neither(move: Move) -> str:
    *most, last = map(move.words.subject, move.grounds)
    deed = move.words.predicate(move.targets, any_one=True)
    return say("neither {most} nor {last} {deed}", most=", ".join(most), last=last, deed=deed)


def _either_way(move: Move) -> _Reason:
    clauses = [_neither(move), say("Either way, then, {fact}.", fact=move.conclusion())]
    if move.clue.kind == "pairs":
        clauses.insert(0, say("So {fact}.", fact=move.words.choice(move.item, move.grounds)))
    return clauses, product(move.grounds, move.targets)


def _two_for_two(move: Move) -> _Reason:
    twins = sorted([move.item, *(each for each in move.grounds if each[0] == move.item[0])])
    options = [each for each in move.grounds if each not in twins]
    both, two = move.words.subjects(twins), move.words.options(options)
    clauses = [
        say("{Both} have the same two options left: {options}.", both=both, options=two),
        say("They must take one each, so those two are crossed out for the rest."),
    ]
    others = [other for other in move.category(options[0][0]) if other not in options]
    return clauses, product(twins, others)


def _nothing_in_common(move: Move) -> _Reason:
    options, words = move.grounds, move.words
    choice = f"{words.subject(move.item)} {words.predicate(options, any_one=True)}"
    crossed = (
        later("{Fact}, but both are crossed out for {subjects}.")
        if len(options) == 2
        else later("{Fact}, but all of those are crossed out for {subjects}.")
    )
    clauses = [say(crossed, fact=choice, subjects=words.subjects(move.targets)), move.so()]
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
        say("In every way that the two can still be placed, one of them {deed}.", deed=there),
        move.so(_neither(move)),
    ]
    return clauses, [*crosses, *product(move.grounds, move.targets)]


def _no_option(move: Move) -> _Reason:
    crossed = move.words.says(move.item, move.grounds, False)
    said = say("Now {fact}, which leaves no option.", fact=crossed)
    return [said], product([move.item], move.grounds)


def _clash(move: Move) -> _Reason:
    (one, other), words = move.grounds, move.words
    both = words.says(move.item, move.grounds)
    if one[0] == other[0]:
        said = say("Now {fact}, but it can only be one of them.", fact=both)
    else:
        said = say("Now {fact}, but {other}.", fact=both, other=words.fact(one, other, False))
    return [said], [(move.item, one), (move.item, other), (one, other)]


def _no_choice(move: Move) -> _Reason:
    crossed = move.words.says(move.item, [e for e in move.grounds if e[0] != move.item[0]], False)
    names_everyone = move.clue.kind in APART_KINDS
    everyone = [say("That list leaves nobody out.")] * names_everyone
    return [*everyone, say("But now {fact}.", fact=crossed)], product([move.item], move.grounds)


def _out_of_order(move: Move) -> _Reason:
    placed = [pair for pair in product(move.clue.items, move.places) if move.value(*pair)]
    facts = all_of([move.words.says(item, [place]) for item, place in placed])
    return [say("But now {fact}.", fact=facts)], placed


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
