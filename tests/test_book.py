import re

import pytest

import fastzip
from fastzip.publish import book
from tests.helpers import NASTY, nasty_case

pypdf = pytest.importorskip("pypdf")
pytest.importorskip("reportlab")


@pytest.fixture(scope="module")
def records(archives):
    return [record for archive in archives for record in list(fastzip.read(archive))[3:5]]


@pytest.mark.parametrize(
    ("page", "per_page", "width"),
    [("a4", 6, 595), ("letter", 4, 612), ("6x9", 1, 432), ("8.5x11", 2, 612)],
)
def test_a_book_has_its_parts(records, tmp_path, page, per_page, width):
    count = book(records, tmp_path / "b.pdf", title="Winter", page=page, per_page=per_page)
    pages = pypdf.PdfReader(tmp_path / "b.pdf").pages
    texts = [each.extract_text() for each in pages]
    assert (len(pages), int(pages[0].mediabox.width)) == (count, width)
    assert "Winter" in texts[0] and "How to play" in texts[1]
    assert all(text.split()[-1] == str(n) for n, text in enumerate(texts[1:], 2))
    labels = [re.findall(r"(\d+)\s+[A-Z][\w ]+ \d+x\d+ · [A-Z]", text) for text in texts]
    assert [n for found in labels for n in found] == [str(n) for n in range(1, len(records) + 1)]
    assert max(map(len, labels)) == per_page
    assert all(len(each.extract_text()) > 3 for each in pages)
    assert texts[-1].startswith("Answers")
    for each in pages:
        assert not each.images
        fonts = each["/Resources"]["/Font"].values()
        assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_the_same_book_is_the_same_bytes_and_a_public_one_has_no_answers(cli, records, tmp_path):
    fastzip.write(records, "a")
    for name in ("1.pdf", "2.pdf"):
        assert cli(f"export a -o {name} --public --per-page 4 --page 6x9").code == 0
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()
    assert all("Answers" not in page.extract_text() for page in pypdf.PdfReader("1.pdf").pages)


def test_an_ambiguous_record_is_named_and_left_out(cli, records):
    fastzip.write([records[0], fastzip.parse("1 . .\n. . .\n. . 2")], "a")
    run = cli("export a -o b.pdf")
    assert (run.code, run.err) == (1, "fastzip: a, line 2: the puzzle has more than one answer\n")
    assert "1 puzzle," in pypdf.PdfReader("b.pdf").pages[0].extract_text()


def test_names_stay_text(tmp_path):
    book(nasty_case(), tmp_path / "b.pdf", title=f"{NASTY} Zoë")
    texts = [page.extract_text() for page in pypdf.PdfReader(tmp_path / "b.pdf").pages]
    assert f"{NASTY} Zoë" in texts[0] and NASTY in texts[2]


def test_long_clues_run_on_to_another_page(tmp_path):
    case = fastzip.generate("logic", size=(8, 8), seed=1)
    book(case, tmp_path / "b.pdf", page="6x9", per_page=6)
    text = "".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / "b.pdf").pages)
    assert f"\n{len(case.puzzle.clues)}. " in text


def test_what_cannot_be_printed_is_refused(records, tmp_path):
    path = tmp_path / "b.pdf"
    with pytest.raises(fastzip.InvalidInput, match="--font"):
        book(records, path, title="\U00010e60")
    with pytest.raises(fastzip.InvalidInput, match="TrueType"):
        book(records, path, font=__file__)
    with pytest.raises(fastzip.VerificationFailed, match="puzzle 1 has more than one"):
        book(fastzip.parse("1 . .\n. . .\n. . 2"), path)
    assert not path.exists()
