"""The face of the search in kernel/craft.pxd, which crafting, layouts and repair share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from fastzip._native.limits import MAX_SQUARES
from fastzip._native.rng import Random
from fastzip.games.stars.counting import answers
from fastzip.games.stars.kernel import engine
from fastzip.games.stars.puzzle import Answer, Stars, numbered
from fastzip.games.stars.techniques import CHAIN, WHAT_IFS, rate
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.marks import Square
from fastzip.results import LEVELS

# A tile's squares in reading order, with the top left of its box at (0, 0).
Shape = tuple[Square, ...]
NO_REGION = 255
PINNED, FIELD, STAR = 1, 2, 4  # as in the kernel


class Plan(NamedTuple):
    """What the search starts from and must keep. The bytes are one a square, in reading order."""

    side: int
    zones: bytes  # no region crosses from one zone to another
    flags: bytes  # PINNED, FIELD and STAR
    start: bytes  # a drawn region's number, or NO_REGION
    home: bytes  # the same, for where the drawn regions belong
    drawn: int = 0
    tiles: Sequence[Sequence[Shape]] = ()  # regions that move whole, each in any of its shapes
    apart: bool = False  # no two tiles share a side
    turn: int = 0  # a half turn or diagonal mirror of the whole board, as symmetries are numbered


class Aim(NamedTuple):
    stars: int
    easiest: int  # places in LEVELS
    hardest: int
    smallest_drawn: int  # of a drawn region, a tile, or a region that fills its zone
    smallest: int
    largest: int
    most_strays: int = MAX_SQUARES  # squares that join a drawn region which is not their home


class Effort(NamedTuple):
    """Costs are in quarters of a square left undecided."""

    steps: int  # without coming nearer, before it gives up
    tidying: int  # steps after the first board that will do
    heat: int
    corner_cost: int
    stray_cost: int
    single_squares: bool = False  # borders move a square at a time, not by rectangles
    loosening: int = 0  # if any, the board is filled up to hard, and has these steps to get harder


def open_plan(side: int, zones: bytes, flags: bytes) -> Plan:
    """A plan without drawn regions."""
    nowhere = bytes([NO_REGION]) * (side * side)
    return Plan(side, zones, flags, nowhere, nowhere)


def levels_for(level: str | None) -> tuple[int, int]:
    """Without a level, anything up to hard will do, as for the plain generator."""
    return LEVELS.index(level or "easy"), LEVELS.index(level or "hard")


def with_stars(flags: bytes, side: int, answer: Answer | None) -> bytes:
    starred = bytearray(flags)
    for row, col in answer or ():
        starred[row * side + col] |= STAR
    return bytes(starred)


def fill(plan: Plan, aim: Aim, effort: Effort, random: Random, budget: Budget) -> bytes | None:
    """Each square's region. Drawn regions keep their numbers."""
    budget.check()
    return engine.fill(plan, aim, effort, WHAT_IFS, CHAIN, random, budget)


def confirmed(labels: bytes, side: int, stars: int, budget: Budget) -> Generated[Stars, Answer]:
    """A filled board, once the counter has agreed that it has one answer."""
    regions = numbered(labels[start : start + side] for start in range(0, side * side, side))
    puzzle = Stars._trusted(rows=side, cols=side, stars=stars, regions=regions)
    found = answers(puzzle, 2, budget)
    if len(found) != 1:
        raise AssertionError("the search finished a board that is not unique")
    return Generated(puzzle, found[0], rate(puzzle, budget))
