"""Finds what a name means in one snapshot, through scopes, bases and aliases."""

from collections.abc import Iterator
from functools import cached_property

from importer.compare.languages import SOURCE_FILES, extension
from importer.compare.spelling import spell
from importer.model import Alias, Function, Snapshot, Type, Variable
from importer.resolve.links import ancestry

Symbol = Function | Variable | Alias
Named = Type | Symbol


def dotted(name: str) -> str:
    return name.replace("::", ".").replace("\\", ".").lstrip(".")


class Names:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._scopes: dict[str, list[str]] = {}

    @cached_property
    def types(self) -> dict[str, Type]:
        """The declared types, by their dotted names."""
        return {dotted(t.name): t for t in self._snapshot.types.values() if t.role == "declared"}

    @cached_property
    def _symbols(self) -> dict[str, Symbol]:
        snapshot = self._snapshot
        symbols: tuple[Symbol, ...] = (
            *snapshot.variables.values(),
            *snapshot.functions.values(),
            *snapshot.aliases.values(),
        )
        return {dotted(s.name): s for s in sorted(symbols, key=lambda symbol: not symbol.local)}

    @cached_property
    def by_simple_name(self) -> dict[str, Type | None]:
        """None where several types share the name."""
        found: dict[str, Type | None] = {}
        for type_ in self.types.values():
            found[type_.simple_name] = None if type_.simple_name in found else type_
        return found

    def outer(self, node: Named) -> Type | None:
        return self.types.get(dotted(node.namespace)) if len(node.namespace) < len(node.name) else None

    def find(self, written: str, scope: str = "") -> Named | None:
        """Look a name up from inside `scope`. An alias is returned as it is."""
        name = dotted(written)
        for around in [""] if written.startswith("::") else self._scopes_from(dotted(scope)):
            if found := self._exactly(f"{around}.{name}" if around else name):
                return found
        return None

    def member(self, qualified: str) -> Named | None:
        """Like `find`, but the scope may be an alias of a type, or may inherit the name."""
        scope, _, simple = dotted(qualified).rpartition(".")
        if (found := self._exactly(dotted(qualified)) or self._brought_in(scope, simple)) or not scope:
            return found
        owner = self.follow(self.member(scope))
        outside, _, last = scope.rpartition(".")
        for space in self.usings(outside, last):  # The scope is another name for a namespace.
            if found := self.find(f"{space}::{simple}", outside):
                return found
        inherited = (self._exactly(f"{dotted(t.name)}.{simple}") for t in self._lineage(owner))
        return next(filter(None, inherited), None)

    def successor(self, name: str, earlier: "Names") -> Named | None:
        """Return what a name of another snapshot means here. Clients leave out its inline namespaces."""
        kept: list[str] = []
        for part in dotted(name).split("."):
            kept += [] if f"inline {part}" in earlier.usings(".".join(kept), "*") else [part]
        return self.member(name) or self.member(".".join(kept))

    def usings(self, scope: str, name: str) -> list[str]:
        """Return what the using-declarations of a name in a scope point to. With `*`, whole namespaces."""
        return self._usings.get(dotted(f"{scope}.{name}"), [])

    @cached_property
    def _usings(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for file in self._snapshot.files.values():
            for using in file.usings if extension(file.path) not in SOURCE_FILES else ():
                name, _, target = using.partition(" = ")
                found.setdefault(dotted(name), []).append(target)
        return found

    def _brought_in(self, scope: str, name: str) -> Named | None:
        spaces = (space.removeprefix("inline ") for space in self.usings(scope, "*"))
        targets = (*self.usings(scope, name), *(f"{space}::{name}" for space in spaces))
        return next(filter(None, (self.find(target, scope) for target in targets)), None)

    def follow(self, node: Named | None) -> Named | None:
        """Return what an alias is just another name for, or the last alias if that is not known."""
        seen = set()
        while isinstance(node, Alias) and node.uid not in seen:
            seen.add(node.uid)
            tokens = spell(node.type or "")
            is_plain = len(tokens) == 1 or (tokens[1:2] == ("<",) and tokens[-1] == ">")
            target = self.find(tokens[0], node.namespace) if is_plain else None
            node = (self.find(tokens[0]) if target is node else target) or node
        return node

    def enum_holding(self, scope: str, value: str) -> Type | None:
        """Return the enum whose value this is. Those of a plain enum are names of the scope around it."""
        return self._enum_values.get((dotted(scope), value))

    @cached_property
    def _enum_values(self) -> dict[tuple[str, str], Type]:
        enums = (type_ for type_ in self.types.values() if type_.scoped is False)
        return {(dotted(enum.namespace), value.name): enum for enum in enums for value in enum.fields}

    def _exactly(self, name: str) -> Named | None:
        return self.types.get(name) or self._symbols.get(name)

    def _scopes_from(self, scope: str) -> list[str]:
        if scope not in self._scopes:
            own = [dotted(type_.name) for type_ in self._lineage(self.types.get(scope))] or [scope]
            self._scopes[scope] = own + (self._scopes_from(scope.rpartition(".")[0]) if scope else [])
        return self._scopes[scope]

    def _lineage(self, start: Named | None) -> Iterator[Type]:
        return ancestry(start, self._snapshot.types) if isinstance(start, Type) else iter(())
