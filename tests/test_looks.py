"""Looks, PNG, and a file for each puzzle."""

import io
import os
import re
import struct
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import fastzip
from fastzip.drawing.looks import COLOUR, PRINT, look_named
from fastzip.export.names import check_fields, names_each_puzzle
from fastzip.games import NAMES, load_game
from fastzip.language import speaking
from fastzip.model.shapes import Text
from tests.helpers import NASTY, nasty_case

pytest.importorskip("resvg_py")
Image = pytest.importorskip("PIL.Image")
FONTS = Path(pytest.importorskip("reportlab").__file__).parent / "fonts"


def house(tmp_path, text):
    (tmp_path / "house.toml").write_text(text, "utf-8")
    return tmp_path / "house.toml"


def pixels(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def files_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


@pytest.mark.parametrize("game", NAMES)
def test_the_print_look_is_grey_and_shows_an_answer(game):
    record = fastzip.generate(game, seed=1)
    plain, solved = (
        pixels(fastzip.render(record, attempt, format="png", look="print", width=200))
        for attempt in (None, record)
    )
    assert solved.width == 200 and solved != plain
    assert all(red == green == blue for _, (red, green, blue) in solved.getcolors())


def test_in_print_a_takuzu_has_digits_and_its_givens_stand_apart():
    record, game = fastzip.generate("takuzu", seed=1), load_game("takuzu")
    picture = game.drawing.picture(
        record.puzzle, game.rules.goal(record.puzzle, record.answer), PRINT
    )
    digits = [shape for shape in picture.shapes if isinstance(shape, Text)]
    assert len(digits) == 36
    for digit in digits:
        given = record.puzzle.givens[int(digit.y)][int(digit.x)] == digit.text
        assert (digit.bold, digit.fill) == ((True, "ink") if given else (False, "muted"))


def test_a_house_style_sets_colours_weights_fonts_symbols_and_names(tmp_path):
    path = house(
        tmp_path,
        '\ufeffline-weight = 2\nfont_family = "Gill Sans, serif"\n[colors]\nink = "#F00"\n'
        f"[symbols]\nqueens = 'Crowns'\n[names]\nstars = '''{NASTY[:30].strip()} x'''",
    )
    record = fastzip.generate("stars", stars=2, seed=1)
    svg = fastzip.render(record, record, format="svg", look=path)
    assert ElementTree.fromstring(svg)[0].text == f"{NASTY[:30].strip()} x 10x10"
    assert 'stroke="#ff0000" stroke-width="6.7"' in svg and "'Gill Sans',serif" in svg
    assert "Place 2 crowns" in svg and svg.count("<circle") == 3 * 20


def test_a_font_file_reaches_svg_and_png(tmp_path):
    (tmp_path / "f.ttf").write_bytes((FONTS / "VeraBI.ttf").read_bytes())
    record, path = fastzip.generate("zip", seed=1), house(tmp_path, 'font = "f.ttf"')
    assert "data:font/ttf;base64" in fastzip.render(record, format="svg", look=path)
    assert fastzip.render(record, format="png", look=path, width=200) != fastzip.render(
        record, format="png", width=200
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("colour = 1", "did you mean 'colours'"),
        ("[colours]\nink = 'red\"/><script>'", "colours.ink: expected a colour"),
        ("[colours]\ninky = '#000'", "did you mean 'ink'"),
        ("[symbols]\ntakuzu = 'cats'", "tiles, digits, suns or circles"),
        ("[symbols]\nzip = 'suns'", "no choice of symbols"),
        ("[names]\nchess = 'x'", "no game is called"),
        ("symbols = 'suns'", "table of games"),
        ("line_weight = nan", "0.5 to 2"),
        ("font = 'Georgia'", "font_family"),
        ("font_family = 'a;}</style>'", "expected names"),
        ("base = 'house.toml'", "colour or print"),
    ],
)
def test_a_bad_look_says_what_is_wrong(tmp_path, text, words):
    with pytest.raises(fastzip.InvalidInput, match=f"house.toml: .*{re.escape(words)}"):
        look_named(house(tmp_path, text))


def test_large_type_keeps_long_names_whole():
    data = fastzip.generate("logic", seed=1).to_dict(public=True)
    names = [f"Department of Applied and Theoretical {word}" for word in ("Physics", "Chemistry")]
    data["categories"][0]["items"][:2] = names
    puzzle = fastzip.Record.from_dict(data).puzzle
    picture = load_game("logic").drawing.picture(puzzle, {}, replace(PRINT, large_type=True))
    assert " ".join(names) in " ".join(s.text for s in picture.shapes if isinstance(s, Text))


def test_large_type_shrinks_a_long_heading_rather_than_break_it():
    data = fastzip.generate("logic", seed=1).to_dict()
    data["categories"][1]["name"] = "Gegenstand"
    puzzle = fastzip.Record.from_dict(data).puzzle
    picture = load_game("logic").drawing.picture(puzzle, {}, replace(PRINT, large_type=True))
    assert "Gegenstand" in [shape.text for shape in picture.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize(
    ("game", "symbols", "stale", "named"),
    [
        ("takuzu", "suns", r"(?i)(?<!row )(?<!column )\b[01]+s?\b(?! step)", "is a moon"),
        ("takuzu", "circles", r"(?i)(?<!row )(?<!column )\b[01]+s?\b(?! step)", "black circles"),
        ("stars", "crowns", r"(?i)\bstars?\b", "holds a crown"),
    ],
)
def test_sentences_name_the_symbols_that_are_drawn(game, symbols, stale, named):
    said = []
    for seed, level in enumerate(("easy", "medium", "hard", "expert")):
        record = fastzip.generate(game, seed=seed, level=level)
        with speaking(look=replace(COLOUR, symbols={game: symbols})):
            graded = fastzip.grade(record)
            said += [*fastzip.rules(record), fastzip.check(record, {}).violations[-1].message]
        said += [step.message for step in graded.steps]
    assert [text for text in said if re.search(stale, text) and "empty in" not in text] == []
    assert named in " ".join(said)


def test_a_png_has_its_text_without_system_fonts(monkeypatch):
    monkeypatch.setattr("fastzip.drawing.fonts._WIDER_FONTS", ())
    image = pixels(fastzip.render(fastzip.parse("1 .\n2 ."), format="png", width=230))
    # The inside of the first disc: black but for its digit.
    assert image.crop((45, 45, 85, 85)).convert("L").getextrema()[1] == 255


def test_widths():
    record = fastzip.generate("zip", seed=1)
    png = fastzip.render(record, format="png", width="2in")
    assert struct.unpack(">I", png[16:20]) == (600,)
    assert round(Image.open(io.BytesIO(png)).info["dpi"][0]) == 300
    assert (
        ElementTree.fromstring(fastzip.render(record, format="svg", width=90)).get("width") == "90"
    )
    for width in (0, 10**6, True, 2.5, "wide", "3 miles", "1mm"):
        with pytest.raises(fastzip.InvalidInput, match="width"):
            fastzip.render(record, format="png", width=width)
    with pytest.raises(fastzip.InvalidInput, match="only svg and png"):
        fastzip.render(record, look="print")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "fastzip.drawing.png", raising=False)
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(fastzip.InvalidInput, match=r"\[images\]"):
        fastzip.render(fastzip.parse("1 .\n2 ."), format="png")


@pytest.mark.parametrize(
    ("kind", "start"), [("png", b"\x89PNG"), ("svg", b"<svg"), ("pdf", b"%PDF")]
)
def test_a_file_for_each_day(cli, tmp_path, kind, start):
    assert cli("daily twill --from 2027-01-04 --days 2 -o a").code == 0
    command = (
        f"export a -o out/{{date}}/{{n:02}}.{kind} --look print --width 200 --answers --caption"
    )
    assert cli(command, "{game} {date}").code == 0
    assert files_in(tmp_path / "out") == [f"2027-01-04/01.{kind}", f"2027-01-05/02.{kind}"]
    data = (tmp_path / f"out/2027-01-05/02.{kind}").read_bytes()
    assert data.startswith(start) and (kind != "svg" or b"Takuzu 2027-01-05" in data)
    assert "--force" in cli(command, "x").err
    assert cli(command, "x", "--force").code == 0


def test_a_slot_cannot_lead_outside_the_folder(cli, tmp_path):
    slots = ["..", "../../x", "/etc/y", "C:\\z", "nul", "a\0b", "é" * 300, nasty_case().slot]
    puzzle = fastzip.parse("1 .\n2 .")
    fastzip.write([fastzip.Record(puzzle, slot=slot) for slot in slots], "a")
    assert cli("export a -o out/{slot}/{slot}.svg").code == 0
    names = files_in(tmp_path)
    assert len(names) == 1 + len(slots) and "out/_nul/_nul.svg" in names
    assert all(re.fullmatch(r"out/([\w.-]+)/\1\.svg", name) for name in names[1:])


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_nor_can_a_slot_follow_a_link_outside(cli, tmp_path):
    fastzip.write([fastzip.Record(fastzip.parse("1 .\n2 ."), slot="up")], "a")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/up").symlink_to(tmp_path)
    assert "outside the folder" in cli("export a -o out/{slot}/x.svg").err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("-o {slot}.svg", "puzzles 1 and 2 would share it"),
        ("-o {date}.svg", "puzzle 1 has no date"),
        ("-o {n}.svg --caption {level}", "puzzle 1 has no level"),
        ("-o {data}.png", "did you mean 'date'"),
        ("-o {n:9999}.png", "only n takes a form"),
        ("-o {n}.txt", ".svg, .png or .pdf"),
        ("-o {n}.pdf --title x", "a file for each puzzle"),
        ("-o x.png --look sepia", "colour and print"),
    ],
)
def test_nothing_is_written_when_a_name_is_wrong(cli, tmp_path, flags, words):
    fastzip.write([fastzip.Record(fastzip.parse("1 .\n2 ."), slot=slot) for slot in "Xx"], "a")
    run = cli(f"export a {flags}")
    assert (run.code, files_in(tmp_path)) == (2, ["a"]) and words in run.err


def test_a_bad_record_keeps_its_number(cli, tmp_path):
    line = fastzip.generate("zip", seed=1).to_json()
    assert cli("export - -o {n}.svg", stdin=f"{line}\n{{}}\n{line}\n").code == 2
    assert files_in(tmp_path) == ["1.svg", "3.svg"]


def test_a_field_in_capitals_is_not_taken_for_a_file_name():
    assert names_each_puzzle("{Date}.svg")
    with pytest.raises(fastzip.InvalidInput, match="unknown field"):
        check_fields("{Date}.svg", "-o")
