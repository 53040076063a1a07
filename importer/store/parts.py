"""A value of the model as plain nodes, relationships and properties, and back."""

from typing import Any

import msgspec

from importer.model import Label, Ref, Value
from importer.model.schema import KINDS, LINKS, Kind, LinkField

Properties = dict[str, Any]
Key = tuple[Label, str, str]  # A `Ref` as a plain tuple, which is quicker to make.
LinkKey = tuple[str, Key]  # The relationship's name, and its target.


class Part(Value, frozen=True):
    """One node, with the relationships that start at it."""

    properties: Properties
    links: dict[LinkKey, Properties]


def to_parts(label: Label, built: Properties) -> dict[Key, Part]:
    """Take apart a node with a uid, given as `msgspec.to_builtins` makes it. Its members come after it."""
    kind, uid = KINDS[label], built["uid"]
    members = [(member, built.pop(field, ())) for field, (_, member) in kind.members.items()]
    parts = {(label, uid, ""): _part(kind, built)}
    for member_kind, each in members:
        for member in each:
            parts[member_kind.label, uid, member["name"]] = _part(member_kind, member)
    return parts


def _part(kind: Kind, properties: Properties) -> Part:
    links: dict[LinkKey, Properties] = {}
    for field, link in kind.links.items():
        if field not in properties:
            continue
        (name, to, *_), found = link.relationship, properties.pop(field)
        for value in found if link.is_tuple else (found,):
            target, own = (value.pop(link.target), value) if link.value else (value, {})
            links[name, (to[0], target, "") if link.by_uid else tuple(target)] = own
    for name, default in kind.model.always_stored.items():
        properties.setdefault(name, default)
    return Part(properties, links)


def to_node(label: Label, parts: dict[Key, Part]) -> Any:
    """Put together what `to_parts` took apart. Properties that the model lacks are left out."""
    kind, ordered = KINDS[label], sorted(parts.items())
    members = {
        field: tuple([_value(member, part) for key, part in ordered if key[0] == member.label])
        for field, (_, member) in kind.members.items()
    }
    return _value(kind, next(part for key, part in ordered if key[0] == label), **members)


def _value(kind: Kind, part: Part, **members: Any) -> Any:
    values = _REQUIRED[kind.label] | _fitting(part.properties, kind.properties) | members
    links = sorted(part.links.items())
    for field, link in kind.links.items() if links else ():
        if found := [_link(link, to, own) for (name, to), own in links if name == link.relationship.name]:
            values[field] = tuple(found) if link.is_tuple else found[0]
    return kind.model(**values)


def _link(link: LinkField, key: Key, properties: Properties) -> Any:
    target = key[1] if link.by_uid else Ref(*key)
    if link.value is None:
        return target
    return link.value(**_REQUIRED[link.value] | {link.target: target} | _fitting(properties, link.properties))


def _fitting(properties: Properties, declared: dict[str, str]) -> Properties:
    return {name: frozen(value) for name, value in properties.items() if name in declared}


def frozen(value: Any) -> Any:
    """Neo4j and MessagePack hand a tuple back as a list."""
    return tuple(value) if type(value) is list else value


def _required(model: Any) -> Properties:
    return {field.name: "" for field in msgspec.structs.fields(model) if field.required}


# Stand-ins for properties that somebody removed by hand, by label or by the class of a link.
_REQUIRED: dict[Any, Properties] = {label: _required(kind.model) for label, kind in KINDS.items()} | {
    link.value: _required(link.value) for link in LINKS.values() if link.value
}
