"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.games.takuzu.typed import SYMBOLS
from fastzip.language import later, say
from fastzip.model.tasks import SQUARE_NAMES, Attempts, Task, labelled_grid, pair_names
from fastzip.reading.answers import grids_in

CURRICULUM_SIZES: Sequence[int | str] = (6, 8, 10, 12, 14)
_DIGITS = {
    **{symbol: digit for symbol, digit in SYMBOLS.items() if digit in "01"},
    **dict.fromkeys(("sun", "sonne", "sol"), "0"),
    **dict.fromkeys(("moon", "mond", "luna"), "1"),
}
_SQUARE = re.compile(f"[._?]|{'|'.join(_DIGITS)}", re.IGNORECASE)


def task(puzzle: Takuzu) -> Task:
    dots = say("A dot is a square to fill; the digits that are given stay.")
    legend = [f"{say(SQUARE_NAMES)} {dots}"]
    for sentence, links in (
        (later("A tie (=) joins each of these pairs of squares: {pairs}."), puzzle.same),
        (later("A cross (×) joins each of these pairs of squares: {pairs}."), puzzle.differ),
    ):
        if links:
            legend.append(say(sentence, pairs=pair_names(links)))
    return Task(
        labelled_grid(puzzle.givens),
        legend,
        say(
            "Write the whole grid, givens too, as {rows} lines of {cols} digits.",
            rows=puzzle.rows,
            cols=puzzle.cols,
        ),
        "0110\n1001",
        r" *+\n *+".join([f"[01]{{{puzzle.cols}}}"] * puzzle.rows),
    )


def write_answer(puzzle: Takuzu, answer: Rows) -> str:
    return "\n".join(answer)


def attempts_in(puzzle: Takuzu, lines: Sequence[str]) -> Attempts:
    for at, rows in grids_in(lines, puzzle.size, _SQUARE, between="xX"):
        yield at, ["".join(_DIGITS.get(cell.lower(), ".") for cell in row) for row in rows]
