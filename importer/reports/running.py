"""Runs a report on each docset apart."""

from collections.abc import Mapping, Sequence
from typing import Any

from importer.errors import InputError
from importer.model import Docset, Rows
from importer.reports.catalog import NO_LIMIT, Report
from importer.reports.caveats import caveats
from importer.reports.lookup import find_in_each
from importer.store.database import Database

TYPE_PARAMETERS = ("type", "to")  # These hold a type as people write it.
_OPTIONS = ("docset", "type", "namespace", "limit")


def run_report(
    database: Database, report: Report, docsets: Sequence[Docset], given: Mapping[str, Any] | None = None
) -> Rows:
    """`given` holds any parameter but the docset. Its `limit` is per docset, and 0 means every row."""
    values = complete(report, given or {})
    limit = values.get("limit") or NO_LIMIT - 1
    runs = values_by_docset(database, report, docsets, values)
    rows, cut = Rows([]), False
    for own in runs if "docset" in report.parameters else runs[:1]:
        found = database.query(
            report.cypher, own | {"limit": limit + 1}
        )  # One more shows that there are more.
        rows.columns = found.columns
        rows += found[:limit]
        cut |= len(found) > limit
    if cut:
        each = " of each docset" if len(runs) > 1 and "docset" in report.parameters else ""
        rows.notes.append(f"Only the first {limit:,} rows{each} are shown. --limit 0 shows all.")
    rows.notes += caveats(database, report, docsets, runs)
    return rows


def complete(report: Report, given: Mapping[str, Any]) -> dict[str, Any]:
    """Check the given parameters, and add the defaults of the others."""
    values = {name: value for name, value in given.items() if value is not None}
    takes = dict.fromkeys((*report.parameters, "limit"))
    for name, value in values.items():
        if name not in takes:
            raise InputError(
                f"Report {report.name} takes no {option(name)}. It takes {', '.join(map(option, takes))}."
            )
        default = 0 if name == "limit" else report.defaults.get(name)
        if isinstance(default, bool) and not isinstance(value, bool):
            raise InputError(f"{option(name)} is {value!r}. Give true or false.")
        if type(default) is int and type(value) not in (int, float):
            raise InputError(f"{option(name)} is {value!r}. Give a number.")
    if type(limit := values.get("limit", 0)) is not int or not 0 <= limit < NO_LIMIT:
        raise InputError(f"--limit is {limit}. Give a number of rows, or 0 for all.")
    if missing := [
        f"{option(name)}{' ' if name in _OPTIONS else '='}..." for name in report.needs if name not in values
    ]:
        raise InputError(f"Report {report.name} needs {' and '.join(missing)}")
    return report.defaults | values


def values_by_docset(
    database: Database, report: Report, docsets: Sequence[Docset], values: Mapping[str, Any]
) -> list[dict[str, Any]]:
    """Return the parameters of each run. A docset that lacks a named type has none."""
    runs = {docset.name: {**values, "docset": docset.name} for docset in docsets}
    for name in TYPE_PARAMETERS:
        if values.get(name) is not None:
            found = find_in_each(database, docsets, str(values[name]))
            runs = {t.docset: runs[t.docset] | {name: t.name_or_uid} for t in found if t.docset in runs}
    if not runs:
        raise InputError(f"No docset holds both types of report {report.name}. Name two types of one docset.")
    return list(runs.values())


def option(parameter: str) -> str:
    return f"--{parameter}" if parameter in _OPTIONS else f"--param {parameter}"
