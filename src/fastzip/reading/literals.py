"""JSON and Python literals, read strictly: what could be misread is refused."""

from __future__ import annotations

import ast
import json
import math
import re
import sys
import warnings
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.reading.text import MAX_BYTES, TOO_BIG

MAX_DEPTH = 64
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
# Python's parser needs hundreds of bytes for each one that it reads.
_MAX_PYTHON_CHARACTERS = 1 << 17
_PLACED = re.compile(r"(.*?)(?: at|:) line (\d+) column (\d+)", re.DOTALL)
_ASSIGNMENT = re.compile(r"^[ \t]*[A-Za-z_]\w*[ \t]*=[ \t]*[\[({]", re.MULTILINE)
_OPENING = re.compile(r"^[ \t]*[\[({]", re.MULTILINE)
# Runs of operators or calls nest without a bracket, and no literal has them.
_PYTHON_TOKENS = re.compile(
    r"""(?:[\s,:()\[\]{}]|-?\d++(?:\.\d++)?+(?=[\s,:)\]}]|$)|"[^"\\\n]*+"|'[^'\\\n]*+'"""
    r"""|\#[^\n]*+|(?:None|True|False)\b|[A-Za-z_]\w*+[ \t]*+=(?!=))*+"""
)
_CALL = re.compile(r"[\])}][ \t]*[\[({]")


def from_json(text: str, first_line: int = 1) -> Any:
    """Parse JSON that has no repeated key, no NaN and no deep nesting."""
    check_data(data := unchecked_json(text, first_line))
    return data


def unchecked_json(text: str, first_line: int = 1) -> Any:
    """The same, for a caller who holds the data to `check_data` wherever it may nest."""
    try:
        # A stored `meta` may hold half a surrogate pair, which jiter has no way to read, and
        # Pyodide has no jiter.
        if "\\ud" in text or sys.platform == "emscripten":
            return json.loads(text, object_pairs_hook=_unique_keys)
        data = text.encode(errors="surrogatepass")
        return _parser()(data, catch_duplicate_keys=True, cache_mode="keys")
    except InvalidInput:
        raise
    except (ValueError, RecursionError) as error:
        raise _json_error(str(error), first_line) from None


@cache
def _parser() -> Callable[..., Any]:
    from jiter import from_json  # late, since `import fastzip` loads no dependency

    return from_json


def _json_error(reason: str, first_line: int) -> InvalidInput:
    if "recursion" in reason:
        return InvalidInput(_TOO_DEEP)
    if "out of range" in reason or not (found := _PLACED.match(reason)):
        return InvalidInput("not valid JSON: a number is too long")
    cause, line, column = found.groups()
    if (key := cause.removeprefix("Detected duplicate key ")) != cause:
        return InvalidInput(f"the field {brief(key[1:-1])} is given twice")
    cause = "it ends too soon" if cause.startswith("EOF") else cause.lower()
    message = f"not valid JSON: {cause} (column {column})"
    return InvalidInput(message, line=first_line + int(line) - 1)


def data_in(text: str, first_line: int = 1) -> Any:
    """The JSON or Python data in a text, below any title; None if the text holds none."""
    starts = [found.start() for each in (_OPENING, _ASSIGNMENT) if (found := each.search(text))]
    if not starts or text.count("\n", 0, min(starts)) > 5:
        return None
    title, body = text[: min(starts)], text[min(starts) :]
    if any(line.strip() and not re.search(r"[^\W\d_]{2}", line) for line in title.split("\n")):
        return None
    try:
        return from_json(body, first_line + title.count("\n"))
    except InvalidInput as error:
        data = _from_python(body) if error.message.startswith("not valid JSON") else None
        if data is None:
            if _ASSIGNMENT.match(body):
                raise InvalidInput(
                    "not plain Python lists, such as grid = [[1, 0], [2, 0]]"
                ) from None
            raise
        return data


def check_data(data: object, *, finite: bool = True) -> None:
    """Hold data to the limits of a file."""
    level, seen = [data], 0
    for _ in range(MAX_DEPTH + 1):
        inner: list[object] = []
        for value in level:
            if type(value) is int or type(value) is str:
                continue
            if finite and isinstance(value, float) and not math.isfinite(value):
                raise InvalidInput(f"{value} is not a finite number")
            if isinstance(value, list | tuple | Mapping):
                seen += len(value)
                if seen > MAX_BYTES:
                    raise InvalidInput(TOO_BIG)
                inner.extend(value if isinstance(value, list | tuple) else value.values())
        if not (level := inner):
            return
    raise InvalidInput(_TOO_DEEP)


def _from_python(text: str) -> Any:
    """A literal, or assignments of literals as a dict; None if it is neither."""
    if len(text) > _MAX_PYTHON_CHARACTERS or not _PYTHON_TOKENS.fullmatch(text):
        return None
    if _CALL.search(text):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(text.strip()).body
        if len(statements) == 1 and isinstance(statements[0], ast.Expr):
            return _literal(statements[0].value)
        return _unique_keys([_assignment(statement) for statement in statements])
    except InvalidInput:
        raise
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return None


def _assignment(statement: ast.stmt) -> tuple[str, Any]:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name, _literal(value)
    raise ValueError("not an assignment")


def _literal(node: ast.expr) -> Any:
    for inner in ast.walk(node):
        if isinstance(inner, ast.Dict):
            _unique_keys([(ast.literal_eval(key), None) for key in inner.keys if key])
    return ast.literal_eval(node)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise InvalidInput(f"the field {brief(key)} is given twice")
            seen.add(key)
    return data
