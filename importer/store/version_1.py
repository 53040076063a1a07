"""What importer 0.1 wrote, as far as a migration has to know it. Nothing here may follow the model.

Version 1 kept no copy of its writes, only a digest of each type, and put no `docset` on the links of members.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

import msgspec
from xxhash import xxh3_64_intdigest

from importer.model import Label
from importer.model.schema import KINDS, LINKS
from importer.store.ownership import Provenance
from importer.store.parts import Key, Part, Properties
from importer.store.read_back import OUR_LINK, StoredPart, as_stored
from importer.store.written import Written

# In the order in which they went into a digest.
_PROPERTIES = {
    "Type": (
        *("uid", "name", "simple_name", "namespace", "role", "kind", "refid", "brief", "url", "file"),
        *("aliases", "template_parameters", "members_known", "members_from", "hidden_fields"),
        *("hidden_methods", "fields_known", "bases_known"),
    ),
    "Member": ("name", "visibility", "type", "static"),
    "Method": ("name", "visibility", "static", "virtual", "pure", "overloads", "signatures", "signal"),
    "INHERITS": ("access",),
    "OF_TYPE": ("indirect",),
    "USES": ("fields", "methods"),
}
_RELATED = ("bases", "fields", "methods", "instance_of", "specializes")
_Type = msgspec.defstruct(
    "Type", [(it, Any, None) for it in (*_PROPERTIES["Type"], *_RELATED)], omit_defaults=True
)
_OFTEN_UNKNOWN = ("kind", "brief", "url", "file")  # So a user may have filled them in.


class Version1(Provenance):
    # Each MENTIONS of ours is summed up in a USES.
    our_link = f"""({OUR_LINK}
      OR type(r) = 'OF_TYPE' AND r.indirect IS NOT NULL
      OR type(r) = 'MENTIONS' AND startNode(r).name IN [(n)-[u:USES {{docset: $docset}}]->(to) | u.methods][0]
    )"""

    def __init__(self, digests: bytes | None, unfinished: Sequence[Written]) -> None:
        super().__init__(unfinished)
        self._digests: dict[str, int] = msgspec.msgpack.decode(digests) if digests else {}

    def wrote(self, label: Label, uid: str, stored: dict[Key, StoredPart]) -> list[dict[Key, Part]]:
        later = super().wrote(label, uid, stored)
        if label != "Type":
            return later
        parts = {
            key: Part(_then(key[0], it.properties), {to: _then(to[0], own) for to, own in it.links.items()})
            for key, it in as_stored(stored).items()
        }
        own = parts[label, uid, ""].properties
        for name in self._filled_in(uid, parts):
            del own[name]
        return [parts, *later]

    def reserved(self, name: str) -> Iterable[str]:
        """Reports would take a user's `deprecated` or `line` for ours."""
        declared: dict[Any, Any] = {**KINDS, **LINKS}
        return declared[name].properties.keys() - _PROPERTIES.get(name, ()) if name else ()

    def _filled_in(self, uid: str, parts: dict[Key, Part]) -> tuple[str, ...]:
        """Return the properties without which the type has the digest that its load remembered."""
        encoded = _as_encoded(uid, parts)
        present = [name for name in _OFTEN_UNKNOWN if name in encoded]
        for count in range(len(present) + 1):
            for names in combinations(present, count):
                rest = {name: value for name, value in encoded.items() if name not in names}
                if xxh3_64_intdigest(
                    msgspec.msgpack.encode(_Type(**rest), enc_hook=str)
                ) == self._digests.get(uid):
                    return names
        return ()


def _then(name: str, properties: Properties) -> Properties:
    return {key: properties[key] for key in _PROPERTIES.get(name, ()) if key in properties}


def _as_encoded(uid: str, parts: dict[Key, Part]) -> Properties:
    def targets(part: Part, name: str) -> list[tuple[str, Properties]]:
        return sorted((to[1], own) for (relationship, to), own in part.links.items() if relationship == name)

    def without_defaults(values: Properties) -> Properties:
        defaults = [("members_known", False), ("overloads", 1)]
        return {k: v for k, v in values.items() if v not in (None, []) and (k, v) not in defaults}

    type_, fields, methods = parts["Type", uid, ""], [], []
    for (label, _, _), part in sorted(parts.items()):
        if label == "Member":
            held = [{"uid": to, **own} for to, own in targets(part, "OF_TYPE")]
            fields.append(without_defaults(part.properties | {"of_type": held}))
        elif label == "Method":
            own, named = dict(part.properties), [to for to, _ in targets(part, "MENTIONS")]
            signal = own.pop("signal", None)
            methods.append(without_defaults(own | {"mentions": named, "signal": signal}))
    related = {
        "bases": [{"uid": to, "access": own.get("access")} for to, own in targets(type_, "INHERITS")],
        "fields": fields,
        "methods": methods,
        "instance_of": next((to for to, _ in targets(type_, "INSTANCE_OF")), None),
        "specializes": next((to for to, _ in targets(type_, "SPECIALIZES")), None),
    }
    return without_defaults(type_.properties | related)
