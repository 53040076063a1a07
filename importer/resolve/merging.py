"""Adds what some files show to what a docset holds, for a load that may delete nothing."""

from importer.model import Snapshot
from importer.resolve.aliases import through_aliases
from importer.resolve.anchors import Anchors
from importer.resolve.derived import with_derived
from importer.resolve.links import without_dangling
from importer.resolve.nesting import with_nesting
from importer.resolve.overrides import with_overrides
from importer.resolve.uniting import unite_snapshots
from importer.resolve.written_names import with_written_names


def merged(new: Snapshot, old: Snapshot) -> Snapshot:
    """The new files were resolved alone, so their types have yet to be linked to what only `old` has."""
    united = unite_snapshots(new, old)
    if "text" not in united.sources:  # Source text has shown better what each name means.
        linked = through_aliases(with_written_names(without_dangling(united), externals=True))
        types = with_overrides(with_nesting(linked), Anchors([])).types
        united = unite_snapshots(united, Snapshot({uid: types[uid] for uid in new.types}))
    return with_derived(united)
