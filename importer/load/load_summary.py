"""What a load reports."""

from typing import Any

from importer.errors import RefusedError
from importer.model import Change, Scan, Snapshot, Source, Value
from importer.model.schema import all_nodes, sizes


class Unreadable(Value, frozen=True):
    path: str
    reason: str


class LeftOut(Value, frozen=True):
    """Code that a scan did not read."""

    reason: str
    paths: tuple[str, ...]  # Relative to the tree. A folder ends in `/`, and stands for all that is in it.

    def examples(self) -> str:
        more = len(self.paths) - 3
        return ", ".join(self.paths[:3]) + (f" and {more:,} more" if more > 0 else "")


class Contents(Value, frozen=True):
    """How large and how complete a docset is, and what its files were."""

    types: int
    declared: int
    fields: int
    methods: int
    bases: int
    members_known: int  # Declared types whose members some source lists.
    hidden_fields: int  # Still behind "and N more...", in declared types.
    hidden_methods: int
    sources: tuple[Source, ...]
    files: int = 0  # Class diagrams, pages and XML files that were read.
    copies: int = 0
    skipped: int = 0  # Graphs of folders or groups, and the legend.
    stale: int = 0
    not_understood: int = 0  # Pages in an unknown theme.
    excluded_by: tuple[str, ...] = ()  # The globs that left something out.
    # Doxygen's settings that would add facts, and were off. None if the output does not say.
    settings_off: tuple[str, ...] | None = None
    scan: Scan | None = None  # How its source tree was scanned, if it came from one.
    source_files: int = 0
    functions: int = 0
    variables: int = 0
    aliases: int = 0
    includes: int = 0
    calls: int = 0
    unresolved_calls: int = 0  # Those in the source text that may be to this code base, but have no link.

    @property
    def size(self) -> int:
        """About how many nodes and links there are to write."""
        others = (
            self.source_files + self.functions + self.variables + self.aliases + self.includes + self.calls
        )
        return self.types + self.fields + self.methods + others


class DocsetSummary(Contents, frozen=True, kw_only=True):
    name: str
    source: str
    # Types that this load wrote, or that a dry run would write.
    added: int = 0
    changed: int = 0
    removed: int = 0
    others_written: int = 0  # Files, functions, variables and aliases that it added, changed or removed.
    merged: bool = False  # Nothing was deleted, because the input was single files or partly unreadable.
    advice: tuple[str, ...] = ()  # Settings that would give a fuller graph.
    changes: tuple[Change, ...] = ()  # Only in a dry run; `Graph.changes` has those of a real one.


class LoadSummary(Value, frozen=True):
    docsets: tuple[DocsetSummary, ...]
    files: int
    unreadable: tuple[Unreadable, ...]
    written: int  # Types, files, functions, variables and aliases that were created, changed or deleted.
    kept: tuple[str, ...] = ()  # Docsets that came from the loaded folder before, but are no longer in it.
    dry_run: bool = False
    left_out: tuple[LeftOut, ...] = ()


class PartlyRefusedError(RefusedError):
    """At least one docset was refused and is as it was. `summary` covers the others, or all in a dry run."""

    def __init__(self, message: str, summary: LoadSummary) -> None:
        super().__init__(message)
        self.summary = summary


def count(snapshot: Snapshot, **files: Any) -> Contents:
    size = sizes(snapshot)
    declared = [type_ for type_ in snapshot.types.values() if type_.role == "declared"]
    return Contents(
        size["Type"],
        len(declared),
        size["Member"],
        size["Method"],
        size["INHERITS"],
        sum([type_.members_known for type_ in declared]),
        sum([type_.hidden_fields or 0 for type_ in declared]),
        sum([type_.hidden_methods or 0 for type_ in declared]),
        snapshot.sources,
        source_files=size["File"],
        functions=size["Function"],
        variables=size["Variable"],
        aliases=size["Alias"],
        includes=size["INCLUDES"],
        calls=size["CALLS"],
        unresolved_calls=sum(
            [
                getattr(node, "unresolved_calls", None) or 0
                for _, nodes in all_nodes(snapshot)
                for node in nodes
            ]
        ),
        **files,
    )
