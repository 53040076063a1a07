"""Walks and rewrites the links of a snapshot, as the model declares them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from msgspec.structs import replace

from importer.model import Label, Ref, Snapshot, Type
from importer.model.marks import Relationship
from importer.model.nodes import Node
from importer.model.schema import KINDS, all_nodes, snapshot_of, top_nodes

SomeNode = TypeVar("SomeNode", bound=Node)
Links = tuple[Any, ...]

# By the class of a node, then by field. A type's members are not among them.
_RELATIONSHIPS = {
    kind.model: {field: link.relationship for field, link in kind.links.items()} for kind in KINDS.values()
}


def target_of(link: Any, relationship: Relationship) -> Ref:
    target = link if isinstance(link, str | Ref) else getattr(link, link.__struct_fields__[0])
    return target if isinstance(target, Ref) else Ref(relationship.to[0], target)


def types_named_by(node: Node) -> Iterator[str]:
    """Yield the uid of each type that the node, or a member of it, links to."""
    for part in (node, *node.fields, *node.methods) if isinstance(node, Type) else (node,):
        for name, relationship in _RELATIONSHIPS[type(part)].items():
            if (held := getattr(part, name)) and "Type" in relationship.to:
                targets = [
                    target_of(link, relationship) for link in ((held,) if isinstance(held, str) else held)
                ]
                yield from (target.uid for target in targets if target.label == "Type")


def ancestry(type_: Type, types: dict[str, Type]) -> Iterator[Type]:
    """Yield the type and all that it inherits from, the nearest first. An instance leads to its template."""
    found, seen = [type_], {type_.uid}
    for ancestor in found:
        yield ancestor
        for uid in (ancestor.instance_of, *(base.uid for base in ancestor.bases)):
            if uid in types and uid not in seen:
                seen.add(uid)
                found.append(types[uid])


def nodes_of(snapshot: Snapshot) -> Iterator[tuple[Ref, Any]]:
    for label, nodes in top_nodes(snapshot).items():
        for uid, node in nodes.items():
            yield Ref(label, uid), node
    for uid, type_ in snapshot.types.items():
        yield from ((Ref("Member", uid, field.name), field) for field in type_.fields)
        yield from ((Ref("Method", uid, method.name), method) for method in type_.methods)


def with_nodes(snapshot: Snapshot, change: Callable[[Ref, Any], Any]) -> Snapshot:
    """Return the snapshot with every node, members too, as `change` returns it."""
    changed = {
        label: {uid: change(Ref(label, uid), node) for uid, node in nodes.items()}
        for label, nodes in top_nodes(snapshot).items()
    }
    for uid, type_ in changed["Type"].items():
        if type_.fields or type_.methods:
            changed["Type"][uid] = replace(
                type_,
                fields=tuple([change(Ref("Member", uid, field.name), field) for field in type_.fields]),
                methods=tuple([change(Ref("Method", uid, method.name), method) for method in type_.methods]),
            )
    return snapshot_of(changed, sources=snapshot.sources)


def with_links(snapshot: Snapshot, change: Callable[[Links, Relationship], Links]) -> Snapshot:
    """Return the snapshot with each node's links of each kind, if it has any, as `change` returns them."""

    def relinked(_: Ref, node: SomeNode) -> SomeNode:
        changes = {}
        for name, relationship in _RELATIONSHIPS[type(node)].items():
            if held := getattr(node, name):
                is_single = isinstance(held, str)
                links = change((held,) if is_single else held, relationship)
                if (new := next(iter(links), None) if is_single else links) != held:
                    changes[name] = new
        return replace(node, **changes) if changes else node

    return with_nodes(snapshot, relinked)


def without_dangling(snapshot: Snapshot) -> Snapshot:
    """Drop each link whose target is not in the snapshot."""
    nodes = top_nodes(snapshot)
    members = {
        (label, uid, member.name)
        for uid, type_ in snapshot.types.items()
        for label, owned in (("Member", type_.fields), ("Method", type_.methods))
        for member in owned
    }
    uids, refs = _targets(snapshot)
    gone = {to for to in refs if not (to in members if to.member else to.uid in nodes[to.label])}
    gone.update(Ref(label, uid) for label in uids for uid in uids[label].difference(nodes[label]))
    if not gone:
        return snapshot
    return with_links(
        snapshot, lambda links, kind: tuple([link for link in links if target_of(link, kind) not in gone])
    )


def without_leftovers(snapshot: Snapshot, before: Snapshot) -> Snapshot:
    """After nodes or links were taken from `before`, drop what that left dangling or no longer named."""
    types = {uid: one for uid, one in snapshot.types.items() if (one.instance_of or uid) in snapshot.types}
    snapshot = without_dangling(replace(snapshot, types=types))
    named_before = named_types(before)
    # An instance that goes may leave its template unnamed.
    while unnamed := {
        uid for uid in named_before - named_types(snapshot) if uid in types and types[uid].role != "declared"
    }:
        types = {uid: one for uid, one in snapshot.types.items() if uid not in unnamed}
        snapshot = replace(snapshot, types=types)
    return snapshot


def named_types(snapshot: Snapshot) -> set[str]:
    uids, refs = _targets(snapshot)
    return uids["Type"].union(target.uid for target in refs if target.label == "Type")


def _targets(snapshot: Snapshot) -> tuple[dict[Label, set[str]], set[Ref]]:
    """Return all that some link leads to, as the links name it: by uid or by `Ref`.

    Going field by field is many times quicker than node by node.
    """
    uids: dict[Label, set[str]] = defaultdict(set)
    refs: set[Ref] = set()
    for kind, nodes in all_nodes(snapshot):
        for field, link in kind.links.items():
            held = filter(None, map(attrgetter(field), nodes))
            links = chain.from_iterable(held) if link.is_tuple else held
            found: set[Any] = uids[link.relationship.to[0]] if link.by_uid else refs
            found.update(map(attrgetter(link.target), links) if link.value else links)
    return uids, refs
