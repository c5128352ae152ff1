"""fastzip schema"""

from __future__ import annotations

import json

import click

from fastzip.export.schema import record_schema


@click.command()
def schema() -> None:
    """Print a JSON Schema of the record."""
    click.echo(json.dumps(record_schema(), indent=2))
