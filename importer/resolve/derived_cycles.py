"""The cycles among types, namespaces, files and folders.

A group is named after its first member, so its name stays the same while other code changes.
"""

from collections.abc import Iterable, Iterator, Mapping

from importer.model import File, Ground, Label, Ref, Type
from importer.model.sites import TopLevel
from importer.resolve.graph_algorithms import Digraph

Mark = tuple[Ref, str, str]  # A node, one of its properties, and the name of its group.

# The end of a property's name, and the grounds that its cycles leave out. Each leaves out more.
_OPTIONS: dict[str, tuple[Ground, ...]] = {
    "": (),
    "_without_bodies": ("body",),
    "_without_signatures": ("signature", "body"),
}


def type_cycles(types: Mapping[str, Type]) -> Iterator[Mark]:
    links: list[tuple[str, str, Ground | None]] = []
    for uid, type_ in types.items():
        for base in type_.bases:
            links.append((uid, base.uid, "base"))
        for use in type_.uses:
            links.append((uid, use.uid, use.by))
        if type_.instance_of:
            links.append((uid, type_.instance_of, "base"))
    for ending, left_out in _OPTIONS.items():
        groups = Digraph((user, used) for user, used, by in links if by not in left_out).cycles()
        in_cycles = {uid for group in groups for uid in group}
        links = [link for link in links if link[0] in in_cycles]  # Fewer links make no new cycle.
        for group in groups:
            declared = [uid for uid in group if types[uid].role == "declared"]
            if len(declared) > 1:
                name = min(declared)
                yield from ((Ref("Type", uid), f"cycle{ending}", name) for uid in group)


def namespace_cycles(nodes: Mapping[Label, Mapping[str, TopLevel]]) -> Iterator[Mark]:
    """Only the declarations that make a cycle are marked, so the others need no write when it changes."""
    homes = {
        label: {uid: getattr(node, "home_namespace", None) for uid, node in by_uid.items()}
        for label, by_uid in nodes.items()
    }
    links = [
        (Ref(label, uid), home, other, by)
        for label, by_uid in homes.items()
        for uid, home in by_uid.items()
        if home is not None
        for to_label, to_uid, by in _links(nodes[label][uid])
        if (other := homes[to_label].get(to_uid)) is not None and other != home
    ]
    for ending, left_out in _OPTIONS.items():
        counted = [link[:3] for link in links if link[3] not in left_out]
        groups = _named_groups((source, target) for _, source, target in counted)
        for own, source, target in counted:
            if source in groups and groups[source] == groups.get(target):
                yield own, f"namespace_cycle{ending}", groups[source]


def file_cycles(files: Mapping[str, File]) -> Iterator[Mark]:
    links = [
        (file, files[include.uid])
        for file in files.values()
        for include in file.includes
        if include.uid in files and files[include.uid].role == "declared"
    ]
    by_path = _named_groups((source.path, target.path) for source, target in links)
    by_folder = _named_groups((source.folder, target.folder) for source, target in links)
    for uid, file in files.items():
        if file.role == "declared" and file.path in by_path:
            yield Ref("File", uid), "include_cycle", by_path[file.path]
        if file.role == "declared" and file.folder in by_folder:
            yield Ref("File", uid), "folder_cycle", by_folder[file.folder]


def _links(node: TopLevel) -> Iterator[tuple[Label, str, Ground | None]]:
    for reliance in node.relies_on:
        yield reliance.to.label, reliance.to.uid, reliance.by
    if isinstance(node, Type):
        for base in node.bases:
            yield "Type", base.uid, "base"
        for use in node.uses:
            yield "Type", use.uid, use.by


def _named_groups(links: Iterable[tuple[str, str]]) -> dict[str, str]:
    groups = {min(group): group for group in Digraph(set(links)).cycles()}
    return {member: name for name, group in groups.items() for member in group}
