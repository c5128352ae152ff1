"""The solve that a person would make: its ideas and levels, its hints, and what takes long."""

from __future__ import annotations

from collections.abc import Sequence

from fastzip.games.stars.kernel import engine
from fastzip.games.stars.puzzle import Answer, Regions, Stars
from fastzip.games.stars.rules import attempt_marks
from fastzip.games.stars.wording import Narrator
from fastzip.language import later
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks, Square, board_squares, square_mark, squares_of
from fastzip.model.symmetry import symmetries
from fastzip.model.techniques import Features, Grounds, Model, Outline, Rating, Technique, Walk
from fastzip.results import LEVELS, Step

# An expert puzzle needs at most so many what-ifs, each of at most so many deductions. The
# what-if's description says so too.
WHAT_IFS = 8
CHAIN = 10

# In the order of Idea in kernel/board.pxd.
TECHNIQUES: Sequence[Technique] = (
    Technique(
        "clear-around",
        later("Clear around {star:a}"),
        "easy",
        later(
            "{Star:a} rules out the squares that touch it. A row, column or region that has all "
            "its {star:many} rules out the rest of its squares."
        ),
    ),
    Technique(
        "last-free-square",
        later("The last free square"),
        "easy",
        later(
            "When a row, column or region has just as many free squares as it needs {star:many}, "
            "each of them holds one."
        ),
    ),
    Technique(
        "only-fit",
        later("The only fit"),
        "easy",
        later(
            "Two or more {star:many} may fit into the free squares of a row, column or region in "
            "only one way without touching, as at the ends of a strip of three."
        ),
    ),
    Technique(
        "squeezed-region",
        later("A squeezed region"),
        "easy",
        later(
            "When a region's free squares all lie in one line, and it needs as many {star:many} as "
            "that line does, the rest of the line is empty."
        ),
    ),
    Technique(
        "squeezed-line",
        later("A squeezed line"),
        "easy",
        later(
            "When a line's free squares all lie in one region, and it needs as many {star:many} as "
            "that region does, the rest of the region is empty."
        ),
    ),
    Technique(
        "starving-square",
        later("A starving square"),
        "medium",
        later(
            "A square is empty if {star:a} on it would leave some row, column or region with no "
            "room for its own {star:many}."
        ),
    ),
    Technique(
        "region-group",
        later("A group of regions"),
        "hard",
        later(
            "When some regions fit within some rows (or columns) and need all the {star:many} that "
            "those lines do, no other region has {star:a} in those lines."
        ),
    ),
    Technique(
        "line-group",
        later("A group of lines"),
        "hard",
        later(
            "When some rows (or columns) fit within some regions and need all the {star:many} that "
            "those regions do, the regions have no {star} in any other line."
        ),
    ),
    Technique(
        "boxes",
        later("Boxes"),
        "hard",
        later(
            "A 2x2 box holds at most one {star}. If a row, column or region would run out of room "
            "without one square, that square holds {star:a}."
        ),
    ),
    Technique(
        "line-pair",
        later("Boxes along two lines"),
        "hard",
        later(
            "Cover the free squares of two neighbouring lines with 2x2 boxes. If there are only as "
            "many boxes as the lines need {star:many}, every box holds one."
        ),
    ),
    Technique(
        "least-share",
        later("The least share"),
        "hard",
        later(
            "Count the {star:many} that each region must put into up to four neighbouring lines, "
            "for lack of room elsewhere. If that fills the lines, no region puts in more. It also "
            "works for the {star:many} that lines must put into a region."
        ),
    ),
    Technique(
        "most-share",
        later("The greatest share"),
        "hard",
        later(
            "Count the most {star:many} that each region can put into up to four neighbouring "
            "lines. If that only just fills the lines, no region puts in fewer. It also works for "
            "the {star:many} that lines can put into a region."
        ),
    ),
    Technique(
        "what-if",
        later("What if?"),
        "expert",
        later(
            "Suppose that a square holds {star:a}, and follow up to 10 easy or medium deductions. "
            "If a row, column or region runs out of room, the square is empty."
        ),
    ),
)
_NAMES = tuple(technique.name for technique in TECHNIQUES)
_IDEAS = (*_NAMES, "suppose", "no-room")

FIRST_GUESS = Model(
    1.6,
    {
        "blanks": 0.08,
        "easy": 0.1,
        "medium": 0.3,
        "hard": 0.6,
        "expert": 1.5,
        "expert_by_blanks": 0.025,
        "supposed": 0.3,
        "guesses": 12.0,
        "search": 0.003,
        "depth": 0.05,
        "hard_bottleneck": 1.0,
    },
)


def rating_of(level: str, uses: list[int]) -> Rating:
    return Rating(level, {name: n for name, n in zip(_NAMES, uses, strict=True) if n})


def rate(puzzle: Stars, budget: Budget, answer: object = None) -> Rating | None:
    rated = engine.rate(puzzle.regions, puzzle.stars, WHAT_IFS, CHAIN, budget)
    return None if rated is None else rating_of(LEVELS[rated[0]], rated[1])


def walk(puzzle: Stars, level: str, known: Marks, limit: int | None, budget: Budget) -> Walk:
    regions, narrator = oriented(puzzle)
    starred, emptied = narrator.squares(known, True), narrator.squares(known, False)
    caps = LEVELS.index(level), WHAT_IFS, CHAIN
    finished = engine.walk(
        regions, puzzle.stars, *caps, starred, emptied, limit, narrator.log, budget
    )
    steps = narrator.steps(_IDEAS)
    return Walk(steps[:limit], finished and (limit is None or len(steps) <= limit))


def outline(puzzle: Stars, answer: object, known: Marks, budget: Budget) -> Outline:
    regions, narrator = oriented(puzzle)
    starred, emptied = narrator.squares(known, True), narrator.squares(known, False)
    caps = len(LEVELS) - 1, WHAT_IFS, CHAIN
    engine.walk(regions, puzzle.stars, *caps, starred, emptied, None, narrator.log, budget)
    steps: Outline = []
    for idea, star, empties, *_, chain in narrator.log.entries:
        marks = dict.fromkeys(empties, False) | ({narrator.marks[star]: True} if star >= 0 else {})
        steps[len(steps) - chain :] = [(_IDEAS[idea], marks)]
    return steps


def oriented(puzzle: Stars) -> tuple[Regions, Narrator]:
    """The regions as the kernel sees them, and a narrator who turns its steps back."""
    turn, regions = engine.canonical(puzzle.regions)
    return regions, Narrator(puzzle, turn, regions)


def shown(puzzle: Stars, marks: Marks) -> dict[str, Grounds]:
    """The squares that touch a star, and the rest of each unit that has all its stars."""
    stars = {squares_of(mark)[0]: mark for mark in sorted(marks) if marks[mark]}
    units: dict[tuple[str, int], list[Square]] = {}
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        for unit in (("row", row), ("column", col), ("region", puzzle.regions[row][col])):
            units.setdefault(unit, []).append((row, col))
    found: dict[Square, Grounds] = {}
    # The plainest grounds come last, and so are kept.
    for (kind, _), squares in sorted(units.items(), key=lambda each: each[0][0] != "region"):
        held = tuple(stars[square] for square in squares if square in stars)
        if len(held) == puzzle.stars:
            clues = ("regions[{}][{}]".format(*squares[0]),) if kind == "region" else ()
            found |= dict.fromkeys(squares, Grounds(held, clues))
    for (row, col), mark in stars.items():
        for r in range(max(0, row - 1), min(puzzle.rows, row + 2)):
            for c in range(max(0, col - 1), min(puzzle.cols, col + 2)):
                found[r, c] = Grounds((mark,))
    return {
        mark: why for square, why in found.items() if (mark := square_mark(square)) not in marks
    }


def long_what_if(puzzle: Stars, answer: Answer, known: Marks, budget: Budget) -> Step | None:
    regions, narrator = oriented(puzzle)
    starred, emptied = narrator.squares(known, True), narrator.squares(known, False)
    stars = narrator.squares(attempt_marks(puzzle, answer), True)
    engine.long_what_if(regions, puzzle.stars, starred, emptied, stars, narrator.log, budget)
    return next(iter(narrator.steps(_IDEAS)), None)


def features(puzzle: Stars, answer: Answer, budget: Budget) -> Features:
    number, regions = engine.canonical(puzzle.regions)
    turn = symmetries(puzzle.rows, puzzle.cols)[number]
    stars = [row * puzzle.cols + col for row, col in map(turn.square, answer)]
    return engine.features(regions, puzzle.stars, CHAIN, stars, budget)


rated_features = None
