"""The `fastzip` command. Each subcommand is a module of this package, loaded when it is run."""

from __future__ import annotations

import errno
import gc
import glob
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

import click

from fastzip import __version__
from fastzip.cli.outcome import BAD_INPUT, GAVE_UP, complain, exit_code_of
from fastzip.errors import PuzzleError

COMMANDS = (
    *("generate", "solve", "count", "grade", "check", "hint", "repair", "minimise", "ramp"),
    *("daily", "verify", "export", "book", "score", "study", "site", "serve", "pack"),
    "schema",
)
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="fastzip")
def fastzip() -> None:
    """Make, solve, grade and publish logic puzzles that have exactly one answer.

    The games are zip, tracks, stars, takuzu and logic. A FILE of - is standard input.

    Exit codes: 0 done; 1 the answer is no; 2 bad input; 3 gave up or could not generate.
    """


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code. An error is one line on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # The same bytes on Windows, where a redirected stream cannot draw a board otherwise.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    if arguments is None:
        # The process is ours, and records make no cycles for the collector to find.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        code = _run(_command_line() if arguments is None else arguments)
        sys.stdout.flush()
        return code
    except KeyboardInterrupt as interrupt:
        complain(str(interrupt) or "interrupted")
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and must not meet the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        complain(str(error))
        return BAD_INPUT


def _command_line() -> list[str]:
    return with_wildcards(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]


def with_wildcards(words: list[str]) -> list[str]:
    """Windows' shells leave wildcards to the program. A flag's value, such as a seed, is left."""
    command = words and fastzip.get_command(click.Context(fastzip), words[0])
    options = [p for p in command.params if isinstance(p, click.Option)] if command else []
    take_values = {flag for option in options if not option.is_flag for flag in option.opts}
    return [
        name
        for before, word in pairwise(["", *words])
        for name in (before not in take_values and sorted(glob.glob(word))) or [word]
    ]


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _run(arguments: Sequence[str]) -> int:
    try:
        with fastzip.make_context("fastzip", list(arguments)) as context:
            return int(fastzip.invoke(context) or 0)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return BAD_INPUT
    except click.ClickException as error:
        complain(error.format_message())
        return BAD_INPUT
    except PuzzleError as error:
        complain(str(error))
        return exit_code_of(error)
    except MemoryError:
        complain("out of memory")
        return GAVE_UP
