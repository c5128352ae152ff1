"""The manual's examples run, and its links lead somewhere."""

import fnmatch
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tools.howto import how_to_files

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_COMMANDS = [
    "docs/setters.md",
    "README.md",
    "docs/command-line.md",
    "docs/dailies.md",
    "docs/daily-site.md",
    "docs/datasets.md",
]
WITH_COMMANDS += ["docs/printing.md"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    assert "fastzip" in names


@pytest.mark.parametrize("page", WITH_COMMANDS)
def test_commands_run(page, cli):
    lines = "".join(blocks(ROOT / page, "sh")).splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("fastzip ")]
    assert commands
    assert [cli("", *words).code for words in commands] == [0] * len(commands)


def test_the_example_schedule_and_record_are_sound(cli, tmp_path):
    (tmp_path / "s.toml").write_text(blocks(ROOT / "docs/dailies.md", "toml")[0])
    assert cli("daily s.toml --days 7 -o a").code == 0
    assert cli("verify -", stdin=blocks(ROOT / "docs/formats.md", "json")[0]).code == 0


@pytest.mark.parametrize(
    ("script", "last_words"),
    [
        ("level_editor", "A first hint"),
        ("year_of_dailies", "31 days"),
        ("dataset", "Solved 0 of 100"),
    ],
)
def test_example_scripts_run(script, last_words, tmp_path):
    command = [sys.executable, "-X", "utf8", ROOT / "examples" / f"{script}.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert last_words in done.stdout.splitlines()[-1]


def test_links_lead_somewhere():
    for page in PAGES:
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / link if link else page
            assert target.exists(), (page, link)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                assert anchor in [
                    re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings
                ]


def test_the_files_that_are_named_exist():
    folders = ("src", "tests", "tools", "benchmarks", "docs", "examples", ".github")
    held = [path.as_posix() for top in folders for path in (ROOT / top).rglob("*")]
    held += [path.as_posix() for path in ROOT.iterdir()]
    built_or_foreign = {"fastzip-puzzle.js", "Node.js"}
    named = re.compile(
        r"(?<![\w/{}.*-])[\w./*-]+\.(?:py|pyi|pyx|pxd|hpp|cpp|mjs|js|md|sh|yml|pot)\b"
    )
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
        for name in set(named.findall(prose)) - built_or_foreign:
            pattern = "*/" + name.replace("NAME", "*").replace("../", "")
            assert fnmatch.filter(held, pattern), (page.name, name)


def test_the_readme_stays_short():
    assert len(PAGES[0].read_text("utf-8").splitlines()) <= 120


def test_the_how_to_pages_are_current():
    for name, text in how_to_files():
        assert (ROOT / "docs/how-to" / name).read_text("utf-8") == text, "run `make docs`"
