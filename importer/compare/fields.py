"""Changes to the fields of one type."""

from collections.abc import Iterator
from functools import partial

from importer.compare.pairs import Difference, Pair, Version, doubt, is_exposed, visibility_change
from importer.compare.sides import is_listed
from importer.compare.spelling import alike
from importer.model import Change, Member, Type


def compare_fields(pair: Pair) -> Iterator[Change]:
    come = {field.name: field for field in pair.new.type.fields}
    for before in pair.old.type.fields:
        if after := come.pop(before.name, None):
            yield from pair.changed("field", before.name, _differences(pair, before, after))
        else:
            yield pair.disappearance("field", before, partial(_loss, pair, before))
    for after in come.values():
        yield pair.appearance("field", after, _described(pair.new, after))
    yield from pair.hidden_counts("field", pair.old.type.hidden_fields, pair.new.type.hidden_fields)


def _loss(pair: Pair, field: Member) -> Difference:
    def stands_in(ancestor: Type, other: Member) -> bool:
        if ancestor.template_parameters:  # Its types are in terms of parameters.
            return True
        inherited = pair.with_new(ancestor)
        return not any(found.proven for found in _type_change(inherited, field, other))

    return pair.loss("field", field.name, field.visibility, _described(pair.old, field), stands_in)


def _differences(pair: Pair, before: Member, after: Member) -> Iterator[Difference]:
    # A box marks every C# property as public.
    boxed = before if is_listed(pair.new.type) else after
    is_csharp = any((version.type.file or "").endswith(".cs") for version in (pair.old, pair.new))
    sure = pair.both_listed or not (is_csharp and boxed.visibility == "public")
    yield from (
        found._replace(proven=sure) for found in visibility_change(before.visibility, after.visibility)
    )
    yield from _type_change(pair, before, after)
    if None not in (before.static, after.static) and before.static != after.static:
        yield Difference("now static" if after.static else "no longer static", is_exposed(before.visibility))


def _type_change(pair: Pair, before: Member, after: Member) -> Iterator[Difference]:
    if "@" in f"{before.type}{after.type}":  # An anonymous type, which each release of Doxygen names anew.
        return
    breaking = is_exposed(before.visibility)
    first, second = _held(pair.old, before), _held(pair.new, after)
    # A box leaves out array sizes and bit widths, so its text is no match for a page's.
    if before.type and after.type and is_listed(pair.old.type) == is_listed(pair.new.type):
        if before.type != after.type and not alike(pair.old.spell(before.type), pair.new.spell(after.type)):
            yield Difference(f"type was {before.type}, now {after.type}", breaking)
            return
        if not (first and second and first.role == second.role == "declared"):
            return
    if first and second:
        if (verdict := pair.same_type(first, second)) != "same":
            yield Difference(f"type was {first.name}, now {second.name}", breaking, verdict == "different")
    elif pair.same_source and not pair.both_listed and (drawn := first or second):
        yield doubt(f"only the {'old' if first else 'new'} side draws its type, {drawn.name}")


def _held(version: Version, field: Member) -> Type | None:
    direct = [held.uid for held in field.of_type if not held.indirect]
    return version.side.types.get(direct[0]) if len(direct) == 1 else None


def _described(version: Version, field: Member) -> str:
    held = _held(version, field)
    return " ".join(filter(None, (field.visibility, field.type or (held and held.name))))  # type: ignore[arg-type]
