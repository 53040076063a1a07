"""The fewest writes that turn stored types into new ones. All that users added stays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any

from importer.model import Type
from importer.store.records import Links, Part, Properties, StoredPart, StoredRecord, to_record

Section = str
# Deletions come last, so that an interrupted load has lost nothing, and types first, as the rest needs them.
SECTIONS = (
    *("types", "Member", "Method", "INHERITS", "USES", "INSTANCE_OF", "SPECIALIZES"),
    *("OF_TYPE", "MENTIONS", "changed_nodes", "changed_links", "gone_links", "gone_nodes"),
)


class Delta:
    """Rows by section:

    types                  properties
    Member, Method         (owner's uid, properties, [(target's uid, properties)])
    INHERITS, USES...      (uid, target's uid, properties)
    OF_TYPE, MENTIONS      (id of a stored member, target's uid, properties)
    changed_nodes, _links  (id, properties), where None removes one
    gone_links, _nodes     id
    """

    def __init__(self) -> None:
        self.rows: dict[Section, list[Any]] = defaultdict(list)

    def __len__(self) -> int:
        return sum(map(len, self.rows.values()))

    def add(self, types: Iterable[Type]) -> None:
        for type_ in sorted(types, key=attrgetter("uid")):  # The index takes sorted keys faster.
            record = to_record(type_)
            self.rows["types"].append(record.type.properties)
            self._link(type_.uid, record.type.links)
            for (label, _), part in record.members.items():
                self._add_member(type_.uid, label, part)

    def change(self, old: StoredRecord, type_: Type) -> None:
        new = to_record(type_)
        self._change(type_.uid, old.type, new.type)
        for key, part in new.members.items():
            if stored := old.members.get(key):
                self._change(stored.id, stored, part)
            else:
                self._add_member(type_.uid, key[0], part)
        self.rows["gone_nodes"] += (part.id for key, part in old.members.items() if key not in new.members)

    def remove(self, old: StoredRecord) -> None:
        self.rows["gone_nodes"] += (*(part.id for part in old.members.values()), old.type.id)

    def batches(self, size: int, start: int = 0) -> Iterator[dict[Section, list[Any]]]:
        """Yield the rows from the `start`th on, `size` at a time."""
        for first in range(start, len(self), size):
            batch, offset = {}, 0
            for section in SECTIONS:
                rows = self.rows[section]
                batch[section] = rows[max(0, first - offset) : max(0, first + size - offset)]
                offset += len(rows)
            yield batch

    def _add_member(self, owner: str, label: str, part: Part) -> None:
        links = [(uid, properties) for (_, uid), properties in part.links.items()]
        self.rows[label].append((owner, part.properties, links))

    def _link(self, start: str, links: Links) -> None:
        for (relationship, uid), properties in links.items():
            self.rows[relationship].append((start, uid, properties))

    def _change(self, start: str, old: StoredPart, new: Part) -> None:
        if old.properties != new.properties:
            self.rows["changed_nodes"].append((old.id, _update(old.properties, new.properties)))
        self._link(start, {key: link for key, link in new.links.items() if key not in old.links})
        for key, (link_id, properties) in old.links.items():
            if key not in new.links:
                self.rows["gone_links"].append(link_id)
            elif properties != new.links[key]:
                self.rows["changed_links"].append((link_id, _update(properties, new.links[key])))


def _update(old: Properties, new: Properties) -> Properties:
    return dict.fromkeys(old) | new
