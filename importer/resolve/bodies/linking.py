"""Gathers what the readings of declarations show, by node, and writes it into the nodes."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from msgspec.structs import replace

from importer import model
from importer.model import Base, BodyLink, FieldType, Mention, MentionRole, Ref, Snapshot
from importer.readers.source import syntax as s
from importer.resolve.bodies.dialects import Dialect
from importer.resolve.bodies.generics import POINTER, held
from importer.resolve.bodies.nodes import Nodes, path_of
from importer.resolve.bodies.outside import outside_names
from importer.resolve.bodies.resolver import Reading
from importer.resolve.bodies.symbols import Alias, Class, Findings, Function, Symbol, Variable

_CALLABLE = ("Method", "Function")


class _Shown:
    """What the text shows of one node. A place is a path and a line."""

    def __init__(self) -> None:
        self.calls: dict[Ref, tuple[str, int]] = {}
        self.refers_to: dict[Ref, tuple[str, int]] = {}
        self.roles: dict[Ref, MentionRole | Literal["type"]] = {}  # Of what a declaration refers to.
        self.outside: dict[str, tuple[str, int]] = {}
        self.mentions: dict[str, set[MentionRole]] = defaultdict(set)
        self.types: dict[str, bool] = {}  # Whether each is only named inside the type.
        self.bases: dict[str, str] = {}  # The last word by which each is named.
        self.unresolved = 0
        self.has_body = False


class Linker:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.nodes = Nodes(snapshot)
        self._files = {
            file.path: Ref("File", uid) for uid, file in snapshot.files.items() if file.role == "declared"
        }
        self._shown: dict[Ref, _Shown] = defaultdict(_Shown)
        self._bodies: dict[str, list[tuple[int, int, Ref]]] = defaultdict(list)

    def add(self, reading: Reading, dialect: Dialect) -> None:
        """What has no node, such as a private method that Doxygen left out, counts for what is around it."""
        symbol, path = reading.symbol, reading.file.path
        own = symbol and self.nodes.of(symbol, dialect)
        ref = own or self._nearest(symbol, dialect) or self._files.get(path)
        type_ = self._snapshot.types.get(ref.uid) if ref else None
        if ref is None or (ref.label == "Type" and type_ is None) or (type_ and type_.role == "external"):
            return  # The file or the type is excluded.
        shown, code = self._shown[ref], [reading.code]
        if isinstance(symbol, Function) and symbol.declaration.body is not None:
            shown.has_body = True
            self._bodies[path].append((symbol.declaration.line, symbol.declaration.last_line, ref))
        has_mentions = own and own.label in ("Type", *_CALLABLE)
        bases: set[str] = set()
        if isinstance(symbol, Class) and own and type_:
            self._add_bases(symbol, shown, dialect)
            bases = {*shown.bases, *(base.uid for base in type_.bases)}
        for role, found in reading.mentions.items():
            for target, place in self._targets(found.names, path, dialect):
                if target.label == "Type" and role == "returns" and ref.label == "Member":  # A property.
                    shown.types.setdefault(target.uid, self._is_inside(target, reading, dialect))
                elif not (has_mentions and target.label == "Type"):
                    shown.refers_to.setdefault(target, place)
                    if own or role == "annotation":
                        shown.roles.setdefault(target, role)
                elif role != "base" or target.uid not in bases:
                    shown.mentions[target.uid].add(role)
        if reading.typed and isinstance(symbol, Variable | Alias) and own and own.label != "Method":
            for target, place in self._targets(reading.typed.calls | reading.typed.names, path, dialect):
                if target.label == "Type":
                    shown.types[target.uid] = self._is_inside(target, reading, dialect)
                else:
                    shown.refers_to.setdefault(target, place)
                    shown.roles.setdefault(target, "type")
        elif reading.typed:
            code.append(reading.typed)
        for found in code:
            self._add_code(found, shown, path, dialect)
        for found in (*code, *reading.mentions.values()):
            for name, line in outside_names(found, dialect):
                shown.outside.setdefault(name, (path, line))

    def add_macro_uses(self, file: s.SourceFile) -> None:
        bodies = sorted(self._bodies[file.path])
        for line, name in file.macro_uses:
            index = bisect_right(bodies, line, key=lambda body: body[0]) - 1
            user = bodies[index][2] if index >= 0 and line <= bodies[index][1] else self._files.get(file.path)
            if user and (macro := self.nodes.macro(name, file.path)):
                shown = self._shown[user]
                (shown.calls if macro.label == "Function" else shown.refers_to).setdefault(
                    macro, (file.path, line)
                )

    def linked(self, ref: Ref, node: Any) -> Any:
        shown = self._shown.get(ref)
        if shown is None:
            return node
        changes: dict[str, object] = {}
        home = getattr(node, "path", None) or getattr(node, "body_file", None) or node.file
        for name, targets in ("calls", shown.calls), ("refers_to", shown.refers_to):
            if hasattr(node, name):
                links = {link.to: link for link in (() if shown.has_body else getattr(node, name))}
                for to, (path, line) in targets.items():
                    if to != ref or name == "calls":
                        role = None if name == "calls" else shown.roles.get(to)
                        links[to] = BodyLink(to, True, line or None, None if path == home else path, role)
                changes[name] = tuple([links[to] for to in sorted(links)])
        if ref.label != "Alias":
            changes["unresolved_calls"] = shown.unresolved or None
            outside = sorted(shown.outside.items())
            changes["outside_names"] = tuple([name for name, _ in outside])
            changes["outside_lines"] = tuple([line if path == home else 0 for _, (path, line) in outside])
        if shown.mentions:
            roles = {m.uid: set(m.roles) for m in self._confirmed(node.mentions, shown.mentions)}
            for uid in self._new(shown.mentions, roles):
                roles[uid] = roles.get(uid, set()) | shown.mentions[uid]
            changes["mentions"] = tuple(Mention(uid, tuple(sorted(roles[uid]))) for uid in sorted(roles))
        if shown.types:
            name = "alias_of" if ref.label == "Alias" else "of_type"
            types = {link.uid: link.indirect for link in self._confirmed(getattr(node, name), shown.types)}
            types = {uid: shown.types[uid] for uid in self._new(shown.types, types)} | types
            changes[name] = tuple(FieldType(uid, types[uid]) for uid in sorted(types))
        if shown.bases:
            changes["bases"] = self._bases(node, shown.bases)
        return replace(node, **changes)

    def _add_code(self, found: Findings, shown: _Shown, path: str, dialect: Dialect) -> None:
        for target, place in self._targets(found.calls, path, dialect):
            (shown.calls if target.label in _CALLABLE else shown.refers_to).setdefault(target, place)
        for target, place in self._targets(found.names, path, dialect):
            shown.refers_to.setdefault(target, place)
        shown.unresolved += found.unresolved

    def _add_bases(self, symbol: Class, shown: _Shown, dialect: Dialect) -> None:
        """An outside base keeps the name under which baselines know it. Its full name is a mention."""
        for base, word in symbol.written_bases:
            target = None if base.is_library else self.nodes.of(base, dialect)
            if target and base is not symbol:
                shown.bases[target.uid] = word

    def _targets(
        self, symbols: dict[Symbol, int], path: str, dialect: Dialect
    ) -> Iterator[tuple[Ref, tuple[str, int]]]:
        for symbol, line in symbols.items():
            target = self.nodes.of(symbol, dialect)
            if target is None and not (symbol.is_library or symbol.is_local):
                target = self._nearest(symbol, dialect)
            if target is not None:
                yield target, (path, line)

    def _nearest(self, symbol: Symbol | None, dialect: Dialect) -> Ref | None:
        """Return the node of the nearest type around the symbol."""
        while symbol is not None and isinstance(symbol := symbol.parent, Class):
            if found := self.nodes.of(symbol, dialect):
                return found
        return None

    def _is_inside(self, target: Ref, reading: Reading, dialect: Dialect) -> bool:
        type_ = reading.type
        while type_ and type_.symbol is POINTER:
            type_ = held(type_)
        return type_ is None or self.nodes.of(type_.symbol, dialect) != target

    def _type(self, uid: str) -> model.Type:
        return self._snapshot.types.get(uid) or self.nodes.outside_types[uid]

    def _confirmed(self, links: Iterable[Any], shown: Iterable[str]) -> list[Any]:
        """Drop each of Doxygen's links whose name the text shows to mean another type."""
        names = {self._type(uid).simple_name for uid in shown}
        types = ((link, self._snapshot.types.get(link.uid)) for link in links)
        return [
            link
            for link, type_ in types
            if link.uid in shown
            or not type_
            or type_.role != "declared"
            or type_.specializes
            or type_.simple_name not in names
        ]

    def _new(self, shown: Iterable[str], linked: Iterable[str]) -> list[str]:
        """Leave out each template of which an instance is linked already."""
        types = [self._snapshot.types[uid] for uid in linked if uid in self._snapshot.types]
        instances = {path_of(type_) for type_ in types if "<" in type_.name}
        return [
            uid
            for uid in shown
            if uid in linked or not instances or path_of(self._type(uid)) not in instances
        ]

    def _bases(self, type_: model.Type, shown: dict[str, str]) -> tuple[Base, ...]:
        """Doxygen does not follow imports, so it takes a base for an outside type, or for a namesake."""
        bases = {base.uid: base for base in type_.bases}
        for uid in self._new(shown, bases):
            namesakes = (
                b
                for b in bases.values()
                if b.uid not in shown and self._type(b.uid).simple_name == shown[uid]
            )
            mistaken = None if uid in bases else next(namesakes, None)
            if mistaken and "<" not in self._type(mistaken.uid).name:
                bases[uid] = Base(uid, bases.pop(mistaken.uid).access)
        return tuple(bases[uid] for uid in sorted(bases))
