"""What each load changed: one `ImporterLoad` node per load that changed something."""

import zlib
from collections import Counter
from datetime import datetime
from typing import NamedTuple

import msgspec

from importer.model import Change
from importer.store.database import Database, Run

_RECORD = """
CREATE (load:ImporterLoad {docset: $docset, at: datetime.realtime(), changes: $changes})
SET load += $counts
WITH load
MATCH (old:ImporterLoad {docset: $docset})
WITH old ORDER BY old.at DESC SKIP $keep
DETACH DELETE old
"""
_READ = """
MATCH (load:ImporterLoad {docset: $docset})
WHERE $since IS NULL OR load.at >= $since
WITH load ORDER BY load.at DESC LIMIT $limit
RETURN load.at, load.changes ORDER BY load.at
"""


class Load(NamedTuple):
    at: datetime
    changes: list[Change]


def record_load(run: Run, docset: str, changes: list[Change], keep: int) -> None:
    """Add a load to the history, and drop all but the newest `keep`."""
    counts = {"added": 0, "removed": 0, "changed": 0, "unknown": 0} | Counter(row.change for row in changes)
    run(
        _RECORD,
        docset=docset,
        changes=zlib.compress(msgspec.json.encode(changes), 1),
        counts=counts,
        keep=keep,
    )


def read_loads(database: Database, docset: str, since: datetime | None = None) -> list[Load]:
    """Return the loads from `since` on, oldest first, or only the last one. `since` needs a time zone."""
    records = database.run(_READ, docset=docset, since=since, limit=1 if since is None else 2**31 - 1)
    return [
        Load(at.to_native(), msgspec.json.decode(zlib.decompress(changes), type=list[Change]))
        for at, changes in records
    ]
