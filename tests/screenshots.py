"""Boards drawn as a phone game would draw them, with none of the package's own drawing code."""

import colorsys
import io
import random

from PIL import Image, ImageDraw, ImageFont

from fastzip.model.marks import board_squares, squares_of

UNIT = 120
LIGHT = {"paper": "#fafafa", "line": "#dedad2", "ink": "#101010", "shade": "#ebe9e3"}
DARK = {"paper": "#1c2024", "line": "#50555c", "ink": "#f0f0f0", "shade": "#3a3e42"}


class Pen:
    """Draws in squares."""

    def __init__(self, side, theme):
        self.side, self.theme = side, theme
        self.image = Image.new("RGB", (side * UNIT + 12,) * 2, theme["paper"])
        self.draw = ImageDraw.Draw(self.image)

    def at(self, *numbers):
        return [6 + UNIT * each for each in numbers]

    def fill(self, row, col, colour):
        self.draw.rectangle(self.at(col, row, col + 1, row + 1), colour)

    def disc(self, x, y, radius, colour):
        self.draw.ellipse(self.at(x - radius, y - radius, x + radius, y + radius), colour)

    def line(self, points, colour, weight):
        self.draw.line(self.at(*points), colour, round(weight * UNIT))

    def cross(self, x, y, arm, colour):
        for up in (arm, -arm):
            self.line((x - arm, y - up, x + arm, y + up), colour, 0.03)

    def grid(self, colour):
        for at in range(self.side + 1):
            self.line((at, 0, at, self.side), colour, 0.025)
            self.line((0, at, self.side, at), colour, 0.025)

    def side_between(self, link, weight, colour):
        (row, _), (y, x) = link
        self.line((x, y, x, y + 1) if row == y else (x, y, x + 1, y), colour, weight)


def draw_zip(pen, puzzle, marks):
    joined = [squares_of(mark) for mark, value in marks.items() if value]
    for row, col in {square for link in joined for square in link}:
        pen.fill(row, col, "#f6cdbd" if pen.theme is LIGHT else "#553328")
    pen.grid("#999999")
    for step, link in enumerate(joined):
        colour = (240, 60 + 2 * step, 40)
        pen.line([each + 0.5 for square in link for each in square[::-1]], colour, 0.6)
        for row, col in link:
            pen.disc(col + 0.5, row + 0.5, 0.3, colour)
    for wall in puzzle.walls:
        pen.side_between(wall, 0.14, pen.theme["ink"])
    font = ImageFont.load_default(0.36 * UNIT)
    for number, (row, col) in enumerate(puzzle.numbers, 1):
        pen.disc(col + 0.5, row + 0.5, 0.31, pen.theme["ink"])
        place = pen.at(col + 0.5, row + 0.5)
        pen.draw.text(place, str(number), pen.theme["paper"], font, "mm", stroke_width=1)


def draw_stars(pen, puzzle, marks, borders=True):
    for row, col in board_squares(pen.side, pen.side):
        region = puzzle.regions[row][col]
        colour = colorsys.hsv_to_rgb(region / pen.side, 0.3 + region % 2 / 5, 0.93)
        pen.fill(row, col, tuple(round(255 * each) for each in colour))
    pen.grid("#444444")
    for row, col in board_squares(pen.side, pen.side) if borders else ():
        for r, c in ((row, col + 1), (row + 1, col)):
            if max(r, c) < pen.side and puzzle.regions[r][c] != puzzle.regions[row][col]:
                pen.side_between(((row, col), (r, c)), 0.06, "black")
    for mark, value in marks.items():
        ((y, x),) = squares_of(mark)
        if value:
            crown = (3, 7), (2.5, 3.5), (4, 5), (5, 3), (6, 5), (7.5, 3.5), (7, 7)
            pen.draw.polygon([tuple(pen.at(x + a / 10, y + b / 10)) for a, b in crown], "black")
        else:
            pen.cross(x + 0.5, y + 0.5, 0.08, "black")


def draw_takuzu(pen, puzzle, marks):
    symbols = {squares_of(mark)[0]: "01"[value] for mark, value in marks.items()}
    for row, col in board_squares(pen.side, pen.side):
        symbol = symbols.get((row, col), puzzle.givens[row][col])
        behind = pen.theme["paper" if puzzle.givens[row][col] == "." else "shade"]
        pen.fill(row, col, behind)
        if symbol != ".":
            pen.disc(col + 0.5, row + 0.5, 0.24, "#ffb020" if symbol == "0" else "#4c8ce6")
        if symbol == "1":
            pen.disc(col + 0.38, row + 0.4, 0.19, behind)
    pen.grid(pen.theme["line"])
    ink = "#8a724c" if pen.theme is LIGHT else "#cccccc"
    for link in (*puzzle.same, *puzzle.differ):
        y, x = ((one + other + 1) / 2 for one, other in zip(*link, strict=True))
        pen.disc(x, y, 0.14, pen.theme["paper"])
        if link in puzzle.differ:
            pen.cross(x, y, 0.065, ink)
        for up in (-0.04, 0.04) if link in puzzle.same else ():
            pen.line((x - 0.08, y + up, x + 0.08, y + up), ink, 0.03)


def board(puzzle, marks=None, theme=LIGHT, **style):
    pen = Pen(puzzle.rows, theme)
    draw = {"zip": draw_zip, "stars": draw_stars, "takuzu": draw_takuzu}[puzzle.game]
    draw(pen, puzzle, marks or {}, **style)
    return pen


def framed(image, width, screen, theme=LIGHT, seed=0):
    """The board at this width, on a screen with a title, buttons, panels and text."""
    chance = random.Random(seed)
    page = Image.new("RGB", screen, theme["paper"])
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(max(11, width // 28))
    for top in range(8, screen[1], 2 * round(font.size)):
        words = (chance.choice(["Fill", "every", "cell", "1:07", "Hint", "All"]) for _ in range(60))
        draw.text((12, top), " ".join(words), theme["ink"], font)
    height = width * image.height // image.width
    left, top = (screen[0] - width) // 2, chance.randrange(50, screen[1] - height - width // 5)
    gap, bottom = width // 25, top + height
    panel = left - gap, top - 2 * gap, left + width + gap, bottom + 5 * gap
    draw.rectangle(panel, theme["paper"], theme["line"])
    for x in (left, left + width // 2 + 4):
        button = x, bottom + gap, x + width // 2 - 4, bottom + 4 * gap
        draw.rounded_rectangle(button, gap, None, theme["ink"])
        draw.text((x + width // 4, bottom + 2.5 * gap), "Undo", theme["ink"], font, "mm")
    page.paste(image.resize((width, height), Image.Resampling.LANCZOS), (left, top))
    return page


def saved(image, quality=None, **options):
    file = io.BytesIO()
    if quality:
        image.save(file, "JPEG", quality=quality, **options)
    else:
        image.save(file, "PNG", compress_level=1, **options)
    return file.getvalue()
