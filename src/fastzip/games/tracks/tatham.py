"""The game IDs of Simon Tatham's Tracks: WxH[d(e|t|h)][o]:GRID,TOTALS."""

from __future__ import annotations

import re
from urllib.parse import unquote

from fastzip.errors import InvalidInput, brief
from fastzip.games.tracks.puzzle import End, Piece, Tracks, in_order
from fastzip.model import fields
from fastzip.model.source import Line, Match, Source
from fastzip.reading.saves import saved_game, saved_id

_BITS = {"E": 1, "N": 2, "W": 4, "S": 8}
_SAVED_AS = ("Train Tracks", "Tracks")
_LONGEST_SKIP = 26
_LEAST_SIDE = 4
_LONGEST_ID = 5000
_ADVICE = "(the option tatham_ends generates puzzles that fit)"
_SIZE = r"(?:https?://[^#\s]*+#)?(\d{1,9})[xX](\d{1,9})(?:d[eth])?o?"
_ID = re.compile(rf"{_SIZE}: *+([^,;\s]*+)[,;\s]++(.*)", re.ASCII)
_SEED = re.compile(rf"{_SIZE}#", re.ASCII)
_TOTAL = re.compile(r"([Ss]?)([0-9]{1,9})")


def recognise(source: Source) -> Match:
    if saved_game(source) in _SAVED_AS:
        return Match.CERTAIN
    # Only the totals tell this ID from one of Unruly.
    if any((found := _ID.match(text)) and _TOTAL.match(found[4]) for _, text in _lines(source)):
        return Match.CERTAIN
    return Match.POSSIBLE if any(_SEED.match(text) for _, text in _lines(source)) else Match.NO


def _lines(source: Source) -> list[Line]:
    """The first lines, as they would be without the quotes of a CSV file or a link's escapes."""
    lines = [Line(1, source.data)] if isinstance(source.data, str) else source.lines[:4]
    return [Line(n, unquote(text[:_LONGEST_ID]).strip(' \t",;')) for n, text in lines]


def read(source: Source) -> Tracks:
    """The puzzle of a source that `recognise` knows."""
    if saved_game(source) in _SAVED_AS:
        source = saved_id(source)
    for number, text in _lines(source):
        try:
            if _SEED.match(text):
                raise InvalidInput("this is a random seed, not a puzzle; copy the game ID instead")
            if found := _ID.match(text):
                if source.data is None and number != source.lines[-1].number:
                    raise InvalidInput("expected one Tracks ID, with nothing after it")
                return _puzzle(*found.groups())
        except InvalidInput as error:
            raise InvalidInput(error.message, line=number, field=error.field) from None
    raise InvalidInput("there is no Tracks ID here")


def _puzzle(width: str, height: str, grid: str, tail: str) -> Tracks:
    rows, cols = fields.side("rows", int(height)), fields.side("cols", int(width))
    words = re.split(r"[,;\s]+", tail)
    if len(words) != cols + rows:
        raise InvalidInput(f"expected {cols + rows} totals, not {len(words)}")
    totals, starred = [], []
    for index, word in enumerate(words):
        if not (found := _TOTAL.fullmatch(word)):
            raise InvalidInput(f"{brief(word)} is not a total")
        totals.append(int(found[2]))
        starred += [index] * len(found[1])
    if len(starred) != 2 or not starred[0] < cols <= starred[1]:
        raise InvalidInput("one column total and one row total must have an S before them")
    return Tracks(
        rows=rows,
        cols=cols,
        row_totals=totals[cols:],
        col_totals=totals[:cols],
        ends=[End((starred[1] - cols, 0), "W"), End((rows - 1, starred[0]), "S")],
        pieces=_pieces(grid, rows, cols),
    )


def _pieces(grid: str, rows: int, cols: int) -> list[Piece]:
    pieces, index = [], 0
    for letter in grid:
        if "a" <= letter <= "z":
            index += ord(letter) - ord("a") + 1
        elif letter in "3569AC":
            sides = in_order([side for side, bit in _BITS.items() if int(letter, 16) & bit])
            pieces.append(Piece(divmod(index, cols), sides))
            index += 1
        else:
            raise InvalidInput(f"{brief(letter)} is neither a piece nor a run of squares")
    if index != rows * cols:
        raise InvalidInput(f"the grid has {index} squares, not {rows * cols}")
    return pieces


def write(puzzle: Tracks) -> str:
    """The ID, which has the left end first. It must be one that Tatham's game can play."""
    if reason := _obstacle(puzzle):
        raise InvalidInput(f"a Tatham ID cannot express this puzzle: {reason}")
    grid, index = "", 0
    for (row, col), sides in puzzle.pieces:
        grid += _skip(row * puzzle.cols + col - index) + f"{sum(map(_BITS.__getitem__, sides)):X}"
        index = row * puzzle.cols + col + 1
    grid += _skip(puzzle.rows * puzzle.cols - index)
    at = {side: square for square, side in puzzle.ends}
    totals = [f"{'S' * (col == at['S'][1])}{n}" for col, n in enumerate(puzzle.col_totals)]
    totals += [f"{'S' * (row == at['W'][0])}{n}" for row, n in enumerate(puzzle.row_totals)]
    return f"{puzzle.cols}x{puzzle.rows}:{grid},{','.join(totals)}"


def _obstacle(puzzle: Tracks) -> str | None:
    if {end.side for end in puzzle.ends} != {"W", "S"}:
        return f"its ends are not on the left and at the bottom {_ADVICE}"
    if None in puzzle.row_totals + puzzle.col_totals:
        return "a total is hidden"
    if not {end.at for end in puzzle.ends} <= {piece.at for piece in puzzle.pieces}:
        return f"the pieces at its ends are not given {_ADVICE}"
    if min(puzzle.rows, puzzle.cols) < _LEAST_SIDE:
        return f"a side is shorter than {_LEAST_SIDE}"
    return None


def _skip(squares: int) -> str:
    whole, rest = divmod(squares, _LONGEST_SKIP)
    return "z" * whole + (chr(ord("a") + rest - 1) if rest else "")
