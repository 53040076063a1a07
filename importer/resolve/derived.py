"""Facts that only sum up other facts. Reports read them, so that no report has to run an algorithm."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from msgspec.structs import replace

from importer.model import File, Function, Label, Ref, Snapshot, Type, Variable
from importer.model.schema import snapshot_of, top_nodes
from importer.model.sites import TopLevel
from importer.readers.languages import SEPARATOR_BY_EXTENSION
from importer.resolve.derived_cycles import file_cycles, namespace_cycles, type_cycles
from importer.resolve.derived_inheritance import Dispatch, shared_bases
from importer.resolve.derived_links import summing_links
from importer.resolve.graph_algorithms import Digraph

_Facts = tuple[Ref, Mapping[str, object]]

# The properties that only some nodes get. The others must lose what an earlier snapshot gave them.
_NAMESPACE_FACTS = (
    "home_namespace",
    "namespace_cycle",
    "namespace_cycle_without_bodies",
    "namespace_cycle_without_signatures",
)
_UNSET: dict[Label, dict[str, None]] = {
    "Type": dict.fromkeys((*_NAMESPACE_FACTS, "cycle", "cycle_without_bodies", "cycle_without_signatures")),
    "Function": dict.fromkeys(_NAMESPACE_FACTS),
    "Variable": dict.fromkeys(_NAMESPACE_FACTS),
    "Alias": dict.fromkeys(_NAMESPACE_FACTS),
    "File": dict.fromkeys(("include_cycle", "folder_cycle")),
}


def with_derived(snapshot: Snapshot) -> Snapshot:
    """Return the snapshot with every derived fact worked out afresh, whatever it held before."""
    nodes: dict[Ref, TopLevel] = {}
    for label, by_uid in top_nodes(snapshot).items():
        for uid, node in by_uid.items():
            own = Ref(label, uid)
            nodes[own] = replace(node, **summing_links(own, node, snapshot.types))
    types = {own.uid: node for own, node in nodes.items() if isinstance(node, Type)}

    homes = _homes(nodes, types)
    facts: dict[Ref, dict[str, Any]] = {own: _UNSET[own.label].copy() for own in nodes}
    for own, home in homes.items():
        facts[own]["home_namespace"] = home
    for own, more in chain(_type_facts(types), _file_facts(snapshot.files, nodes)):
        facts[own] |= more
    for own, name, value in chain(
        type_cycles(types), namespace_cycles(nodes, homes), file_cycles(snapshot.files)
    ):
        facts[own][name] = value

    kinds: dict[Label, dict[str, TopLevel]] = defaultdict(dict)
    for own, node in nodes.items():
        kinds[own.label][own.uid] = replace(node, **facts[own])
    return snapshot_of(kinds, sources=snapshot.sources)


def _homes(nodes: Mapping[Ref, TopLevel], types: Mapping[str, Type]) -> dict[Ref, str]:
    """What is declared inside a type counts for the namespace of the outermost type."""
    declared = [type_ for type_ in types.values() if type_.role == "declared"]
    of_scope: dict[str, str] = {}
    for type_ in sorted(declared, key=lambda type_: len(type_.name)):
        of_scope[type_.name] = of_scope.get(type_.namespace, type_.namespace)
    return {
        own: of_scope.get(node.namespace, node.namespace)
        for own, node in nodes.items()
        if not isinstance(node, File)
        and not (isinstance(node, Type) and node.role != "declared")
        and not (isinstance(node, Function | Variable) and node.kind == "macro")
    }


def _type_facts(types: Mapping[str, Type]) -> Iterator[_Facts]:
    depths = Digraph(_inheritance(types)).depths()
    usual = _usual_separator(types)
    dispatch = Dispatch(types)
    for uid, type_ in types.items():
        hidden, has_members = type_.hidden_fields or type_.hidden_methods, type_.fields or type_.methods
        facts = {
            "methods": type_.methods and dispatch.methods_of(type_),
            "shared_bases": shared_bases(type_, types),
            "depth": depths.get(uid, 0),
            "members_complete": type_.members_known and type_.fields_known and not hidden,
            "member_prefix": type_.name + (_separator(type_) or usual) if has_members else None,
        }
        yield Ref("Type", uid), facts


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


def _usual_separator(types: Mapping[str, Type]) -> str:
    shown = Counter(filter(None, map(_separator, types.values())))
    return max(sorted(shown), key=shown.__getitem__, default="::")


def _file_facts(files: Mapping[str, File], nodes: Mapping[Ref, TopLevel]) -> Iterator[_Facts]:
    declared: dict[str | None, list[Ref]] = defaultdict(list)
    for own, node in nodes.items():
        if not isinstance(node, File):
            declared[node.file].append(own)
    links = [(uid, include.uid) for uid, file in files.items() for include in file.includes]
    pulls_in = Digraph(links).reach()
    included_by = Digraph((target, source) for source, target in links).reach()
    for uid, file in files.items():
        counts = {"pulls_in": pulls_in.get(uid, 0), "included_by": included_by.get(uid, 0)}
        yield Ref("File", uid), {"declares": tuple(sorted(declared[file.path])), **counts}
