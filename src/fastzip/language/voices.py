"""The voice that is in force, and saying a message in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, TypeVar

from fastzip.language.catalogues import ENGLISH, Catalogue, Language, catalogue_of, plural_rule
from fastzip.language.places import Phrase, Template, form_of, phrase, template
from fastzip.model.looks import COLOUR, Look

T = TypeVar("T")

# A place that a look fills: its game, and its message for each choice of symbols, default first.
_SYMBOLS: dict[str, tuple[str, Mapping[str, str]]] = {}


class Templates(dict[str | tuple[str, str, int], Template]):
    """By message, or by (singular, plural, number). Each is made when it is first used."""

    def __init__(self, catalogue: Catalogue, symbols: Mapping[str, str]) -> None:
        self._catalogue, self._symbols = catalogue, symbols

    def __missing__(self, key: str | tuple[str, str, int]) -> Template:
        if isinstance(key, str):
            text = self._catalogue.messages.get(key, [key])[0]
        elif texts := self._catalogue.messages.get(key[0]):
            text = texts[min(plural_rule(self._catalogue.plural)(key[2]), len(texts) - 1)]
        else:
            text = key[0] if key[2] == 1 else key[1]
        self[key] = made = template(text, self.symbol)
        return made

    def symbol(self, place: str) -> str | None:
        if place not in _SYMBOLS:
            return None
        game, names = _SYMBOLS[place]
        return self[names.get(self._symbols.get(game, "")) or next(iter(names.values()))]({})


class Voice:
    """A language, a look and a manner. It is the key for any cache of worded text."""

    def __init__(self, catalogue: Catalogue, look: Look, pointing: bool) -> None:
        self.catalogue, self.look, self.pointing = catalogue, look, pointing
        self.templates = _templates(catalogue, tuple(look.symbols.items()))


@lru_cache(maxsize=32)
def _templates(catalogue: Catalogue, symbols: tuple[tuple[str, str], ...]) -> Templates:
    return Templates(catalogue, dict(symbols))


_voice_of = lru_cache(maxsize=32)(Voice)
_PLAIN = Voice(ENGLISH, COLOUR, False)
_VOICE = ContextVar("voice", default=_PLAIN)
voice = _VOICE.get


class speaking:
    """Word a block in this language, with this look's symbols, and pointing at what is lit.

    What is None stays as it is outside the block: at first English, and not pointing.
    """

    def __init__(
        self, language: Language = None, *, look: Look | None = None, pointing: bool | None = None
    ) -> None:
        self._voice = outer = voice()
        if language is not None or look or pointing is not None:
            self._voice = _voice_of(
                outer.catalogue if language is None else catalogue_of(language),
                look or outer.look,
                outer.pointing if pointing is None else pointing,
            )

    def __enter__(self) -> Voice:
        self._token = _VOICE.set(self._voice)
        return self._voice

    def __exit__(self, *failure: object) -> None:
        _VOICE.reset(self._token)


def in_this_voice(word: Callable[[], T]) -> Callable[[], T]:
    """For words that are made after the block has ended."""
    kept = voice()

    def worded() -> T:
        token = _VOICE.set(kept)
        try:
            return word()
        finally:
            _VOICE.reset(token)

    return worded


def say(message: str, /, **places: Any) -> str:
    """The message in the voice's language, with its places filled. Users' text goes in a place."""
    return voice().templates[message](places)


def say_n(one: str, many: str, n: int, /, **places: Any) -> str:
    """A message that depends on a number, which fills its place {n}."""
    places["n"] = n
    return voice().templates[one, many, n](places)


def later(message: str) -> str:
    """Mark a constant for translators. `say` words it when it is used."""
    return message


def name_symbol(place: str, game: str, names: Mapping[str, str]) -> None:
    """Have the look fill this place in every message, with the name for its choice of symbols."""
    _SYMBOLS[place] = game, names


def symbol(place: str) -> str:
    """What the look fills a place with, in all its forms."""
    return voice().templates.symbol(place) or ""


def _lister(message: str) -> Callable[[Iterable[str]], str]:
    def listed(words: Iterable[str]) -> str:
        most = [*words]
        if len(most) < 2:
            return most[0] if most else ""
        last, spoken = most.pop(), voice()
        text = spoken.templates[message]({"most": ", ".join(most), "last": last})
        if not spoken.catalogue.messages:  # English has no use for a list's forms
            return text
        most.append(last)
        forms = {form for word in most if isinstance(word, Phrase) for form in word.forms}
        return phrase(text, {form: listed([form_of(w, form) for w in most]) for form in forms})

    return listed


all_of = _lister(later("{most} and {last}"))  # "a, b and c"
any_of = _lister(later("{most} or {last}"))
