"""Clues and facts as English sentences, each with only one reading."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from fastzip.games.logic.puzzle import Category, Clue, Item, Wording
from fastzip.model.phrases import listing

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
# A name that holds one of these could be taken for a part of the sentence.
_SENTENCE_PARTS = re.compile(r"[,.;:] |[“”]|\b(and|or|nor|not|either|neither|goes)\b", re.I)
_NO_WORDING = Wording()


class Phrase(NamedTuple):
    """An item as a sentence's subject, and as what is said of another item."""

    subject: str
    verb: str
    negative: str
    object: str


class Narrator:
    """Words for one list of categories. Without a theme, items simply go with each other."""

    def __init__(self, categories: Sequence[Category]) -> None:
        self._categories = categories
        wordings = [category.wording or _NO_WORDING for category in categories]
        self._wordings = wordings
        self._themed = any(wording.subject for wording in wordings)
        self._people = next((each.people for each in wordings if each.people), None)
        self.story = next((each.story for each in wordings if each.story), None)
        items = [(c, i) for c, each in enumerate(categories) for i in range(len(each.items))]
        plain = {item: self._phrase(item, qualified=False) for item in items}
        uses = Counter(key for phrase in plain.values() for key in _readings(phrase))
        self._phrases = {
            item: self._phrase(item, qualified=True)
            if any(uses[key] > 1 for key in _readings(phrase))
            else phrase
            for item, phrase in plain.items()
        }

    def subject(self, item: Item) -> str:
        return self._phrases[item].subject

    def subjects(self, items: Iterable[Item], joiner: str = "and") -> str:
        return listing(map(self.subject, items), joiner)

    def objects(self, items: Iterable[Item], joiner: str = "and") -> str:
        return listing((self._phrases[item].object for item in items), joiner)

    def predicate(self, items: Iterable[Item], value: bool = True, joiner: str = "and") -> str:
        """What is said of a subject: "was not at the mill and did not carry the key"."""
        groups: dict[int, list[Item]] = {}
        for item in sorted(items):
            groups.setdefault(item[0] if self._themed else 0, []).append(item)
        parts = []
        for group in groups.values():
            phrase = self._phrases[group[0]]
            verb, inner = (phrase.verb, joiner) if value else (phrase.negative, "or")
            parts.append(f"{verb} {self.objects(group, inner)}")
        crowded = len(parts) > 1 and any(len(group) > 1 for group in groups.values())
        return f", {joiner} ".join(parts) if crowded else listing(parts, joiner)

    def says(self, item: Item, others: Iterable[Item], value: bool = True) -> str:
        return f"{self.subject(item)} {self.predicate(others, value)}"

    def fact(self, one: Item, other: Item, value: bool = True) -> str:
        """A mark as a clause, about the item of the earlier category."""
        return self.says(min(one, other), [max(one, other)], value)

    def clue(self, clue: Clue) -> str:
        first, *others = clue.items
        if clue.along is not None:
            return sentence(self._order_clue(clue, clue.along))
        if clue.kind == "either":
            return sentence(self.choice(first, others))
        if clue.kind == "neither":
            return sentence(self._neither(*clue.items))
        if clue.kind == "pairs":
            return sentence(self._pairs(clue.items[:2], clue.items[2:]))
        if len(others) > 1:
            return sentence(self._apart(clue.items))
        return sentence(self.says(first, others, clue.kind == "same"))

    def order(self, along: int) -> str:
        """The sentence that tells a solver how a category's items are ordered."""
        category, wording = self._categories[along], self._wordings[along]
        items = [(along, index) for index in range(len(category.items))]
        if wording.order:
            return sentence(_filled(wording.order, self.objects(items)))
        return sentence(f"in order of {category.name}: {', '.join(map(self._name, items))}")

    def choice(self, item: Item, options: Iterable[Item]) -> str:
        """That an item goes with exactly one of two others."""
        one, other = options
        subject, verb = self.subject(item), self._phrases[one].verb
        if one[0] == other[0]:
            return f"{subject} {verb} either {self.objects((one, other), 'or')}"
        names = self._names_first(one, other)
        if self._is_name(names[0]):
            verb = self._phrases[names[0]].verb
            return f"{subject} {verb} either {self.subjects(names, 'or')}, but not both"
        deeds = f"{self.predicate([one])} or {self.predicate([other])}"
        return f"{subject} either {deeds}, but not both"

    def _is_name(self, item: Item) -> bool:
        """Whether it reads alike on both sides of a verb, as a person's name does."""
        return self._phrases[item].subject == self._phrases[item].object

    def _names_first(self, *items: Item) -> list[Item]:
        return sorted(items, key=lambda item: not self._is_name(item))

    def _neither(self, item: Item, one: Item, other: Item) -> str:
        if one[0] == other[0]:
            verb = self._phrases[one].verb
            return f"{self.subject(item)} {verb} neither {self.objects((one, other), 'nor')}"
        both = self._names_first(one, other)
        return f"{self._apart(both)}, and neither of them {self.predicate([item])}"

    def _pairs(self, these: Sequence[Item], those: Sequence[Item]) -> str:
        if sum(map(self._is_name, those)) > sum(map(self._is_name, these)):
            these, those = those, these
        shares = f"one {self.predicate(those[:1])} and the other {self.predicate(those[1:])}"
        if these[0][0] == these[1][0]:
            return f"of {self.subjects(these)}, {shares}"
        return f"{self._apart(self._names_first(*these))}: {shares}"

    def _apart(self, items: Sequence[Item]) -> str:
        subjects, two = self.subjects(items), len(items) == 2
        if self._people:
            return f"{subjects} are {_NUMBERS[len(items)]} different {self._people}"
        if self._themed:
            return f"{subjects} are {'not the same' if two else 'all different'}"
        return f"{subjects} do not go together" if two else f"no two of {subjects} go together"

    def _order_clue(self, clue: Clue, along: int) -> str:
        wording = self._wordings[along]
        if clue.kind == "before":
            own, plain = wording.before, "comes somewhere before {}"
        elif clue.kind == "next_to":
            own, plain = wording.next_to, "is directly next to {}, on either side"
        elif clue.steps == 1:
            own, plain = wording.directly_before, "comes directly before {}"
        else:
            own, plain = wording.steps_before, "comes exactly {n} places before {}"
        first, second = map(self.subject, clue.items)
        relation = _filled((own or plain).replace("{n}", _NUMBERS[clue.steps or 0]), second)
        opening = "" if own else f"in order of {self._categories[along].name}, "
        return f"{opening}{first} {relation}"

    def _name(self, item: Item) -> str:
        names = self._categories[item[0]].items
        name = names[item[1]]
        # Quotes also keep a name's letter case at the start of a sentence.
        twins = list(map(str.casefold, names)).count(name.casefold()) > 1
        return f"“{name}”" if twins or _SENTENCE_PARTS.search(name) else name

    def _phrase(self, item: Item, *, qualified: bool) -> Phrase:
        name, wording = self._name(item), self._wordings[item[0]]
        is_number = not any(map(str.isalpha, name))
        if qualified or (is_number and not wording.subject):
            name = f"{name} ({self._categories[item[0]].name})"
        if not wording.subject:
            subject = f"the one that goes with {name}" if self._themed else name
            return Phrase(subject, "goes with", "does not go with", name)
        subject = _filled(wording.subject, name)
        if wording.verb and wording.negative:
            noun = _filled(wording.object or "{}", name)
            return Phrase(subject, wording.verb, wording.negative, noun)
        return Phrase(subject, "is", "is not", subject)


@lru_cache(maxsize=64)
def narrator_for(categories: tuple[Category, ...]) -> Narrator:
    return Narrator(categories)


def sentence(clause: str) -> str:
    """With a capital and a full stop. A name such as "iPod" keeps its own letters."""
    if clause.partition(" ")[0].islower():
        clause = clause[0].title() + clause[1:]
    return clause if clause.endswith(".") else f"{clause}."


def _filled(template: str, text: str) -> str:
    # Not str.format: braces in a theme or a name are only text.
    return template.replace("{}", text)


def _readings(phrase: Phrase) -> tuple[str, ...]:
    """What must differ between any two items."""
    uses = (
        phrase.subject,
        f"{phrase.verb}\n{phrase.object}",
        f"{phrase.negative}\n\n{phrase.object}",
    )
    return tuple({use.casefold() if "“" not in use else use for use in uses})
