"""One type on both sides, and the questions that its bases, fields and methods all ask."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple

from importer.compare.sides import Kind, Side, is_listed, lists_all
from importer.compare.spelling import Parameters, Tokens, alike, blurred, spell, tokenize, unscoped
from importer.model import WIDEST_FIRST, Change, Member, Method, Type, Visibility

What = Literal["type", "base", "field", "method"]
Verdict = Literal["same", "different", "unsure"]
# Whether an ancestor's member of the same name can stand in for the one that is gone.
StandsIn = Callable[[Type, Any], bool]


class Difference(NamedTuple):
    detail: str
    breaking: bool = False
    proven: bool = True


def doubt(detail: str) -> Difference:
    return Difference(detail, proven=False)


def is_exposed(visibility: Visibility | None) -> bool:
    """What Doxygen shows without a mark is taken to be in reach, as it hides private members by default."""
    return visibility not in ("private", "package")


def narrows(before: Visibility | None, after: Visibility | None) -> bool:
    return bool(before and after and WIDEST_FIRST.index(after) > WIDEST_FIRST.index(before))


def visibility_change(before: Visibility | None, after: Visibility | None) -> list[Difference]:
    if not before or not after or before == after:
        return []
    return [Difference(f"was {before}, now {after}", narrows(before, after) and is_exposed(before))]


class Version:
    """A type as one side has it."""

    def __init__(self, side: Side, type_: Type) -> None:
        self.side = side
        self.type = type_

    @cached_property
    def parameters(self) -> Parameters:
        return self.side.parameters(self.type)

    def spell(self, text: str) -> Tokens:
        return spell(text, self.parameters)


class Pair:
    def __init__(self, old: Version, new: Version, new_uid: dict[str, str]) -> None:
        self.old = old
        self.new = new
        self._new_uid = new_uid
        self.same_source = old.type.members_from == new.type.members_from
        self.both_listed = is_listed(old.type) and is_listed(new.type)

    def with_new(self, type_: Type) -> "Pair":
        """Hold the old version against another type of the new side."""
        return Pair(self.old, Version(self.new.side, type_), self._new_uid)

    def row(self, change: Literal["added", "removed"], what: What, name: str, found: Difference) -> Change:
        kind = change if found.proven else "unknown"
        detail = found.detail if found.proven else f"may be {change}: {found.detail}"
        return Change(kind, what, self.old.type.name, name, found.breaking and found.proven, detail)

    def changed(self, what: What, name: str, differences: Iterable[Difference]) -> Iterator[Change]:
        """Yield at most one row for what is proven, and one for what is not."""
        groups: dict[bool, list[Difference]] = defaultdict(list)
        for difference in differences:
            groups[difference.proven].append(difference)
        for proven, group in groups.items():
            breaking = proven and any(difference.breaking for difference in group)
            detail = "; ".join(dict.fromkeys(difference.detail for difference in group))
            yield Change("changed" if proven else "unknown", what, self.old.type.name, name, breaking, detail)

    def blur(self, tokens: Tokens) -> Tokens:
        return blurred(
            tokens, lambda word: word in self.old.side.class_names or word in self.new.side.class_names
        )

    def same_type(self, before: Type, after: Type) -> Verdict:
        """Compare two types that the old and the new version point to."""
        if self._new_uid.get(before.uid) == after.uid or before.name == after.name:
            return "same"
        first, second = self.old.spell(_as_drawn(before)), self.new.spell(_as_drawn(after))
        one, other = self.old.side.template(before), self.new.side.template(after)
        if one.role == other.role == "declared":
            if self._new_uid.get(one.uid, one.uid) != other.uid:
                return "unsure" if one.name == other.name else "different"
        elif not alike(first[:1], second[:1]):
            # Sources differ in whether they resolve the typedef of an unknown class.
            return "different" if self.same_source or self._are_known_apart(one, other) else "unsure"
        return self._same_arguments(first[1:], second[1:])

    def _are_known_apart(self, before: Type, after: Type) -> bool:
        return "declared" in (before.role, after.role) and before.simple_name != after.simple_name

    def _same_arguments(self, before: Tokens, after: Tokens) -> Verdict:
        if unscoped(before) == unscoped(after):
            return "same" if alike(before, after) else "unsure"
        # Doxygen may leave out arguments, or put a default where the source has a parameter.
        shorter, longer = sorted((unscoped(before), unscoped(after)), key=len)
        cut = not shorter or longer[: len(shorter)] == (*shorter[:-1], ",")
        defaulted = any(token[0] == "#" for token in (*before, *after))
        return "unsure" if cut or defaulted or self.blur(before) == self.blur(after) else "different"

    def appearance(self, kind: Kind, member: Member | Method, detail: str) -> Change:
        reason = self._why_unseen(self.old, self.new, kind, member)
        return self.row("added", kind, member.name, doubt(reason) if reason else Difference(detail))

    def disappearance(self, kind: Kind, member: Member | Method, loss: Callable[[], Difference]) -> Change:
        reason = self._why_unseen(self.new, self.old, kind, member)
        return self.row("removed", kind, member.name, doubt(reason) if reason else loss())

    def _why_unseen(
        self, lacking: Version, having: Version, kind: Kind, member: Member | Method
    ) -> str | None:
        if member.visibility is None and not is_listed(having.type) and is_listed(lacking.type):
            return "a diagram draws the typedefs and friends of a group like members"
        if isinstance(member, Method) and member.signal and not is_listed(lacking.type):
            return "a diagram does not show Qt's signals"
        return lacking.side.why_unseen(lacking.type, kind, member.name, member.visibility)

    def loss(
        self,
        kind: Kind,
        name: str,
        visibility: Visibility | None,
        detail: str,
        stands_in: StandsIn,
        overrides: bool = False,
    ) -> Difference:
        """Judge a member that the new version itself no longer has: it may still inherit one."""
        if not is_exposed(visibility):
            return Difference(detail)
        if name.lstrip("~") == self.old.type.simple_name:
            return Difference(detail, True)
        side = self.new.side
        for ancestor in side.ancestry(self.new.type).types.values():
            member = side.member(ancestor, kind, name)
            if (
                member
                and not narrows(visibility or "protected", member.visibility)
                and stands_in(ancestor, member)
            ):
                return Difference(f"{detail}, now inherited from {ancestor.name}".lstrip(", "))
        if unlisted := self._unlisted_ancestors[kind]:
            return doubt(f"{detail}, unless it is inherited from {unlisted}".lstrip(", "))
        if overrides and (foreign := self._foreign(self.new)):
            return Difference(f"{detail}, an override of what {foreign[0].name} has".lstrip(", "))
        return Difference(detail, True)

    @cached_property
    def _unlisted_ancestors(self) -> dict[Kind, str | None]:
        """Name a base that may hide the member. Nothing moves into a foreign class that was a base before."""
        ancestry = self.new.side.ancestry(self.new.type)
        before = {type_.simple_name for type_ in self.old.side.ancestry(self.old.type).types.values()}
        own = [type_ for type_ in ancestry.types.values() if type_.role == "declared"]
        others = [type_.name for type_ in self._foreign(self.new) if type_.simple_name not in before]
        others += [] if ancestry.whole else ["a base that is not shown"]
        kinds: tuple[Kind, ...] = ("field", "method")
        return {
            kind: next(iter([t.name for t in own if not lists_all(t, kind)] + others), None) for kind in kinds
        }

    def _foreign(self, version: Version) -> list[Type]:
        return [t for t in version.side.ancestry(version.type).types.values() if t.role != "declared"]

    def hidden_counts(self, kind: Kind, before: int | None, after: int | None) -> Iterator[Change]:
        if before and after and before != after:
            yield from self.changed(
                kind, "...", [doubt(f'"and {before} more...", now "and {after} more..."')]
            )


def _as_drawn(type_: Type) -> str:
    """The base of `Crate<T> : Box<T>` is the template itself, but that of `Crate<U> : Box<U>` an instance."""
    if "<" in type_.name or not type_.template_parameters:
        return type_.name
    return f"{type_.name}<{','.join(type_.template_parameters)}>"


def family_name(type_: Type) -> str:
    """What all spellings of a type share."""
    return "#" if type_.role == "parameter" else "".join(unscoped(tokenize(type_.simple_name)[:1]))
