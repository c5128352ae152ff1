"""Results as JSON data and as text, and progress bars."""

from __future__ import annotations

import dataclasses
import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from time import monotonic
from typing import Any

from fastzip.results import Step

Advance = Callable[[int, int | None], None]


def plain(value: Any) -> Any:
    """A result as data to write as JSON, under its attributes' names."""
    if value is None or type(value) is str:
        return value
    if names := _attributes(type(value)):  # type: ignore[arg-type]
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, (tuple, list)):
        # Its entries are all of one kind, and answers are written as they are.
        return value if value and type(value[0]) in (tuple, str) else list(map(plain, value))
    return dict(value) if isinstance(value, Mapping) else value


@cache
def _attributes(kind: type) -> tuple[str, ...]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return tuple(each.name for each in fields)


def step_text(step: Step, label: str = "") -> str:
    """A step's sentence, then the chain of a what-if."""
    indent = " " * len(label)
    lines = textwrap.wrap(
        label + step.message, 96, subsequent_indent=indent, break_on_hyphens=False
    )
    lines += [step_text(substep, f"{indent}  - ") for substep in step.substeps]
    return "\n".join(lines)


@contextmanager
def progress_bar(label: str, shown: bool = True) -> Iterator[Advance]:
    """Gives advance(done, total), which draws on standard error if that is a terminal."""
    if not (shown and sys.stderr.isatty()):
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # No refresh thread: workers may be forked while the bar is up.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=None)
        next_draw = 0.0

        def advance(done: int, total: int | None) -> None:
            nonlocal next_draw
            if (now := monotonic()) >= next_draw:
                bar.update(task, completed=done, total=total, refresh=True)
                next_draw = now + 0.1

        yield advance
