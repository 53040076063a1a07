"""Gives `Mix< Part >` the base `Part` if its template derives from a parameter. Only diagrams show that."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from msgspec.structs import replace

from importer.model import Base, Snapshot, Type
from importer.resolve.names import parse, split_arguments
from importer.resolve.uniting import unite_all


def with_mixin_bases(snapshot: Snapshot) -> Snapshot:
    """An argument means what it does to the types that derive from the instance, if they all agree."""
    types = snapshot.types
    # Which specialisation applies is not known, and each may have other bases.
    specialised = {type_.specializes for type_ in types.values()}
    found: dict[str, set[tuple[Base, ...]]] = defaultdict(set)
    for heir in types.values():
        for instance in (types[base.uid] for base in heir.bases if base.uid in types):
            if instance.role == "instance" and not instance.bases and instance.instance_of not in specialised:
                found[instance.uid].add(unite_all(_bases(instance, heir, types, specialised)))
    agreed = {uid: replace(types[uid], bases=bases.pop()) for uid, bases in found.items() if len(bases) == 1}
    return replace(snapshot, types=types | agreed)


def _bases(
    instance: Type, heir: Type, types: Mapping[str, Type], specialised: Container[str | None]
) -> Iterator[Base]:
    if (template := types.get(instance.instance_of or "")) is None:
        return
    named = [types[each.uid] for each in heir.mentions if "base" in each.roles and each.uid in types]
    for base in template.bases:
        for argument in map(parse, _arguments_for(types[base.uid], instance, template)):
            fitting = [one for one in named if one.simple_name == argument.simple]
            is_sure = len(fitting) == 1 and fitting[0].uid not in specialised
            # `Mix< Mix< Part > >` would only lead back to its own template.
            if is_sure and fitting[0].uid not in (heir.uid, instance.instance_of):
                yield Base(fitting[0].uid, base.access)


def _arguments_for(base: Type, instance: Type, template: Type) -> list[str]:
    name = base.simple_name.removesuffix("...")
    if base.role != "parameter" or name not in template.template_parameters:
        return []
    at = template.template_parameters.index(name)
    is_pack = any("..." in declared for declared in template.template[at : at + 1])
    return split_arguments(parse(instance.name).arguments)[at : None if is_pack else at + 1]
