"""Imports point one way, and only games/ knows one game from another."""

import ast
from pathlib import Path

import fastzip
from fastzip.games import NAMES

PACKAGE = Path(fastzip.__file__).parent
LAYERS = [
    {"__main__"},
    {"cli"},
    {"publish"},
    {"api"},
    {"batch", "formats"},
    {"orders", "workers"},
    {"record"},
    {"games"},
    {"drawing", "results", "budget", "textfiles"},
    {"errors"},
    {"_core", "_native"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}


def imports():
    """(importer, imported), each as its path within the package."""
    for path in PACKAGE.rglob("*.py"):
        importer = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and importer != ("__init__",):
                package, *within = node.module.split(".")
                for name in node.names:
                    if package == "fastzip" and name.name != "__version__":
                        yield importer, (*within, name.name)


def test_imports_point_down():
    assert [(a, b) for a, b in imports() if DEPTH[a[0]] > DEPTH[b[0]]] == []


def test_only_a_game_imports_its_own_folder():
    into_games = [(a, b) for a, b in imports() if b[:2] in {("games", name) for name in NAMES}]
    assert into_games
    assert [(a, b) for a, b in into_games if a[:2] != b[:2]] == []
