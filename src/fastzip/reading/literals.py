"""JSON and Python literals, read strictly: what could be misread is refused."""

from __future__ import annotations

import ast
import json
import math
import re
import warnings
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from fastzip._native.plain_json import read_plain
from fastzip.errors import InvalidInput, brief
from fastzip.reading.text import MAX_BYTES, TOO_BIG

MAX_DEPTH = 64
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
# Python's parser needs hundreds of bytes for each one that it reads.
_MAX_PYTHON_CHARACTERS = 1 << 17
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}()]")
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
    if (data := read_plain(text)) is not None:
        return data
    _check_nesting(text)
    try:
        return _decode(text)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg.lower()} (column {error.colno})"
        raise InvalidInput(message, line=first_line + error.lineno - 1) from None
    except InvalidInput:
        raise
    except ValueError:
        raise InvalidInput("not valid JSON: a number is too long") from None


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


def check_data(data: object) -> None:
    """Hold a caller's own Python data to the limits of a file."""
    level, seen = [data], 0
    for _ in range(MAX_DEPTH + 1):
        inner: list[object] = []
        for value in level:
            if isinstance(value, Mapping | list | tuple):
                seen += len(value)
                if seen > MAX_BYTES:
                    raise InvalidInput(TOO_BIG)
                inner.extend(value.values() if isinstance(value, Mapping) else value)
        if not (level := inner):
            return
    raise InvalidInput(_TOO_DEEP)


def _check_nesting(text: str) -> None:
    # A quick bound serves most records: a bracket that follows a closing one goes no deeper.
    if sum(map(text.count, "[{(")) - text.count("],[") - text.count("], [") <= MAX_DEPTH:
        return
    brackets = _BRACKET.findall(_STRING.sub("", text))
    if max(accumulate(1 if each in "[{(" else -1 for each in brackets), default=0) > MAX_DEPTH:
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


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise InvalidInput(f"{brief(text)} is not a finite number")
    return number


_decode = json.JSONDecoder(
    object_pairs_hook=_unique_keys, parse_constant=_finite, parse_float=_finite
).decode
