"""Rows of a comparison in words: release notes in Markdown, and a summary of what is unknown."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from importer.model import Differences, Rows
from importer.render.markdown import code, escape
from importer.render.rows import as_table
from importer.render.text import Screen, printable

Row = Mapping[str, Any]

_TYPES_TO_NAME = 5
_NOT_IN_THE_TABLE = ("line", "api", "deprecated")
_HEADINGS = ("Breaking changes", "May break", "Deprecated", "Added", "Other changes", "Internal changes")


def summary(rows: Sequence[Row]) -> str:
    """Return "3 added, 1 removed; 1 breaking. This calls for a major version." """
    found, counts = Differences((), map(dict, rows)), Counter(row["change"] for row in rows)
    listed = ", ".join(f"{counts[word]:,} {word}" for word in ("added", "removed", "changed") if counts[word])
    if not listed:
        return f"No proven changes; {len(found.undecided):,} undecided." if rows else "No changes."
    deprecated = sum(row["deprecated"] for row in rows)
    counted = {
        "breaking": sum(row["breaking"] for row in rows),
        "undecided": len(found.undecided),
        "deprecated": deprecated,
    }
    verdicts = ", ".join(
        f"{count:,} {word}" for word, count in counted.items() if count or word == "breaking"
    )
    at_least = "at least " * (found.version_step != "major" and bool(found.undecided))
    return f"{listed}; {verdicts}. This calls for {at_least}a {found.version_step} version."


def unknown_summary(rows: Sequence[Row], quote: Callable[[str], str] = str) -> str | None:
    unknown = [row for row in rows if row["change"] == "unknown"]
    if not unknown:
        return None
    kinds = Counter(row["what"] for row in unknown)
    counts = ", ".join(
        f"{n:,} {what}{('es' if what == 'alias' else 's') * (n != 1)}" for what, n in kinds.most_common()
    )
    types = Counter(row["type"] or row["name"] for row in unknown)
    names = ", ".join(quote(name) for name, _ in types.most_common(_TYPES_TO_NAME))
    more = f" and {len(types) - _TYPES_TO_NAME:,} more" if len(types) > _TYPES_TO_NAME else ""
    return f"Too little is known to decide on {counts}, in {names}{more}. The JSON and CSV forms list them."


def notes_of_diff(old: str, new: str, rows: Sequence[Row]) -> str:
    return release_notes(f"API changes from {code(old)} to {code(new)}", rows)


def notes_of_loads(rows: Sequence[Row]) -> str:
    loads = groupby(rows, key=itemgetter("docset", "at"))
    notes = [release_notes(f"API changes in {code(name)} at {at}", list(own)) for (name, at), own in loads]
    return "\n\n".join(notes) or release_notes("API changes", [])


def changes_table(rows: Rows, screen: Screen) -> Iterator[str]:
    """A summary, and then a table of the proven changes, the breaking ones first."""
    yield summary(rows)
    if unknown := unknown_summary(rows):
        yield printable(f"Unknown: {unknown}")
    proven = [_shortened(row) for row in rows if row["change"] != "unknown"]
    proven.sort(key=lambda row: (row.get("docset"), row.get("at"), not row["breaking"], not row["api"]))
    yield from [""] * bool(proven)
    yield from as_table(Rows((c for c in rows.columns if c not in _NOT_IN_THE_TABLE), proven), screen)


def _shortened(row: Row) -> dict[str, Any]:
    """A narrow window has no room for a type's name twice, or for a column of lines."""
    return {**row, "name": "" if row["what"] == "type" else row["name"], "file": _place(row)}


def _place(row: Row) -> str:
    return ":".join(str(part) for part in (row["file"], row["line"]) if part) if row["what"] != "file" else ""


def release_notes(title: str, rows: Sequence[Row]) -> str:
    """`title` is Markdown already; see `code`. `rows` are in the order that the comparison gave them."""
    lines = [f"# {title}", "", summary(rows)]
    sections: dict[str, list[Row]] = {heading: [] for heading in _HEADINGS}
    for row in rows:
        if row["change"] != "unknown":
            sections[_heading(row)].append(row)
    for heading, section in sections.items():
        if section:
            lines += ["", f"## {heading}", "", *_items(section)]
    if unknown := unknown_summary(rows, code):
        lines += ["", "## Unknown", "", unknown]
    return "\n".join(lines)


def _heading(row: Row) -> str:
    if not row["api"]:
        return "Internal changes"
    if row["breaking"]:
        return "Breaking changes"
    if row["rule"]:
        return "May break"
    return "Deprecated" if row["deprecated"] else "Added" if row["change"] == "added" else "Other changes"


def _items(rows: Sequence[Row]) -> Iterator[str]:
    for name, group in groupby(rows, key=itemgetter("type")):
        own = list(group)
        if not name:  # Files, and all that is at global scope.
            yield from (f"- {_sentence(row)}" for row in own)
            continue
        about_type = [_sentence(row) for row in own if row["what"] == "type"]
        yield f"- {code(name)}" + (f": {'; '.join(about_type)}" if about_type else "")
        yield from (f"  - {_sentence(row)}" for row in own if row["what"] != "type")


def _sentence(row: Row) -> str:
    detail = escape(row["detail"])
    subject = "" if row["what"] == "type" else f"{row['what']} {code(row['name'])}"
    if row["change"] == "changed":
        return f"{subject}: {detail}" if subject else detail
    return f"{row['change']} {subject}".rstrip() + (f" ({detail})" if detail else "")
