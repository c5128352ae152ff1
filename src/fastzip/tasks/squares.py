"""Squares as models write them, in English, German or Spanish, turned into names like r1c2."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

_ROW, _COL = "(?:row|zeile|reihe|fila|r)", "(?:col(?:umna?)?s?|spalten?|c)"
_TO = r"(?:[ *,:=>→|\"'–—-]|\b(?:at|in|en|has|an?|star|queen)\b){0,12}+"
_NUMBER = r"[ _:=\"']{0,4}+(\d\d?)(?!\d)"
_SPELT = re.compile(
    rf"\b{_ROW}{_NUMBER}{_TO}{_COL}{_NUMBER}\b|\b{_COL}{_NUMBER}{_TO}{_ROW}{_NUMBER}\b"
)
# "Row 1: columns 3 and 7"
_SEVERAL = re.compile(
    rf"\b{_ROW}{_NUMBER}{_TO}{_COL}[ :]*+((?:\d\d?(?:,? (?:and|und|y|&) |, ?)(?:{_COL} )?){{1,7}}"
    r"\d\d?)\b(?![.):]\**+ \S|,? ?[rzf]\w*+ ?\d)"
)
_PAIR = re.compile(
    r"[(\[] ?(\d\d?), ?(\d\d?) ?[)\]]|(?<![\w,.])(\d\d?),(\d\d?)(?![,.]?\w)|^(\d\d?), (\d\d?)$",
    re.M,
)
# A square far off the board must still spoil its list.
_FAR = re.compile(
    r"[(\[] ?(?=(?:-?\d++, ?)?(?:-|\d{3}))-?\d++, ?-?\d++ ?[)\]]"
    r"|\br\d{3,}+c\d++|\br\d++c\d{3,}+"
)
_TABLE = re.compile(rf"\| *+{_ROW} *+\| *+{_COL} *+\|(?: *+\w++ *+\|)? *+(?:\n *+\|.*+)++")
_TABLE_ROW = re.compile(r"^.*?\| *+(\d\d?) *+\| *+(\d\d?) *+\|(?: *+[a-z]\w*+ *+\|)? *+$", re.M)
_LABELS = ("region", "color", "colour", "step")
_NAME = re.compile(r"r(\d\d?)c(\d\d?)")


def with_names(text: str) -> str:
    """Text in lower case, on the lines that it had, with each square under its name."""
    text = _TABLE.sub(lambda table: _TABLE_ROW.sub(r"r\1c\2", table[0]), text.lower())
    text = _SEVERAL.sub(
        lambda row: " ".join(f"r{row[1]}c{col}" for col in re.findall(r"\d+", row[2])), text
    )
    text = _SPELT.sub(lambda at: f"r{at[1] or at[4]}c{at[2] or at[3]}", text)
    text = _FAR.sub(" r99c99 ", text)
    return _PAIR.sub(lambda pair: " r{}c{} ".format(*filter(None, pair.groups())), text)


def from_one(run: str) -> str:
    """Prompts count from 1, but a 0 among the squares says that these do not."""
    if all(int(number) for name in _NAME.findall(run) for number in name):
        return run
    return _NAME.sub(lambda at: "r{}c{}".format(*(min(99, int(n) + 1) for n in at.groups())), run)


def names_in(data: Any) -> list[str]:
    """The squares of data that holds nothing else: pairs, objects or names, in groups alike."""
    if isinstance(data, str):
        names = with_names(data).replace(",", " ").split()
        return names if all(map(_NAME.fullmatch, names)) else []
    if isinstance(data, Mapping):
        named = {str(key).lower(): value for key, value in data.items()}
        rows, cols = ([named[k] for k in named if re.fullmatch(side, k)] for side in (_ROW, _COL))
        if len(rows) == len(cols) == 1 and str(rows[0]).isdecimal():
            # A square with a value of its own is no plain claim.
            is_plain = "value" not in named and all(named.get(key, 1) for key in ("star", "queen"))
            return names_in(f"r{rows[0]}c{cols[0]}") if is_plain else []
        data = [each for key, each in named.items() if key not in _LABELS] if len(data) > 1 else []
    if not isinstance(data, list | tuple):
        return []
    if list(map(type, data)) == [int, int]:
        return names_in("r{}c{}".format(*data))
    groups = list(map(names_in, data))
    return [name for each in groups for name in each] if len(set(map(len, groups))) == 1 else []
