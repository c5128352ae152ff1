from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games.marks import Square
from fastzip.games.zip.puzzle import Zip

class Thinner:
    def __init__(
        self,
        draft: Zip,
        caps: tuple[bool, int, int, int],
        lower_caps: tuple[bool, int, int, int],
        random: Random,
        budget: Budget,
    ) -> None: ...
    @property
    def is_too_easy(self) -> bool: ...
    def thin_numbers(self) -> None: ...
    def thin_marks(self) -> None: ...
    def harden(self, least: int, most: int) -> int: ...
    def clues(self) -> tuple[tuple[Square, ...], tuple[Square, ...], tuple[Square, ...]]: ...
