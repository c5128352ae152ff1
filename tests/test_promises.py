"""What the manual shows programs. A line of surface.txt goes only with an upgrade step."""

import dataclasses
import inspect
from pathlib import Path

import click
import pytest

import fastzip
from fastzip import cli, publish
from fastzip.export.arrays import columns_of
from fastzip.games import NAMES, all_games
from fastzip.publish.dailies.schedules import built_in

TESTS = Path(__file__).parent


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        how = each.kind.description if each.kind != each.POSITIONAL_OR_KEYWORD else f"place {place}"
        yield f"{name}({each.name}) {how}"


def python_surface():
    for module in (fastzip, publish):
        for name in module.__all__:
            value = getattr(module, name)
            yield name
            if isinstance(value, type) and issubclass(value, Exception):
                yield from (f"{name} is a {base.__name__}" for base in value.__bases__)
            else:
                yield from parameters(name, value)
    for method in ("from_dict", "to_dict", "to_json"):
        yield from parameters(f"Record.{method}", getattr(fastzip.Record, method))


def command_surface():
    for name in cli.COMMANDS:
        for parameter in cli.fastzip.get_command(None, name).params:
            flags = parameter.opts if isinstance(parameter, click.Option) else ["ARGUMENT"]
            yield from (f"fastzip {name} {flag}" for flag in [*flags, *parameter.secondary_opts])


def game_surface():
    yield from (f"schedule {name}" for name in built_in())
    for game in all_games():
        yield from (f"{game.name} alias {alias}" for alias in NAMES[game.name])
        for option in dataclasses.fields(game.generator.Options):
            yield f"{game.name} option {option.name}"
        yield from (
            f"{game.name} technique {each.name} {each.level}" for each in game.solver.TECHNIQUES
        )
        yield from (f"{game.name} notation {name}" for name in game.notation.WRITERS)
        for key, _, column in columns_of(game):
            shape = f"{len(column.axes) + 1}-d"
            yield f"{game.name} array {key} {column.dtype} {shape}, pad {column.pad}"


def server_surface():
    create_app = pytest.importorskip("fastzip.publish.server").create_app
    yield from parameters("create_app", create_app)
    for path, methods in create_app(TESTS / "stored" / "foxtrail.jsonl").openapi()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def gym_surface():
    gym = pytest.importorskip("fastzip.gym")
    yield from (f"gym {name}" for name in gym.register())
    yield from parameters("gym config", gym.Config)


def surface():
    return [
        *python_surface(),
        *command_surface(),
        *game_surface(),
        *server_surface(),
        *gym_surface(),
    ]


def test_the_public_surface_is_as_promised():
    assert set((TESTS / "surface.txt").read_text().splitlines()) - set(surface()) == set()
