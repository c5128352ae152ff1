"""A language's messages, read from gettext's .po files."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fastzip.errors import InvalidInput, brief
from fastzip.language.places import FORM, PLACE

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "fastzip.pot"
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
BUILT_IN = ("en", "de", "es")


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Plain data, so that it goes to a worker by pickle, and to Endless as JSON."""

    code: str = "en"  # as HTML's `lang` has it
    plural: str = "n != 1"  # gettext's rule for choosing among a message's texts
    messages: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    is_chosen: bool = True  # not so for the English that is spoken when none is asked for


ENGLISH = Catalogue(is_chosen=False)
Language = str | os.PathLike[str] | Catalogue | None


def catalogue_of(language: object) -> Catalogue:
    """That of a code such as "de" or "es-MX", or of a .po file."""
    if isinstance(language, Catalogue):
        return language
    name = os.fspath(language) if isinstance(language, str | os.PathLike) else None
    if isinstance(name, str) and name.lower().endswith(".po"):
        try:
            return _own(name, Path(name).read_bytes())
        except (OSError, ValueError) as error:
            reason = error.message if isinstance(error, InvalidInput) else "it cannot be read"
            raise InvalidInput(reason, file=name, line=getattr(error, "line", None)) from None
    if not isinstance(name, str) or (code := base_of(name)) not in BUILT_IN:
        message = f"expected {', '.join(BUILT_IN)} or a .po file, not {brief(language)}"
        raise InvalidInput(message, field="language")
    return _built_in(code)


def parsed(content: bytes) -> Catalog:
    from babel.core import UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(io.BytesIO(content.removeprefix(b"\xef\xbb\xbf")), abort_invalid=True)
    except PoFileError as error:
        raise InvalidInput("it is not a gettext .po file", line=error.lineno + 1) from None
    except (ValueError, LookupError, UnknownLocaleError) as error:
        raise InvalidInput(f"it is not a gettext .po file: {error}") from None


@lru_cache(maxsize=8)
def plural_rule(expression: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(expression)


@cache
def source_messages() -> Mapping[str, Message]:
    return {_several(entry.id)[0]: entry for entry in parsed(TEMPLATE.read_bytes()) if entry.id}


def base_of(code: str) -> str:
    return code.lower().replace("_", "-").partition("-")[0]


@lru_cache(maxsize=len(BUILT_IN))
def _built_in(code: str) -> Catalogue:
    if code == ENGLISH.code:
        return Catalogue()
    return _checked(parsed((FOLDER / f"{code}.po").read_bytes()), ENGLISH)


@lru_cache(maxsize=8)
def _own(name: str, content: bytes) -> Catalogue:
    """A publisher's file, laid over the built-in messages of its language."""
    read = parsed(content)
    if read.locale is None:
        raise InvalidInput('its header needs a known language, such as "Language: fr"')
    code = read.locale.language
    for entry in read:  # the source, and not the file, says whether a message has a plural
        entry.id = source_messages().get(_several(entry.id)[0], entry).id
    return _checked(read, _built_in(code) if code in BUILT_IN else ENGLISH, source_messages())


def _checked(read: Catalog, under: Catalogue, english: Iterable[str] = ()) -> Catalogue:
    try:
        choices = set(map(plural_rule(read.plural_expr), range(200)))
    except (ValueError, ArithmeticError, RecursionError):
        choices = {-1}
    if not choices <= set(range(read.num_plurals)):
        raise InvalidInput(f"its Plural-Forms must choose among {read.num_plurals} texts")
    messages = dict(under.messages)
    used: dict[str, Message] = {}
    for entry in read:
        ids, texts = _several(entry.id), _several(entry.string or "")
        if not ids[0] or entry.fuzzy or not any(texts):
            continue
        if problem := _problem(ids, texts):
            raise InvalidInput(f"{ids[0]!r}: {problem}", line=entry.lineno)
        messages[ids[0]] = texts
        used |= {form: entry for text in texts for _, form in PLACE.findall(text) if form}
    sources = [*messages, *english, *(text for texts in messages.values() for text in texts)]
    known = {form for text in sources for form in FORM.findall(text)}
    known |= {form for text in messages for _, form in PLACE.findall(text)}
    for form, entry in used.items():
        if form not in known:
            message = f"{_several(entry.id)[0]!r}: no message has the form {form!r}"
            raise InvalidInput(message, line=entry.lineno)
    return Catalogue(str(read.locale).replace("_", "-"), read.plural_expr, messages)


def _several(texts: str | Sequence[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def _problem(ids: Sequence[str], texts: Sequence[str]) -> str | None:
    def places(text: str) -> set[str]:
        return {name.lower() for name, _ in PLACE.findall(text)}

    # A plural's text may spell its number out.
    number = {"n"} if len(ids) > 1 else set()
    allowed = places(ids[0]) | places(ids[-1]) | number
    needed = places(ids[0]) & places(ids[-1]) - number
    for text in texts:
        if not text:
            return "one of its plural texts is empty"
        if _CONTROL.search(text):
            return "it holds a control character"
        if unknown := places(text) - allowed:
            return f"there is no place {{{min(unknown)}}}"
        if missing := needed - places(text):
            return f"the place {{{min(missing)}}} is missing"
    return None
