"""`mcp`."""

import gc
import os
from pathlib import Path
from typing import Annotated

import typer

import importer
from importer import deferred
from importer.cli.common import DatabaseName, Debug, DocsetOption, EnvFile, Uri, Username, reporting
from importer.cli.output import print_lines
from importer.mcp.client_config import client_config

app = typer.Typer()

_SECONDS = 30


@app.command()
def mcp(
    context: typer.Context,
    print_config: Annotated[
        bool, typer.Option("--print-config", help="Print what to paste into a client's settings, and stop.")
    ] = False,
    folder: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="Work in this folder, with its .env and rules."),
    ] = None,
    docset: DocsetOption = None,
    config: Annotated[
        Path | None,
        typer.Option(help="The rules for check and diff. Default: importer.toml or pyproject.toml."),
    ] = None,
    time_limit: Annotated[
        int, typer.Option(min=1, max=3600, help="The most seconds for one call.")
    ] = _SECONDS,
    uri: Uri = None,
    username: Username = None,
    database: DatabaseName = None,
    env_file: EnvFile = None,
    debug: Debug = False,
) -> None:
    """Serve the graph to a coding assistant, read-only, over standard input and output.

    Example: importer mcp --print-config
    """
    env_file = env_file or context.obj["env_file"]
    with reporting(debug or context.obj["debug"]):
        os.chdir(folder or ".")
        graph = importer.connect(uri, username=username, database=database, env_file=env_file)
        if not print_config:
            gc.enable()  # Unlike the other commands, this one may run for days.
            deferred.mcp_server.serve(graph, docset, config, time_limit)
            return
        options = {
            "--folder": Path.cwd(),  # A client starts the server in a folder of its own choice.
            "--docset": docset,
            "--config": config,
            "--time-limit": None if time_limit == _SECONDS else time_limit,
            "--uri": uri,
            "--username": username,
            "--database": database,
            "--env-file": env_file,
        }
        print_lines(client_config([f"{flag}={value}" for flag, value in options.items() if value]))
