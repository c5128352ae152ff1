"""The rules as data, for the player."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from fastzip.games.tracks.puzzle import Tracks
from fastzip.model.constraints import Constraint, at_least, at_most, counts, line
from fastzip.model.marks import square_mark

_MESSAGES = {
    "branch": "The track branches at {name}.",
    "loop": "The track makes a loop.",
    "stray": "The track from A to B leaves out {name}.",
    "empty-square": "The track runs into {name}, which is marked empty.",
}


def constraints(puzzle: Tracks) -> Iterator[Constraint]:
    yield line([square_mark(end.at) for end in puzzle.ends], _MESSAGES)
    by_total = defaultdict(list)
    for name, _, total, squares in puzzle.lines:
        if total is not None:
            by_total[total].append((name, map(square_mark, squares)))
    for total, lines in by_total.items():
        over, under = (f"{{name}} has {how} track than its {total}." for how in ("more", "less"))
        crowded = f"{{name}} has no room for its {total}."
        yield counts(
            lines,
            at_most(total, "total", over),
            at_least(total, True, "total", crowded, short=under),
        )
