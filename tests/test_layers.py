"""Imports point one way, only games/ knows one game from another, and the games have one shape."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from fastzip.games import NAMES

PACKAGE = Path(__file__).parent.parent / "src" / "fastzip"
LAYERS = [
    {"__main__"},
    {"cli", "gym"},
    {"publish"},
    {"api"},
    {"batch"},
    {"export"},
    {"tasks"},
    {"a game"},
    {"drawing"},
    {"reading"},
    {"solving"},
    {"request"},
    {"record"},
    {"games"},
    {"model", "language"},
    {"results", "errors"},
    {"_native"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
IMPORT = re.compile(r"^ *from fastzip((?:\.\w+)*) c?import (\([^)]*\)|.*)", re.MULTILINE)
SOURCES = [
    path for kind in ("py", "pyi", "pyx", "pxd") for path in sorted(PACKAGE.rglob(f"*.{kind}"))
]


def place(path):
    return path.relative_to(PACKAGE).with_suffix("").parts


def imports(kinds=(".py", ".pyi", ".pyx", ".pxd")):
    """(importer, imported), each as its path within the package."""
    modules = set(map(place, SOURCES))
    for path in SOURCES:
        if path.suffix in kinds and place(path) not in [("__init__",), ("_by_game",)]:
            for dotted, names in IMPORT.findall(path.read_text("utf-8")):
                within = tuple(dotted.split(".")[1:])
                for name in re.findall(r"(?<!as )\b\w+|\*", names):
                    module = (*within, name) if (*within, name) in modules else within
                    if module:
                        yield place(path), module


def game_of(module):
    if module[0] == "_core":
        return "zip"
    return module[1] if module[0] == "games" and module[1:2] and module[1] in NAMES else None


def depth(module):
    return DEPTH["a game" if game_of(module) else module[0]]


def test_imports_point_down():
    assert [(a, b) for a, b in imports() if depth(a) > depth(b)] == []


def test_there_is_no_circle():
    needs = {}
    for importer, imported in imports((".py", ".pyx", ".pxd")):
        needs.setdefault(importer, set()).update({imported} - {importer})
    assert len(list(TopologicalSorter(needs).static_order())) > len(needs)


def test_only_a_game_imports_its_own_folder():
    into_games = [(a, b) for a, b in imports() if game_of(b)]
    assert any("kernel" in a for a, _ in into_games)
    assert [(a, b) for a, b in into_games if game_of(a) != game_of(b)] == []


def test_games_holds_the_table_and_a_folder_for_each():
    held = {place(path)[1] for path in SOURCES if place(path)[0] == "games"}
    assert held == {"__init__", *NAMES}


@pytest.mark.parametrize("game", NAMES)
def test_every_game_has_the_same_files(game):
    python = "puzzle rules counting techniques wording"
    python += " notation picture generate repair task"
    wanted = {
        *python.split(),
        *(f"kernel/{name}" for name in ("board", "count", "deduce", "generate")),
    }
    own = [path for path in SOURCES if place(path)[:2] == ("games", game)]
    assert wanted <= {"/".join(place(path)[2:]) for path in own}
    assert all(path.parent.name == "kernel" for path in own if path.suffix in (".pyx", ".pxd"))


@pytest.mark.parametrize("game", NAMES)
def test_a_game_stays_a_few_files(game):
    assert len(list((PACKAGE / "games" / game).rglob("*.py"))) <= 22


@pytest.mark.parametrize("game", NAMES)
def test_mypy_is_shown_each_module_that_a_game_loads(game):
    loaded = re.findall(r'= _module\("(\w+)"\)', (PACKAGE / "model" / "game.py").read_text("utf-8"))
    declared = (PACKAGE / "games" / game / "__init__.py").read_text("utf-8")
    assert f"GAME.declare({', '.join(loaded)})" in declared
