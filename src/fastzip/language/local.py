"""What Babel knows of the voice's language: dates, and plurals as a browser names them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from fastzip.language.catalogues import ENGLISH, plural_rule, source_messages
from fastzip.language.places import FORM
from fastzip.language.voices import voice

if TYPE_CHECKING:
    import datetime as dt

# Not strftime, whose names follow the machine's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def date_text(day: dt.date, style: Literal["long", "full", "month"] = "long") -> str:
    """Such as "31 January 2027", "Sunday 31 January 2027" or "January 2027"."""
    if (code := voice().catalogue.code) == ENGLISH.code:
        month = f"{_MONTHS[day.month - 1]} {day.year}"
        weekday = f"{_WEEKDAYS[day.weekday()]} " * (style == "full")
        return month if style == "month" else f"{weekday}{day.day} {month}"
    from babel.dates import format_date, format_skeleton

    locale = code.replace("-", "_")
    if style == "month":
        return format_skeleton("yMMMM", day, locale=locale)
    return format_date(day, style, locale)


def script_messages() -> dict[str, Any]:
    """For web/words.js: the scripts' messages, with plurals by their CLDR category."""
    catalogue = voice().catalogue
    messages: dict[str, str | dict[str, str]] = {}
    if catalogue.messages:
        from babel import Locale

        category = Locale.parse(catalogue.code, sep="-").plural_form
        choose = plural_rule(catalogue.plural)
        choices = {"other": choose(100)} | {category(n): choose(n) for n in range(200, -1, -1)}
        for message, entry in source_messages().items():
            # The scripts know no forms.
            texts = [FORM.split(each)[0] for each in catalogue.messages.get(message, ())]
            if texts and any(path.endswith(".js") for path, _ in entry.locations):
                plurals = {name: texts[min(i, len(texts) - 1)] for name, i in choices.items()}
                messages[message] = plurals if entry.pluralizable else texts[0]
    return {"language": catalogue.code, "messages": messages}
