"""Recipe 1 with a layout, the style's or a setter's: choose it first, then number it."""

from __future__ import annotations

from collections.abc import Iterator

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.zip import motifs
from fastzip.games.zip.filling import Made, Search
from fastzip.games.zip.layout import Layout, from_text
from fastzip.games.zip.layout_obstacles import why_unfillable
from fastzip.games.zip.options import Options
from fastzip.games.zip.puzzle import Trail
from fastzip.model.budget import Budget
from fastzip.model.crafting import SYMMETRIES
from fastzip.model.figures import Sheet, between, random_sheet, sheet_for, weighted
from fastzip.model.phrases import counted, listing
from fastzip.model.symmetry import symmetries
from fastzip.results import LEVELS

_SYMMETRIES = weighted({"half-turn": 12, "mirror": 4, "quarter-turn": 2, "diagonal": 2})
# The least and most numbers to 100 squares, without walls and with them.
_NUMBERS = {
    None: ((22, 30), (14, 23)),
    "easy": ((25, 34), (14, 25)),
    "medium": ((22, 29), (16, 23)),
    "hard": ((20, 27), (15, 22)),
    "expert": ((19, 26), (15, 22)),
}
# Walls to 100 squares. They make a board easier.
_WALLS = {None: (16, 34), "easy": (18, 38), "medium": (14, 30), "hard": (10, 22), "expert": (8, 18)}
# Figures of numbers leave too much of a board larger than this bare.
_LARGEST_WITH_FIGURES = 144
# A symmetry, and whether there are walls, last for several layouts: or the easiest would take over.
_LAYOUTS_A_ROUND = 16
# Searches are bounded by the squares that they go over, so that a large board fails as promptly.
_STYLE_SQUARES, _LAYOUT_SQUARES = 4_000, 6_000


def generate_crafted(options: Options, level: str | None, random: Random, budget: Budget) -> Made:
    rows, cols = options.size
    search = Search(level, random, budget)
    names = [options.symmetry] if options.symmetry else _SYMMETRIES
    has_walls = random.below(5) < 3 if options.walls is None else options.walls > 0
    for number in range(max(8, _STYLE_SQUARES // max(rows * cols, 36))):
        sheet = random_sheet(random, rows, cols, names)
        # Some boards have no room for walls, or for figures, at the level.
        is_late = number > 5 and number % 2 == 0
        for _ in range(_LAYOUTS_A_ROUND):
            budget.check()
            board = _draw_board(options, sheet, level, has_walls and not is_late, random)
            if board and (made := _number(board, sheet, search, number > 5 and number % 3 == 0)):
                return made
    holes = f" with {counted(options.holes, 'hole')}" if options.holes else ""
    advice = "another number of holes" if options.holes else "a larger board"
    raise GenerationFailed(
        f"found no crafted {level or 'fair'} {rows}x{cols} Zip{holes}; try {advice}"
        + (", or another symmetry" if options.symmetry else "")
    )


def _draw_board(
    options: Options, sheet: Sheet, level: str | None, has_walls: bool, random: Random
) -> Layout | None:
    """Walls, holes and marks."""
    holes = motifs.draw_squares(sheet, 0, options.holes, random)
    straights = motifs.draw_squares(sheet, holes, options.straights, random)
    turns = motifs.draw_squares(sheet, holes | straights, options.turns, random)
    walls = 0
    if has_walls:
        least, most = (share * sheet.rows * sheet.cols // 100 for share in _WALLS[level])
        if options.walls is not None:
            least, most = min(least, (options.walls + 1) // 2), options.walls
        walls = motifs.draw_walls(sheet, least, most, random) & ~sheet.spread(holes)
    free = sheet.all_squares & ~(holes | straights | turns)
    if holes.bit_count() != options.holes or (has_walls and not walls) or free.bit_count() < 2:
        return None
    squares = map(sheet.squares, (straights, turns, holes))
    return Layout(sheet.rows, sheet.cols, (), (), sheet.links(walls), *squares)


def _number(board: Layout, sheet: Sheet, search: Search, by_removal: bool) -> Made | None:
    size = board.rows * board.cols - len(board.holes)
    filler = search.filler(board)
    if not filler.draw_trail(40 + size // 2):
        return None
    if by_removal or size > _LARGEST_WITH_FIGURES:
        return search.checked(search.fewest_numbers(board, filler.trail, sheet), filler.trail)
    least, most = (share * size // 100 for share in _NUMBERS[search.level][bool(board.walls)])
    holes = sheet.bits([(2 * row, 2 * col) for row, col in board.holes])
    for _ in range(2):
        least_now = between(search.random, least, (least + most) // 2)
        numbered = motifs.draw_numbers(sheet, 0, holes, max(2, least_now), most, search.random)
        layout = board._replace(numbered=sheet.squares(numbered))
        if numbered and (made := search.fill(layout, filler, 2 * size)):
            return made
    return None


def generate_from_layout(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Made:
    layout, search = from_text(options.layout), Search(level, random, budget)
    if reason := why_unfillable(layout):
        raise GenerationFailed(f"the layout has no trail: {reason}")
    rounds = max(4, _LAYOUT_SQUARES // max(layout.rows * layout.cols, 36))
    if options.answer is None:
        attempts = _with_any_trail(layout, options.symmetry, search, rounds)
    else:
        attempts = _with_trail(layout, options.answer, options.symmetry, search, rounds)
    if made := next(filter(None, attempts), None):
        return made
    raise GenerationFailed(_why_not(layout, search, has_answer=options.answer is not None))


def _with_any_trail(
    layout: Layout, symmetry: str | None, search: Search, rounds: int
) -> Iterator[Made | None]:
    filler, has_any = search.filler(layout), False
    for _ in range(rounds):
        if not filler.draw_trail(1000):
            continue
        has_any = True
        if layout.numbered:
            yield search.fill(layout, filler, 600)
            continue
        puzzle = search.fewest_numbers(
            layout, filler.trail, _sheet(layout, symmetry, search.random)
        )
        yield search.checked(puzzle, filler.trail)
        yield search.fill(layout._replace(numbered=puzzle.numbers), filler, 100)
    if not has_any:
        raise GenerationFailed(
            "found no trail through every square of the layout; open a wall, move a hole or a "
            "mark, or give your own trail as the answer"
        )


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


def _why_not(layout: Layout, search: Search, *, has_answer: bool) -> str:
    subject = "with this answer, the layout" if has_answer else "the layout"
    fair = [level for level in LEVELS if level in search.levels_met]
    if fair:
        return f"{subject} gave {listing(fair, 'and')} puzzles, but no {search.level} one"
    if search.levels_met:
        return f"{subject} gave only puzzles that need guessing; number more squares or add walls"
    if search.level == "easy" and not has_answer:
        return "the layout gave no easy puzzle; number more squares or add walls"
    advice = ", or free some of its numbers" if layout.fixed and not has_answer else ""
    return f"{subject} has too few clues to make a trail unique; number more squares{advice}"
