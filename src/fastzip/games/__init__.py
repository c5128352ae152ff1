"""The table of games. A game's code loads when it is first asked for."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from fastzip.errors import InvalidInput, brief

if TYPE_CHECKING:
    from fastzip.model.game import AnyGame

# name: the other names that it is known by
NAMES = {
    "zip": ("foxtrail", "bimble"),
    "tracks": ("train-tracks",),
    "stars": ("queens", "star-battle", "two-not-touch", "sown"),
    "takuzu": ("tango", "binairo", "binoxxo", "twill"),
    "logic": ("zebra", "nosy"),
}
_OWN_NAME = {alias: name for name, aliases in NAMES.items() for alias in (name, *aliases)}


def game_named(name: object) -> AnyGame:
    """The game with this name or alias, in any letter case."""
    if type(name) is str and name in NAMES:
        return load_game(name)
    own_name = _OWN_NAME.get(name.strip().lower()) if isinstance(name, str) else None
    if own_name is None:
        known = ", ".join(NAMES)
        raise InvalidInput(f"no game is called {brief(name)}; choose from {known}", field="game")
    return load_game(own_name)


def all_games() -> list[AnyGame]:
    """Every game, in the table's order."""
    return [load_game(name) for name in NAMES]


@cache
def load_game(own_name: str) -> AnyGame:
    """The game in the folder of this name."""
    game: AnyGame = import_module(f"{__name__}.{own_name}").GAME
    return game
