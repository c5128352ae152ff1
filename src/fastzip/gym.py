"""The five games as reasoning-gym datasets. It needs the extra `gym`."""

from __future__ import annotations

import operator
from dataclasses import dataclass, field
from typing import Any, ClassVar

from fastzip import api
from fastzip.errors import missing_extra
from fastzip.games import NAMES, load_game
from fastzip.language import catalogue_of
from fastzip.model import fields
from fastzip.model.seeds import derived_seed
from fastzip.reading.detect import parse
from fastzip.request import request_for
from fastzip.results import FAIR, LEVELS
from fastzip.tasks.prompts import reply_for

try:
    from reasoning_gym.coaching import BaseCurriculum, ScalarAttributeDefinition
    from reasoning_gym.dataset import ProceduralDataset
    from reasoning_gym.factory import DATASETS, register_dataset
except ImportError:
    raise ImportError(missing_extra("fastzip.gym", "gym").message) from None

__all__ = ["register"]


@dataclass
class Config:
    """`size` is the number of items, as reasoning-gym has it; `board_size` is the option `size`."""

    board_size: int | str | None = None
    level: str | None = FAIR
    options: dict[str, Any] = field(default_factory=dict)
    seed: int | None = None
    size: int = 500
    language: str | None = None
    strict: bool = False

    def validate(self) -> None:
        """reasoning-gym asks this whenever a curriculum moves. Each dataset checks the rest."""
        fields.wanted_level(self.level)
        catalogue_of(self.language or "en")


class Dataset(ProceduralDataset):  # type: ignore[misc, unused-ignore]
    game: ClassVar[str]

    def __init__(self, config: Config) -> None:
        self._options = {"size": config.board_size, **config.options}
        request_for(load_game(self.game), config.level, None, self._options)
        super().__init__(config, config.seed, config.size)

    @property
    def category(self) -> str:
        return "games"

    def __getitem__(self, idx: int) -> dict[str, Any]:
        idx = operator.index(idx)
        seed, level = derived_seed(str(self.seed), idx), self.config.level
        record = api.generate(self.game, seed=seed, level=level, **self._options)
        return {
            "question": api.prompt(record, language=self.config.language),
            "answer": reply_for(load_game(self.game), record.puzzle, record.answer),
            "metadata": {
                "source_dataset": _dataset_name(self.game),
                "source_index": idx,
                "difficulty": {"board_size": self.config.board_size, "level": level},
                "record": record.to_json(),
            },
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return api.score(parse(entry["metadata"]["record"]), answer, strict=self.config.strict)


class Curriculum(BaseCurriculum):  # type: ignore[misc, unused-ignore]
    game: ClassVar[str]

    def __init__(self) -> None:
        super().__init__(type(self).__name__, Config)
        dials = {"board_size": load_game(self.game).tasks.CURRICULUM_SIZES, "level": LEVELS}
        self._define_attributes(
            *(
                ScalarAttributeDefinition(name=name, field_name=name, levels=list(levels))
                for name, levels in dials.items()
            )
        )


def register() -> list[str]:
    """Add the five games to reasoning-gym, each with a curriculum. Returns their names.

    Examples:
        >>> fastzip.gym.register()[0]
        'fastzip_zip'
    """
    for game in NAMES:
        if _dataset_name(game) not in DATASETS:
            dataset, curriculum = (globals()[game.title() + kind] for kind in _KINDS)
            register_dataset(_dataset_name(game), dataset, Config, curriculum)
    return list(map(_dataset_name, NAMES))


def _dataset_name(game: str) -> str:
    return f"fastzip_{game}"


# reasoning-gym wants a class for each game, and data loaders pickle those by name.
_KINDS = {"Dataset": Dataset, "Curriculum": Curriculum}
globals().update(
    (
        game.title() + kind,
        type(game.title() + kind, (base,), {"game": game, "__module__": __name__}),
    )
    for game in NAMES
    for kind, base in _KINDS.items()
)
