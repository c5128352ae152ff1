"""Update the template and the catalogues from the source, and list what is untranslated."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src" / "fastzip"
FOLDER = PACKAGE / "language"
METHODS = [("**.py", "python"), ("web/**.html", "jinja2"), ("web/**.js", "javascript")]
OPTIONS = {"web/**.html": {"silent": "false"}, "web/**.js": {"template_string": "true"}}
KEYWORDS = {"say": (1,), "later": (1,), "say_n": (1, 2), "sayN": (1, 2)}
LANGUAGES = {"de": "German", "es": "Spanish"}


def extracted():
    """{id: (files, comments)}, in the order of the source."""
    found = {}
    for path, _, message, comments, _ in extract_from_dir(
        PACKAGE, METHODS, OPTIONS, KEYWORDS, ["Translators:"], strip_comment_tags=True
    ):
        files, notes = found.setdefault(message, ({}, []))
        files[Path(path).as_posix()] = None
        notes += comments
    return found


def written(found, code=None, texts=None):
    """A file with no dates or line numbers, so that it changes only when a message does."""
    catalog = Catalog(fuzzy=False)
    for message, (files, notes) in found.items():
        text = (texts or {}).get(message)
        entry = catalog.add(message, text, [(file, None) for file in files], auto_comments=notes)
        entry.flags.clear()  # gettext's format checks do not know our capitals and forms
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True, include_lineno=False)
    about = f"{LANGUAGES[code]}, model-translated" if code else "the template for a new language"
    plural = '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n' if code else ""
    return (
        f"# fastzip's messages: {about}. docs/languages.md explains the places.\n"
        f'msgid ""\nmsgstr ""\n"Project-Id-Version: fastzip\\n"\n"Language: {code or ""}\\n"\n'
        f'{plural}"MIME-Version: 1.0\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Content-Transfer-Encoding: 8bit\\n"\n\n{body.getvalue().decode().strip()}\n'
    )


def translations(code):
    with open(FOLDER / f"{code}.po", "rb") as file:
        return {entry.id: entry.string for entry in read_po(file) if entry.id and not entry.fuzzy}


def up_to_date():
    """What each file should hold, and the (code, message) pairs that have no translation."""
    found = extracted()
    files, missing = {FOLDER / "fastzip.pot": written(found)}, []
    for code in LANGUAGES:
        texts = translations(code)
        files[FOLDER / f"{code}.po"] = written(found, code, texts)
        missing += [(code, each) for each in found if not all(texts.get(each) or [""])]
    return files, missing


if __name__ == "__main__":
    files, missing = up_to_date()
    for path, text in files.items():
        path.write_text(text, "utf-8", newline="\n")
    for code, message in missing:
        print(f"{code}.po lacks {message!r}")
    sys.exit(bool(missing))
