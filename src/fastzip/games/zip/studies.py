"""Two experiments on clue removal: what walls are worth, and how much the order matters."""

from __future__ import annotations

from statistics import fmean

from fastzip._native.rng import Random
from fastzip.games.zip.generate import draft, generate_minimal, minimal_draft
from fastzip.games.zip.options import Options
from fastzip.model.making import Study, StudyRequest, Table
from fastzip.model.seeds import derived_seed, purpose, random_for

# The sides and walls of the three daily Fox Trail puzzles.
_BOARDS = ((5, 2), (6, 4), (7, 6))
_MORE_ORDERS = 30


def _random(request: StudyRequest, study: str, side: int, index: int) -> Random:
    return random_for(purpose("study", "zip", study, side), derived_seed(request.seed, index))


def _walls(request: StudyRequest) -> list[Table]:
    n = request.n or 400

    def mean_numbers(side: int, walls: int) -> float:
        # A puzzle has the same trail with and without its walls, so the difference is theirs.
        options = Options((side, side), walls)
        made = (
            generate_minimal(options, _random(request, "walls", side, i), request.new_budget())
            for i in range(n)
        )
        return fmean(len(each.puzzle.numbers) for each in made)

    rows: list[tuple[str | int | float, ...]] = []
    for side, walls in _BOARDS:
        bare, walled = mean_numbers(side, 0), mean_numbers(side, walls)
        rows.append((f"{side}x{side}", walls, bare, walled, bare - walled))
    columns = ("size", "walls", "without walls", "with walls", "numbers saved")
    return [Table(f"Mean numbers left, over {n} puzzles a size", columns, rows, columns[2:4])]


def _orders(request: StudyRequest) -> list[Table]:
    n = request.n or 120

    def spread(side: int, walls: int, index: int) -> int:
        random, budget = _random(request, "orders", side, index), request.new_budget()
        full = draft(Options((side, side), walls), random, budget)
        left = [len(minimal_draft(full, random, budget).numbers) for _ in range(1 + _MORE_ORDERS)]
        return max(left) - min(left)

    rows: list[tuple[str | int | float, ...]] = []
    for side, walls in _BOARDS:
        spreads = [spread(side, walls, i) for i in range(n)]
        tally = [sum(min(each, 3) == wanted for each in spreads) for wanted in range(4)]
        rows.append((f"{side}x{side}", *tally, 100 * (n - tally[0]) / n, max(spreads)))
    columns = ("size", "spread 0", "spread 1", "spread 2", "spread 3+", "% that vary", "widest")
    title = f"Spread in numbers left over {1 + _MORE_ORDERS} removal orders, {n} puzzles a size"
    return [Table(title, columns, rows, columns[1:5])]


STUDIES = (
    Study("walls", "How many numbers a few walls let a Zip puzzle drop.", _walls),
    Study("orders", "How much the order of removal changes the numbers left in Zip.", _orders),
)
