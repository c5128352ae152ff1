"""Everything that a player or reader sees is worded here, from one gettext catalogue."""

from fastzip.language.catalogues import Catalogue, Language, catalogue_of
from fastzip.language.local import date_text, script_messages
from fastzip.language.voices import (
    Voice,
    all_of,
    any_of,
    in_this_voice,
    later,
    name_symbol,
    say,
    say_n,
    speaking,
    symbol,
    voice,
)

__all__ = [
    "Catalogue",
    "Language",
    "Voice",
    "all_of",
    "any_of",
    "catalogue_of",
    "date_text",
    "in_this_voice",
    "later",
    "name_symbol",
    "say",
    "say_n",
    "script_messages",
    "speaking",
    "symbol",
    "voice",
]
