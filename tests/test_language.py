"""Players' words come from one catalogue, and a language changes nothing else."""

import json
import pickle
import re
import subprocess
import sys
from dataclasses import asdict, replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from pypdf import PdfReader

import fastzip
from fastzip import InvalidInput
from fastzip.games import NAMES, load_game
from fastzip.games.logic.theme import BUILT_IN
from fastzip.language import Catalogue, catalogue_of, say, say_n, script_messages, speaking
from fastzip.language.catalogues import TEMPLATE, parsed
from fastzip.model.looks import COLOUR
from fastzip.model.marks import squares_of
from fastzip.publish.examples import example_puzzles
from tools.messages import up_to_date

HEADER = 'msgid ""\nmsgstr "Language: {}\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
TOUCH = "No two {star:many} may touch, not even diagonally."
NOT_LETTERS = re.compile(r"(\{[\w:-]+\}| \| [a-z-]+: )|[A-Za-z]")
THEMES = Path(fastzip.__file__).parent / "games" / "logic" / "themes"


def own_file(folder, entries, language="de"):
    path = folder / "own.po"
    path.write_text(HEADER.format(language) + entries, "utf-8")
    return path


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    """Every letter is an ñ. As Russian it has three plurals, and dates without Latin letters."""

    def masked(text):
        return NOT_LETTERS.sub(lambda found: found[1] or "ñ", text)

    catalog = Catalog("ru", fuzzy=False)
    for entry in list(parsed(TEMPLATE.read_bytes()))[1:]:
        texts = [masked(entry.id[-1])] * 3 if entry.pluralizable else masked(entry.id)
        catalog.add(entry.id, texts)
    path = tmp_path_factory.mktemp("pseudo") / "pseudo.po"
    with open(path, "wb") as file:
        write_po(file, catalog)
    return path


def english_in(texts):
    """Words, and places left unfilled. The names of a logic grid's items are its data."""
    names = re.findall(
        r'^(?:name = ".*?"|items = \[.*?\])',
        "".join(path.read_text("utf-8") for path in THEMES.glob("*.toml")),
        re.M | re.S,
    )
    allowed = set(re.findall("[a-z]{2,}", " ".join(names).lower())) - {"name", "items"}
    text = "\n".join(texts)
    return {*re.findall("[a-z]{2,}", text.lower())} - allowed | {*re.findall(r"\{\w+:", text)}


def texts_in(data, keys):
    """The strings that JSON data has under these keys."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key in keys and isinstance(value, str):
                yield value
            elif key in keys and isinstance(value, list | tuple):
                yield from (each for each in value if isinstance(each, str))
            yield from texts_in(value, keys)
    elif isinstance(data, list | tuple):
        for each in data:
            yield from texts_in(each, keys)


def flat(steps):
    return [each for step in steps for each in (*flat(step.substeps), step)]


def steps_of(name):
    """Every technique's, and those of a mistake and of a puzzle that needs guessing."""
    game = load_game(name)
    steps = [step for p in example_puzzles(game).values() for step in fastzip.grade(p).steps]
    record = fastzip.generate(name, level="ungraded", seed=3)
    marks = {}
    while step := fastzip.hint(record, marks):
        steps.append(step)
        marks |= step.marks
    return flat([*steps, fastzip.hint(record, {mark: not marks[mark] for mark in marks})])


def test_the_catalogues_are_complete_and_current():
    files, missing = up_to_date()
    stale = [path.name for path, text in files.items() if path.read_text("utf-8") != text]
    assert (stale, missing) == ([], []), "run `make messages`, and translate what it lists"


@pytest.mark.parametrize("pointing", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_no_english_is_left_in_a_games_words(name, pointing, pseudo):
    game, puzzle = load_game(name), fastzip.generate(name, seed=1).puzzle
    with speaking(pseudo, pointing=pointing):
        said = [step.message for step in steps_of(name)]
        said += [*fastzip.rules(puzzle), *map(say, game.rules.GENERAL_RULES)]
        said += [say(text) for t in game.solver.TECHNIQUES for text in (t.title, t.description)]
        controls = game.drawing.controls(puzzle)
        said += [controls.yes_name, controls.no_name, *(spot.label for spot in controls.spots)]
        for value in (True, False):
            marks = dict.fromkeys(game.rules.all_marks(puzzle), value)
            said += [each.message for each in fastzip.check(puzzle, marks).violations]
        said.append(re.sub("</?answer>", "", fastzip.prompt(puzzle)))
    assert english_in(said) == set()
    assert not any("{" in text for text in said)


class Reader(HTMLParser):
    """What a page shows, or has read aloud."""

    def __init__(self, page):
        super().__init__()
        self.texts = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.texts += [text for key, text in attributes if key in ("aria-label", "title", "alt")]

    def handle_data(self, data):
        if self.lasttag not in ("script", "style"):
            self.texts.append(data)


def test_no_english_is_left_in_a_site_or_a_pack(pseudo, tmp_path):
    records = [fastzip.generate(name, seed=1) for name in NAMES]
    small = replace(fastzip.generate("zip", size=4, seed=1), slot="small")
    dated = [replace(each, date="2026-03-04") for each in (*records, small)]
    fastzip.write(dated, tmp_path / "days.jsonl")
    shared = {"title": "ñ", "language": pseudo}
    fastzip.publish.site(tmp_path / "days.jsonl", tmp_path / "site", today="2026-03-08", **shared)
    fastzip.publish.pack(records, tmp_path / "pack", **shared)
    pages = [path.read_text("utf-8") for path in tmp_path.rglob("*.html")]
    assert len(pages) > 12 and all('<html lang="ru"' in page for page in pages)
    assert english_in(text for page in pages for text in Reader(page).texts) == set()
    keys = {"title", "heading", "rules", "notes", "message", "hint", "label", "question", "name"}
    keys |= {"detail"}
    data = [
        json.loads(path.read_bytes())
        for path in tmp_path.rglob("*.json")
        if "schema" not in path.name
    ]
    said = [re.sub(r"\{\w+\}", "", text) for text in texts_in(data, keys)]
    assert len(said) > 50 and english_in(said) <= {"suns", "tiles"}  # which name a setting


def test_no_english_is_left_in_a_book(pseudo, tmp_path):
    sections = [f'[[section]]\ngame = "{name}"\nlevel = "hard"\ncount = 1' for name in [*NAMES][:4]]
    fastzip.write([fastzip.generate("logic", seed=1)], tmp_path / "case.jsonl")
    plan = ['title = "ñ"\nauthor = "ñ"', *sections, '[[section]]\nfile = "case.jsonl"']
    (tmp_path / "plan.toml").write_text("\n".join(plan), "utf-8")
    paths = tmp_path / "book.pdf", tmp_path / "cover.pdf"
    fastzip.publish.book_from_plan(
        tmp_path / "plan.toml", paths[0], cover=paths[1], language=pseudo, jobs=1
    )
    pages = [page.extract_text() for path in paths for page in PdfReader(path).pages]
    assert len(pages) > 15 and english_in(pages) <= {"ab"}  # the ends of a track


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("name", NAMES)
def test_a_language_changes_only_words(name, language):
    record = fastzip.generate(name, level="hard", seed=2)
    english, other = fastzip.grade(record), fastzip.grade(record, language=language)
    assert other == english
    for one, same in zip(flat(english.steps), flat(other.steps), strict=True):
        assert replace(one, message="", substeps=()) == replace(same, message="", substeps=())
        assert one.message != same.message and not re.search("[{|]", same.message)
    assert fastzip.check(record, {}, language=language) != fastzip.check(record, {})
    assert fastzip.hint(record, language=language).message != fastzip.hint(record).message


def test_cases_and_symbols_agree():
    puzzle = example_puzzles(load_game("stars"))["squeezed-line"]
    look = replace(COLOUR, symbols={"stars": "crowns"})
    with speaking("de", look=look, pointing=True):
        assert fastzip.grade(puzzle).steps[0].message == (
            "Diese Spalte hat nur im gelben Gebiet Platz und liefert die Krone für dieses Gebiet, "
            "also sind diese Felder leer."
        )
    assert fastzip.rules(puzzle, language="de")[0].startswith("Setze einen Stern in")
    assert fastzip.rules(puzzle, language="es")[0].startswith("Coloca una estrella en")


@pytest.mark.parametrize("name", ["zip", "tracks", "stars", "takuzu"])
def test_pointing_names_no_place_and_lights_what_it_points_at(name):
    plain = steps_of(name)
    with speaking(pointing=True):
        pointing = steps_of(name)
    for step, named in zip(pointing, plain, strict=True):
        assert step.marks == named.marks
        assert not re.search(r"r\d+c\d|(row|column)s? \d", step.message), step.message
        lit = [[squares_of(mark)[0] for mark in area] for area in getattr(step, "areas", ())]
        for axis, kind in enumerate(("row", "column")):
            if f"this {kind}" in step.message.lower():
                lines = {area[0][axis] + 1 for area in lit if len({at[axis] for at in area}) == 1}
                found = re.search(
                    rf"(?i){kind} (\d+)",
                    named.substeps[-1].message if named.substeps else named.message,
                )
                assert int(found[1]) in lines, step


def test_a_region_has_one_name_and_a_colour_only_if_that_is_seen():
    game = load_game("stars")
    puzzle = example_puzzles(game)["squeezed-line"]
    recoloured = replace(COLOUR, palette={**COLOUR.palette, "tint4": ("#ff0000", "#550000")})
    for look, pointing, name in (
        (COLOUR, False, "the region of r1c6"),
        (COLOUR, True, "the yellow region"),
        (replace(COLOUR, tints=False), True, "this region"),
        (recoloured, True, "this region"),
    ):
        with speaking(look=look, pointing=pointing):
            assert f"only in {name}," in fastzip.grade(puzzle).steps[0].message
            label = game.drawing.controls(puzzle, look).spots[5].label
        assert label.endswith(name) or name == "this region"


def test_a_logic_step_gives_no_order():
    assert not [s for s in steps_of("logic") if re.search("(?i)tick that|cross out", s.message)]


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("theme", [None, *BUILT_IN[:3]])
def test_a_translated_case_is_the_same_puzzle(theme, language):
    options = {"seed": 4, "size": "8x4", "theme": theme}
    english = fastzip.generate("logic", **options)
    record = fastzip.generate("logic", language=language, **options)
    assert (record.puzzle.clues, record.answer) == (english.puzzle.clues, english.answer)
    assert fastzip.Record.from_dict(json.loads(json.dumps(record.to_dict()))) == record
    assert fastzip.regenerate(record) == record == pickle.loads(pickle.dumps(record))
    assert fastzip.render(record) == fastzip.render(record, language=language)
    assert " goes with " in fastzip.render(record, language="en")
    assert not re.search(r"[{}|]", "".join(step.message for step in fastzip.grade(record).steps))


def test_any_draws_on_a_dozen_stories_of_every_size():
    cases = [fastzip.generate("logic", theme="any", seed=seed) for seed in range(80)]
    assert len({case.puzzle.categories[0].wording.story for case in cases}) == 12
    for theme in BUILT_IN:
        for size in ("2x8", "8x3"):
            puzzle = fastzip.generate("logic", theme=theme, size=size, seed=1).puzzle
            assert "culprit" in load_game("logic").rules.story(puzzle).question


GUESTS = {"name": "Gast", "items": ["Al", "Bo", "Cy"], "subject": "{}"}
TABLES = {
    "name": "Platz",
    "items": ["Tür", "Ofen", "Fenster"],
    "ordered": True,
    "subject": "der Gast {at} | dat: dem Gast {at}",
    "verb": "saß",
    "negative": "saß nicht",
    "object": "{at}",
    "before": "saß links von {dat}",
    "forms": {"at": ["an der Tür", "am Ofen", "am Fenster"]},
}


def german_case(**changes):
    theme = {"language": "de", "category": [GUESTS, TABLES | changes]}
    return fastzip.generate("logic", theme=theme, size="2x3", seed=1).puzzle


def test_a_theme_carries_its_language_and_its_forms():
    clues = [
        {"kind": "either", "items": ["Al", "Tür", "Ofen"]},
        {"kind": "before", "items": ["Bo", "Fenster"], "along": 1},
    ]
    text = fastzip.render(fastzip.Logic(categories=german_case().categories, clues=clues))
    assert "1. Al saß entweder an der Tür oder am Ofen." in text
    assert "2. Bo saß links von dem Gast am Fenster." in text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"object": "{on}"}, "no forms called 'on'"),
        ({"forms": {"at": ["am Ofen"]}}, "forms.at"),
        ({"forms": {"at": ["am Ofen"] * 3}}, "twice"),
        ({"forms": ["am Ofen"]}, "a table of lists"),
        ({"subject": "der Gast {at} | dat: dem Gast"}, "needs one {}"),
        ({"language": "../x"}, "a code such as"),
    ],
)
def test_a_themes_bad_forms_are_refused(changes, cause):
    with pytest.raises(InvalidInput, match=re.escape(cause)):
        german_case(**changes)


def test_a_publishers_file_corrects_one_message_and_stays_text(tmp_path):
    text = "<b>{Star:many}</b> 100% %(n)s {0} {star.__class__} {}"
    path = own_file(tmp_path, f'msgid "{TOUCH}"\nmsgstr "{text}"\n')
    record = fastzip.generate("stars", seed=1)
    first, second = fastzip.rules(record, language=path)
    assert first.startswith("Setze einen Stern")
    assert second == "<b>Sterne</b> 100% %(n)s {0} {star.__class__} {}"
    own_file(tmp_path, f'msgid "{TOUCH}"\nmsgstr "Anders: {{star:many}}."\n', "fr")
    assert fastzip.rules(record, language=path) == (fastzip.rules(record)[0], "Anders: stars.")


@pytest.mark.parametrize(
    ("entries", "language", "cause"),
    [
        (f'msgid "{TOUCH}"\nmsgstr "Nie."', "de", "line 4: 'No two .* {star} is missing"),
        (f'msgid "{TOUCH}"\nmsgstr "{{star}} {{x}}"', "de", "'No two .* no place {x}"),
        (f'msgid "{TOUCH}"\nmsgstr "{{star:mny}}"', "de", "no message has the form 'mny'"),
        ('msgid "{n} hint"\nmsgstr "{n} {x}"', "de", "no place {x}"),
        ('msgid "Easy"\nmsgid_plural "{x}"\nmsgstr[0] "{x}"\nmsgstr[1] "{x}"', "de", "no place"),
        ('msgid "Easy"\nmsgstr "x"\nnonsense', "de", "not a gettext"),
        ('msgid "Easy"\nmsgstr "\x1b[2J"', "de", "control character"),
        ("", "", "needs a known language"),
        ("", "zz", "language"),
        ("", "de\\nPlural-Forms: nplurals=2; plural=(n / 0);", "Plural-Forms"),
        ("", "de\\nPlural-Forms: nplurals=2; plural=(exit(1));", "Plural-Forms"),
    ],
)
def test_a_bad_file_is_refused_by_name(entries, language, cause, tmp_path):
    with pytest.raises(InvalidInput, match=f"own.po.*{cause}"):
        catalogue_of(own_file(tmp_path, entries, language))


@pytest.mark.parametrize("language", ["fr", "", "none.po", "../de", 3, b"de"])
def test_an_unknown_language_is_refused(language):
    record = fastzip.generate("zip", size=4, seed=1)
    with pytest.raises(InvalidInput, match=r"expected en, de, es or|cannot be read"):
        fastzip.check(record, record.answer, language=language)


def test_plurals_follow_the_languages_rule(tmp_path):
    forms = "".join(f'msgstr[{i}] "{{n}} {word}"\n' for i, word in enumerate("abc"))
    with speaking(
        own_file(tmp_path, f'msgid "{{n}} hint"\nmsgid_plural "{{n}} hints"\n{forms}', "pl")
    ):
        assert [say_n("{n} hint", "{n} hints", n) for n in (1, 22, 5)] == ["1 a", "22 b", "5 c"]
        plurals = script_messages()["messages"]["{n} hint"]
    assert [plurals[name] for name in ("one", "few", "many")] == ["{n} a", "{n} b", "{n} c"]


def test_english_and_a_catalogue_as_data_need_no_babel():
    data = asdict(catalogue_of("de"))
    assert Catalogue(**data).code == "de"
    program = """
import json, sys
sys.modules["babel"] = None
import fastzip
from fastzip.language import Catalogue
german = Catalogue(**json.load(sys.stdin))
for language in (None, german):
    case = fastzip.generate("logic", seed=1, language=language)
    print(fastzip.hint(case, language=language).message)
"""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program],
        input=json.dumps(data),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["Clue", "Hinweis"]


def test_commands_take_a_language(cli):
    assert cli("generate queens --seed 1 -n 3 -o q.jsonl").code == 0
    for command in ("hint", "check", "grade --steps --jobs 2"):
        assert re.search("Stern|gelöst", cli(f"{command} q.jsonl --language de").out)
        assert cli(f"{command} q.jsonl --language tlh").code == 2
