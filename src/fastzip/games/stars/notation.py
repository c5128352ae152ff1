"""Reading Stars as people have it: links, LinkedIn's payload, drawings and typed grids."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games import fields
from fastzip.games.doubts import refuse_clues_in_title, refuse_stacked_boards
from fastzip.games.source import (
    ANY_CELL,
    WORD,
    Line,
    Match,
    Row,
    Source,
    only_puzzle,
    rectangle,
    source_of,
    stray_cell,
)
from fastzip.games.stars.drawing import CAPTION, is_drawing, read_drawing
from fastzip.games.stars.puzzle import Stars, numbered, region_letters
from fastzip.games.stars.puzzlink import LINK, read_link

# A letter, a number, or a symbol beyond the box-drawing characters, such as a coloured square.
_LABEL = r"[^\W\d_]|[0-9]{1,4}(?:\.0)?|[\u25a0-\u2bff\U0001f000-\U0001faff]\ufe0f?"
# Empty cells are let through, since a spreadsheet pads its rows with them.
_CELL = re.compile(f"{_LABEL}|")
_HEADER = re.compile(r'[\s,;"]*+(\d{1,4})[\s,;"x×]++(\d{1,4})(?:[\s,;"]++(\d{1,4}))?[\s,;"]*+')
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_STARS_IN_TITLE = re.compile(
    rf"(?<![\w×#/.:-])([0-9]|{'|'.join(_NUMBER_WORDS)})[ -]?(?:stars?\b|[★⭐*])"
    r"|\bstars ?[:=][\s,;]*+([0-9]{1,2})\b"
)
# These may give the stars, but as well a rating or the puzzle's number.
_RATING = re.compile(
    rf"\b(?:difficulty|rating|rated|level)\W{{0,3}}(?:[0-9]|{'|'.join(_NUMBER_WORDS)})[ -]?"
    r"(?:stars?\b|[★⭐*])"
)
_STARS_OR_NUMBER = re.compile(r"\bstars[\s,;]++[2-8](?![\w/.:-]| ?[x×] ?\d)")
_GRID_KEYS = ("regions", "grid", "board")
_TAKUZU_CELLS = frozenset("01SM")
_MOST_TITLE_LINES = 6
# More than the largest board takes, however it is written.
_LONGEST_GRID = 1 << 16


def recognise(source: Source) -> Match:
    try:
        if source.holding("colorGrid") or (source.data is None and LINK.search(source.text)):
            return Match.CERTAIN
        if source.data is None and CAPTION.search(source.text) and is_drawing(source.lines):
            return Match.CERTAIN
        rows, _ = _labelled_rows(source)
    except InvalidInput:
        return Match.NO
    uses = Counter(cell.upper().removesuffix(".0") for row in rows for cell in row.cells if cell)
    if not uses:
        return Match.NO
    if len(uses) < 3 or uses.keys() <= _TAKUZU_CELLS or any("" in row.cells for row in rows):
        return Match.POSSIBLE
    # A Zip grid has one label, 0, on many squares, and each of the others on one.
    repeated = sum(squares > 1 for squares in uses.values())
    if 2 * repeated > len(uses) or (repeated and len(uses) == len(rows) and "0" not in uses):
        return Match.LIKELY
    return Match.POSSIBLE


def read(source: Source) -> Stars:
    if payloads := source.holding("colorGrid"):
        return only_puzzle(payloads, _read_payload)
    if source.data is None and (links := LINK.findall(source.text)):
        if len(links) > 1:
            raise InvalidInput(f"there are {len(links)} links here, where one puzzle is expected")
        return read_link(links[0])
    rows, stars = _labelled_rows(source)
    height, width = rectangle(rows)
    refuse_clues_in_title(source)
    refuse_stacked_boards(rows)
    _refuse_unclear_stars(source)
    for number, row in enumerate(rows, 1):
        if "" in row.cells:
            square = f"r{number}c{row.cells.index('') + 1}"
            raise InvalidInput(f"{square} has no region", line=row.line)
    regions = numbered(map(_plain, row.cells) for row in rows)
    return Stars(rows=height, cols=width, stars=stars, regions=regions)


def write_typed(puzzle: Stars) -> str:
    lettered = len(region_letters(max(map(max, puzzle.regions)))) == 1
    rows = (" ".join(map(region_letters if lettered else str, row)) for row in puzzle.regions)
    return "\n".join([f"{puzzle.rows} {puzzle.cols} {puzzle.stars}", *rows])


def _plain(label: str) -> str:
    return label.removesuffix(".0").lstrip("0").rstrip("\ufe0f").casefold()


def _read_payload(payload: Mapping[str, Any]) -> Stars:
    regions = []
    for i, row in enumerate(fields.items("colorGrid", payload["colorGrid"])):
        if not isinstance(row, Mapping) or "colors" not in row:
            message = f"expected an object with 'colors', not {brief(row)}"
            raise InvalidInput(message, field=f"colorGrid[{i}]")
        regions.append(row["colors"])
    side = fields.side("gridSize", payload.get("gridSize", len(regions)))
    try:
        return Stars(rows=side, cols=side, regions=regions)
    except InvalidInput as error:
        field = (error.field or "").replace("regions", "colorGrid").replace("][", "].colors[")
        raise InvalidInput(error.message, field=field) from None


def _labelled_rows(source: Source) -> tuple[list[Row], int]:
    """The rows of labels, and the number of stars that the source states, or else 1."""
    if isinstance(source.data, Mapping):
        return _named_grid(source.data)
    if source.data is not None:
        _check_nested_size(source.data)
        title = source.text.partition("[")[0].split("\n")
        return _cells(source), _stars_in(Line(0, text) for text in title[:_MOST_TITLE_LINES])
    if len("".join(source.text.split())) > _LONGEST_GRID:
        raise InvalidInput(f"too long for a grid of at most {fields.MAX_SIDE} squares a side")
    if is_drawing(source.lines):
        rows, outside = read_drawing(source.lines)
        return rows, _stars_in(outside)
    return _typed_rows(source)


def _named_grid(data: Mapping[str, Any]) -> tuple[list[Row], int]:
    key = next((key for key in _GRID_KEYS if key in data), _GRID_KEYS[0])
    fields.entries("", data, [key], ["stars", "size"])
    _check_nested_size(fields.items(key, data[key]))
    rows = _cells(Source(data=data[key]))
    if "size" in data and fields.size(data["size"]) != rectangle(rows):
        raise InvalidInput("the grid is of another size", field="size")
    return rows, fields.whole("stars", data.get("stars", 1), 1, fields.MAX_SIDE)


def _check_nested_size(data: object) -> None:
    rows = data if isinstance(data, list | tuple) else ()
    if sum(len(row) for row in rows if isinstance(row, str | list | tuple)) > _LONGEST_GRID:
        raise InvalidInput(f"too long for a grid of at most {fields.MAX_SIDE} squares a side")


def _typed_rows(source: Source) -> tuple[list[Row], int]:
    lines = [line for line in source.lines if line.text.strip(' \t,;"')]
    for i, line in enumerate(lines[:_MOST_TITLE_LINES]):
        header = _HEADER.fullmatch(line.text)
        if not header:
            continue
        height, width = int(header[1]), int(header[2])
        rows = _cells(source_of(lines[i + 1 :]))
        titled = _are_titles(lines[:i])
        if titled and len(rows) == height and rectangle(rows)[1] == width:
            return rows, int(header[3] or _stars_in(lines[:i]))
        if titled and rows and len(rows[0].cells) > 3:
            found = "x".join(map(str, rectangle(rows)))
            message = f"this line says {height}x{width}, but the grid is {found}"
            raise InvalidInput(message, line=line.number)
        break
    # A title that gives the stars may hold nothing but labels, as "2★" does.
    titles = [i for i, line in enumerate(lines[:_MOST_TITLE_LINES]) if _stated_stars(line.text)]
    start = titles[0] + 1 if titles and _are_titles(lines[: titles[0]]) else 0
    rows = _without_word_titles(_cells(source_of(lines[start:])))
    return rows, _stars_in(lines[:_MOST_TITLE_LINES])


def _are_titles(lines: Sequence[Line]) -> bool:
    """Whether each has a word in it, and they are too few to be a board of packed letters."""
    return len(lines) < 4 and all(WORD.search(line.text) for line in lines)


def _cells(source: Source) -> list[Row]:
    """Rows of labels, less the empty rows and columns that a spreadsheet puts round them."""
    rows = [row for row in source.rows(_CELL, packed=True) if any(row.cells)]
    _check_title(source, rows)
    used = [col for row in rows for col, cell in enumerate(row.cells) if cell]
    left, right = min(used, default=0), max(used, default=0)
    if right + 1 - left < len(rows):
        return rows
    return [Row(row.line, row.cells[left : right + 1]) for row in rows]


def _check_title(source: Source, rows: list[Row]) -> None:
    """A first row with a word in one square is a slip, and must not be dropped as a title."""
    every = [row for row in source.rows(ANY_CELL, packed=True) if any(row.cells)]
    if not rows or len(every) == len(rows):
        return
    title = every[-len(rows) - 1]
    strays = [cell for cell in title.cells if not _CELL.fullmatch(cell)]
    # A packed row with a space in it is split into words.
    lengths = len(title.cells), len("".join(title.cells))
    if len(rows[0].cells) in lengths and len(rows[0].cells) > len(rows) and strays:
        raise stray_cell(strays[0], title.line)


def _without_word_titles(rows: list[Row]) -> list[Row]:
    """A title of one word, such as "Queens", looks like a row of letters above a square grid."""
    for start in range(1, min(_MOST_TITLE_LINES, len(rows) - 3)):
        title, grid = rows[:start], rows[start:]
        labels = {_plain(cell) for row in grid for cell in row.cells}
        if all(len(row.cells) == len(grid) for row in grid) and not any(
            labels.issuperset(map(_plain, row.cells)) for row in title
        ):
            return grid
    return rows


def _stars_in(titles: Iterable[Line]) -> int:
    """The number of stars that a title gives, or else 1."""
    number = next(filter(None, (_stated_stars(text) for _, text in titles)), "1")
    return int(number) if number.isdigit() else _NUMBER_WORDS[number]


def _refuse_unclear_stars(source: Source) -> None:
    if isinstance(source.data, Mapping):
        return
    titles = source.lines[:_MOST_TITLE_LINES]
    headers = (_HEADER.fullmatch(text) for _, text in titles)
    if any(_stated_stars(text) for _, text in titles) or any(each and each[3] for each in headers):
        return
    for number, text in titles:
        if found := _RATING.search(text.lower()) or _STARS_OR_NUMBER.search(text.lower()):
            message = f"{brief(found[0])} may or may not give the stars in a row"
            raise InvalidInput(f"{message}; add a line such as 'stars: 1'", line=number)


def _stated_stars(text: str) -> str | None:
    """The number in "2 stars", "two-star", "2★" or "stars: 2"."""
    found = CAPTION.search(text) or _STARS_IN_TITLE.search(_RATING.sub("", text.lower()))
    return next(filter(None, found.groups())) if found else None
