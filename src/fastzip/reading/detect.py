"""One puzzle, in whatever shape it came: find its game and have that game read it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.games import all_games, game_named, load_game
from fastzip.model.fields import OBJECT
from fastzip.model.game import AnyGame
from fastzip.model.phrases import listing
from fastzip.model.puzzle import Puzzle
from fastzip.model.source import Match, Source
from fastzip.reading.foreign import about_text, picture_format
from fastzip.reading.literals import check_data, data_in
from fastzip.reading.misreadings import refuse_misleading_titles
from fastzip.reading.pictures.scanning import scanned_record
from fastzip.reading.text import MAX_BYTES, TOO_BIG, decoded
from fastzip.reading.unstated import Told, refuse_contradiction, refuse_if_another_fits, told_of
from fastzip.record import Record, puzzle_of, required_fields

# Round a board pasted from a chat or from Markdown.
FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


def parse(
    text_or_data: object,
    *,
    game: str | None = None,
    stars: int | None = None,
    distinct_lines: bool | None = None,
) -> Any:
    """The puzzle in a text, or in parsed data, in any shape that fastzip reads.

    Args:
        text_or_data: A record, a typed grid, an ID, a link, nested lists or a picture's bytes.
        game: The game, where the input does not say.
        stars, distinct_lines: That rule of Stars or Takuzu, where the input does not state it.

    Raises:
        InvalidInput: It is no puzzle, or it could be either of two games, or it is unique only
            under a rule that it does not state.

    Examples:
        >>> fastzip.parse([[1, 0], [2, 0]], game="zip").numbers
        ((0, 0), (1, 0))
    """
    wanted = None if game is None else game_named(game)
    told = told_of(stars, distinct_lines)
    if isinstance(text_or_data, Puzzle | Record):
        refuse_contradiction(puzzle := puzzle_of(text_or_data), told)
        return _of_game(puzzle, wanted)
    if isinstance(text_or_data, bytes | bytearray) and picture_format(text_or_data):
        return scanned_record(bytes(text_or_data), wanted, told).puzzle
    return record_from(_source_of(text_or_data), wanted, told).puzzle


def text_source(text: str, first_line: int = 1) -> Source:
    text = FENCE.sub("", text)
    try:
        return Source(text, data_in(text, first_line), first_line)
    except InvalidInput:
        _refuse_foreign(text)
        raise


def record_from(source: Source, wanted: AnyGame | None, told: Told) -> Record:
    """The record that a source holds, or a bare one round the puzzle that it holds."""
    record = _record(source, wanted, told.rules)
    refuse_contradiction(record.puzzle, told)
    game = load_game(record.puzzle.game)
    rule = game.notation.OPEN_RULE
    if rule and rule.name not in told.rules and (others := rule.others(record.puzzle)):
        # A source that states its rule reads the same whatever is assumed. So does a full record.
        is_full = isinstance(source.data, OBJECT) and "format" in source.data
        if not is_full and _record(source, game, {rule.name: others[0]}).puzzle != record.puzzle:
            refuse_if_another_fits(game, record.puzzle, told)
    return record


def _record(source: Source, wanted: AnyGame | None, assumed: Mapping[str, Any]) -> Record:
    data = source.data
    if not isinstance(data, OBJECT):
        return _read(source, wanted, assumed)
    if wanted and "game" not in data and _has_own_fields(data, wanted):
        data = {"game": wanted.name, **data}
    if "game" in data and _is_record(source, data):
        record = Record.from_dict(data)
        if missing := [n for n in assumed if n in record.puzzle.FIELDS and data.get(n) is None]:
            record = Record.from_dict({**data, **{name: assumed[name] for name in missing}})
        _of_game(record.puzzle, wanted)
        return record
    if wanted is None and (owners := [g for g in all_games() if _has_own_fields(data, g)]):
        raise InvalidInput(f"the field 'game' is missing; add it or give --game {owners[0].name}")
    return _read(source, wanted, assumed)


def is_certain(source: Source) -> bool:
    """Whether the source is an ID, link or payload that names its own game."""
    return any(game.notation.recognise(source) == Match.CERTAIN for game in all_games())


def _read(source: Source, wanted: AnyGame | None, assumed: Mapping[str, Any]) -> Record:
    try:
        notation = (wanted or _game_of(source)).notation
        if notation.OPEN_RULE and notation.OPEN_RULE.name in assumed:
            source = replace(source, assumed=assumed[notation.OPEN_RULE.name])
        puzzle = notation.read(source)
    except InvalidInput:
        if source.data is None and not is_certain(source):
            _refuse_foreign(source.text)
        elif wanted and wanted.notation.recognise(source) == Match.NO and is_certain(source):
            message = f"this is a {_game_of(source).name} puzzle, not {wanted.name}"
            raise InvalidInput(message, field="game") from None
        raise
    refuse_misleading_titles(source, puzzle.size)
    return Record(puzzle)


def _refuse_foreign(text: str) -> None:
    if message := about_text(text):
        raise InvalidInput(message) from None


def _source_of(value: Any) -> Source:
    if isinstance(value, bytes | bytearray | str):
        if len(value) > MAX_BYTES:
            raise InvalidInput(TOO_BIG)
        text = decoded(value if isinstance(value, str) else bytes(value))
        if not text.strip():
            raise InvalidInput("the text is empty")
        return text_source(text)
    data = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(data, Mapping | list | tuple):
        raise InvalidInput(f"expected text, a list or a dict, not {type(value).__name__}")
    check_data(data, finite=False)  # a table library writes a blank as NaN
    return Source(data=data)


def _is_record(source: Source, data: Mapping[str, Any]) -> bool:
    """Other programs' files have a "game" too. Where in doubt it is ours, which is strictest."""
    if "format" in data:
        return True
    with suppress(InvalidInput):
        if _has_own_fields(data, game_named(data["game"])):
            return True
    return all(game.notation.recognise(source) < Match.LIKELY for game in all_games())


def _has_own_fields(data: Mapping[str, Any], game: AnyGame) -> bool:
    return all(name in data for name in required_fields(game.name))


def _game_of(source: Source) -> AnyGame:
    matches = {game: game.notation.recognise(source) for game in all_games()}
    best = max(matches.values())
    if best == Match.NO:
        raise InvalidInput(
            "not a puzzle in a shape that fastzip knows; name the game with --game to see why"
        )
    games = [game for game, match in matches.items() if match == best]
    if len(games) > 1:
        names = listing((game.name for game in games), "or")
        raise InvalidInput(f"this could be {names}; say which with --game")
    return games[0]


def _of_game(puzzle: Puzzle, wanted: AnyGame | None) -> Puzzle:
    if wanted and wanted.name != puzzle.game:
        raise InvalidInput(f"this is a {puzzle.game} puzzle, not {wanted.name}", field="game")
    return puzzle
