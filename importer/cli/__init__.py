"""The command line: options in, text out."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from importer import deferred
from importer.cli import answers, assistants, comparing, db, loading, pictures
from importer.cli.common import Debug, EnvFile
from importer.cli.streams import guard_streams
from importer.garbage_collection import without_garbage_collection

# Plain help keeps rich, and its import time, out of `--help`.
app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (loading, answers, pictures, comparing, assistants):
    app.add_typer(module.app)
app.add_typer(db.app, name="db")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"importer {deferred.metadata.version('importer')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    env_file: EnvFile = None,
    debug: Debug = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a source tree or its Doxygen site into a Neo4j graph, and ask it questions.

    Example: importer load ./docs && importer report overview
    """
    shared: dict[str, Path | bool | None] = {"env_file": env_file, "debug": debug}
    context.obj = shared


@without_garbage_collection()
def main() -> None:
    """Run a command, and leave without taking Python's objects apart, which is a tenth of a load's time."""
    guard_streams()
    deferred.keep_numpy_from_the_driver()
    try:
        # On Windows, Typer would expand a glob such as that of --exclude against the current folder.
        app(prog_name="importer", windows_expand_args=False)
    except SystemExit as end:
        if "loky" in sys.modules or not isinstance(end.code, int):  # loky has its own cleaning up to do.
            raise
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(end.code)
