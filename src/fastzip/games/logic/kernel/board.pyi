_Clue = tuple[int, tuple[tuple[int, int], ...], int | None, int | None]

class Board:
    def __init__(self, categories: int, size: int, clues: list[_Clue]) -> None: ...
