"""Clues and facts as sentences, each with only one reading.

A theme gives subjects, verbs and objects, and the catalogue what joins them.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from fastzip.games.logic.puzzle import GAP, Category, Clue, Item, Logic, Wording
from fastzip.language import Voice, all_of, any_of, later, say, speaking, voice
from fastzip.language.catalogues import BUILT_IN, base_of
from fastzip.language.places import FORM, capital, form_of, phrase

_NUMBERS = (
    *(later("two"), later("three"), later("four"), later("five")),
    *(later("six"), later("seven"), later("eight")),
)
_OF_TWO = ("one", "other", "neither")
_NO_WORDING = Wording()


class Words(NamedTuple):
    """An item as a sentence's subject, and as what is said of another item."""

    subject: str
    verb: str  # its form "not" is the negative
    negative: str
    object: str
    option: str  # in a list, without a verb


class Narrator:
    """Words for one list of categories. Without a theme, items simply go with each other."""

    def __init__(self, categories: Sequence[Category], spoken: Voice) -> None:
        self._categories = categories
        # A theme's words would not fit into the sentences of another language.
        fits = language_of(categories) == base_of(spoken.catalogue.code)
        wordings = [(fits and category.wording) or _NO_WORDING for category in categories]
        self._wordings = wordings
        self._themed = any(wording.subject for wording in wordings)
        people = next((each.people for each in wordings if each.people), None)
        self._people, forms = _split(people or "")
        # Translators: these stand for two people, or things. A theme may give its own.
        usual = say("two of them | one: one | other: the other | neither: neither of them")
        self._two = {key: forms.get(key) or form_of(usual, key) for key in _OF_TWO}
        self._is_inflected = any(each.language for each in wordings)
        self.story = next((each.story for each in wordings if each.story), None)
        # Translators: the words that join a clue's parts. A name that holds one gets quotes.
        self._sentence_part = _any_part(say("and or nor not either neither goes")).search
        self._clues: dict[Clue, str] = {}
        items = [(c, i) for c, each in enumerate(categories) for i in range(len(each.items))]
        plain = {item: self._words_for(item, qualified=False) for item in items}
        readings = {item: _readings(words) for item, words in plain.items()}
        uses = Counter(key for keys in readings.values() for key in keys)
        self._words = plain | {
            item: self._words_for(item, qualified=True)
            for item, keys in readings.items()
            if max(map(uses.__getitem__, keys)) > 1
        }

    def subject(self, item: Item) -> str:
        return self._words[item].subject

    def subjects(self, items: Iterable[Item]) -> str:
        return all_of(map(self.subject, items))

    def options(self, items: Iterable[Item]) -> str:
        return all_of([self._words[item].option for item in items])

    def line(self, item: Item, box: int) -> str:
        """A row or column of a box."""
        name = self._categories[box].name
        return say("{subject} under “{category}”", subject=self.subject(item), category=name)

    def predicate(self, items: Sequence[Item], value: bool = True, any_one: bool = False) -> str:
        """What is said of a subject: "was not at the mill and did not carry the key"."""
        if len(items) == 1:
            words = self._words[items[0]]
            return f"{words.verb if value else words.negative} {words.object}"
        groups: dict[int, list[Item]] = {}
        for item in sorted(items):
            groups.setdefault(item[0] if self._themed else 0, []).append(item)
        joined, parts = any_of if any_one else all_of, []
        for group in groups.values():
            verb, objects = self._words[group[0]].verb, [self._words[at].object for at in group]
            if len(group) == 1:
                parts.append(self.predicate(group, value))
            elif value:
                parts.append(f"{verb} {joined(objects)}")
            else:
                most, last = ", ".join(objects[:-1]), objects[-1]
                parts.append(say("{verb:not} {most} or {last}", verb=verb, most=most, last=last))
        if len(parts) == len(items):
            return joined(parts)
        more = later("{first}, or {second}") if any_one else later("{first}, and {second}")
        while len(parts) > 1:
            parts[:2] = [say(more, first=parts[0], second=parts[1])]
        return "".join(parts)

    def says(self, item: Item, others: Sequence[Item], value: bool = True) -> str:
        return f"{self._words[item].subject} {self.predicate(others, value)}"

    def fact(self, one: Item, other: Item, value: bool = True) -> str:
        """A mark as a clause, about the item of the earlier category."""
        return self.says(one, [other], value) if one < other else self.says(other, [one], value)

    def clue(self, clue: Clue) -> str:
        if clue not in self._clues:
            self._clues[clue] = sentence(self._clause(clue))
        return self._clues[clue]

    def order(self, along: int) -> str:
        """The sentence that tells a solver how a category's items are ordered."""
        category, wording = self._categories[along], self._wordings[along]
        items = [(along, index) for index in range(len(category.items))]
        if wording.order:
            return sentence(_filled(wording.order, self.options(items)))
        names = ", ".join(map(self._name, items))
        return sentence(
            say("In order of {category}: {items}.", category=category.name, items=names)
        )

    def choice(self, item: Item, options: Sequence[Item]) -> str:
        """That an item goes with exactly one of two others."""
        one, other = options
        if one[0] == other[0]:
            message = later("{subject} {verb} either {one} or {other}")
            second = self._words[other].object
        elif self._is_name(one) or self._is_name(other):
            one, other = self._names_first(one, other)
            message = later("{subject} {verb} either {one} or {other}, but not both")
            second = self.subject(other)
        elif self._words[one].verb == self._words[other].verb:
            message = later("{subject} {verb} either {one} or {other}, but not both")
            second = self._words[other].object
        else:
            message = later("{subject} either {verb} {one} or {other}, but not both")
            second = self.predicate([other])
        verb, first = self._words[one].verb, self._words[one].object
        return say(message, subject=self.subject(item), verb=verb, one=first, other=second)

    def _clause(self, clue: Clue) -> str:
        first, *others = clue.items
        if clue.along is not None:
            return self._order_clue(clue, clue.along)
        if clue.kind == "either":
            return self.choice(first, others)
        if clue.kind == "neither":
            return self._neither(*clue.items)
        if clue.kind == "pairs":
            return self._pairs(clue.items[:2], clue.items[2:])
        if len(others) > 1:
            return self._apart(clue.items)
        return self.says(first, others, clue.kind == "same")

    def _is_name(self, item: Item) -> bool:
        """Whether it reads alike on both sides of a verb, as a person's name does."""
        return self._words[item].subject == self._words[item].object

    def _names_first(self, *items: Item) -> list[Item]:
        return sorted(items, key=lambda item: not self._is_name(item))

    def _neither(self, item: Item, one: Item, other: Item) -> str:
        if one[0] == other[0]:
            return say(
                "{subject} {verb} neither {one} nor {other}",
                subject=self.subject(item),
                verb=self._words[one].verb,
                one=self._words[one].object,
                other=self._words[other].object,
            )
        apart, deed = self._apart(self._names_first(one, other)), self.predicate([item])
        return say("{apart}, and {neither} {deed}", apart=apart, deed=deed, **self._two)

    def _pairs(self, these: Sequence[Item], those: Sequence[Item]) -> str:
        if sum(map(self._is_name, those)) > sum(map(self._is_name, these)):
            these, those = those, these
        parts = {
            "first": self.predicate(those[:1]),
            "second": self.predicate(those[1:]),
            **self._two,
        }
        if these[0][0] == these[1][0]:
            both = self.subjects(these)
            return say("of {both}, {one} {first} and {other} {second}", both=both, **parts)
        apart = self._apart(self._names_first(*these))
        return say("{apart}: {one} {first} and {other} {second}", apart=apart, **parts)

    def _apart(self, items: Sequence[Item]) -> str:
        if self._people:
            message = later("{subjects} are {number} different {people}")
        elif self._themed and len(items) == 2:
            message = later("{subjects} are not the same")
        elif self._themed:
            message = later("{subjects} are all different")
        elif len(items) == 2:
            message = later("{subjects} do not go together")
        else:
            message = later("no two of {subjects} go together")
        number = say(_NUMBERS[len(items) - 2])
        return say(message, subjects=self.subjects(items), number=number, people=self._people)

    def _order_clue(self, clue: Clue, along: int) -> str:
        kind = "directly_before" if clue.steps == 1 else clue.kind.replace("offset", "steps_before")
        first, second = map(self.subject, clue.items)
        number = say(_NUMBERS[max(clue.steps or 0, 2) - 2])
        if own := getattr(self._wordings[along], kind):
            return f"{first} {_filled(own.replace('{n}', number), second)}"
        name = self._categories[along].name
        return say(_IN_ORDER[kind], category=name, first=first, second=second, number=number)

    def _name(self, item: Item) -> str:
        names = self._categories[item[0]].items
        name = names[item[1]]
        # Quotes also keep a name's letter case at the start of a sentence.
        twins = list(map(str.casefold, names)).count(name.casefold()) > 1
        return say("“{name}”", name=name) if twins or self._sentence_part(name) else name

    def _words_for(self, item: Item, *, qualified: bool) -> Words:
        name, wording = self._name(item), self._wordings[item[0]]
        is_number = not any(map(str.isalpha, name))
        needs_category = qualified or (is_number and not wording.subject)
        tag = f" ({self._categories[item[0]].name})" if needs_category else ""
        name = phrase(name + tag, {form: each[item[1]] + tag for form, each in wording.forms or ()})
        if not wording.subject:
            subject = say("the one that goes with {name}", name=name) if self._themed else name
            verb = say("goes with | not: does not go with | object: {name}", name=name)
            return Words(subject, verb, form_of(verb, "not"), form_of(verb, "object"), name)
        base, cases = _split(wording.subject)
        subject = phrase(_filled(base, name), {key: _filled(cases[key], name) for key in cases})
        if wording.verb and wording.negative:
            verb = phrase(wording.verb, {"not": wording.negative})
            noun = _filled(wording.object or "{}", name)
        else:
            verb, noun = say("is | not: is not"), subject
        # An object in a case, or after a preposition, does not stand alone.
        return Words(
            subject, verb, form_of(verb, "not"), noun, name if self._is_inflected else noun
        )


_IN_ORDER = {
    "before": later("in order of {category}, {first} comes somewhere before {second}"),
    "directly_before": later("in order of {category}, {first} comes directly before {second}"),
    "steps_before": later(
        "in order of {category}, {first} comes exactly {number} places before {second}"
    ),
    "next_to": later(
        "in order of {category}, {first} is directly next to {second}, on either side"
    ),
}
_narrator = lru_cache(maxsize=64)(Narrator)


def language_of(categories: Sequence[Category]) -> str:
    named = (each.wording.language for each in categories if each.wording)
    return base_of(next(filter(None, named), "en"))


@contextmanager
def narrating(puzzle: Logic) -> Iterator[Narrator]:
    """A case speaks its theme's language, unless the reader has chosen one."""
    own = language_of(puzzle.categories)
    is_free = not voice().catalogue.is_chosen and own != "en" and own in BUILT_IN
    with speaking(own if is_free else None) as spoken:
        yield _narrator(puzzle.categories, spoken)


def sentence(clause: str) -> str:
    """With a capital and one full stop, even after a name that ends in one."""
    return capital(clause.removesuffix(".").removesuffix(".") + ".")


@lru_cache(maxsize=8)
def _any_part(words: str) -> re.Pattern[str]:
    return re.compile(rf"[,.;:] |[“”„«»]|\b({'|'.join(map(re.escape, words.split()))})\b", re.I)


@lru_cache(maxsize=256)
def _split(text: str) -> tuple[str, Mapping[str, str]]:
    base, *rest = FORM.split(text)
    return base, dict(zip(rest[::2], rest[1::2], strict=True))


def _filled(template: str, text: str) -> str:
    # Not str.format: other braces in a theme or a name are only text.
    if "{}" in template:
        return template.replace("{}", text)
    return GAP.sub(lambda gap: form_of(text, gap[1]), template, 1)


def _readings(words: Words) -> set[str]:
    """What must differ between any two items."""
    uses = words.subject, f"{words.verb}\n{words.object}", f"{words.negative}\n\n{words.object}"
    return {use.casefold() if "“" not in use and "«" not in use else use for use in uses}
