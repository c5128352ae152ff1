"""How a message's places are filled.

{row} takes a value, {Row} takes it with a capital, and {row:dative} takes that form of it, if it
has one. A message gives its own forms after its text: "Stern | many: Sterne". All else is text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

PLACE = re.compile(r"\{([A-Za-z]\w*)(?::([a-z-]+))?\}", re.ASCII)
FORM = re.compile(r" \| ([a-z-]+): ")

Template = Callable[[dict[str, Any]], str]


class Phrase(str):
    """Words that have other forms, such as a plural or a grammatical case."""

    forms: Mapping[str, str]


def phrase(text: str, forms: Mapping[str, str]) -> str:
    if not forms:
        return text
    made = Phrase(text)
    made.forms = forms
    return made


def form_of(value: object, form: str | None) -> str:
    return str(value.forms.get(form, value) if form and isinstance(value, Phrase) else value)


@lru_cache(maxsize=1024)
def capital(text: str) -> str:
    """Names such as "iPod" and "r1c2" keep their own letters."""
    if text[1:2].isdigit() or not text.partition(" ")[0].islower():
        return text
    return text[0].title() + text[1:]


def template(message: str, symbol: Callable[[str], str | None]) -> Template:
    """A function of the places. Those that `symbol` knows are filled once, here."""
    text, *rest = FORM.split(message)
    plain = _pattern(text, symbol)
    if not rest:
        return plain
    forms = {form: _pattern(each, symbol) for form, each in zip(rest[::2], rest[1::2], strict=True)}
    return lambda places: phrase(plain(places), {form: forms[form](places) for form in forms})


def _pattern(text: str, symbol: Callable[[str], str | None]) -> Template:
    first, *rest = PLACE.split(text)
    pattern = first.replace("%", "%%")  # which fills twice as fast as str.format
    derived = []
    for place, form, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        key = name = place.lower()
        if (known := symbol(name)) is not None:
            known = form_of(known, form)
            pattern += ((known if place == name else capital(known)) + after).replace("%", "%%")
            continue
        if form or place != name:
            derived.append((key := f"{place} {form}", name, form, place != name))
        pattern += f"%({key})s" + after.replace("%", "%%")
    if not derived:
        return pattern.__mod__

    def fill(places: dict[str, Any]) -> str:
        for key, name, form, is_capital in derived:
            value = form_of(places[name], form) if form else f"{places[name]}"
            places[key] = capital(value) if is_capital else value
        return pattern % places

    return fill
