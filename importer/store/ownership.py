"""Tells the values that a load wrote from those that a user set, so that a load deletes only its own."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from importer.model import Label
from importer.store.parts import Key, LinkKey, Part, Properties, frozen
from importer.store.read_back import OUR_LINK, StoredPart
from importer.store.written import Written, parts_in


class Holding(NamedTuple):
    """The properties of one stored node or relationship, by whose they are."""

    ours: Properties  # As they are now, under the names that a load wrote.
    edited: frozenset[str]  # Those of ours that hold another value than a load wrote.
    theirs: Properties

    @property
    def users_values(self) -> Properties:
        return {name: self.ours[name] for name in self.edited} | self.theirs


def holding(stored: Properties, wrote: Sequence[Properties], declared: Iterable[str]) -> Holding:
    """`wrote` has each version that a load may have left. With none, every declared property is ours."""
    names = {name for it in wrote for name in it if it[name] is not None} if wrote else set(declared)
    ours, edited, theirs = {}, [], {}
    for name, value in stored.items():
        if name in names:
            ours[name] = value = frozen(value)
            if wrote and all(frozen(version.get(name)) != value for version in wrote):
                edited.append(name)
        elif name != "docset":
            theirs[name] = value
    return Holding(ours, frozenset(edited), theirs)


def update(
    held: Holding, wanted: Properties, reserved: Iterable[str] = ()
) -> tuple[Properties, list[tuple[str, str]]]:
    """Return what to set, where None removes, and the old and new name of each user's value that moves.

    A user's value moves to `user_NAME` if its name is wanted or `reserved`.
    """
    changes = dict.fromkeys(held.ours.keys() - held.edited - wanted.keys())
    changes |= {name: value for name, value in wanted.items() if frozen(value) != held.ours.get(name)}
    needed = {name for name, value in wanted.items() if value is not None}.union(reserved)
    moved = []
    for name in sorted(held.theirs.keys() & needed):
        free = f"user_{name}"
        while free in held.theirs:
            free = f"user_{free}"
        changes |= {free: held.theirs[name], name: wanted.get(name)}
        moved.append((name, free))
    return changes, moved


class Provenance:
    """What earlier loads wrote: the last that finished, and any that were cut off since."""

    our_link = OUR_LINK

    def __init__(self, versions: Sequence[Written]) -> None:
        self._versions = versions

    def wrote(self, label: Label, uid: str, stored: dict[Key, StoredPart]) -> list[dict[Key, Part]]:
        """Return each version of one node and its members that may be in the graph."""
        return [parts_in(version, label, uid) for version in self._versions]

    def reserved(self, name: str) -> Iterable[str]:
        """Return the properties of a label or relationship that users' values must leave in any case."""
        return ()


def versions_of(wrote: list[dict[Key, Part]], key: Key) -> list[Properties]:
    return [parts[key].properties for parts in wrote if key in parts]


def link_versions_of(wrote: list[dict[Key, Part]], key: Key, link: LinkKey) -> list[Properties]:
    return [parts[key].links[link] for parts in wrote if key in parts and link in parts[key].links]
