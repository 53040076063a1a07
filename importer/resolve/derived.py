"""Facts that only sum up other facts. Reports read them, so that no report has to run an algorithm."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from msgspec.structs import replace

from importer.model import File, Label, Ref, Snapshot, Type
from importer.model.schema import snapshot_of, top_nodes
from importer.model.sites import TopLevel
from importer.readers.languages import SEPARATOR_BY_EXTENSION
from importer.resolve.derived_cycles import file_cycles, namespace_cycles, type_cycles
from importer.resolve.derived_inheritance import Dispatch, shared_bases
from importer.resolve.derived_links import summing_links
from importer.resolve.graph_algorithms import Digraph


def with_derived(snapshot: Snapshot) -> Snapshot:
    """Return the snapshot with every derived fact worked out afresh, whatever it held before."""
    outermost = _outermost_scopes(snapshot.types)
    nodes: dict[Label, dict[str, Any]] = {
        label: {
            uid: _with_links_and_home(label, node, snapshot.types, outermost) for uid, node in by_uid.items()
        }
        for label, by_uid in top_nodes(snapshot).items()
    }
    nodes["Type"] = dict(_with_type_facts(nodes["Type"]))
    nodes["File"] = dict(_with_file_facts(nodes))
    # Few nodes are in a cycle. The steps above have cleared the marks of all.
    marks = chain(type_cycles(nodes["Type"]), namespace_cycles(nodes), file_cycles(nodes["File"]))
    for (label, uid, _), name, group in list(marks):
        nodes[label][uid] = replace(nodes[label][uid], **{name: group})
    return snapshot_of(nodes, sources=snapshot.sources)


def _with_links_and_home(
    label: Label, node: TopLevel, types: Mapping[str, Type], outermost: Mapping[str, str]
) -> TopLevel:
    relies_on, uses = summing_links(label, node, types)
    if isinstance(node, File):
        return replace(node, relies_on=relies_on)
    if isinstance(node, Type):
        node, has_home = replace(node, uses=uses), node.role == "declared"
    else:
        has_home = getattr(node, "kind", "") != "macro"
    return replace(
        node,
        relies_on=relies_on,
        home_namespace=outermost.get(node.namespace, node.namespace) if has_home else None,
        namespace_cycle=None,
        namespace_cycle_without_bodies=None,
        namespace_cycle_without_signatures=None,
    )


def _outermost_scopes(types: Mapping[str, Type]) -> dict[str, str]:
    """By a type's name. What is declared inside a type counts for the namespace of the outermost type."""
    declared = [type_ for type_ in types.values() if type_.role == "declared"]
    of_scope: dict[str, str] = {}
    for type_ in sorted(declared, key=lambda type_: len(type_.name)):
        of_scope[type_.name] = of_scope.get(type_.namespace, type_.namespace)
    return of_scope


def _with_type_facts(types: Mapping[str, Type]) -> Iterator[tuple[str, Type]]:
    depths = Digraph(_inheritance(types)).depths()
    separators = list(map(_separator, types.values()))
    shown = Counter(filter(None, separators))
    usual = max(sorted(shown), key=shown.__getitem__, default="::")
    dispatch = Dispatch(types)
    for (uid, type_), separator in zip(types.items(), separators, strict=True):
        hidden, has_members = type_.hidden_fields or type_.hidden_methods, type_.fields or type_.methods
        shared, depth = shared_bases(type_, types), depths.get(uid, 0)
        if shared and depth == 0:  # An instance with no base of its own.
            depth = depths.get(type_.instance_of or "", 0)
        completed = replace(
            type_,
            methods=type_.methods and dispatch.methods_of(type_),
            shared_bases=shared,
            depth=depth,
            members_complete=type_.members_known and type_.fields_known and not hidden,
            member_prefix=type_.name + (separator or usual) if has_members else None,
            cycle=None,
            cycle_without_bodies=None,
            cycle_without_signatures=None,
        )
        yield uid, completed


def _inheritance(types: Mapping[str, Type]) -> Iterator[tuple[str, str]]:
    """Deriving from an instance counts for its template too."""
    for uid, type_ in types.items():
        for base in type_.bases:
            yield uid, base.uid
            if base.uid in types and (template := types[base.uid].instance_of):
                yield uid, template


def _separator(type_: Type) -> str | None:
    if type_.namespace and type_.name.startswith(type_.namespace):
        return next((s for s in ("::", ".", "\\") if type_.name.startswith(s, len(type_.namespace))), None)
    return SEPARATOR_BY_EXTENSION.get(type_.file.rpartition(".")[2], "::") if type_.file else None


def _with_file_facts(nodes: Mapping[Label, Mapping[str, Any]]) -> Iterator[tuple[str, File]]:
    files: Mapping[str, File] = nodes["File"]
    declared: dict[str, list[Ref]] = defaultdict(list)
    for label in nodes.keys() - {"File"}:
        for uid, node in nodes[label].items():
            if node.file:
                declared[node.file].append(Ref(label, uid))
    links = [(uid, include.uid) for uid, file in files.items() for include in file.includes]
    pulls_in = Digraph(links).reach()
    included_by = Digraph((target, source) for source, target in links).reach()
    for uid, file in files.items():
        completed = replace(
            file,
            declares=tuple(sorted(declared[file.path])),
            pulls_in=pulls_in.get(uid, 0),
            included_by=included_by.get(uid, 0),
            include_cycle=None,
            folder_cycle=None,
        )
        yield uid, completed
