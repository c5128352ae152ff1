"""A publisher's own models of effort, as `fastzip study effort --fit` writes them."""

from __future__ import annotations

import os

from fastzip.errors import InvalidInput, brief, within
from fastzip.reading.text import StrPath, read_toml
from fastzip.solving.effort import Models, models_from


def read_models(path: StrPath | None) -> Models:
    if path is None:
        return {}
    if not isinstance(path, str | os.PathLike):
        raise InvalidInput(f"expected the path of a file, not {brief(path)}", field="model")
    with within(os.fspath(path)):
        return models_from(read_toml(path))
