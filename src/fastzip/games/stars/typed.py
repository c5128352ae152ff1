"""Grids of region labels, typed, drawn or in nested lists, and the stars that their titles give."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median_low

from fastzip.errors import InvalidInput, brief
from fastzip.games.stars.drawn import CAPTION, is_drawn, read_drawn
from fastzip.games.stars.puzzle import Regions, Stars, numbered, region_letters
from fastzip.model.source import Line, Match, Source, source_of
from fastzip.reading.grid import (
    MOST_CHARACTERS,
    MOST_TITLE_LINES,
    TOO_LARGE,
    WORD,
    Grid,
    GridReader,
    Row,
    SizeLine,
    rectangle,
    stray_cell,
    unpacked,
)
from fastzip.reading.misreadings import refuse_stacked_boards

# A letter, a number, or a symbol beyond the box-drawing characters, such as a coloured square.
_LABEL = r"[^\W\d_]|[0-9]{1,4}|[\u25a0-\u2bff\U0001f000-\U0001faff]\ufe0f?"
OPEN = "?"  # in a layout, a square that may join any region
# Empty cells are let through, since a spreadsheet pads its rows with them.
_CELL = re.compile(f"{_LABEL}|[{OPEN}]|")
READER = GridReader(_CELL, lambda rows: True)
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_STARS_IN_TITLE = re.compile(
    rf"(?<![\w×#/.:-])([0-9]|{'|'.join(_NUMBER_WORDS)})[ -]?"
    r"(?:(?:stars?|sterne?|estrellas?)\b|[★⭐*])"
    r"|(?:stars|sterne|estrellas|star[ _]?count|stars[ _](?:per|in each)[ _]\w{1,9}|\bk)\b"
    r" ?[:=][\s,;]*+([0-9]{1,2})\b"
    r"|(?<![\w#/.-])([0-9]) (?:queens )?(?:per|in each) (?:row|line|col|region)"
)
# These may give the stars, but as well a rating or the puzzle's number.
_RATING = re.compile(
    rf"\b(?:difficulty|rating|rated|level)\W{{0,3}}(?:[0-9]|{'|'.join(_NUMBER_WORDS)})[ -]?"
    r"(?:stars?\b|[★⭐*])"
)
_STARS_OR_NUMBER = re.compile(r"\bstars(?: per \w{1,9})?[\s,;]++[2-8](?![\w/.:-]| ?[x×] ?\d)")
_SIZE = re.compile(r" *+\d\d?(?: ?[x× ] ?\d\d?)?[,;\t]*+")
_TAKUZU_CELLS = frozenset("012SMXO")


def recognise(source: Source) -> Match:
    """It takes a stated number of stars, or a grid that looks like regions."""
    rows, stars = _labelled_rows(source, checked=False)
    cells = [[cell.upper() for cell in row.cells] for row in rows]
    uses = Counter(cell for row in cells for cell in row if cell)
    if OPEN in uses:
        return Match.NO
    if not _looks_like_regions(cells, uses):
        return Match.POSSIBLE if stars is not None and len(set(map(len, cells))) == 1 else Match.NO
    if len(uses) < 3 or uses.keys() <= set("01SM") or any("" in row for row in cells):
        return Match.POSSIBLE
    # A Zip grid has one label, 0, on many squares, and each of the others on one.
    repeated = sum(squares > 1 for squares in uses.values())
    has_region = any(squares > 2 for label, squares in uses.items() if label != "0")
    is_exact = len(uses) == len(rows) and (has_region or (repeated and "0" not in uses))
    if 2 * repeated > len(uses) or is_exact:
        return Match.LIKELY
    return Match.POSSIBLE


def _looks_like_regions(cells: list[list[str]], uses: Counter[str]) -> bool:
    """Square with a label for each line, or nearly so with labels that lie in patches."""
    side = median_low(map(len, cells)) if cells else 0
    if not uses or len(cells) < max(side - 1, min(side, 3)):
        return False
    if abs(len(uses) - side) > max(1, side // 4) or (side > 3 and uses.keys() <= _TAKUZU_CELLS):
        return False
    if len(uses) == side == len(cells):  # regions may be scattered, but not as in a Latin square
        return side < 3 or any(len(set(row)) < len(row) for row in cells)
    lines = [*cells, *zip(*cells, strict=False)]
    joined = {one for line in lines for one, other in pairwise(line) if one == other}
    return 2 * len(joined) >= sum(squares > 1 for squares in uses.values())


def read(source: Source) -> Stars:
    rows, stars = _checked_rows(source)
    if marked := next((row for row in rows if OPEN in row.cells), None):
        raise stray_cell(OPEN, marked.line)
    stars = (source.assumed or 1) if stars is None else stars
    return Stars(rows=len(rows), cols=len(rows[0].cells), stars=stars, regions=_regions(rows))


def read_labels(source: Source) -> tuple[list[list[str]], int | None]:
    """A layout's labels, and the number of stars that it states, if any."""
    rows, stars = _checked_rows(source)
    return [list(map(_plain, row.cells)) for row in rows], stars


def _checked_rows(source: Source) -> tuple[list[Row], int | None]:
    rows, stars = _labelled_rows(source)
    rectangle(rows)
    refuse_stacked_boards(rows)
    if stars is None:
        _refuse_unclear_stars(source)
    for number, row in enumerate(rows, 1):
        if "" in row.cells:
            square = f"r{number}c{row.cells.index('') + 1}"
            raise InvalidInput(f"{square} has no region", line=row.line)
    return rows, stars


def _regions(rows: list[Row]) -> Regions:
    """Letter case counts only where the board would be short of regions without it."""
    folded = numbered(map(_plain, row.cells) for row in rows)
    exact = numbered(((_plain(cell), cell.islower()) for cell in row.cells) for row in rows)
    without, with_case = (1 + max(map(max, each)) for each in (folded, exact))
    if without < len(rows) < with_case:
        message = f"there are {without} regions if letter case is ignored, and {with_case} if not"
        raise InvalidInput(f"{message}; {len(rows)} rows need {len(rows)}")
    return exact if without < len(rows) else folded


def write_typed(puzzle: Stars) -> str:
    lettered = len(region_letters(max(map(max, puzzle.regions)))) == 1
    rows = (" ".join(map(region_letters if lettered else str, row)) for row in puzzle.regions)
    return "\n".join([f"{puzzle.rows} {puzzle.cols} {puzzle.stars}", *rows])


def _plain(label: str) -> str:
    return label.lstrip("0").rstrip("\ufe0f").casefold()


def _labelled_rows(source: Source, checked: bool = True) -> tuple[list[Row], int | None]:
    """The rows of labels, and the number of stars that the source states, if any."""
    if source.data is not None:
        title = source.text.partition("[")[0].split("\n")
        return _cells(READER.read(source)), _stars_in(
            Line(0, text) for text in title[:MOST_TITLE_LINES]
        )
    if len(source.text) > MOST_CHARACTERS:
        raise InvalidInput(TOO_LARGE)
    if is_drawn(source.lines):
        rows, outside = read_drawn(source.lines)
        return rows, _stars_in(outside)
    return _typed_rows(source, checked)


def _typed_rows(source: Source, checked: bool) -> tuple[list[Row], int | None]:
    lines = [line for line in source.lines if line.text.strip(' \t,;"')]
    # The stars may be given below the board too.
    footer = []
    while lines[1:] and (READER.is_comment(lines[-1].text) or _stated_stars(lines[-1].text)):
        footer.append(lines.pop())
    grid = READER.read(source_of(lines))
    # A title that gives the stars may hold nothing but labels, as "2★" does.
    titles = [i for i, line in enumerate(lines[:MOST_TITLE_LINES]) if _stated_stars(line.text)]
    if titles and _are_titles(lines[: titles[0]]):
        below = READER.read(source_of(lines[titles[0] + 1 :]))
        grid = below._replace(size=below.size or grid.size)
    rows = _without_word_titles(_cells(grid, checked))
    if grid.size and grid.size.third is None:
        side, second = grid.size.sides
        # "10 2" above a square board is its size and its stars.
        if rows and side == len(rows) == len(rows[0].cells) >= 4 * second:
            grid = grid._replace(size=SizeLine(grid.size.line, (side, side), second))
    if grid.size and checked:
        grid.check_size(*rectangle(rows), takes_third=True)
    first = rows[0].line or 0 if rows else 0
    titled = _stars_in([*(line for line in lines if line.number < first), *footer])
    stated = grid.size.third if grid.size else None
    if checked and None not in (stated, titled) and stated != titled:
        raise InvalidInput(f"the stars in a row are given as both {titled} and {stated}")
    return rows, titled if stated is None else stated


def _are_titles(lines: Sequence[Line]) -> bool:
    """Whether each is words or a size, and they are too few to be a board of packed letters."""
    return len(lines) < 4 and all(WORD.search(text) or _SIZE.fullmatch(text) for _, text in lines)


def _cells(grid: Grid, checked: bool = True) -> list[Row]:
    """Rows of labels, less the empty rows and columns that a spreadsheet puts round them."""
    rows = [row for row in grid.rows if any(row.cells)]
    # A board with one bad line should still be known, and get this game's message.
    spoilt = [row for row in rows if not all(map(_CELL.fullmatch, row.cells))]
    if not checked and len(spoilt) == 1 and len(rows) > 4:
        rows.remove(spoilt[0])
    READER.refuse_strays(rows)
    if rows and grid.titles and not grid.size and len(rows[0].cells) > len(rows):
        # A first row with a word or a space in it is a slip, and must not be dropped as a title.
        title = unpacked(grid.titles[-1])
        if len(rows[0].cells) in (len(title.cells), len("".join(title.cells))):
            READER.refuse_strays([title])
    used = [col for row in rows for col, cell in enumerate(row.cells) if cell]
    left, right = min(used, default=0), max(used, default=0)
    if right + 1 - left < len(rows):
        return rows
    return [Row(row.line, row.cells[left : right + 1]) for row in rows]


def _without_word_titles(rows: list[Row]) -> list[Row]:
    """A title of one word, such as "Queens", looks like a row of letters above a square grid."""
    for start in range(1, min(MOST_TITLE_LINES, len(rows) - 3)):
        title, grid = rows[:start], rows[start:]
        labels = {_plain(cell) for row in grid for cell in row.cells}
        if any("".join(row.cells).isdecimal() for row in title):
            break  # a number may be a clue
        if all(len(row.cells) == len(grid) for row in grid) and not any(
            labels.issuperset(map(_plain, row.cells)) for row in title
        ):
            return grid
    return rows


def _stars_in(titles: Iterable[Line]) -> int | None:
    """The number of stars that a title gives."""
    number = next(filter(None, (_stated_stars(text) for _, text in titles)), "")
    return int(number) if number.isdigit() else _NUMBER_WORDS.get(number)


def _refuse_unclear_stars(source: Source) -> None:
    for number, text in source.lines[:MOST_TITLE_LINES]:
        if found := _RATING.search(text.lower()) or _STARS_OR_NUMBER.search(text.lower()):
            message = f"{brief(found[0])} may or may not give the stars in a row"
            raise InvalidInput(f"{message}; add a line such as 'stars: 1'", line=number)


def _stated_stars(text: str) -> str | None:
    """The number in "2 stars", "two-star", "2★" or "stars: 2"."""
    found = CAPTION.search(text) or _STARS_IN_TITLE.search(_RATING.sub("", text.lower()))
    return next(filter(None, found.groups())) if found else None
