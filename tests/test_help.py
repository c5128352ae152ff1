"""help() teaches: every public name has its parameters, its errors and an example that runs."""

import dataclasses
import doctest
import inspect
import pathlib
import re

import pytest

import fastzip
from fastzip import gym, publish
from fastzip.publish import server

PUBLIC = [getattr(module, name) for module in (fastzip, publish) for name in module.__all__]
PUBLIC += [getattr(fastzip.Record, name) for name in ("from_dict", "to_dict", "to_json")]
PUBLIC += [server.create_app, gym.register]


@pytest.mark.parametrize("thing", PUBLIC, ids=lambda thing: thing.__name__)
def test_a_docstring_has_its_parts_and_its_example_runs(thing, tmp_path, monkeypatch):
    text = inspect.getdoc(thing)
    is_bare = inspect.isclass(thing) and not dataclasses.is_dataclass(thing)
    names = (
        set() if is_bare or thing is fastzip.Puzzle else set(inspect.signature(thing).parameters)
    )
    explained = re.findall(r"^    ([\w*, ]+):", text, re.MULTILINE)
    assert names - {"self"} <= set(re.findall(r"\w+", " ".join(explained)))
    assert inspect.isclass(thing) or not names or "\nRaises:\n" in text

    monkeypatch.chdir(tmp_path)
    known = {"fastzip": fastzip, "pathlib": pathlib}
    example = doctest.DocTestParser().get_doctest(text, known, thing.__name__, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert tried and not failed
