"""Every game's typed grid takes the same titles, size lines, blanks, separators and frames."""

import pytest

import fastzip

GRIDS = {
    "zip": "1 . . .\n. . 3 .\n. 4 . .\n. . . 2",
    "takuzu": "1 . . 0\n. . 0 .\n. 0 . .\n1 . . 1",
    "stars": "A A B B\nA C C B\nA C D D\nC C D D",
    "tracks": "~ 2 1 4 4\n4 . . . .\n3 ┘ . . .\n2 . . . .\n2 . . ┌ .",
}


def table(rows, between, edge=""):
    return "\n".join(edge + between.join(row) + edge[::-1] for row in rows).replace("~", "")


def markdown(rows):
    first, *rest = table(rows, " | ", "| ").split("\n")
    return "\n".join([first, "|---" * len(rows[0]) + "|", *rest])


def data_frame(rows):
    cells = {".": "nan", "~": "nan"} | {str(n): f"{n}.0" for n in range(9)}
    return table([[cells.get(cell, cell) for cell in row] for row in rows], ",")


SHAPES = {
    "title": lambda rows: "Puzzle 4x4, by a friend\n" + table(rows, " "),
    "size line": lambda rows: "4x4\n" + table(rows, " "),
    "title and size line": lambda rows: "My puzzle\n4 x 4\n" + table(rows, ";"),
    "tabs": lambda rows: table(rows, "\t"),
    "underscores": lambda rows: table(rows, " ").replace(".", "_"),
    "bars": lambda rows: table(rows, " | ", "| "),
    "markdown": markdown,
    "data frame": data_frame,
    "frame": lambda rows: f"+---------+\n{table(rows, ' ', '| ')}\n+---------+",
    "box": lambda rows: f"┌─────────┐\n{table(rows, ' ', '│ ')}\n└─────────┘",
}


def rows_of(game):
    return [line.split() for line in GRIDS[game].split("\n")]


@pytest.mark.parametrize("game", GRIDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_shape_of_a_grid_makes_no_difference(game, shape):
    plain = fastzip.parse(table(rows_of(game), " "), game=game)
    assert fastzip.parse(SHAPES[shape](rows_of(game))) == plain


@pytest.mark.parametrize("game", ["zip", "takuzu", "stars"])
@pytest.mark.parametrize("line", ["4", "4 4", "4,4"])
def test_a_size_line_may_be_bare_numbers(game, line):
    assert fastzip.parse(f"{line}\n{GRIDS[game]}") == fastzip.parse(GRIDS[game])


@pytest.mark.parametrize("game", GRIDS)
@pytest.mark.parametrize("line", ["Puzzle 6x6", "6x6"])
def test_a_stated_size_must_be_true(game, line):
    with pytest.raises(
        fastzip.InvalidInput, match="line 1: this line says 6x6, but the grid is 4x4"
    ):
        fastzip.parse(f"{line}\n{table(rows_of(game), ' ')}")
