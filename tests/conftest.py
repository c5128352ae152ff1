import os
from pathlib import Path

import pytest

import fastzip


@pytest.fixture(scope="session")
def corpus():
    """corpus("zip") gives that game's published puzzles. They may not be redistributed."""
    folder = os.environ.get("FASTZIP_CORPUS")
    if not folder:
        pytest.skip("FASTZIP_CORPUS does not name a folder of published puzzles")
    return lambda game: list(fastzip.read(Path(folder) / f"{game}.jsonl"))
