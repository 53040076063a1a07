"""Takes out of a snapshot what a load was told to leave out."""

from typing import Any

from msgspec.structs import replace

from importer.model import Part, Ref, Snapshot, Source, Type
from importer.resolve.links import named_types, with_nodes, without_leftovers

_MARKS: dict[Part, tuple[Source, ...]] = {
    "calls": ("calls", "calls left out", "bodies"),
    "files": ("files", "includes"),
    "functions": ("functions", "enums"),
}
_OF_CODE = {"calls": (), "refers_to": (), "unresolved_calls": None, "outside_names": (), "outside_lines": ()}


def without_parts(whole: Snapshot, skip: tuple[Part, ...]) -> Snapshot:
    if not skip:
        return whole
    has_calls = not {"calls", "bodies"}.isdisjoint(whole.sources)
    snapshot = with_nodes(whole, _without_calls) if has_calls and "calls" in skip else whole
    if "files" in skip:
        snapshot = replace(snapshot, files={})
    if "functions" in skip:
        # In other languages an enum is a class, and may have methods.
        types = {uid: type_ for uid, type_ in snapshot.types.items() if type_.kind != "enum" or type_.refid}
        snapshot = replace(snapshot, types=types, functions={}, variables={}, aliases={})
    gone = {mark for part in skip for mark in _MARKS[part]}
    sources = tuple(source for source in snapshot.sources if source not in gone)
    return without_leftovers(replace(snapshot, sources=sources), whole)


def _without_calls(_: Ref, node: Any) -> Any:
    return replace(node, **{name: empty for name, empty in _OF_CODE.items() if hasattr(node, name)})


def with_those_named(snapshot: Snapshot, excluded: dict[str, Type]) -> Snapshot:
    """An excluded type stays, as an external one, if something that is kept names it."""
    named = named_types(snapshot) if excluded else set()
    return replace(
        snapshot, types=snapshot.types | {uid: excluded[uid] for uid in sorted(named & excluded.keys())}
    )
