"""fastzip serve"""

from __future__ import annotations

import socket
from typing import Any

import click

from fastzip.cli import flags
from fastzip.cli.outcome import tell
from fastzip.errors import InvalidInput


@click.command()
@click.argument("archives", metavar="ARCHIVE...", nargs=-1, required=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port (8000).")
@click.option("--host", default="127.0.0.1", help="The address to listen on (127.0.0.1).")
@click.option("--title", help="The site's name.")
@click.option("--today", metavar="DATE", help="Preview this day, and record nothing.")
@click.option("--cors", metavar="ORIGIN", multiple=True, help="Let this origin's pages call it.")
@flags.endless
@flags.runtime
@flags.site_look
@flags.language
def serve(
    archives: tuple[str, ...], port: int, host: str, endless: bool, runtime: str, **options: Any
) -> None:
    """Serve the player, keeping answers and future days on the server."""
    try:
        import uvicorn

        from fastzip.publish.server import create_app
    except ImportError:
        raise InvalidInput("serve needs FastAPI: install fastzip with the extra [serve]") from None
    app = create_app(archives, endless=runtime if endless else None, **options)
    try:
        listener = listening(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        raise InvalidInput(f"cannot listen on {host}, port {port}: {error}") from None
    with listener:
        shown = f"[{host}]" if ":" in host else host
        tell(f"Serving on http://{shown}:{listener.getsockname()[1]}/ (Ctrl-C stops it)")
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def listening(host: str, port: int) -> socket.socket:
    """asyncio turns Nagle's 40 ms delay off only for a socket that names its protocol as TCP."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    unnamed = socket.create_server((host, port), family=family, backlog=2048)
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, unnamed.detach())
