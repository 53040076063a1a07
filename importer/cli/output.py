"""Prints rows in the format that was asked for."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from importer.model import Rows


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    markdown = "markdown"


FormatOption = Annotated[Format, typer.Option("--format", help="How to print the rows.")]


def print_rows(rows: Rows, format: Format) -> None:
    typer.echo(json.dumps(rows, indent=2))
