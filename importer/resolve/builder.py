"""Makes a node of each class and symbol that the current views show, and of each type that they name."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from importer.model import Alias, Function, Label, MemberSource, Snapshot, Type, Variable
from importer.readers import ids
from importer.readers.views import Link, Listing, Scope, Views
from importer.resolve import entities
from importer.resolve.boxes import DrawnTypes
from importer.resolve.copies import originals_of_copies
from importer.resolve.current import Current
from importer.resolve.declared import Mentions
from importer.resolve.drawings import NOTHING_DRAWN, Distinct, gather
from importer.resolve.identity import Identities
from importer.resolve.keywords import without_keywords
from importer.resolve.links import types_named_by
from importer.resolve.listings import Listings
from importer.resolve.names import is_built_in
from importer.resolve.paths import Paths
from importer.resolve.rows import Rows
from importer.resolve.specialisations import FIRST_PADDING_RELEASE, are_padded, without_padding
from importer.resolve.stubs import is_stub
from importer.resolve.subjects import Subject
from importer.resolve.symbols import Entity, Symbols
from importer.resolve.targets import Targets

# Takes a declaration's name, source file and page.
Excludes = Callable[[str, str | None, str | None], bool]


class Builder:
    def __init__(
        self, views: Views, current: Current, distinct: Distinct, paths: Paths, excludes: Excludes | None
    ) -> None:
        self._excludes = excludes
        self._mentions = _mentions(views, current, distinct)
        originals = self._mentions.originals = originals_of_copies(current.listings, current.scopes)
        current = replace(
            current, listings=[one for one in current.listings if one.link.refid not in originals]
        )
        self._identities = Identities(self._mentions)
        self._drawn = gather(current.diagrams, distinct, self._identities)
        listed = {listing.link.refid: listing for listing in current.listings}
        self._targets = Targets(self._identities, partial(is_stub, self._drawn, listed))
        self._drawn_types = DrawnTypes(self._drawn, self._identities, self._targets)
        self._symbols = Symbols(current.scopes, current.listings, self._identities, paths)
        self.rows = Rows(self._identities, self._targets, paths, self._symbols.types, views.urls)
        self._listings = Listings(
            current.listings, views.hierarchy, self._identities, self._targets, self.rows
        )
        views_read: list[Listing | Scope] = [*current.listings, *current.scopes]
        self._source: MemberSource = "xml" if any(view.source == "xml" for view in views_read) else "page"
        self._has_listings = bool(current.listings or views.hierarchy)
        self._respell_unknown_types()
        self._padded = self._are_padded(current, distinct)
        self._types: dict[str, Type] = {}
        self.excluded_enums: dict[str, Type] = {}  # As external types, for whatever still names them.

    def build(self) -> Snapshot:
        self._add_classes()
        nodes: dict[Label, dict[str, Any]] = {
            "Type": self._types,
            "Function": {},
            "Variable": {},
            "Alias": {},
        }
        for entity in self._symbols.entities:
            if node := self._make_entity(entity):
                nodes[entity.label][node.uid] = node
                for uid in filter(self._identities.has_uid, types_named_by(node)):
                    self._add(self._identities.by_uid(uid))
        return Snapshot(
            self._types, functions=nodes["Function"], variables=nodes["Variable"], aliases=nodes["Alias"]
        )

    def _make_entity(self, entity: Entity) -> Function | Variable | Alias | Type | None:
        uid = entity.subject.uid
        if uid in self._types and self._types[uid].members_known:
            return None  # A Java enum is a class too.
        node = entities.make(entity, self.rows, self._source)
        if self._excludes is None or not self._excludes(node.name, node.file, node.url):
            return node
        if isinstance(node, Type):
            self.excluded_enums[uid] = Type(
                uid, node.name, node.simple_name, node.namespace, "external", node.kind
            )
        return None

    def _add_classes(self) -> None:
        """Make the types that stand on their own, and all that they point to."""
        used = {self._identities[link] for link in self._mentions.used}
        subjects = [subject for subject in self._identities.by_key.values() if not self._is_excluded(subject)]
        suspects = []
        for subject in subjects:
            if subject.role == "declared" and not self._targets.is_stub(subject):
                self._add(subject)
            elif subject.role == "declared" or subject not in used:
                suspects.append(subject)
        for subject in suspects:
            if self._stands_alone(subject):
                self._add(subject)

    def _add(self, first: Subject) -> None:
        waiting = [first]
        while waiting:
            subject = waiting.pop()
            if subject.uid not in self._types:
                type_ = self._types[subject.uid] = self._make(subject)
                waiting += map(
                    self._identities.by_uid, filter(self._identities.has_uid, types_named_by(type_))
                )

    def _make(self, subject: Subject) -> Type:
        if self._is_excluded(subject):
            template = subject.instance_of.uid if subject.instance_of else None
            names = subject.full_name, subject.name.simple, subject.namespace
            return Type(subject.uid, *names, "external", subject.kind, instance_of=template)
        type_ = self._drawn_types.make(subject)
        if self._padded and subject.specializes:
            type_ = without_padding(
                type_, self._drawn_types.make(subject.specializes), self._identities.family
            )
        if self._has_listings:
            type_ = self._listings.complete(subject, type_)
        return without_keywords(type_, self._identities.by_uid, self._named_bases) if type_.bases else type_

    def _named_bases(self, subject: Subject) -> list[Subject]:
        links = (*self._drawn.get(subject, NOTHING_DRAWN).bases, *self._listings.parents(subject))
        return [self._identities[link] for link in links]

    def _is_excluded(self, subject: Subject) -> bool:
        if self._excludes is None or subject.role == "parameter":
            return False
        listing = self._listings.by_subject.get(subject.instance_of or subject)
        file = self.rows.paths.of(Link(listing.file)) if listing and listing.file else None
        return self._excludes(subject.full_name, file, subject.url)

    def _stands_alone(self, subject: Subject) -> bool:
        """Whether a type that may be no class at all is kept although no kept type points to it."""
        if subject.role == "parameter" or subject in self._targets.shadowed or is_built_in(subject.full_name):
            return False
        if subject.linked:
            return True
        return not subject.is_invented and subject.full_name not in self._targets.parameter_names

    def _respell_unknown_types(self) -> None:
        """Doxygen writes them with "::" in every language. Use the separator of the classes that use them."""
        for subject in list(self._identities.by_key.values()):
            if subject.separator != "::" and subject.linked:
                held = self._drawn.get(subject, NOTHING_DRAWN).held
                for target in (
                    *self._named_bases(subject),
                    *(self._identities[link] for _, link in held if link),
                ):
                    if not target.linked:
                        target.separator = subject.separator

    def _are_padded(self, current: Current, distinct: Distinct) -> bool:
        releases = [listing.release for listing in current.listings if listing.release]
        if releases:
            return max(releases) >= FIRST_PADDING_RELEASE
        make, subjects = self._drawn_types.make, list(self._identities.by_key.values())
        return any(box.modern for box in distinct.boxes) and are_padded(
            (make(subject), make(subject.specializes)) for subject in subjects if subject.specializes
        )


def _mentions(views: Views, current: Current, distinct: Distinct) -> Mentions:
    mentions = Mentions({box.link for box in distinct.boxes})
    mentions.briefed = {box.link for box in distinct.boxes if box.brief}
    methods = {member.name for box in distinct.boxes if box.is_root for member in box.members or ()}
    mentions.is_python = "__init__" in methods and not any(name.startswith("~") for name in methods)
    listed = [listing.link for listing in current.listings]
    mentions.links.update(listed)
    roots = sorted({(box.link.refid or "", box.link.label) for box in distinct.boxes if box.is_root})
    mentions.own = dict(roots) | {link.refid or "": link.label for link in listed}
    for tail, _, arrow in (*distinct.class_edges, *distinct.hierarchy_edges):
        if tail:
            (mentions.templates if arrow.kind == "instance" else mentions.used).add(tail)
    for listing in current.listings:
        mentions.files[listing.link.refid or ""] = listing.file or ""
        mentions.parameters[listing.link.refid or ""] = listing.template_parameters
        _add_used(mentions, [parent.link for parent in listing.parents])
    if views.hierarchy:
        mentions.links.update(views.hierarchy.classes)
        _add_used(mentions, [base for _, base in views.hierarchy.pairs])
    mentions.urls = views.urls
    if index := views.xml_index or views.page_index:
        mentions.urls = views.urls | {
            link.refid: link.url for link in index.classes if link.refid and link.url
        }
        mentions.spelled = {link.refid: link.label for link in index.classes if link.refid}
        declared = {link.refid for link in mentions.links}
        mentions.links.update(link for link in index.classes if link.refid not in declared and link.refid)
    else:  # As with single files. A class that has no file here is known by the links to it.
        _add_used(mentions, list(_classes_named(current.listings, {link.refid for link in mentions.links})))
    return mentions


def _classes_named(listings: list[Listing], known: set[str | None]) -> Iterator[Link]:
    """Only those whose id spells their name, as a label may lack the scope."""
    rows = (row for listing in listings for row in listing.members)
    for link in (link for row in rows for link in (row.holds, *row.names)):
        if link and link.refid and link.refid not in known and not link.tagged:
            spelled = ids.decode(link.refid)
            if spelled and not spelled.cut and not ids.is_file(link.refid):
                yield link


def _add_used(mentions: Mentions, links: list[Link]) -> None:
    mentions.links.update(links)
    mentions.used.update(links)
