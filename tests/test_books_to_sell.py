"""What a buyer sees: the lessons, the questions, steady boards, the margins and the cover."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

import fastzip
from fastzip.drawing.looks import PRINT
from fastzip.games import load_game
from fastzip.model.shapes import Rect, Text
from fastzip.publish import book, book_from_plan, daily

pypdf = pytest.importorskip("pypdf")
Image = pytest.importorskip("PIL.Image")
pytest.importorskip("reportlab")

ZIPS = '[[section]]\ngame = "zip"\ncount = 2\nsize = 5\nlevel = "easy"\n'


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def made(keys, sections=ZIPS, **options):
    Path("p.toml").write_text(f'title = "Winter"\n{keys}\n{sections}', "utf-8")
    return book_from_plan("p.toml", "b.pdf", cover="c.pdf", jobs=1, **options)


def pages(path="b.pdf"):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


@pytest.mark.parametrize("name", ["zip", "stars", "takuzu", "tracks", "logic"])
def test_each_section_teaches_just_what_it_is_the_first_to_need(name):
    records = [fastzip.generate(name, level=level, seed=1) for level in ("easy", "hard")]
    for number, record in enumerate(records):
        fastzip.write([record], f"{number}.jsonl")
    made("", "".join(f'[[section]]\nfile = "{number}.jsonl"\n' for number in (0, 1)))
    text = " ".join(pages())
    easy, hard = (set(record.grade.techniques) for record in records)
    for part, wanted in zip(text.split("Part 2"), (easy, hard - easy), strict=True):
        techniques = load_game(name).solver.TECHNIQUES
        levels = re.findall(r"(Easy|Medium|Hard|Expert) [^·]*?In the picture:", part)
        assert part.count("In the picture:") == len(levels) == len(wanted)
        if name == "zip":
            assert {each.name for each in techniques if each.description in part} == wanted
    assert "New ideas" in text and not re.search(r"r\d+c\d+", text)


def test_a_mystery_asks_who_and_its_answer_says():
    case, game = fastzip.generate("logic", seed=3), load_game("logic")
    story, goal = game.rules.story(case.puzzle), game.rules.goal(case.puzzle, case.answer)
    book(case, "b.pdf")
    *_, puzzle, answers = pages()
    assert story.question in puzzle
    assert [end in answers for end in story.endings.values()] == [m in goal for m in story.endings]


def test_tracks_of_one_size_have_their_board_and_totals_in_one_place():
    places = set()
    for record in fastzip.generate_many("tracks", 30, size=6, seed=1, jobs=1):
        picture = load_game("tracks").drawing.picture(record.puzzle, {}, PRINT)
        (frame,) = (s for s in picture.shapes if isinstance(s, Rect) and s.width == 6)
        totals = [s for s in picture.shapes if isinstance(s, Text)]
        assert all(s.y < frame.y or s.x > frame.x + 6 for s in totals) and len(totals) == 12
        places.add((picture.width, picture.height, frame))
    assert len(places) == 1


def test_mornings_pdfs_and_pictures_have_dates_queens_and_tango(cli):
    daily("morning", "a", start="2027-01-04", days=1, seed=1, jobs=1)
    assert cli("export a -o b.pdf --look print --per-page 6 --page 6x9").code == 0
    text = " ".join(pages())
    assert text.count("4 January 2027") == 3 and "Stars" not in text and "Takuzu" not in text
    assert all(word in text for word in ("Queens 7x7", "Tango 6x6", "crown", "a sun or a moon"))
    assert cli("export a -o {slot}.svg --caption {game}").code == 0
    assert ">Queens<" in Path("queens.svg").read_text("utf-8")
    Path("own.toml").write_text('base = "print"\nnames.stars = "Sky"\nsymbols.takuzu = "digits"')
    made('dates = false\nlook = "own.toml"', '[[section]]\nfile = "a"')
    text = " ".join(pages())
    assert "Sky 7x7" in text and "Tango 6x6" in text and not re.search("crown|moon|January", text)


def test_a_book_of_one_game_has_no_stray_line():
    made("")
    assert "Zip" not in pages()[0] and "Zip" not in pages("c.pdf")[0]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="it needs pdftoppm")
def test_no_ink_comes_within_the_least_margins():
    stars = '[[section]]\ngame = "stars"\ncount = 2\nsize = 5\nper_page = 1\n'
    warnings = made("margin = 0.25\ngutter = 0.375\ntrim = '5x8'", ZIPS + stars).warnings
    assert [each for each in warnings if "24 pages" not in each] == []
    subprocess.run(["pdftoppm", "-gray", "-r", "200", "b.pdf", "page"], check=True)
    for number, path in enumerate(sorted(Path().glob("page*")), 1):
        with Image.open(path) as image:
            box = image.point(lambda grey: grey < 200).getbbox()
        left, top, right, bottom = box or (500, 500, 500, 500)
        inner, outer = (left, 1000 - right)[:: 1 if number % 2 else -1]
        assert inner >= 75 and min(outer, top, 1600 - bottom) >= 50


def test_a_warning_gives_the_inks_distance_and_not_the_setting():
    (warning,) = (each for each in made("margin = 0.2").warnings if "margins" in each)
    assert 0.15 < float(re.search(r"within ([\d.]+) in", warning)[1]) < 0.2


@pytest.mark.parametrize(
    ("size", "dpi", "width"),
    [((1238, 1875), None, 1238), ((619, 938), 150, 619), ((840, 625), 100, 829)],
)
def test_artwork_fills_the_front_or_the_whole_cover_and_is_checked(size, dpi, width):
    Image.new("RGBA", size, "#c0402080").save("art.png")
    report = made('trim = "4x6"\ncover_art = "art.png"\ncover_text = false')
    found = [int(re.search(r"has (\d+)", w)[1]) for w in report.warnings if "cover_art" in w]
    assert found == [dpi] * bool(dpi)
    (picture,) = pypdf.PdfReader("c.pdf").pages[0].images
    assert picture.image.width == pytest.approx(width, abs=2)
    assert pages("c.pdf")[0].count("Winter") == (size[0] < size[1])


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('cover_art = "absent.png"', "absent.png: No such file"),
        ('cover_art = "p.toml"', "not a PNG, JPEG or TIFF"),
        ("cover_text = false", "with cover_art"),
        ('language = "tlh"', "language: expected en"),
    ],
)
def test_a_bad_cover_or_language_writes_nothing(keys, cause):
    with pytest.raises(fastzip.InvalidInput, match=cause):
        made(keys)
    assert not Path("b.pdf").exists()


def test_a_plan_takes_a_catalogue_of_its_own(cli):
    header = 'msgid ""\nmsgstr "Language: fr\\nContent-Type: text/plain; charset=UTF-8\\n"\n\n'
    Path("fr.po").write_text(header + 'msgid "Answers"\nmsgstr "Réponses"\n', "utf-8")
    fastzip.write([fastzip.Record(fastzip.generate("zip", seed=1), date="2027-08-04")], "a")
    made('language = "fr.po"', '[[section]]\nfile = "a"')
    assert all(word in " ".join(pages()) for word in ("Réponses", "4 août 2027"))
    assert pypdf.PdfReader("b.pdf").trailer["/Root"]["/Lang"] == "fr"
    assert cli("book p.toml -o en.pdf --language en").code == 0
    assert "Réponses" not in " ".join(pages("en.pdf"))
    assert cli("export a -o {date}.svg --caption {date} --language fr.po").code == 0
    assert "4 août 2027" in Path("2027-08-04.svg").read_text("utf-8")
