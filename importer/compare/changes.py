"""The one comparison behind `importer diff` and the history of loads."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Literal

from importer.compare.bases import compare_bases
from importer.compare.fields import compare_fields
from importer.compare.methods import compare_methods
from importer.compare.pairing import Match, Pairing
from importer.compare.pairs import Difference, Pair, Version, doubt
from importer.compare.sides import Side, is_api
from importer.model import Change, Snapshot, Type

_ORDER = {"type": 0, "base": 1, "field": 2, "method": 3}


def compare(old: Snapshot, new: Snapshot) -> list[Change]:
    """Return what differs between the declared types, by type, then bases, fields and methods, then name.

    A difference that may only be something one side does not show is `unknown`, and is never breaking.
    """
    if not old.types:
        declared = sorted((t for t in new.types.values() if is_api(t)), key=attrgetter("name"))
        return [Change("added", "type", t.name, t.name, False, t.kind or "") for t in declared]
    before, after = Side(old, "old"), Side(new, "new")
    pairing = Pairing(before, after)
    changes = [_one_sided("removed", type_, before, after) for type_ in pairing.gone.values()]
    changes += [_one_sided("added", type_, after, before) for type_ in pairing.come.values()]
    changes += {
        Change("unknown", "type", twin.name, twin.name, False, "several types have this name")
        for twin in pairing.twins
    }
    for match in pairing.matches:
        pair = Pair(Version(before, match.old), Version(after, match.new), pairing.new_uid)
        changes += pair.changed("type", match.old.name, _type_differences(pair, match))
        if match.how != "maybe":
            changes += (*compare_bases(pair), *compare_fields(pair), *compare_methods(pair))
    return sorted(changes, key=lambda row: (row.type, _ORDER[row.what], row.name, row.change, row.detail))


def _one_sided(change: Literal["added", "removed"], type_: Type, having: Side, lacking: Side) -> Change:
    if reason := _why_unseen(type_, having, lacking):
        return Change("unknown", "type", type_.name, type_.name, False, f"may be {change}: {reason}")
    detail = type_.kind or ""
    if change == "removed" and type_.uid in lacking.types:
        detail = f"{detail}, still used but no longer documented here".lstrip(", ")
    return Change(change, "type", type_.name, type_.name, change == "removed", detail)


def _why_unseen(type_: Type, having: Side, lacking: Side) -> str | None:
    if not lacking.names_every_type:
        return f"the {lacking.label} side has no list of all classes"
    is_bare = not (type_.namespace or type_.brief or type_.bases or type_.fields or type_.methods)
    if is_bare and type_.kind in ("class", None) and type_.uid in lacking.types:
        return "EXTRACT_ALL gives a page to a class that is only named"
    if "xml" in having.sources - lacking.sources:
        is_nested = type_.namespace in having.declared
        if is_nested or type_.uid in lacking.types or "anonymous" in type_.namespace:
            return "only XML lists private and undocumented classes"
    return None


def _type_differences(pair: Pair, match: Match) -> Iterator[Difference]:
    old, new, how = match
    if how == "maybe":
        yield doubt(f"now {new.name}, which may only rename a template parameter")
        return
    if how == "moved":
        proven = not (
            _why_unseen(old, pair.old.side, pair.new.side) or _why_unseen(new, pair.new.side, pair.old.side)
        )
        yield Difference(f"{'moved' if proven else 'may have moved'} to {new.name}", True, proven)
    if old.kind and new.kind and old.kind != new.kind and (pair.same_source or pair.both_listed):
        yield Difference(f"was {old.kind}, now {new.kind}", {old.kind, new.kind} != {"class", "struct"})
    had, has = len(old.template_parameters), len(new.template_parameters)
    if had != has and pair.same_source and old.members_known and not old.specializes:
        # A parameter that is added to a template may have a default.
        yield Difference(f"had {had} template parameters, now {has}", has < had or not had)
