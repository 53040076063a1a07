"""`diff`, `changes` and `check`."""

from enum import StrEnum
from itertools import groupby
from operator import itemgetter
from typing import Annotated

import typer

from importer import Graph, Rows
from importer.cli.common import FINDINGS, DocsetOption, connected, say
from importer.cli.output import Format, FormatOption, print_rows

app = typer.Typer()


class FailOn(StrEnum):
    breaking = "breaking"


@app.command()
@connected
def diff(
    graph: Graph,
    old: Annotated[str, typer.Argument(help="The earlier docset: its name, or a part of it.")],
    new: Annotated[str, typer.Argument(help="The later docset.")],
    fail_on: Annotated[FailOn | None, typer.Option(help="Exit with 1 if there is such a change.")] = None,
    format: FormatOption = Format.table,
) -> None:
    """Show what changed in the API between two docsets, and what will break its users.

    Example: importer diff mylib/1.0 mylib/2.0 --format markdown --fail-on breaking
    """
    from importer.compare.notes import code, release_notes

    rows = graph.diff(old, new)
    if format == Format.markdown:
        say(release_notes(f"API changes from {code(old)} to {code(new)}", rows))
    else:
        _print_changes(rows, format)
    if fail_on and any(row["breaking"] for row in rows):
        raise typer.Exit(FINDINGS)


@app.command()
@connected
def changes(
    graph: Graph,
    since: Annotated[
        str | None,
        typer.Option(
            metavar="DATE", help="Every load from this date or time on. Local, unless it has a zone."
        ),
    ] = None,
    docset: DocsetOption = None,
    format: FormatOption = Format.table,
) -> None:
    """Show what the last load changed in the API.

    Example: importer changes --since 2025-01-31 --docset mylib
    """
    from importer.compare.notes import code, release_notes

    rows = graph.changes(docset, since)
    if format == Format.markdown:
        loads = groupby(rows, key=itemgetter("docset", "at"))
        notes = [
            release_notes(f"API changes in {code(name)} at {at}", list(own)) for (name, at), own in loads
        ]
        say("\n\n".join(notes) or release_notes("API changes", []))
    else:
        _print_changes(rows, format)


def _print_changes(rows: Rows, format: Format) -> None:
    from importer.compare.notes import summary, unknown_summary

    if format != Format.table:
        print_rows(rows, format)
        return
    # A row about a type has its name twice, which a narrow window has no room for.
    proven = [
        row | {"name": ""} if row["what"] == "type" else row for row in rows if row["change"] != "unknown"
    ]
    if proven:
        print_rows(Rows(rows.columns, proven), format)
    say(summary(rows))
    if unknown := unknown_summary(rows):
        say(f"Unknown: {unknown}")
