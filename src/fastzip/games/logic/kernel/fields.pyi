from typing import TypeVar

_C = TypeVar("_C")

def plain_clues(
    value: object,
    categories: int,
    size: int,
    kinds: dict[str, tuple[int | None, bool, bool]],
    clue_type: type[_C],
) -> tuple[_C, ...] | None: ...
