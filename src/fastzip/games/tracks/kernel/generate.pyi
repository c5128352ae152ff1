from collections.abc import Mapping

from fastzip._native.rng import Random
from fastzip.model.budget import Budget
from fastzip.model.marks import Square

def generate(
    rows: int,
    cols: int,
    least: int,
    tatham_ends: bool,
    level: int | None,
    caps: Mapping[str, int],
    attempts: int,
    random: Random,
    budget: Budget,
) -> tuple[int, bytes, tuple[Square, ...], tuple[int, int], list[tuple[Square, int]]] | None: ...
