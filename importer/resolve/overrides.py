"""Finds the method that each method overrides: the nearest one, through each base.

Doxygen names only one, and none where a generic base spells a parameter's type differently.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from posixpath import dirname

from msgspec.structs import replace

from importer.model import Method, Ref, Signature, Snapshot, Type, parse_signature
from importer.readers.languages import language_of
from importer.resolve.anchors import Anchors
from importer.resolve.links import ancestry

_SCOPE_OR_NOISE = re.compile(r"[\w$]*(?:::|\.(?!\.))|\b(?:final|struct|class|enum|typename)\b|@\w+|\s")
_TOP_LEVEL_CONST = re.compile(r"^const (?=[^*&]*$)|\bconst$")
_ARGUMENTS = re.compile(r"<.*>")
_WORD = re.compile(r"\w+")


def with_overrides(snapshot: Snapshot, anchors: Anchors) -> Snapshot:
    # Doxygen's own pairs also see through aliases and macros.
    claimed = {
        (node, found[0])
        for node, details in anchors.rows
        for link in details.overrides
        if (found := anchors.find(link))
    }
    finder = _Finder(snapshot.types, claimed)
    return replace(snapshot, types={uid: finder.complete(type_) for uid, type_ in snapshot.types.items()})


class _Finder:
    def __init__(self, types: dict[str, Type], claimed: set[tuple[Ref, Ref]]) -> None:
        self._types = types
        self._claimed = claimed
        self._bases = {uid: self._direct_bases(type_) for uid, type_ in types.items() if type_.bases}
        inherited = {base.uid for bases in self._bases.values() for base in bases}
        self._methods = {uid: {method.name: method for method in types[uid].methods} for uid in inherited}

    def _direct_bases(self, type_: Type) -> list[Type]:
        """An instance shares the methods of its template."""
        bases = (self._types[base.uid] for base in type_.bases)
        return [self._types[base.instance_of] if base.instance_of else base for base in bases]

    def complete(self, type_: Type) -> Type:
        if not (type_.bases and type_.methods) or type_.role != "declared" or type_.members_from == "diagram":
            return type_
        lineage = list(ancestry(type_, self._types))
        inherited = set().union(*(self._methods.get(one.uid, ()) for one in lineage[1:]))
        instances = (one.name.partition("<")[2] for one in lineage if one.instance_of)
        heir = _Heir(type_, frozenset(_WORD.findall(" ".join(instances))))
        methods = tuple(
            replace(method, overrides=tuple(sorted(set(self._nearest(heir, method)))))
            if method.name in inherited and method.name != type_.simple_name
            else method
            for method in type_.methods
        )
        return replace(type_, methods=methods)

    def _nearest(self, heir: "_Heir", method: Method) -> Iterator[Ref]:
        """Each overload looks for its own original."""
        mine, overloads = Ref("Method", heir.type.uid, method.name), heir.overloads(method)
        for overload in overloads or [Signature("", method.visibility)]:
            waiting, seen = list(self._bases[mine.uid]), {mine.uid}
            while waiting:
                if (base := waiting.pop()).uid in seen:
                    continue
                seen.add(base.uid)
                other, theirs = self._methods[base.uid].get(method.name), Ref("Method", base.uid, method.name)
                fits = False
                if other and heir.may_override(overload, other, base):
                    is_claimed = (mine, theirs) in self._claimed
                    # Doxygen's claim is about one of the overloads, so the others look further.
                    fits = heir.matches(overload, other, base) or (is_claimed and len(overloads) < 2)
                    if fits or is_claimed:
                        yield theirs
                if not fits:
                    waiting += self._bases.get(base.uid, ())


class _Heir:
    """A type with bases, and the rules of its language."""

    def __init__(self, type_: Type, arguments: frozenset[str]) -> None:
        """`arguments` are the words in the template arguments of its ancestors."""
        self.type = type_
        self._arguments = arguments
        self._language = language_of(type_.file or "") or ("C++" if "." not in type_.name else "")

    def overloads(self, method: Method) -> list[Signature]:
        return [parse_signature(text, method.name, self._language == "Python") for text in method.signatures]

    def may_override(self, mine: Signature, other: Method, base: Type) -> bool:
        """Whether the language allows it, whatever the parameters are."""
        if self._language == "Python":
            return not other.name.startswith("__") or other.name.endswith("__")
        if "static" in mine.qualifiers or (other.static and other.overloads == 1):
            return False
        if self._language == "C++":
            return other.virtual is not False
        if self._language == "C#":
            return "override" in mine.qualifiers or base.kind == "interface"
        if self._language == "Java" and other.visibility == "package":
            return mine.visibility != "private" and dirname(base.file or "") == dirname(self.type.file or "")
        return other.visibility != "private"

    def matches(self, mine: Signature, other: Method, base: Type) -> bool:
        if self._language not in ("C++", "Java", "C#") or not mine.text:
            return self._language == "Python"
        if self._language == "C++" and not other.virtual:
            return False
        candidates = [
            theirs
            for theirs in self.overloads(other)
            if len(theirs.parameters) == len(mine.parameters)
            and ("const" in theirs.qualifiers) == ("const" in mine.qualifiers)
            and "static" not in theirs.qualifiers
        ]
        # With one base and one candidate, `override` leaves no doubt, however the types are spelt.
        if "override" in mine.qualifiers and len(self.type.bases) == other.overloads == len(candidates) == 1:
            return True
        return any(
            all(
                self._is_same(own.type, wanted.type, theirs, base)
                for own, wanted in zip(mine.parameters, theirs.parameters, strict=True)
            )
            for theirs in candidates
        )

    def _is_same(self, own: str, wanted: str, theirs: Signature, base: Type) -> bool:
        if _plain(own, self._language) == _plain(wanted, self._language):
            return True
        words = set(_WORD.findall(_ARGUMENTS.sub("", wanted) if self._language == "Java" else wanted))
        if not words.isdisjoint(base.template_parameters):
            return not self._arguments or not self._arguments.isdisjoint(_WORD.findall(own))
        return any(parameter.name in words for parameter in theirs.template_parameters)


@lru_cache(maxsize=1 << 12)
def _plain(written: str, language: str) -> str:
    """Java compares types without their arguments."""
    if language == "Java":
        written = _ARGUMENTS.sub("", written).replace("...", "[]")
    return _SCOPE_OR_NOISE.sub("", _TOP_LEVEL_CONST.sub("", written))
