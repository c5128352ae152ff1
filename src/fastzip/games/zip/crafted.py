"""Filling a layout, the style's or a setter's: choose it first, then number it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.zip import motifs
from fastzip.games.zip.counting import count
from fastzip.games.zip.kernel.craft import Filler
from fastzip.games.zip.kernel.generate_graded import GradedRemoval
from fastzip.games.zip.layout import Layout, filler_for, from_text, way_through, why_unfillable
from fastzip.games.zip.options import Options
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.model.budget import Budget
from fastzip.model.figures import Sheet, between, random_sheet, sheet_for, weighted
from fastzip.model.making import Generated
from fastzip.model.marks import square_mark
from fastzip.model.options import SYMMETRIES
from fastzip.model.phrases import counted, listing
from fastzip.model.symmetry import symmetries
from fastzip.model.techniques import Rating
from fastzip.results import LEVELS

# Without walls, and with them: walls look untidy about a diagonal.
_SYMMETRIES = (
    weighted({"half-turn": 14, "mirror": 3, "quarter-turn": 1, "diagonal": 2}),
    weighted({"half-turn": 16, "mirror": 3, "quarter-turn": 1}),
)

Made = Generated[Zip, Trail]

# The percentage of the links that the easy ideas leave open in most puzzles of a level.
_USUALLY_OPEN: dict[str | None, int] = {"hard": 55, "expert": 66}


class _Mix(NamedTuple):
    """What the layouts of a level hold. Walls, and numbers on the edge, make a board easier."""

    numbers: tuple[int, int]  # the least and most to 100 squares, on a board without walls
    walls: tuple[int, int]  # likewise
    inner: int  # the percentage of figures of numbers that keep off the edge
    rounds_with_walls: int  # after which the style does without them


_MIXES = {
    None: _Mix((22, 30), (20, 38), 30, 8),
    "easy": _Mix((24, 33), (22, 42), 20, 8),
    "medium": _Mix((22, 30), (17, 34), 40, 8),
    "hard": _Mix((22, 29), (8, 20), 70, 3),
    "expert": _Mix((21, 28), (8, 16), 75, 5),
}
# Figures of numbers do not fit a smaller board, and leave too much of a larger one bare.
_SMALLEST_WITH_FIGURES, _LARGEST_WITH_FIGURES = 20, 144
# Above this, a search for a level is aimed: see kernel/craft.pyx.
_LARGEST_COUNTED = 100
# A symmetry, and whether there are walls, last for several layouts: or the easiest would take over.
_LAYOUTS_A_ROUND, _AIMED_A_ROUND = 16, 3
# Searches are bounded by the squares that they go over, so that a large board fails as promptly.
_STYLE_SQUARES, _LAYOUT_SQUARES = 4_000, 6_000
_SQUARED_FOR_A_TRAIL = 400_000


class _Board(NamedTuple):
    """A layout without its numbers, and its walls and holes as points of a sheet."""

    layout: Layout
    walls: int
    holes: int


def is_aimed(options: Options, level: str | None) -> bool:
    """Whether the board is too large to come upon its level by counting answers."""
    rows, cols = options.size
    return level not in (None, "easy") and _LARGEST_COUNTED < rows * cols <= _LARGEST_WITH_FIGURES


def generate_crafted(options: Options, level: str | None, random: Random, budget: Budget) -> Made:
    rows, cols = options.size
    search = Search(level, random, budget, is_aimed(options, level))
    has_walls = random.below(5) < 3 if options.walls is None else options.walls > 0
    # Only a diagonal has room for an odd number of holes on an even board.
    usual = _SYMMETRIES[has_walls and not options.holes]
    names = [options.symmetry] if options.symmetry else usual
    rounds = max(16, _STYLE_SQUARES // max(rows * cols, 36))
    for number in range(rounds):
        sheet = random_sheet(random, rows, cols, names)
        # Some boards have no room for walls, or for figures, at the level.
        is_late = number >= rounds // 2 or rows * cols < _SMALLEST_WITH_FIGURES
        if options.walls is None:
            is_walled = has_walls and number < _MIXES[level].rounds_with_walls
        else:
            is_walled = has_walls and number < rounds * 3 // 4
        for _ in range(_AIMED_A_ROUND if search.is_aimed else _LAYOUTS_A_ROUND):
            budget.check()
            board = _draw_board(options, sheet, level, is_walled, random)
            if board and (made := _number(board, sheet, search, is_late and number % 2 == 0)):
                return made
    holes = f" with {counted(options.holes, 'hole')}" if options.holes else ""
    advice = "another number of holes" if options.holes else "a larger board"
    raise GenerationFailed(
        f"found no crafted {level or 'fair'} {rows}x{cols} Zip{holes}; try {advice}"
        + (", or another symmetry" if options.symmetry else "")
    )


def _draw_board(
    options: Options, sheet: Sheet, level: str | None, has_walls: bool, random: Random
) -> _Board | None:
    holes = motifs.draw_squares(sheet, 0, options.holes, random)
    straights = motifs.draw_squares(sheet, holes, options.straights, random)
    turns = motifs.draw_squares(sheet, holes | straights, options.turns, random)
    walls = 0
    if has_walls:
        least, most = (share * sheet.rows * sheet.cols // 100 for share in _MIXES[level].walls)
        if options.walls is not None:
            least, most = min(least, (options.walls + 1) // 2), options.walls
        walls = motifs.draw_walls(sheet, sheet.spread(holes), least, most, random)
    free = sheet.all_squares & ~(holes | straights | turns)
    if holes.bit_count() != options.holes or (has_walls and not walls) or free.bit_count() < 2:
        return None
    squares = map(sheet.squares, (straights, turns, holes))
    return _Board(
        Layout(sheet.rows, sheet.cols, (), (), sheet.links(walls), *squares), walls, holes
    )


def _number(board: _Board, sheet: Sheet, search: Search, is_any_look: bool) -> Made | None:
    """The board with figures of numbers; or with just those that a trail needs, in symmetry."""
    layout, random = board.layout, search.random
    size = layout.rows * layout.cols - len(layout.holes)
    filler = filler_for(layout, random, search.budget)
    if not filler.draw_trail(40 + size // 2):
        return None
    if is_any_look or size > _LARGEST_WITH_FIGURES:
        return search.checked(search.fewest_numbers(layout, filler.trail, sheet), filler.trail)
    mix = _MIXES[search.level]
    # Three walls do about the work of a number.
    least, most = ((share * size - 33 * len(layout.walls) + 50) // 100 for share in mix.numbers)
    if board.walls and search.level in (None, "easy", "medium") and random.below(2):
        puzzle = search.fewest_numbers(layout, filler.trail, sheet)
        numbered = reduce(or_, map(sheet.orbit, puzzle.numbers))
        is_fit = len(puzzle.numbers) <= most and sheet.is_balanced(numbered | board.walls)
        if is_fit and (made := search.checked(puzzle, filler.trail)):
            return made
    for _ in range(2):
        enough = max(2, between(random, least, (least + most) // 2))
        numbered = motifs.draw_numbers(
            sheet, board.walls, board.holes, (enough, most), mix.inner, random
        )
        layout = layout._replace(numbered=sheet.squares(numbered))
        if numbered and (made := search.fill(layout, filler, 2 * size)):
            return made
    return None


def generate_from_layout(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Made:
    layout, search = from_text(options.layout), Search(level, random, budget)
    if reason := why_unfillable(layout):
        raise GenerationFailed(f"the layout has no trail: {reason}{_remedy(layout, search)}")
    rounds = max(4, _LAYOUT_SQUARES // max(layout.rows * layout.cols, 36))
    if made := _first(layout, options, search, rounds):
        return made
    if level and not search.levels_met:
        # A search for one level passes the others by, but the setter should hear of them.
        search = Search(None, random, budget)
        _first(layout, options, search, rounds // 4)
    raise GenerationFailed(_why_not(layout, options, level, search.levels_met))


def _first(layout: Layout, options: Options, search: Search, rounds: int) -> Made | None:
    if options.answer is None:
        attempts = _with_any_trail(layout, options.symmetry, search, rounds)
    else:
        attempts = _with_trail(layout, options.answer, options.symmetry, search, rounds)
    return next(filter(None, attempts), None)


def _with_any_trail(
    layout: Layout, symmetry: str | None, search: Search, rounds: int
) -> Iterator[Made | None]:
    filler, has_any = filler_for(layout, search.random, search.budget), False
    # A large board gets fewer rounds, but longer ones.
    size = max(layout.rows * layout.cols, 64)
    for number in range(rounds):
        if not filler.draw_trail(min(20 * size, 4000)):
            if not has_any and number * size * size > _SQUARED_FOR_A_TRAIL:
                break
            continue
        has_any = True
        if layout.numbered:
            yield search.fill(
                layout, filler, min(size * size // 6, 6000), is_narrow=number % 2 == 0
            )
            continue
        puzzle = search.fewest_numbers(
            layout, filler.trail, _sheet(layout, symmetry, search.random)
        )
        yield search.checked(puzzle, filler.trail)
        yield search.fill(
            layout._replace(numbered=puzzle.numbers), filler, 100, is_narrow=number % 2 == 0
        )
    if not has_any:
        remedy = _remedy(layout, search) or "; give your own trail as the answer"
        raise GenerationFailed(f"found no trail through every square of the layout{remedy}")


def _remedy(layout: Layout, search: Search) -> str:
    """The end of a sentence, which names a change that gives the layout a trail; or nothing."""
    bare = layout._replace(numbered=(), fixed=())
    found = way_through(layout, search.random, search.budget)
    gone, _ = found or way_through(bare, search.random, search.budget) or ([], ())
    names = [
        f"the wall between {listing(map(square_mark, place))}"
        if field == "walls"
        else f"the {field[:-1]} at {square_mark(place)}"
        for field, place in gone
    ]
    ends = "" if found else ", if its ends are numbered"
    return f"; it has one without {listing(names)}{ends}" if names else ""


def _with_trail(
    layout: Layout, trail: Trail, symmetry: str | None, search: Search, rounds: int
) -> Iterator[Made | None]:
    if numbered := set(layout.numbered):
        yield search.checked(layout.puzzle([each for each in trail if each in numbered]), trail)
        return
    for _ in range(4 * rounds):
        sheet = _sheet(layout, symmetry, search.random)
        yield search.checked(search.fewest_numbers(layout, trail, sheet), trail)


def _sheet(layout: Layout, symmetry: str | None, random: Random) -> Sheet:
    """With the symmetry that was asked for; or else the layout's own; or else any."""
    rows, cols = layout.rows, layout.cols
    if symmetry:
        return sheet_for(rows, cols, SYMMETRIES[symmetry])
    own = [
        number
        for number, turn in enumerate(symmetries(rows, cols))
        if turn.shape == (rows, cols)
        and set(map(turn.link, layout.walls)) == set(layout.walls)
        and all(
            set(map(turn.square, squares)) == set(squares)
            for squares in (layout.holes, layout.straights, layout.turns)
        )
    ]
    if len(own) == 1:
        return sheet_for(rows, cols, (0,))
    # Of several symmetries one is enough, and leaves fewer numbers.
    number = own[between(random, 1, len(own) - 1)]
    return sheet_for(rows, cols, (0, 3, 5, 6) if number in (5, 6) else (0, number))


def _why_not(layout: Layout, options: Options, level: str | None, levels_met: set[str]) -> str:
    subject = "with this answer, the layout" if options.answer else "the layout"
    if fair := [each for each in LEVELS if each in levels_met]:
        return f"{subject} gave no {level} puzzle, though it can be {listing(fair, 'or')}"
    if levels_met:
        return f"{subject} gave only puzzles that need guessing; number more squares or add walls"
    advice = ", or free some of its numbers" if layout.fixed and not options.answer else ""
    return (
        f"{subject} seems to have too few clues to make a trail unique; number more squares{advice}"
    )


class Search:
    """One request's search. It notes what it meets, so that a failure can be explained."""

    def __init__(
        self, level: str | None, random: Random, budget: Budget, is_aimed: bool = False
    ) -> None:
        self.level, self.random, self.budget, self.is_aimed = level, random, budget, is_aimed
        self.levels_met: set[str] = set()  # of unique puzzles; "unfair" is one

    def fill(
        self, layout: Layout, filler: Filler, steps: int, *, is_narrow: bool = True
    ) -> Made | None:
        """The layout's own squares numbered along some reshaping of the filler's trail.

        A narrow search looks only where the level is common.
        """
        found: list[Made] = []

        def judge(numbers: Trail, trail: Trail) -> int:
            puzzle = layout.puzzle(numbers)
            rating = self._rate(puzzle, trail)
            distance = self._distance(rating)
            if distance == 0:
                found.append(Generated(puzzle, trail, rating))
            return distance

        is_easy, least_open = self.level == "easy", int(self.level not in (None, "easy"))
        if is_narrow:
            links = layout.rows * layout.cols - len(layout.holes) - 1
            least_open = max(least_open, links * _USUALLY_OPEN.get(self.level, 0) // 100)
        if self.level and self.is_aimed:
            filler.aim(layout.numbered, LEVELS.index(self.level), judge, 10 * steps)
        else:
            filler.fill(layout.numbered, dict(layout.fixed), is_easy, least_open, judge, steps)
        return found[0] if found and count(found[0].puzzle, 2, self.budget) == 1 else None

    def checked(self, puzzle: Zip, trail: Trail) -> Made | None:
        """The puzzle, if it is unique and has the level."""
        if count(puzzle, 2, self.budget) != 1:
            return None
        rating = self._rate(puzzle, trail)
        return None if self._distance(rating) else Generated(puzzle, trail, rating)

    def fewest_numbers(self, layout: Layout, trail: Trail, sheet: Sheet) -> Zip:
        """The trail with symmetric numbers, of which the level can spare no group."""
        removal = GradedRemoval(layout.puzzle(trail), self.random, self.budget, self.is_aimed)
        orbits, ends = sorted(set(map(sheet.orbit, trail))), {trail[0], trail[-1]}
        self.random.shuffle(orbits)
        for orbit in filter(ends.isdisjoint, map(sheet.squares, orbits)):
            removal.remove_together(orbit, CAPS[self.level or "medium"])
        return removal.puzzle()

    def _rate(self, puzzle: Zip, trail: Trail) -> Rating | None:
        rating = rate(puzzle, self.budget, trail)
        self.levels_met.add(rating.level if rating else "unfair")
        return rating

    def _distance(self, rating: Rating | None) -> int:
        """How far a unique puzzle is from the level, as the kernel's scores go."""
        if rating is None:
            return 1 if self.level == "expert" else 3
        if self.level is None:
            return 0
        return 2 * abs(LEVELS.index(rating.level) - LEVELS.index(self.level))
