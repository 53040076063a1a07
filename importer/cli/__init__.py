"""The command line: options in, text out."""

from pathlib import Path
from typing import Annotated

import typer

from importer.cli import answers, comparing, db, loading, pictures
from importer.cli.common import Debug, EnvFile

# Plain help keeps rich, and its import time, out of `--help`.
app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (loading, answers, pictures, comparing):
    app.add_typer(module.app)
app.add_typer(db.app, name="db")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"importer {version('importer')}")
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
    """Turn Doxygen's class diagrams into a Neo4j graph, and ask it questions.

    Example: importer load ./docs && importer report overview
    """
    shared: dict[str, Path | bool | None] = {"env_file": env_file, "debug": debug}
    context.obj = shared


def main() -> None:
    app(prog_name="importer")
