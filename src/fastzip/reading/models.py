"""A publisher's own models of effort, as `fastzip study effort --fit` writes them."""

from __future__ import annotations

import os

from fastzip.errors import InvalidInput, brief
from fastzip.reading.text import StrPath, read_toml
from fastzip.solving.effort import Models, models_from


def read_models(path: StrPath | None) -> Models:
    if path is None:
        return {}
    if not isinstance(path, str | os.PathLike):
        raise InvalidInput(f"expected the path of a file, not {brief(path)}", field="model")
    tables = read_toml(path)
    try:
        return models_from(tables)
    except InvalidInput as error:
        error.file = os.fspath(path)
        raise
