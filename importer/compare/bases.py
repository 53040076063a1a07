"""Changes to the direct bases of one type."""

from collections import defaultdict
from collections.abc import Iterator

from importer.compare.pairs import (
    Difference,
    Pair,
    Verdict,
    Version,
    doubt,
    family_name,
    visibility_change,
)
from importer.model import Change, Type, Visibility

Parent = tuple[Type, Visibility | None]


def compare_bases(pair: Pair) -> Iterator[Change]:
    gone, come = _parents(pair.old), _parents(pair.new)
    by_family: dict[str, list[str]] = defaultdict(list)
    for uid, (base, _) in come.items():
        by_family[family_name(base)].append(uid)
    foreign = [uid for uid, (base, _) in come.items() if base.role == "external" and not pair.same_source]
    verdicts: tuple[Verdict, ...] = ("same", "unsure")
    for verdict in verdicts:
        for uid, (base, access) in list(gone.items()):
            candidates = [uid, *by_family[family_name(base)], *(foreign if base.role == "external" else ())]
            found = (u for u in candidates if u in come and pair.same_type(base, come[u][0]) == verdict)
            if (partner := next(found, None)) is None:
                continue
            del gone[uid]
            other, other_access = come.pop(partner)
            if verdict == "unsure":
                yield from pair.changed("base", base.name, [doubt(f"now written {other.name}")])
            else:
                yield from pair.changed("base", base.name, visibility_change(access, other_access))
    for base, access in gone.values():
        yield pair.row("removed", "base", base.name, _doubt(pair.new) or _loss(pair, base, access))
    for base, access in come.values():
        yield pair.row("added", "base", base.name, _doubt(pair.old) or Difference(access or ""))


def _parents(version: Version) -> dict[str, Parent]:
    types = version.side.types
    return {base.uid: (types[base.uid], base.access) for base in version.type.bases if base.uid in types}


def _doubt(lacking: Version) -> Difference | None:
    return (
        None if lacking.type.bases_known else doubt(f"the {lacking.side.label} side may not show all bases")
    )


def _loss(pair: Pair, base: Type, access: Visibility | None) -> Difference:
    if access not in ("public", None):
        return Difference(access or "")
    ancestry = pair.new.side.ancestry(pair.new.type)
    related = [other for other in ancestry.public_bases if family_name(other) == family_name(base)]
    verdicts = {pair.same_type(base, other) for other in related}
    if "same" in verdicts:
        return Difference("still an indirect base")
    if "unsure" in verdicts or not ancestry.whole:
        return doubt("it is no direct base now, but may be an indirect one")
    return Difference(access or "", True)
