"""The calls that graphs draw, and the functions and methods that nothing else shows."""

from collections import defaultdict
from itertools import chain

from msgspec.structs import replace

from importer.model import Function, Method, Ref, Snapshot
from importer.readers import ids
from importer.readers.languages import is_compiled_alone
from importer.readers.views import Graph, Link
from importer.resolve.anchors import Anchors
from importer.resolve.builder import Excludes
from importer.resolve.names import Name, parse
from importer.resolve.references import Guess
from importer.resolve.subjects import Subject
from importer.resolve.symbols import key_of
from importer.resolve.uniting import unite_all


def drawn_guesses(
    snapshot: Snapshot, graphs: list[Graph], anchors: Anchors, excludes: Excludes | None
) -> tuple[Snapshot, list[Guess]]:
    """Return the snapshot with a node for each end of a call, and the calls."""
    pairs = set(chain.from_iterable(graph.pairs for graph in graphs if graph.kind == "calls"))
    if not pairs:
        return snapshot, []
    links = set(chain.from_iterable(pairs))
    unlisted = [link for link in links if link.member and not link.tagged and link not in anchors]
    ends, drawn = _Ends(snapshot, excludes), dict[str | None, Ref | None]()
    # A graph's root has no address, so a link that has one comes first.
    for link in sorted(unlisted, key=lambda it: (it.member, -len(it.label), it.label, not it.url, it.url)):
        drawn[link.member] = drawn.get(link.member) or ends.node_for(link)
    guesses = []
    for caller, callee in pairs:
        source, details = anchors.find(caller) or (drawn.get(caller.member), None)
        target, _ = anchors.find(callee, details) or (drawn.get(callee.member), None)
        if source and target and not callee.tagged:
            guesses.append(Guess(source, target, details))
    return ends.added_to(snapshot), guesses


class _Ends:
    def __init__(self, snapshot: Snapshot, excludes: Excludes | None) -> None:
        declared = [type_ for type_ in snapshot.types.values() if type_.role == "declared"]
        self._by_page = {type_.refid: type_ for type_ in declared}
        self._by_name = {type_.name: type_ for type_ in declared}
        self._excludes = excludes
        self._functions = dict(snapshot.functions)
        self._methods: dict[str, list[Method]] = defaultdict(list)

    def node_for(self, link: Link) -> Ref | None:
        page, name = (link.member or "").partition("#")[0], _name_in(link.label)
        separator = name.separator or "::"
        if owner := self._by_page.get(page) or self._by_name.get(separator.join(name.scopes)):
            if all(method.name != name.simple for method in owner.methods):
                if owner.members_from == "xml":
                    return None
                self._methods[owner.uid].append(Method(name.simple))
            return Ref("Method", owner.uid, name.simple)
        if ids.kind_of(page) and "_8" not in page:
            return None  # Its class is excluded, or has nothing of its own here.
        # Two source files can each have a static function of one name.
        file = ids.unescaped(page) if is_compiled_alone(ids.unescaped(page)) else None
        subject = Subject(key_of("Function", name.key, None), name, "declared", separator)
        if file and subject.uid not in self._functions:
            subject.tell_apart(f" {file}")
        if self._excludes and self._excludes(subject.full_name, file, link.url):
            return None
        function = Function(
            subject.full_name,
            uid=subject.uid,
            simple_name=name.simple,
            namespace=subject.namespace,
            kind="function",
            url=link.url,
        )
        self._functions.setdefault(subject.uid, function)
        return Ref("Function", subject.uid)

    def added_to(self, snapshot: Snapshot) -> Snapshot:
        types = dict(snapshot.types)
        for uid, methods in self._methods.items():
            types[uid] = replace(types[uid], methods=unite_all((*types[uid].methods, *methods)))
        return replace(snapshot, types=types, functions=self._functions)


def _name_in(label: str) -> Name:
    """An operator's name may hold brackets and scopes of its own."""
    scope, operator, rest = label.partition("operator")
    if operator and scope[-1:] in ("", ":", ".") and not rest[:1].isidentifier():
        name = parse(f"{scope}_")
        return Name(name.scopes, operator + rest, "", name.separator)
    name = parse(label)
    return Name(name.scopes, name.simple + name.arguments, "", name.separator)
