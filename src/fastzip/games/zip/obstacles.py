"""Simple reasons why a Zip puzzle has no answer, in a player's words."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import combinations, pairwise

from fastzip.games.zip.puzzle import Zip
from fastzip.model.budget import Budget
from fastzip.model.marks import Square, board_links, board_squares, square_mark
from fastzip.model.phrases import counted

Ways = Mapping[Square, Collection[Square]]


def why_impossible(puzzle: Zip, budget: Budget) -> str | None:
    """A reason that proves that there is no answer, or None if there is no simple one."""
    ways = ways_of(puzzle)
    for find in (_shut_in, blocked_sign, _split, _parity, _blocked_leg, _crossing):
        budget.check()
        if reason := find(puzzle, ways):
            return reason
    return None


def ways_of(puzzle: Zip) -> Ways:
    """The neighbours that each square could be joined to."""
    holes, walls = set(puzzle.holes), set(puzzle.walls)
    ways: dict[Square, list[Square]] = {
        square: [] for square in board_squares(puzzle.rows, puzzle.cols) if square not in holes
    }
    for one, other in board_links(puzzle.rows, puzzle.cols):
        if one in ways and other in ways and (one, other) not in walls:
            ways[one].append(other)
            ways[other].append(one)
    return ways


def reached(ways: Ways, start: Square, stops: Collection[Square] = ()) -> set[Square]:
    """The squares that can be reached without going on from any of `stops`."""
    found, waiting = {start}, [start]
    while waiting:
        for square in ways[waiting.pop()]:
            if square not in found:
                found.add(square)
                if square not in stops:
                    waiting.append(square)
    return found


def _shut_in(puzzle: Zip, ways: Ways) -> str | None:
    for square, neighbours in ways.items():
        if not neighbours:
            return f"{square_mark(square)} is shut in"
        if len(neighbours) == 1 and square not in (puzzle.numbers[0], puzzle.numbers[-1]):
            return f"{square_mark(square)} has only one way in, and is not an end of the trail"
    return None


def blocked_sign(puzzle: Zip, ways: Ways) -> str | None:
    def across_and_down(square: Square) -> tuple[int, int]:
        across = sum(row == square[0] for row, _ in ways[square])
        return across, len(ways[square]) - across

    for square in puzzle.straights:
        if max(across_and_down(square)) < 2:
            return f"the trail cannot go straight through {square_mark(square)}"
    for square in puzzle.turns:
        if min(across_and_down(square)) < 1:
            return f"the trail cannot turn on {square_mark(square)}"
    return None


def _split(puzzle: Zip, ways: Ways) -> str | None:
    if cut_off := ways.keys() - reached(ways, puzzle.numbers[0]):
        return f"the board is split: {square_mark(min(cut_off))} cannot be reached from 1"
    return None


def _parity(puzzle: Zip, ways: Ways) -> str | None:
    first, last = puzzle.numbers[0], puzzle.numbers[-1]
    like_first = sum((sum(square) + sum(first)) % 2 == 0 for square in ways)
    unlike = len(ways) - like_first
    ends_alike = (sum(first) + sum(last)) % 2 == 0
    if like_first - unlike == ends_alike:
        return None
    return (
        f"parity: coloured like a chessboard, a trail from {square_mark(first)} to "
        f"{square_mark(last)} has {'one more square' if ends_alike else 'as many squares'} of its "
        f"first colour {'than' if ends_alike else 'as'} of the other, but the board has "
        f"{counted(like_first, 'square')} of that colour and {unlike} of the other"
    )


def _blocked_leg(puzzle: Zip, ways: Ways) -> str | None:
    numbered = set(puzzle.numbers)
    for number, (start, goal) in enumerate(pairwise(puzzle.numbers), 1):
        if goal not in ways[start] and goal not in reached(ways, start, numbered):
            return f"every way from {number} to {number + 1} passes another number"
    return None


def _crossing(puzzle: Zip, ways: Ways) -> str | None:
    """Two stretches of trail between numbers on the border cannot have their ends alternate."""
    places = {
        number: place
        for number, square in enumerate(puzzle.numbers, 1)
        if (place := _place_on_border(puzzle, square)) is not None
    }
    for (a, b), (c, d) in combinations(pairwise(places), 2):
        low, high = sorted((places[a], places[b]))
        if b != c and (low < places[c] < high) != (low < places[d] < high):
            return (
                f"the trail from {a} to {b} would have to cross the trail from {c} to {d}, "
                "as all four numbers are on the border"
            )
    return None


def _place_on_border(puzzle: Zip, square: Square) -> int | None:
    """How far clockwise a square is from the top left corner."""
    row, col = square
    if row == 0 or col == puzzle.cols - 1:
        return row + col
    if col == 0 or row == puzzle.rows - 1:
        return 2 * (puzzle.rows + puzzle.cols - 2) - row - col
    return None
