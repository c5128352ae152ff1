"""Making an ambiguous puzzle unique, with few more givens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from fastzip._native.rng import Random
from fastzip.games.takuzu.kernel import generate
from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu
from fastzip.language import later, say
from fastzip.model.marks import Link, board_links, board_squares, square_mark
from fastzip.solving.repairs import Clues

# What it is ("0", "1", "tie" or "cross"), and its square or link.
Clue = tuple[str, Any]

ADDABLE: Sequence[str] = ("givens", "signs")
_CHANGES = {
    "given": (
        later("Removed a given {digit} at {square}."),
        later("Added a given {digit} at {square}."),
    ),
    "tie": (
        later("Removed a tie between {one} and {other}."),
        later("Added a tie between {one} and {other}."),
    ),
    "cross": (
        later("Removed a cross between {one} and {other}."),
        later("Added a cross between {one} and {other}."),
    ),
}


def _givens(grid: Rows) -> list[Clue]:
    squares = board_squares(len(grid), len(grid[0]))
    return [(grid[row][col], (row, col)) for row, col in squares if grid[row][col] != BLANK]


def _own(puzzle: Takuzu) -> list[Clue]:
    signs = [("tie", link) for link in puzzle.same] + [("cross", link) for link in puzzle.differ]
    return _givens(puzzle.givens) + signs


def _true_of(puzzle: Takuzu, keep: Rows, kind: str | None) -> list[Clue]:
    if kind != "signs":
        return _givens(keep)
    return [
        ("tie" if keep[one[0]][one[1]] == keep[other[0]][other[1]] else "cross", (one, other))
        for one, other in board_links(puzzle.rows, puzzle.cols)
    ]


def _with_only(puzzle: Takuzu, keep: Rows, clues: Sequence[Clue]) -> Takuzu:
    grid = [[BLANK] * puzzle.cols for _ in range(puzzle.rows)]
    signs: dict[str, list[Link]] = {"tie": [], "cross": []}
    for kind, place in clues:
        if kind in signs:
            signs[kind].append(place)
        else:
            grid[place[0]][place[1]] = kind
    same, differ = (tuple(sorted(links)) for links in signs.values())
    return puzzle._with(givens=tuple(map("".join, grid)), same=same, differ=differ)


def _sentence(puzzle: Takuzu, clue: Clue, is_added: bool) -> str:
    kind, place = clue
    if kind in ("0", "1"):
        return say(_CHANGES["given"][is_added], digit=kind, square=square_mark(place))
    return say(_CHANGES[kind][is_added], one=square_mark(place[0]), other=square_mark(place[1]))


def _guesses(puzzle: Takuzu, random: Random) -> list[Clue]:
    blanks = [(r, c) for r, c in board_squares(*puzzle.size) if puzzle.givens[r][c] == BLANK]
    random.shuffle(blanks)
    return [("01"[random.below(2)], square) for square in blanks[: 2 * puzzle.rows]]


repair = Clues(_own, _true_of, _with_only, _sentence, generate.thin, _guesses).repair
