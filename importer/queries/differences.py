"""What changed, as rows: between two docsets, or in the past loads of one."""

from collections.abc import Sequence
from datetime import UTC, date, datetime

from msgspec.structs import asdict

from importer.compare.releases import compare_releases
from importer.errors import InputError
from importer.garbage_collection import without_garbage_collection
from importer.model import Change, Differences, Docset, Rows
from importer.store.database import Database
from importer.store.history import read_loads
from importer.store.reconciling import read_snapshot


def between_docsets(
    database: Database, pair: Sequence[Docset], api: Sequence[str], internal: Sequence[str]
) -> Differences:
    old, new = pair
    if old.name == new.name:
        raise InputError(f"Both names mean the docset {old.name}. `importer docsets` lists the others.")
    with without_garbage_collection():
        return compare_releases(read_snapshot(database, old), read_snapshot(database, new), api, internal)


def in_past_loads(database: Database, docsets: Sequence[Docset], start: datetime | None) -> Rows:
    """Without a `start`, only the last load of each docset counts."""
    rows = Rows(["docset", "at", *Change.__struct_fields__])
    for docset in docsets:
        for load in read_loads(database, docset.name, start):
            origin = {"docset": docset.name, "at": load.at.astimezone().isoformat(timespec="milliseconds")}
            rows += (origin | asdict(change) for change in load.changes)
    return rows


def read_moment(since: date | str) -> datetime:
    try:
        return datetime.fromisoformat(str(since).strip()).astimezone(UTC)
    except (ValueError, OverflowError, OSError) as error:
        raise InputError(
            f"`since=...` is {since!r}. Give a date such as 2025-01-31, or a time such as 2025-01-31T18:00."
        ) from error
