"""One side of a comparison, and what its silence proves. Everything is worked out on first use."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from importer.compare.spelling import Parameters, marks
from importer.model import Member, Method, Snapshot, Type, Visibility

Kind = Literal["field", "method"]


class Ancestry(NamedTuple):
    """What a type inherits from through bases that are not private. Templates stand for their instances."""

    types: dict[str, Type]  # Nearest first.
    public_bases: list[Type]  # At any depth, instances as they are.
    whole: bool  # The bases of all declared types among them are known.


def is_api(type_: Type) -> bool:
    """Doxygen 1.18 makes types such as `Packet::[union].__unnamed0__`, which no code can name."""
    return type_.role == "declared" and not type_.simple_name.startswith(("[", "@"))


def is_listed(type_: Type) -> bool:
    return type_.members_from in ("xml", "page")


def lists_all(type_: Type, kind: Kind) -> bool:
    return type_.fields_known if kind == "field" else type_.members_known and not type_.hidden_methods


def has_short_id(type_: Type) -> bool:
    """SHORT_NAMES numbers the classes, and numbers them anew in each run."""
    return type_.refid is None or type_.refid[1:].isdigit()


class Side:
    def __init__(self, snapshot: Snapshot, label: Literal["old", "new"]) -> None:
        self.types = snapshot.types
        self.sources = frozenset(snapshot.sources)
        self.label = label
        self._members: dict[tuple[str, Kind], dict[str, Member | Method]] = {}
        self._last_ancestry: tuple[str, Ancestry] | None = None

    @cached_property
    def declared(self) -> dict[str, Type]:
        return {type_.name: type_ for type_ in self.types.values() if type_.role == "declared"}

    @cached_property
    def class_names(self) -> frozenset[str]:
        return frozenset(type_.simple_name for type_ in self.declared.values())

    @cached_property
    def _anonymous_parts(self) -> dict[tuple[str, str], Type]:
        """By the class around them, and the name of each of their fields."""
        parts = (type_ for type_ in self.declared.values() if not is_api(type_))
        return {(part.namespace, field.name): part for part in parts for field in part.fields}

    @cached_property
    def hides_scopes(self) -> bool:
        """Neither numbered ids nor the labels of HIDE_SCOPE_NAMES give a namespace."""
        if self.sources & {"xml", "index"}:
            return False
        numbered = [t for t in self.declared.values() if t.refid and has_short_id(t)]
        return bool(numbered) and all(not t.namespace or t.namespace in self.declared for t in numbered)

    @property
    def names_every_type(self) -> bool:
        """With UML_LOOK every class has a collaboration graph, even one that stands alone."""
        lists = self.sources & {"xml", "pages", "index", "hierarchy"}
        return "partial" not in self.sources and bool(lists or self.sources >= {"uml", "collaboration"})

    @cached_property
    def _extracted(self) -> set[Visibility | None]:
        """Pages and diagrams show private and package members only on request, and private virtuals apart."""
        shown = [type_ for type_ in self.types.values() if type_.members_from != "xml"]
        fields = {field.visibility for type_ in shown for field in type_.fields}
        return fields | {m.visibility for type_ in shown for m in type_.methods if not m.virtual}

    def shows(self, type_: Type, visibility: Visibility | None) -> bool:
        """Whether a member of this visibility would be among those listed for `type_`."""
        if visibility not in ("private", "package") or type_.members_from == "xml":
            return True
        return visibility in self._extracted

    def why_unseen(self, type_: Type, kind: Kind, name: str, visibility: Visibility | None) -> str | None:
        """Say why a member that `type_` lacks may exist all the same, or return None if it cannot."""
        if not type_.members_known:
            return f"the {self.label} side does not list the members"
        if not lists_all(type_, kind):
            return f"the {self.label} side's diagrams are cut short"
        if kind == "field" and (part := self._anonymous_parts.get((type_.name, name))):
            return f"the {self.label} side has it in {part.name}"
        if not self.shows(type_, visibility):
            return f"the {self.label} side shows no {visibility} members"
        return None

    def member(self, type_: Type, kind: Kind, name: str) -> Member | Method | None:
        if (key := (type_.uid, kind)) not in self._members:
            members: Iterable[Member | Method] = type_.fields if kind == "field" else type_.methods
            self._members[key] = {member.name: member for member in members}
        return self._members[key].get(name)

    def template(self, type_: Type) -> Type:
        return self.types.get(type_.instance_of or "", type_)

    def parameters(self, type_: Type) -> Parameters:
        """Return the template parameters of a type and of the classes around it."""
        found: dict[str, str] = {}
        around: Type | None = type_
        level = 0
        while around:
            found = marks(around.template_parameters, f"{level}_") | found
            scope = around.namespace
            around = self.declared.get(scope) if 0 < len(scope) < len(around.name) else None
            level += 1
        return found

    def ancestry(self, type_: Type) -> Ancestry:
        if self._last_ancestry is None or self._last_ancestry[0] != type_.uid:
            self._last_ancestry = type_.uid, self._climb(type_)
        return self._last_ancestry[1]

    def _climb(self, start: Type) -> Ancestry:
        ancestors: dict[str, Type] = {}
        public: dict[str, Type] = {}
        waiting, seen = [(start, True)], set()
        for type_, is_public in waiting:
            for base in type_.bases or self.template(type_).bases:
                step = base.uid, is_public and base.access != "protected"
                if base.access != "private" and step not in seen and (found := self.types.get(base.uid)):
                    seen.add(step)
                    waiting.append((found, step[1]))
                    ancestors[self.template(found).uid] = self.template(found)
                    if step[1]:
                        public[found.uid] = found
        ancestors.pop(start.uid, None)
        whole = all(t.bases_known for t in (start, *ancestors.values()) if t.role == "declared")
        return Ancestry(ancestors, list(public.values()), whole)
