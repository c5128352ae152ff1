"""Filled-in grids, and denials, in free text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

# What makes a sentence no plain claim, in English, German or Spanish.
NEGATION = re.compile(
    r"\b(?:not|no(?!\.? ?\d)|never|n?either|n?or|none|nobody|nowhere|cannot|without|except|unlike"
    r"|false|wrong\w*+|incorrect\w*+|un(?:rel|match|link)\w++|impossible"
    r"|exclud\w++|eliminat\w++|ruled? out|differ\w*+|lack\w*+"
    r"|avoid\w*+|absent|(?:rather|other) than|instead of|(?:any\w++|all) but|(?:far|away) from"
    r"|(?:is|was|did|does|has|wo)nt"
    r"|nicht|kein\w*+|(?:ent)?weder|oder|nie(?:mals|mand)?|ohne|außer|falsch|ausgeschlossen|statt"
    r"|ni|nunca|jamás|tampoco|ning[uú]n[oa]?|nadie|sin|salvo|excepto|fals[oa]"
    r"|en (?:vez|lugar) de)\b|n['’]t\b|[≠¬✗✘❌🚫↛∉]|!=| !|=/=|<>|~~",
    re.IGNORECASE,
)
_LABEL = re.compile(r"[\s|*-]*+(?:r|(?:row|zeile|reihe|fila) ?)(\d{1,9})\**+[:.)]?(?!c?\d)", re.I)
_NUMBER = re.compile(r"[\s|│*]*+(\d\d?)\**+(?=[\s|│,])")
# Frames, separators and signs, and the column labels above a grid.
_NOISE = re.compile(r"""[\s|│┃,;"'`()\[\]{}$&=×/]++""")
# What may come before a row: words and a colon, or the sign of a list or a quotation.
_LEAD = re.compile(r"[^:]*+:\**+|\s*+(?:[-*•>]|\d++[.)])\s")
_RULE = re.compile(r"[-+:─━┌┐└┘├┤┬┴┼]*+|(?:c\d++)++", re.IGNORECASE)
_TABLE_RULE = re.compile(r" *+\|(?: *+:?-++:? *+\|)++ *+")
_BOLD = re.compile(r"\*\*(\w++)\*\*")
_LONGEST_ROW = 4000


def grids_in(
    lines: Sequence[str], size: tuple[int, int], cell: re.Pattern[str], between: str = ""
) -> Iterator[tuple[int, list[list[str]]]]:
    """Each run of rows that fills the board, with its last line. `between` may part the cells."""
    height, width = size
    rows: list[list[str]] = []
    last = None  # the number of the row above
    for at, line in enumerate(lines):
        line = _BOLD.sub(r"\1", line[:_LONGEST_ROW].replace("\ufe0f", ""))
        line = line.translate(dict.fromkeys(map(ord, between), " "))
        if _TABLE_RULE.fullmatch(line):
            continue
        label = _LABEL.match(line)
        text = line[label.end() if label else 0 :]
        cells = _cells(text, size, cell) or _cells(_bare(text, cell), size, cell)
        if not cells and not label and (label := _NUMBER.match(line)):
            cells = _cells(line[label.end() :], size, cell)
        if cells:
            # Numbered rows come in order, and what stands above the first is a header.
            number = int(label[1]) if label else None
            rows = rows if number is None or number - 1 == last else []
            rows += [cells[start : start + width] for start in range(0, len(cells), width)]
            last = number
        elif not _RULE.fullmatch(_NOISE.sub("", text)):
            rows = []
        if len(rows) >= height:
            yield at, rows[-height:]
            rows = []


def _cells(text: str, size: tuple[int, int], cell: re.Pattern[str]) -> list[str]:
    """The cells of one row, or of the whole board; else none."""
    height, width = size
    cells = _NOISE.sub(" ", re.sub(r"\| ++(?=\|)", "|.", text)).split()
    if len(cells) != width or not all(map(cell.fullmatch, cells)):
        cells = list("".join(cells))
    is_whole = len(cells) in (width, height * width) and all(map(cell.fullmatch, cells))
    return cells if is_whole else []


def _bare(text: str, cell: re.Pattern[str]) -> str:
    """A row without its lead, its bold type or its sentence's full stop."""
    lead = _LEAD.match(text)
    text = text[lead.end() if lead else 0 :].strip()
    if not cell.fullmatch("*"):
        text = text.replace("*", "")
    return text.removesuffix(".") if text.count(".") == 1 else text
