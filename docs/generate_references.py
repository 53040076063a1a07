"""Writes docs/commands.md and docs/api.md from the code."""

import inspect
import re
from collections import defaultdict
from pathlib import Path

import typer
from typer.testing import CliRunner

import importer
from importer.cli import app
from importer.load import load_summary
from importer.model.schema import KINDS, LINKS, relationships

NOTE = "<!-- Written by docs/generate_references.py. Run `make docs`. -->"
API_INTRODUCTION = """# Python API

```python
import importer

with importer.connect() as graph:
    summary = graph.load("./docs")
    print(summary.written, "nodes written")
    for row in graph.report("descendants", type="Shape"):
        print(row)
    rows = graph.query("MATCH (t:Type {simple_name: $name}) RETURN t.brief AS brief", {"name": "Circle"})
```

The package is typed. It never prints or exits, and sends its notices to the logger `importer`. It
needs no `if __name__ == "__main__"` guard, and works in a notebook. Rows are a list of dicts that also has
`columns` and `notes`.
"""


def command_names(command, words=()):
    yield words
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_names(inner, (*words, name))


def commands():
    parts = ["# Commands", NOTE, "[The nightly job](nightly.md#exit-codes) lists the exit codes."]
    for words in command_names(typer.main.get_command(app)):
        text = CliRunner().invoke(app, [*words, "--help"], prog_name="importer", terminal_width=100).stdout
        parts += [f"## {' '.join(('importer', *words))}", f"```text\n{text.rstrip()}\n```"]
    return "\n\n".join(parts) + "\n"


def function(name, value):
    signature = re.sub(r"\bself(: '?\w+'?)?(, )?|(?:[a-z_]+\.)+(?=[A-Z])", "", str(inspect.signature(value)))
    return [f"### {name}", f"`{name}{signature}`", inspect.getdoc(value)]


def api():
    parts = [API_INTRODUCTION.rstrip(), NOTE, "## Functions", *function("importer.connect", importer.connect)]
    for name, value in inspect.getmembers(importer.Graph):
        if inspect.isfunction(value) and not name.startswith("_"):
            parts += function(f"graph.{name}", value)
    parts += ["### graph.server", inspect.getdoc(importer.Graph.server)]
    parts += ["### importer.Deadline", "`with importer.Deadline(seconds) as deadline:`"]
    parts += [inspect.getdoc(importer.Deadline), "## Errors"]
    errors = (importer.ImporterError, importer.InputError, importer.DatabaseError, importer.RefusedError)
    parts.append(
        "\n".join(
            ["| Error | Meaning |", "|---|---|", *(f"| `{e.__name__}` | {e.__doc__} |" for e in errors)]
        )
    )
    parts.append("## What a load returns")
    for value in (
        load_summary.LoadSummary,
        load_summary.DocsetSummary,
        load_summary.Contents,
        load_summary.Unreadable,
    ):
        parts += [f"### {value.__name__}", f"```text\n{inspect.getsource(value).rstrip()}\n```"]
    return "\n\n".join(parts) + "\n"


def schema() -> str:
    """Write the tables between the page's two marks afresh."""
    start = "<!-- `make docs` writes these tables from importer/model. -->\n"
    end = "<!-- End of the tables. -->"
    page = Path(__file__).with_name("schema.md").read_text(encoding="utf-8")
    return f"{page.partition(start)[0]}{start}\n{schema_tables()}\n{end}{page.partition(end)[2]}"


def schema_tables() -> str:
    starts = defaultdict(list)
    for label, relationship in relationships():
        starts[relationship].append(label)
    lines = ["## Relationships", "", "| Relationship | From | To | Meaning |", "|---|---|---|---|"]
    for it, labels in starts.items():
        lines.append(f"| `{it.name}` | {', '.join(labels)} | {', '.join(it.to)} | {it.meaning} |")
    lines += ["", "| Relationship | Property | Meaning |", "|---|---|---|"]
    for name, link in LINKS.items():
        lines += [f"| `{name}` | `{key}` | {meaning} |" for key, meaning in link.properties.items()]
    for label, kind in KINDS.items():
        lines += [
            "",
            f"## {label}",
            "",
            inspect.getdoc(kind.model),
            "",
            "| Property | Meaning |",
            "|---|---|",
        ]
        lines += [f"| `{key}` | {meaning} |" for key, meaning in kind.properties.items()]
    return "\n".join(lines) + "\n"


PAGES = {"commands.md": commands, "api.md": api, "schema.md": schema}

if __name__ == "__main__":
    for name, write in PAGES.items():
        Path(__file__).with_name(name).write_text(write(), encoding="utf-8")
