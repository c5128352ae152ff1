"""Books from plans, and what a printer demands of every book."""

import math
import re
from pathlib import Path

import pytest

import fastzip
from fastzip.drawing.looks import COLOUR, PRINT
from fastzip.games import NAMES
from fastzip.model.budget import UNLIMITED
from fastzip.model.shapes import Text
from fastzip.publish import book, book_from_plan
from fastzip.publish.books import kdp
from fastzip.publish.books.contents import LAYOUTS, Design, Entry, Imprint, Section
from fastzip.publish.books.interior import booklet, whole_book
from fastzip.publish.books.plans import read_plan
from fastzip.publish.books.puzzles import set_puzzles
from fastzip.publish.books.trims import NAMED, trim_size
from fastzip.publish.rechecking import proved

pypdf = pytest.importorskip("pypdf")
Fonts = pytest.importorskip("fastzip.drawing.fonts").Fonts

ROOT = Path(__file__).parent.parent
KDP_TRIMS = (
    "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6.14x9.21 6.69x9.61 7x10 7.44x9.69 7.5x9.25 8x10 8.25x6 "
    "8.25x8.25 8.5x8.5"
)
TRIMS = [*KDP_TRIMS.split(), *NAMED]
LARGER = {
    "zip": {"size": 12, "walls": 6, "turns": 3},
    "tracks": {"size": 10},
    "stars": {"stars": 2},
    "takuzu": {"size": 12, "distinct_lines": True},
    "logic": {"size": "4x5"},
}
PLAN = """
title = "Winter"
author = "A press"
isbn = "0-00"
[[section]]
game = "zip"
puzzles = [{ count = 3, level = "hard" }, { count = 3, level = "easy", size = 5 }]
[[section]]
title = "Cases"
file = "cases.jsonl"
"""


@pytest.fixture(scope="module")
def entries():
    """Of each game, a puzzle of the usual size and then a large one."""
    made = [fastzip.generate(game, seed=1, level="easy") for game in NAMES]
    made += [fastzip.generate(game, seed=1, **LARGER[game]) for game in NAMES]
    return [Entry(n, proved(record, "", UNLIMITED)) for n, record in enumerate(made, 1)]


def measured(leaves):
    """The smallest type and the thinnest line. All text must lie within the margins."""
    sizes, weights = [], []
    for number, page in enumerate(leaves.pages, 1):
        area, foot = leaves.area_of(number), leaves.design.size[1] - leaves.design.margin
        for picture, left, top, scale, _ in page:
            assert top + scale * picture.height < foot + 0.1
            assert not picture.width or left + scale * picture.width < area.right + 0.1
            for shape in (*picture.shapes, *picture.top):
                if isinstance(shape, Text):
                    sizes.append(shape.size * scale)
                    assert area.left - 0.1 < left + scale * shape.x < area.right + 0.1
                    assert area.top < top + scale * shape.y < foot
                elif shape.stroke:
                    weights.append(leaves.look.weight(shape.weight, scale) * scale)
    return round(min(sizes), 6), round(min(weights), 6)


def in_the_file(path):
    """The same two measures, from the PDF's own operators."""
    sizes, weights = [], []
    for page in pypdf.PdfReader(path).pages:
        scales, size = [1.0], None
        data = re.sub(rb"\((?:\\.|[^\\)])*\)", b"", page.get_contents().get_data(), flags=re.S)
        words = data.split()
        for i, word in enumerate(words):
            if word == b"q":
                scales.append(scales[-1])
            elif word == b"Q":
                scales.pop()
            elif word == b"cm":
                scales[-1] *= math.hypot(float(words[i - 6]), float(words[i - 5]))
            elif word == b"w":
                weights.append(scales[-1] * float(words[i - 1]))
            elif word == b"Tf":
                size = float(words[i - 1])
            elif word == b"Tj":
                sizes.append(scales[-1] * size)
    return min(sizes), min(weights)


def texts_of(path):
    return [page.extract_text() for page in pypdf.PdfReader(path).pages]


@pytest.mark.parametrize("trim", TRIMS)
def test_no_type_is_under_7_points_and_no_line_under_three_quarters(entries, trim):
    sections = [Section("S", "", entries, 6)]
    design = Design(trim_size("", trim), PRINT)
    leaves = whole_book(Imprint("T"), sections, design, Fonts(PRINT), UNLIMITED)
    # Each puzzle is also set alone, so that no neighbour makes its page roomier.
    for per_page in LAYOUTS:
        for entry in entries:
            set_puzzles(leaves, [entry], per_page)
    size, weight = measured(leaves)
    assert size >= 7 and weight >= 0.75


@pytest.mark.parametrize("per_page", LAYOUTS)
@pytest.mark.parametrize("trim", ["5x8", "a4"])
def test_nor_is_type_in_a_quick_book_in_colour(entries, trim, per_page):
    design = Design(trim_size("", trim), COLOUR, margin=40)
    leaves = booklet(Section("T", "", entries, per_page), design, Fonts(COLOUR), 23, UNLIMITED)
    assert measured(leaves)[0] >= 7


def test_the_file_has_the_sizes_that_were_set(entries, tmp_path):
    puzzles = [entry.proof.puzzle for entry in entries]
    book(puzzles, tmp_path / "b.pdf", page="5x8", per_page=6, look="print")
    size, weight = in_the_file(tmp_path / "b.pdf")
    assert 7 <= size < 8 and 0.75 <= weight < 0.76


@pytest.mark.parametrize("per_page", [1, 6])
def test_large_print_is_16_points_and_up(entries, per_page):
    design = Design(trim_size("", "8.5x11"), PRINT, large_print=True)
    sections = [Section("S " * 99, "i " * 299, entries, per_page)]
    imprint = Imprint("T " * 99, "s " * 99, "a " * 99, intro="word " * 2000)
    assert measured(whole_book(imprint, sections, design, Fonts(PRINT), UNLIMITED))[0] >= 16


def test_a_logic_grid_leaves_the_other_answers_alone_and_has_a_table(tmp_path):
    zips, case = (
        list(fastzip.generate_many("zip", 48, seed=1, jobs=1)),
        fastzip.generate("logic", seed=1),
    )
    book([*zips, case], tmp_path / "b.pdf", page="6x9", per_page=6)
    answers = [text for text in texts_of(tmp_path / "b.pdf") if text.startswith("Answers")]
    assert len(answers) <= 5
    for row in case.answer:
        names = (each.items[i] for each, i in zip(case.puzzle.categories, row, strict=True))
        assert " ".join(names) in " ".join(answers[-1].split())


def test_one_small_puzzle_fills_its_page():
    entry = Entry(1, proved(fastzip.generate("zip", size=6, seed=1), "", UNLIMITED))
    design = Design(trim_size("", "a4"), COLOUR)
    leaves = booklet(Section("T", "", [entry], 1), design, Fonts(COLOUR), 0, UNLIMITED)
    _, _, board, rules, _ = leaves.pages[2]
    assert 6 * board.scale == pytest.approx(leaves.area.width)
    assert rules.top + rules.picture.height > 0.8 * design.size[1]


@pytest.mark.parametrize("title", ["חידות", "Book ألغاز", "पहेली"])
def test_a_script_that_would_be_misspelt_is_refused(tmp_path, title):
    with pytest.raises(fastzip.InvalidInput, match="cannot set in a PDF"):
        book(fastzip.parse("1 .\n2 ."), tmp_path / "b.pdf", title=title)


def test_a_planned_book_has_its_parts_and_true_page_numbers(cli, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/p.toml").write_text(PLAN)
    fastzip.write([fastzip.generate("logic", seed=1)] * 2, "in/cases.jsonl")
    run = cli("book in/p.toml -o b.pdf --cover c.pdf --jobs 1")
    assert run.code == 0 and "at least 24 pages" in run.err and "puzzle 8 repeats 7" in run.err
    texts = ["", *texts_of("b.pdf")]
    assert "Copyright © A press" in texts[2] and "ISBN 0-00" in texts[2]
    titles = ["Zip", "How to play: Zip", "Cases", "How to play: Logic grid", "Answers"]
    starts = [int(number) for number in re.findall(r"\d+", texts[3])[:-1]]
    assert all(title in texts[page] for title, page in zip(titles, starts, strict=True))
    assert starts[0] % 2 == starts[2] % 2 == 1 and "In the picture:" in texts[starts[1]]
    found = {}
    for page, text in enumerate(texts[starts[-1] :], starts[-1]):
        for number, where in re.findall(r"(\d+)\s+page (\d+)", text):
            found[number] = re.search(rf"\b{number}\s+[\w ]+ (\dx\d) ·", texts[int(where)])[1]
            assert f"see page {page}" in texts[int(where)]
    assert list(found) == list("12345678")
    assert list(found.values())[:6] == ["5x5"] * 3 + ["7x7"] * 3
    assert not any(pypdf.PdfReader("b.pdf").metadata[key] for key in ("/Title", "/Author"))
    cover, pages = pypdf.PdfReader("c.pdf").pages[0].mediabox, len(texts) - 1
    assert pages % 2 == 0
    assert (cover.width, cover.height) == pytest.approx((72 * (12.25 + 0.002252 * pages), 666))
    assert cli("book in/p.toml -o b2.pdf --jobs 1 --strict").code == 1
    assert (tmp_path / "b.pdf").read_bytes() == (tmp_path / "b2.pdf").read_bytes()


def test_the_gutter_and_the_spine_follow_the_page_count(tmp_path):
    plan = tmp_path / "p.toml"
    plan.write_text('title = "Thick"\npaper = "cream"\nper_page = 1\n[[section]]\nfile = "a"')
    records = list(fastzip.generate_many("zip", 150, size=4, seed=1, jobs=1))
    fastzip.write(records, tmp_path / "a")
    report = book_from_plan(plan, tmp_path / "b.pdf", cover=tmp_path / "c.pdf")
    assert report.pages > 150 and report.warnings == ()
    assert report.spine == pytest.approx(0.0025 * report.pages)
    assert texts_of(tmp_path / "c.pdf")[0].count("Thick") == 3
    contents = pypdf.PdfReader(tmp_path / "b.pdf").pages[2].get_contents().get_data()
    assert re.search(rb"\b54 [\d.]+ m\s+396 [\d.]+ l", contents)  # its rule, from 0.75 in
    assert [kdp.gutter(n) / 72 for n in (150, 151, 301, 501, 701)] == [
        0.375,
        0.5,
        0.625,
        0.75,
        0.875,
    ]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('trim = "9x12"', "4 to 8.5 in wide"),
        ('margin = "5mm"', "margins of at least 0.25 in"),
        ("gutter = 0.3", "gutter of at least 0.375 in"),
        ('look = "colour"', "lines of at least 0.75 pt"),
        ('look = "pale.toml"', "grey fills of at least 10%"),
        ('trim = "4x6"\nlarge_print = true', "large print needs type of at least 16 pt"),
    ],
)
def test_a_broken_limit_is_named(tmp_path, keys, words):
    (tmp_path / "pale.toml").write_text('base = "print"\n[colours]\nshade = "#f4f4f4"')
    (tmp_path / "p.toml").write_text(f'title = "T"\n{keys}\n[[section]]\ngame = "logic"\ncount = 1')
    warnings = book_from_plan(tmp_path / "p.toml", tmp_path / "b.pdf", jobs=1).warnings
    assert any(words in warning for warning in warnings)


def test_text_that_is_invisible_or_very_long_is_still_set(tmp_path):
    top = f'title = "{"W" * 200}"\nauthor = "a\\u0007"\ntrim = "4x6"'
    section = '[[section]]\ntitle = "\\u200b"\ngame = "zip"\ncount = 1'
    (tmp_path / "p.toml").write_text(f"{top}\n{section}")
    book_from_plan(tmp_path / "p.toml", tmp_path / "b.pdf", cover=tmp_path / "c.pdf", jobs=1)
    assert texts_of(tmp_path / "b.pdf")[0].count("W") == 200


def test_a_board_too_large_for_its_page_is_printed_with_a_warning(cli):
    fastzip.write([fastzip.generate("logic", size=(7, 7), seed=1)], "a")
    run = cli("export a -o b.pdf --page 5x8")
    assert run.code == 0 and "KDP needs type of at least 7 pt" in run.err


@pytest.mark.parametrize(
    ("top", "section", "words"),
    [
        ("autor = 'x'", "", "did you mean 'author'"),
        ("trim = '148x210'", "", "unless it ends in mm"),
        ("trim = 'big'", "", "such as 6x9"),
        ("margin = 2.9", "", "less than 2.5 in"),
        ("subtitle = 'חידות'", "", "right to left"),
        ("", "per_page = 3", "section 1, per_page: expected 1, 2, 4 or 6"),
        ("", "trim = 'a4'", "above the sections"),
        ("", "wals = 3", "no option 'wals'"),
        ("", "puzzles = [{ count = 5000 }, { count = 1 }]", "at most 5000"),
        ("", "file = 'absent'", "absent: no such file"),
        ("", "[[section]]\ntitle = 'x'", "section 2: give a file, or a game and a count"),
    ],
)
def test_a_bad_plan_says_what_is_wrong(cli, tmp_path, top, section, words):
    plan = f"title = 'T'\n{top}\n[[section]]\ngame = 'zip'\ncount = 1\n{section}"
    (tmp_path / "p.toml").write_text(plan, "utf-8")
    run = cli("book p.toml -o b.pdf")
    assert run.code == 2 and words in run.err and not (tmp_path / "b.pdf").exists()


def test_the_manual_and_the_example_are_sound(cli, tmp_path):
    page = (ROOT / "docs/printing.md").read_text("utf-8")
    for name, text in zip(("l", "p"), re.findall(r"```toml\n(.*?)```", page, re.S), strict=True):
        (tmp_path / f"{name}.toml").write_text(text)
    assert cli("daily twill --days 2 -o week.jsonl").code == 0
    assert cli("book p.toml -o b.pdf --look l.toml --jobs 1").code == 0
    assert "a sun or a moon" in "".join(texts_of("b.pdf"))
    plan = read_plan(ROOT / "examples/mixed_book.toml", None)
    assert sum(source.count for each in plan.sections for source in each.sources) == 200


@pytest.mark.soak
def test_the_example_book_breaks_no_limit(tmp_path):
    report = book_from_plan(ROOT / "examples/mixed_book.toml", tmp_path / "b.pdf")
    size, weight = in_the_file(tmp_path / "b.pdf")
    assert (report.puzzles, report.warnings) == (200, ()) and size >= 7 and weight >= 0.75


def test_titles_that_look_alike_give_the_same_puzzles(tmp_path):
    for title in ("Zo\xeb Smith", "Zoe\u0308 Smith", "Zo\xeb\xa0Smith"):
        plan = f'title = "{title}"\n[[section]]\ngame = "zip"\ncount = 1'
        (tmp_path / "plan.toml").write_text(plan, encoding="utf-8")
        (section,) = read_plan(tmp_path / "plan.toml", None).sections
        assert section.sources[0].seed == "Zo\xeb Smith"


def test_a_book_names_the_section_whose_layout_fails(tmp_path):
    section = 'game = "zip"\ncount = 1\nlayout = "#...\\n....\\n....\\n...#"'
    (plan := tmp_path / "plan.toml").write_text(f'title = "T"\n[[section]]\n{section}')
    with pytest.raises(fastzip.GenerationFailed, match=r"section 1: .*parity"):
        book_from_plan(plan, tmp_path / "book.pdf", jobs=1)
