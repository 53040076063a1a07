"""Reads whole docsets back, for a comparison."""

from importer.model import Docset, Snapshot
from importer.store.database import Database
from importer.store.records import read_types
from importer.store.state import read_state


def read_snapshots(database: Database, old: Docset, new: Docset) -> tuple[Snapshot, Snapshot]:
    """Two releases have most types in common, and those are read once."""
    old_digests, new_digests = database.transaction(
        lambda run: [read_state(run, docset.name, lock=False).type_digests() for docset in (old, new)],
        write=False,
    )
    before = read_types(database, old.name)
    if old_digests and new_digests:
        same = {
            uid: type_ for uid, type_ in before.items() if new_digests.get(uid) == old_digests.get(uid, 0)
        }
        after = same | read_types(database, new.name, new_digests.keys() - same.keys())
    else:
        after = read_types(database, new.name)
    return Snapshot(before, old.sources), Snapshot(dict(sorted(after.items())), new.sources)
