"""The methods that compare releases and check rules."""

from __future__ import annotations

from datetime import UTC, date, datetime

from msgspec.structs import asdict

from importer.api.connection import Connection
from importer.errors import InputError
from importer.model import Change, Docset, Rows


class Comparing(Connection):
    def diff(self, old: str, new: str) -> Rows:
        """Return a row per difference between two docsets, each given by its name or a part of it.

        `change` is `unknown` where one side shows too little to tell; such a row is never `breaking`.
        """
        from concurrent.futures import ThreadPoolExecutor

        from importer.compare.changes import compare
        from importer.store.docsets import choose_docsets, read_snapshot

        database = self._database
        docsets = [_complete(choose_docsets(database, part)[0]) for part in (old, new)]
        with ThreadPoolExecutor() as pool:  # The server reads one side while we unpack the other.
            changes = compare(*pool.map(lambda docset: read_snapshot(database, docset), docsets))
        return Rows(Change.__struct_fields__, map(asdict, changes))

    def changes(self, docset: str | None = None, since: date | str | None = None) -> Rows:
        """Return what the last load of each docset changed, or every load from `since` on, oldest first.

        `since` is a date, or a date and time, which is local unless it has a zone. Rows are those of `diff`,
        with the `docset` and the time of the load, `at`.
        """
        from importer.store.docsets import choose_docsets
        from importer.store.history import read_loads

        start = None if since is None else _moment(since)
        rows = Rows(["docset", "at", *Change.__struct_fields__])
        for chosen in choose_docsets(self._database, self._chosen(docset)):
            for load in read_loads(self._database, chosen.name, start):
                origin = {
                    "docset": chosen.name,
                    "at": load.at.astimezone().isoformat(timespec="milliseconds"),
                }
                rows += (origin | asdict(change) for change in load.changes)
        return rows


def _moment(since: date | str) -> datetime:
    try:
        return datetime.fromisoformat(str(since).strip()).astimezone(UTC)
    except (ValueError, OverflowError, OSError) as error:
        raise InputError(
            f"--since is {since!r}. Give a date such as 2025-01-31, or a time such as 2025-01-31T18:00."
        ) from error


def _complete(docset: Docset) -> Docset:
    """Half a docset would show changes, and pass rules, that the whole one does not."""
    if docset.state != "complete":
        raise InputError(f"The last load of {docset.name} has not finished. Wait for it, or run it again.")
    return docset
