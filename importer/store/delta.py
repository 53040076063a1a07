"""The fewest writes that turn stored nodes into new ones. All that users added stays."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from importer.model import Label
from importer.model.schema import KINDS, LINKS, OWNERS, TOP_LABELS, is_incidental
from importer.store.ownership import Holding, Provenance, holding, link_versions_of, update, versions_of
from importer.store.parking import Leaving, Parked, shown_name
from importer.store.parts import Key, LinkKey, Part, Properties, to_node, to_parts
from importer.store.read_back import StoredLink, StoredPart

Batch = dict[str, list[Any]]
# Deletions come last, so that an interrupted load has lost nothing, and owners first, as the rest needs them.
SECTIONS = (
    *TOP_LABELS,
    "unparked",
    *OWNERS,
    *LINKS,
    *("changed_nodes", "changed_links", "parked_links", "parked_nodes", "gone_links", "gone_nodes"),
)


class Stored:
    """One stored node with its members, and whose each of their properties is."""

    def __init__(self, label: Label, uid: str, parts: dict[Key, StoredPart], provenance: Provenance) -> None:
        wrote = provenance.wrote(label, uid, parts)
        # The link to a member has no `docset`, so only the last load's copy tells ours from a user's.
        parts = {key: part for key, part in parts.items() if not part.is_shared or versions_of(wrote, key)}
        self.label, self.uid, self.parts = label, uid, parts
        self.held = {
            key: holding(part.properties, versions_of(wrote, key), KINDS[key[0]].properties)
            for key, part in parts.items()
        }
        self.held_links = {
            (key, to): holding(link.properties, link_versions_of(wrote, key, to), LINKS[to[0]].properties)
            for key, part in parts.items()
            for to, link in part.links.items()
        }

    def node(self) -> Any:
        """Return it as a value of the model, without what is the user's."""
        parts = {
            key: Part(self.held[key].ours, {to: self.held_links[key, to].ours for to in part.links})
            for key, part in self.parts.items()
        }
        return to_node(self.label, parts)

    def name(self, key: Key) -> str:
        return shown_name(self.parts[self.label, self.uid, ""].properties, key[2])


class Delta:
    """Rows by section:

    Type, File...          properties
    unparked               (id, key, properties)
    Member, Method         (key, properties)
    INHERITS, CALLS...     (key, target's key, properties)
    changed_nodes, _links  (id, properties), where None removes one
    parked_links           (id, properties)
    parked_nodes           (id, properties, ids of the relationships of ours that it loses)
    gone_links, _nodes     id
    """

    def __init__(self, docset: str, provenance: Provenance, parked: dict[Key, Parked]) -> None:
        self.rows: Batch = defaultdict(list)
        self.leaving: list[Leaving] = []  # Each is to be deleted, or else parked.
        self.lost: Counter[str] = Counter()  # Nodes and relationships that go, by label or name.
        self.moved: Counter[tuple[str, str]] = Counter()  # Users' values, by their old and new name.
        self.parked_links: list[str] = []
        self._docset = docset
        self._provenance = provenance
        self._parked = parked

    def __len__(self) -> int:
        return sum(map(len, self.rows.values()))

    def add(self, label: Label, node: Any) -> None:
        for key, part in to_parts(label, msgspec.to_builtins(node)).items():
            self._add(key, part)

    def change(self, old: Stored, node: Any) -> bool:
        """Return whether the code changed, and not only something incidental, such as a line number."""
        parts = to_parts(old.label, msgspec.to_builtins(node))
        changed = parts.keys() != old.parts.keys()
        for key, part in parts.items():
            if key in old.parts:
                changed |= self._change(old, key, part)
            else:
                self._add(key, part)
        for key in old.parts.keys() - parts.keys():
            self._remove(old, key)
        return changed

    def remove(self, old: Stored) -> None:
        for key in reversed(old.parts):  # Members go first, so that none is ever left without its owner.
            self._remove(old, key)

    def batches(self, size: int, start: int = 0) -> Iterator[Batch]:
        """Yield the rows from the `start`th on, `size` at a time."""
        for first in range(start, len(self), size):
            batch, offset = {}, 0
            for section in SECTIONS:
                rows = self.rows[section]
                batch[section] = rows[max(0, first - offset) : max(0, first + size - offset)]
                offset += len(rows)
            yield batch

    def _add(self, key: Key, part: Part) -> None:
        if self._parked and (parked := self._parked.get(key)):
            changes = self._update(Holding({}, frozenset(), parked.theirs), part.properties)
            self.rows["unparked"].append((parked.id, key, changes))
        else:
            self.rows[key[0]].append((key, part.properties) if key[0] in OWNERS else part.properties)
        for (name, target), properties in part.links.items():
            self.rows[name].append((key, target, properties))

    def _change(self, old: Stored, key: Key, new: Part) -> bool:
        stored, meanings = old.parts[key], KINDS[key[0]].properties
        if changes := self._update(old.held[key], new.properties, key[0]):
            self.rows["changed_nodes"].append((stored.id, changes))
        changed = any(name in meanings and not is_incidental(meanings, name) for name in changes)
        for to in sorted(new.links.keys() | stored.links.keys()):
            if to not in stored.links:
                self.rows[to[0]].append((key, to[1], new.links[to]))
            elif to not in new.links:
                self._cut(old, key, to)
                self.rows["gone_links"].append(stored.links[to].id)
            elif not self._change_link(to[0], stored.links[to], old.held_links[key, to], new.links[to]):
                continue
            changed |= not LINKS[to[0]].relationship.incidental
        return changed

    def _change_link(self, name: str, stored: StoredLink, held: Holding, wanted: Properties) -> bool:
        changes, meanings = self._update(held, wanted, name), LINKS[name].properties
        if changes or "docset" not in stored.properties:
            self.rows["changed_links"].append((stored.id, changes | {"docset": self._docset}))
        return any(name in meanings and not is_incidental(meanings, name) for name in changes)

    def _update(self, held: Holding, wanted: Properties, of: str = "") -> Properties:
        changes, moved = update(held, wanted, self._provenance.reserved(of))
        if moved:
            self.moved.update(moved)
        return changes

    def _remove(self, old: Stored, key: Key) -> None:
        part = old.parts[key]
        for to in part.links:
            self._cut(old, key, to)
        if part.from_owner and part.from_owner.properties:
            self._park_link(old.name(key), OWNERS[key[0]][1], part.from_owner.id, part.from_owner.properties)
        ids = [link.id for link in (*part.links.values(), part.from_owner) if link]
        self.lost[key[0]] += 1
        self.leaving.append(Leaving(part.id, key, old.name(key), old.held[key], ids))

    def _cut(self, old: Stored, key: Key, to: LinkKey) -> None:
        self.lost[to[0]] += 1
        if theirs := old.held_links[key, to].users_values:
            self._park_link(old.name(key), to[0], old.parts[key].links[to].id, theirs)

    def _park_link(self, start: str, name: str, link_id: str, theirs: Properties) -> None:
        reserved = LINKS[name].properties if name in LINKS else ()
        moved, _ = update(Holding({}, frozenset(), theirs), {}, reserved)
        self.rows["parked_links"].append((link_id, theirs | moved))
        self.parked_links.append(f"{name} of {start}")
