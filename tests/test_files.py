"""Records, and files as people, Windows and spreadsheets save them."""

import codecs
import io
import json
import os
import tracemalloc

import pytest

import fastzip
from fastzip import InvalidInput, Record
from fastzip.games import NAMES

DATA = {
    "format": 1,
    "game": "zip",
    "rows": 2,
    "cols": 2,
    "numbers": [[0, 0], [1, 0]],
    "answer": [[0, 0], [0, 1], [1, 1], [1, 0]],
    "grade": {"level": "easy", "version": 1, "techniques": {"two-ways-in": 1}},
    "origin": {"recipe": 1, "seed": "9f", "level": "easy", "options": {"size": [2, 2], "walls": 0}},
    "date": "2027-01-01",
    "slot": "small",
    "meta": {"by": "Zoë \u2028", "deep": [{"x": None, "y": 1.5}]},
}
LINE = json.dumps(DATA, ensure_ascii=False) + "\n"
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be without a bom": lambda text: ("\n" + text).encode("utf-16-be"),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
}


def read(content, **options):
    return list(fastzip.read(io.BytesIO(content), **options))


def test_a_record_keeps_every_field():
    assert Record.from_dict(DATA).to_dict() == DATA
    public = {name: value for name, value in DATA.items() if name not in ("answer", "origin")}
    assert Record.from_dict(DATA).to_dict(public=True) == public


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"format": 2}, "format"),
        ({"game": "chess"}, "game"),
        ({"rows": 33}, "rows"),
        ({"rows": True}, "rows"),
        ({"answer": [[0, 0], [5, 5]]}, "answer[1]"),
        ({"date": "2027-02-30"}, "date"),
        ({"grade": {"level": "tough", "version": 1}}, "grade.level"),
        ({"origin": {"recipe": 1}}, "origin"),
        ({"meta": 3}, "meta"),
    ],
)
def test_a_bad_field_is_named_with_its_file_and_line(tmp_path, change, field):
    path = tmp_path / "a.jsonl"
    path.write_text(LINE + "\n" + json.dumps(DATA | change), "utf-8")
    with pytest.raises(InvalidInput) as caught:
        list(fastzip.read(path))
    assert (caught.value.file, caught.value.line, caught.value.field) == (str(path), 3, field)


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_how_a_file_was_saved_makes_no_difference(save):
    assert read(save(LINE * 3)) == [Record.from_dict(DATA)] * 3
    for game in NAMES:
        record = fastzip.generate(game, seed=1)
        assert read(save(json.dumps(record.to_dict(), indent=2))) == [record]
        if game != "logic":
            assert read(save(fastzip.render(record))) == [Record(record)]


@pytest.mark.parametrize("game", ["zip", "tracks", "stars", "takuzu"])
def test_a_board_may_be_fenced(game):
    puzzle = fastzip.generate(game, seed=1).puzzle
    assert fastzip.parse(f"```text\n{fastzip.render(puzzle)}\n```\n") == puzzle


@pytest.mark.parametrize("first", [";;None;", "#REF!;;;", "one;0;1;0", ";;one;"])
def test_a_spoilt_first_row_is_not_dropped_as_a_title(first):
    with pytest.raises(InvalidInput, match="line 1"):
        fastzip.parse(f"{first}\n1;;;0\n;1;;\n;;0;\n1;;;", game="takuzu")


@pytest.mark.parametrize("line", [LINE, "6x6:EdAbAaBCGACbad\n"])
@pytest.mark.parametrize("form", ["My puzzles\n\n{}", "```\n{}```\n", "Friday's\n```json\n{}```"])
def test_a_list_may_have_a_title_or_a_fence(line, form):
    assert read(form.format(line * 3).encode()) == read(line.encode()) * 3


def test_a_bad_record_in_an_array_is_named_by_its_line():
    with pytest.raises(InvalidInput, match="line 3: rows"):
        read(f"[\n{LINE.strip()},\n{json.dumps(DATA | {'rows': 0})}\n]".encode())


@pytest.mark.parametrize("path", [None, io.BytesIO(), "", "a\0b"])
def test_what_is_no_path_is_refused(path):
    with pytest.raises(InvalidInput):
        fastzip.publish.daily("foxtrail", path)
    with pytest.raises(InvalidInput):
        fastzip.publish.site(path, path)
    with pytest.raises(InvalidInput):
        fastzip.publish.book(fastzip.parse(DATA), path)


def test_a_record_stands_for_its_answer():
    record = Record.from_dict(DATA)
    assert fastzip.check(record.puzzle, record).solved
    assert fastzip.repair(record.puzzle, keep=record).record.answer == record.answer


def test_an_origin_cannot_name_a_file():
    origin = fastzip.Origin(1, "seed", None, {"theme": "private.toml"})
    with pytest.raises(InvalidInput, match="names a file"):
        fastzip.regenerate(Record(fastzip.generate("logic"), origin=origin))


def test_a_json_array_of_records_and_joined_files():
    assert len(read(json.dumps([DATA, DATA], indent=1).encode())) == 2
    assert len(read(f"[\n{LINE.strip()},\n{LINE}]".encode())) == 2
    assert len(read((codecs.BOM_UTF8 + LINE.encode()) * 2)) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        (b"\x89ELF\r\n\x1a\n\0\0", "not UTF-8"),
        (LINE.encode("cp1252", "ignore"), "not UTF-8"),
        (b"[" * 500_000, "nested"),
        (b'{"meta":' * 100_000, "nested"),
        (b"x = [" + b"-" * 100_000 + b"1]", "plain Python"),
        (b"1 " * 600_000, "1 MiB"),
        (b"1\n" * 600_000, "1 MiB"),
        (b'{"game":"zip","meta":' + b"[" * 70 + b"]" * 70 + b"}", "nested"),
        (b"--- puzzle 1 ---" + b"\n" * 2_000_000, "1 MiB"),
        (b'{"game":"zip","rows":2,"rows":3}', "given twice"),
        (b'{"game":"zip","rows":NaN}', "finite"),
        (b'{"game":"zip","rows":' + b"9" * 9000 + b"}", "too long"),
        (b'{"rows":2,"cols":2,"numbers":[[0,0],[1,0]]}', "'game' is missing"),
        (b"Dear diary", "--game"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_what_cannot_be_read_is_refused_by_name(content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)


def test_an_endless_line_is_refused_without_being_held():
    class Endless(io.RawIOBase):
        def read(self, size):
            return b"7" * size

    with pytest.raises(InvalidInput, match="1 MiB"):
        next(fastzip.read(Endless()))


def test_data_that_holds_itself_is_refused():
    loop = []
    loop += [loop, loop]
    with pytest.raises(InvalidInput):
        fastzip.parse(loop)


def test_the_wrong_game_is_refused():
    with pytest.raises(InvalidInput, match="zip puzzle, not stars"):
        fastzip.parse(DATA, game="queens")


def test_reading_streams():
    file = io.BytesIO(LINE.encode() * 10_000)
    tracemalloc.start()
    assert sum(1 for _ in fastzip.read(file)) == 10_000
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(file.getvalue()) / 2


def test_writing_to_a_path_is_all_or_nothing(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text(LINE * 3, "utf-8")
    fastzip.write(fastzip.read(path), path)
    whole = path.read_bytes()
    record = next(fastzip.read(path))
    assert whole.count(b"\n") == 3
    for spoilt in ("not a record", Record(record, meta={"x": object()})):
        with pytest.raises(InvalidInput):
            fastzip.write([record, spoilt], path)
    assert (path.read_bytes(), os.listdir(tmp_path)) == (whole, ["a.jsonl"])


def test_a_file_that_appears_during_a_write_is_kept(tmp_path):
    def records():
        (tmp_path / "a").write_text("precious")
        yield fastzip.parse(DATA)

    with pytest.raises(InvalidInput, match="meanwhile"):
        fastzip.write(records(), tmp_path / "a")
    assert (tmp_path / "a").read_text() == "precious"


def test_repair_replaces_a_stale_answer():
    stale = Record.from_dict(DATA | {"answer": DATA["answer"][::-1]})
    assert fastzip.repair(stale, level="ungraded").record == Record.from_dict(DATA)


def test_writing_to_open_files():
    text, binary = io.StringIO(), io.BytesIO()
    for file in (text, binary):
        fastzip.write(fastzip.parse(DATA), file)
    assert text.getvalue().encode() == binary.getvalue()
    assert next(fastzip.read(io.StringIO(text.getvalue()))).puzzle == fastzip.parse(DATA)


def test_arrays_pad_to_the_largest_board_and_hold_one_game():
    records = [fastzip.generate("zip", size=size, seed=1) for size in ((3, 5), (4, 4))]
    assert fastzip.to_numpy(records)["numbers"].shape == (2, 4, 5)
    with pytest.raises(InvalidInput, match="one game"):
        fastzip.to_numpy([*records, fastzip.generate("stars")])
