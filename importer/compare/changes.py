"""The one comparison behind `importer diff` and the history of loads."""

from importer.model import Change, Snapshot


def compare(old: Snapshot, new: Snapshot) -> list[Change]:
    """Return the types that only one side has."""
    added = [new.types[uid].name for uid in new.types.keys() - old.types.keys()]
    removed = [old.types[uid].name for uid in old.types.keys() - new.types.keys()]
    return [
        *(Change("added", "type", name, name, False) for name in sorted(added)),
        *(Change("removed", "type", name, name, True) for name in sorted(removed)),
    ]
