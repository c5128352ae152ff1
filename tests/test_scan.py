"""Pictures are read exactly or refused, whatever their scale, compression and surroundings."""

import io
import json
import math
import random
import struct
import subprocess
import sys
import zlib
from dataclasses import replace
from functools import cache

import pytest

import fastzip
from fastzip import InvalidInput, Scan
from fastzip.cli import main
from fastzip.drawing.looks import BUILT_IN
from fastzip.games import load_game
from fastzip.games.stars.puzzle import regions_in_pieces

Image = pytest.importorskip("PIL.Image")
ImageFont = pytest.importorskip("PIL.ImageFont")
pytest.importorskip("resvg_py")
from tests.screenshots import DARK, LIGHT, UNIT, board, framed, saved  # noqa: E402

OPTIONS = {"zip": {"size": 6, "walls": 4}, "stars": {"size": 7}, "takuzu": {"size": 6}}


@cache
def made(game, seed=1, **options):
    return fastzip.generate(game, seed=seed, level="easy", **{**OPTIONS[game], **options})


def played(record, seed=0):
    """Some right marks, as a player would have made them."""
    game, chance = load_game(record.puzzle.game), random.Random(seed)
    if game.name == "zip":
        part = record.answer[: chance.randrange(5, len(record.answer))]
        return dict(game.rules.attempt_marks(record.puzzle, part))
    given, marks = (
        game.rules.given_marks(record.puzzle),
        game.answer_marks(record.puzzle, record.answer),
    )
    return {m: value for m, value in marks.items() if m not in given and chance.random() < 0.6}


def own_picture(record, marks=None, look="colour", pixels=56, **changes):
    look = replace(BUILT_IN[look], **changes)
    return fastzip.render(record, marks, format="png", look=look, width=pixels * record.puzzle.cols)


@pytest.mark.parametrize("game", OPTIONS)
@pytest.mark.parametrize(
    ("theme", "width", "screen", "quality"),
    [(LIGHT, 370, (400, 800), None), (DARK, 450, (500, 900), 70), (LIGHT, 330, (1000, 560), 80)],
    ids=["phone", "dark phone", "desktop"],
)
def test_a_partly_played_screenshot(game, theme, width, screen, quality):
    record = made(game, seed=width)
    marks = played(record)
    page = framed(board(record.puzzle, marks, theme).image, width, screen, theme)
    assert fastzip.scan(saved(page, quality)) == Scan(record.puzzle, marks)


@pytest.mark.parametrize("game", OPTIONS)
def test_a_board_cropped_within_its_outer_line(game):
    image = board(made(game).puzzle).image
    cropped = image.crop((11, 10, image.width - 10, image.height - 12)).reduce(2)
    assert fastzip.scan(saved(cropped)) == Scan(made(game).puzzle, {})


@pytest.mark.parametrize("look", BUILT_IN)
@pytest.mark.parametrize(
    ("game", "symbols"),
    [
        ("zip", None),
        *((g, each) for g in ("stars", "takuzu") for each in load_game(g).drawing.SYMBOLS),
    ],
)
def test_our_own_pictures(game, symbols, look):
    marks = played(made(game))
    picture = own_picture(made(game), marks, look, symbols={game: symbols} if symbols else {})
    assert fastzip.scan(picture) == Scan(made(game).puzzle, marks)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("zip", {"size": (5, 7), "holes": 2, "turns": 8, "straights": 6}),
        ("stars", {"size": 9, "stars": 2}),
        ("takuzu", {"size": (4, 6), "signs": 0, "distinct_lines": True}),
    ],
)
def test_rules_and_clues_that_only_our_own_pictures_have(game, options):
    record = made(game, **options)
    assert fastzip.scan(own_picture(record, look="print")).puzzle == record.puzzle


def test_marks_beside_numbers_in_large_type():
    record = made("zip")
    trail, state = record.answer, record.puzzle.__getstate__()
    bends = {b: a[0] != c[0] and a[1] != c[1] for a, b, c in zip(trail, trail[1:], trail[2:])}  # noqa: B905
    marked = {
        "turns": [square for square in trail[1:15] if bends[square]],
        "straights": [square for square in trail[1:15] if not bends[square]],
    }
    puzzle = fastzip.Zip(**{**state, **marked, "numbers": trail[:16] + trail[16::2] + trail[-1:]})
    for large in (False, True):
        picture = own_picture(fastzip.Record(puzzle), large_type=large, pixels=70)
        assert fastzip.scan(picture).puzzle == puzzle


def test_a_region_in_pieces_is_joined_by_its_colour_or_its_labels():
    record = made("stars")
    regions = [list(row) for row in record.puzzle.regions]
    for row, col in ((r, c) for r in range(7) for c in range(7) if (r, c) not in record.answer):
        moved = [list(each) for each in regions]
        moved[row][col] = regions[(row + 3) % 7][(col + 3) % 7]
        puzzle = fastzip.Stars(rows=7, cols=7, regions=moved)
        if regions_in_pieces(puzzle) and fastzip.count(puzzle, limit=2) == 1:
            break
    else:
        pytest.fail("no such board")
    assert fastzip.scan(saved(board(puzzle, borders=False).image.reduce(2))).puzzle == puzzle
    assert fastzip.scan(own_picture(fastzip.Record(puzzle), look="print")).puzzle == puzzle


def with_a_blot(puzzle, link):
    pen = board(puzzle)
    y, x = ((one + other + 1) / 2 for one, other in zip(*link, strict=True))
    pen.disc(x, y, 0.15, "white")
    pen.line((x - 0.05, y - 0.12, x + 0.02, y + 0.12), "black", 0.06)
    return saved(pen.image.reduce(2))


def test_the_counter_chooses_a_hidden_sign_only_if_one_choice_is_unique():
    puzzle, outcomes = made("takuzu").puzzle, set()
    state = puzzle.__getstate__()
    for link in puzzle.same[:3]:
        others = [each for each in puzzle.same if each != link]
        rivals = {"same": others}, {"same": others, "differ": [*puzzle.differ, link]}
        if all(fastzip.count(fastzip.Takuzu(**{**state, **rival})) != 1 for rival in rivals):
            assert fastzip.scan(with_a_blot(puzzle, link)).puzzle == puzzle
            outcomes.add("chosen")
    assert outcomes
    spare = next(
        link
        for link in (((0, c), (0, c + 1)) for c in range(5))
        if link not in puzzle.same + puzzle.differ
    )
    with pytest.raises(InvalidInput, match=rf"r1c{spare[0][1] + 1}-r1c\d is in doubt"):
        fastzip.scan(with_a_blot(puzzle, spare))


def test_a_number_under_a_pointer_is_the_one_left_over():
    puzzle = made("zip").puzzle
    pen, (row, col) = board(puzzle), puzzle.numbers[2]
    pen.disc(col + 0.5, row + 0.5, 0.25, LIGHT["ink"])
    pen.line((col + 0.4, row + 0.38, col + 0.62, row + 0.6), "white", 0.08)
    assert fastzip.scan(saved(pen.image.reduce(2))).puzzle == puzzle


def test_what_is_not_a_whole_unique_puzzle_is_refused():
    puzzle = made("zip").puzzle
    loose = fastzip.Zip(rows=6, cols=6, numbers=[(0, 0), (2, 2), (5, 0)])
    image = board(puzzle).image.reduce(2)
    tracks = fastzip.generate("tracks", seed=1, size=6)
    for picture, words in [
        (saved(board(loose).image.reduce(2)), "more than one answer"),
        (saved(image.crop((0, 0, image.width, 335))), "cut off"),
        (saved(image.crop((0, 0, image.width, 304))), "cut off"),
        (saved(image.crop((0, 0, 335, 335))), "cut off"),
        (saved(Image.new("RGB", (300, 300), "white")), "no board"),
        (saved(Image.new("RGB", (1, 900))), "no board"),
        (saved(Image.frombytes("L", (200, 200), random.Random(1).randbytes(40_000))), "no board"),
        (own_picture(tracks), "does not look like zip, stars or takuzu"),
    ]:
        with pytest.raises(InvalidInput, match=words):
            fastzip.scan(picture)
    with pytest.raises(InvalidInput, match="does not look like stars"):
        fastzip.scan(saved(image), game="queens")
    with pytest.raises(InvalidInput, match="not tracks"):
        fastzip.scan(saved(image), game="tracks")


def test_an_oversized_or_damaged_picture_is_refused():
    png = own_picture(made("zip"))
    header = b"IHDR" + struct.pack(">II", 50_000, 50_000) + png[24:29]
    huge = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    for data, words in [
        (huge, "40 million pixels"),
        (png + bytes(32 << 20), "32 MiB"),
        (png[: len(png) // 2], "damaged"),
        (png[:9], "damaged"),
        (saved(Image.open(io.BytesIO(png)).convert("RGB"), 80)[:900], "damaged"),
        (b"GIF89a" + png, "damaged|million pixels"),
        (b"1 . 2", "no picture in PNG, JPEG, WEBP"),
        (7, "expected a path"),
        ("no-such-picture.png", "no such file"),
    ]:
        with pytest.raises(InvalidInput, match=words):
            fastzip.scan(data)


def test_pictures_as_other_programs_save_them():
    puzzle = made("zip").puzzle
    image = board(puzzle).image.reduce(3)
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned a quarter to the right
    clear = Image.new("RGBA", image.size, "black")
    clear.putalpha(image.convert("L").point(lambda level: 255 - level))
    deep = image.convert("L").convert("I").point(lambda level: level * 257).convert("I;16")
    for data in (
        saved(image.rotate(90), 90, exif=exif),
        saved(image.convert("CMYK"), 90),
        saved(image.quantize(32)),
        saved(clear),
        saved(deep),
    ):
        assert fastzip.scan(io.BytesIO(data)).puzzle == fastzip.parse(data) == puzzle


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "BMP", "TIFF", "PPM"])
def test_a_picture_is_known_by_its_content(kind, tmp_path):
    board(made("stars").puzzle).image.reduce(2).save(tmp_path / "board.txt", kind)
    assert next(fastzip.read(tmp_path / "board.txt")).puzzle == made("stars").puzzle


def test_without_shading_every_symbol_is_a_given():
    puzzle, theme = made("takuzu").puzzle, {**LIGHT, "shade": LIGHT["paper"]}
    assert fastzip.scan(saved(board(puzzle, {}, theme).image.reduce(2))) == Scan(puzzle, {})
    loose = fastzip.Takuzu(rows=6, cols=6, givens=["01....", "1.0..."] + ["......"] * 4)
    with pytest.raises(InvalidInput, match="more than one answer"):
        fastzip.scan(saved(board(loose, {}, theme).image.reduce(2)))


def star(pen, x, y, radius, points=5):
    turns = ((radius * (0.42 if n % 2 else 1), n * math.pi / points) for n in range(2 * points))
    corners = [tuple(pen.at(x + r * math.sin(turn), y - r * math.cos(turn))) for r, turn in turns]
    pen.draw.polygon(corners, "black")


def letter(pen, x, y, size):
    pen.draw.text(pen.at(x, y), "Q", "black", ImageFont.load_default(size * UNIT), "mm")


@pytest.mark.parametrize("shrink", [2, 3])
@pytest.mark.parametrize(
    ("draw", "never"),
    [
        (star, False),
        (lambda pen, x, y, size: star(pen, x, y, size, points=6), False),
        (lambda pen, x, y, size: letter(pen, x, y, 2.5 * size), False),
        (lambda pen, x, y, size: pen.disc(x, y, size, "black"), False),
        (lambda pen, x, y, size: pen.cross(x, y, size, "black"), True),
    ],
    ids=["star", "asterisk", "Q", "dot", "cross"],
)
def test_a_mark_that_is_not_clearly_known_is_left_out(draw, never, shrink):
    record = made("stars")
    pen = board(record.puzzle)
    for n, (row, col) in enumerate(record.answer):
        draw(pen, col + 0.5, row + 0.5, 0.06 + 0.035 * n)
    assert never not in fastzip.scan(saved(pen.image.reduce(shrink))).marks.values()


def test_commands_take_a_picture_and_start_from_its_marks(tmp_path, capsys):
    record, path = made("takuzu"), tmp_path / "today.png"
    marks = played(record)
    path.write_bytes(saved(board(record.puzzle, marks).image.reduce(2)))
    assert main(["hint", str(path)]) == 0
    shown = capsys.readouterr().out
    assert fastzip.render(record, marks) in shown
    assert fastzip.hint(record, marks).message in shown
    assert main(["count", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["count"] == 1
    path.write_bytes(path.read_bytes()[:500])
    assert main(["solve", str(path)]) == 2
    assert "today.png: this picture is damaged" in capsys.readouterr().err


def test_without_the_extra_one_line_says_what_to_install():
    code = "import sys, fastzip; sys.modules['PIL'] = None; fastzip.scan(b'')"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stderr.endswith("install fastzip with the extra [images]\n")


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100))
def test_a_poor_picture_is_never_read_wrongly(seed):
    chance = random.Random(seed)
    game, theme = chance.choice(list(OPTIONS)), chance.choice([LIGHT, DARK])
    record = made(game, seed, size=chance.choice([6, 8]))
    image = board(record.puzzle, played(record, seed) if seed % 2 else {}, theme).image
    if seed % 3 == 0:
        theme, image = LIGHT, Image.open(io.BytesIO(own_picture(record, pixels=90))).convert("RGB")
    width = record.puzzle.cols * chance.randrange(18, 60)
    page = framed(image, width, (chance.choice([540, 1400]), 800), theme, seed)
    try:
        found = fastzip.scan(saved(page, chance.randrange(20, 90)))
    except InvalidInput:
        return
    assert found.puzzle == record.puzzle
