"""Adds what a class's page or XML file lists to what the diagrams draw. It outranks them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from importer.model import Base, FieldType, Member, Type
from importer.resolve.identity import Identities
from importer.resolve.members import as_field, as_methods, unite_fields, unite_types
from importer.resolve.subjects import Subject
from importer.resolve.targets import Targets
from importer.views import Declaration, Hierarchy, Link, Listing, Parent


class Listings:
    def __init__(
        self,
        listings: Iterable[Listing],
        hierarchy: Hierarchy | None,
        identities: Identities,
        targets: Targets,
    ) -> None:
        self._identities = identities
        self._targets = targets
        by_refid = sorted(listings, key=lambda listing: listing.link.refid or "")
        self.by_subject = {identities[listing.link]: listing for listing in by_refid}
        self._in_hierarchy = {identities[link] for link in hierarchy.classes} if hierarchy else set()
        self._proven: dict[Subject, list[Parent]] = defaultdict(list)
        for derived, base in hierarchy.pairs if hierarchy else ():
            if derived not in identities.silent:
                self._proven[identities[derived]].append(Parent(base))

    def parents(self, subject: Subject) -> list[Link]:
        listing = self.by_subject.get(subject)
        return [
            parent.link for parent in (*(listing.parents if listing else ()), *self._proven.get(subject, ()))
        ]

    def complete(self, subject: Subject, drawn: Type) -> Type:
        listing = self.by_subject.get(subject)
        if listing and listing.all_parents:
            drawn = replace(drawn, bases=self._bases(subject, listing.parents, drawn), bases_known=True)
        elif not drawn.bases_known and not subject.is_invented:
            parents = [*(listing.parents if listing else ()), *self._proven.get(subject, ())]
            bases = {base.uid: base for base in (*self._bases(subject, parents, drawn), *drawn.bases)}
            known = subject.linked and subject in self._in_hierarchy
            drawn = replace(drawn, bases=tuple(bases[uid] for uid in sorted(bases)), bases_known=known)
        if listing is None:
            return drawn
        listed = replace(
            drawn,
            kind=listing.kind or drawn.kind,
            brief=listing.brief,
            file=listing.file,
            members_known=True,
            members_from=listing.source,
            hidden_fields=0,
            hidden_methods=0,
            fields_known=True,
            fields=self._fields(subject, listing.members, drawn),
            methods=as_methods(listing.members, lambda rows: self._mentions(subject, rows)),
        )
        if listing.source == "xml":  # It lists even what the diagrams hide, so they can add no member.
            names = {field.name for field in listed.fields}
            drawn = replace(drawn, fields=tuple(f for f in drawn.fields if f.name in names), methods=())
        return unite_types(listed, drawn)

    def _bases(self, subject: Subject, parents: Iterable[Parent], drawn: Type) -> tuple[Base, ...]:
        """Prefer the diagram's node for an instance: it may spell the arguments differently."""
        drawn_by_template = defaultdict(list)
        for base in drawn.bases:
            if template := self._identities.by_uid(base.uid).instance_of:
                drawn_by_template[template].append(base)
        listed_by_template: dict[Subject, dict[str, Base]] = defaultdict(dict)
        for parent in parents:
            if target := self._targets.base(subject, parent.link):
                group = listed_by_template[target.instance_of or target]
                group.setdefault(target.uid, Base(target.uid, parent.access))
        access = {base.uid: base.access for base in drawn.bases}
        bases = []
        for template, listed in listed_by_template.items():
            if len(drawn_by_template.get(template, ())) == len(listed):
                bases += drawn_by_template[template]
            else:
                bases += (Base(uid, base.access or access.get(uid)) for uid, base in listed.items())
        return tuple(sorted(bases, key=lambda base: base.uid))

    def _fields(self, subject: Subject, rows: Iterable[Declaration], drawn: Type) -> tuple[Member, ...]:
        typed = {field.name for field in drawn.fields if any(not held.indirect for held in field.of_type)}
        fields: dict[str, Member] = {}
        for row in rows:
            if not row.is_method:
                of_type = dict.fromkeys(self._named(subject, row.names), True)
                if row.holds and row.name not in typed:
                    of_type |= dict.fromkeys(self._named(subject, (row.holds,)), False)
                field = as_field(row, tuple(FieldType(*pair) for pair in sorted(of_type.items())))
                fields[row.name] = unite_fields(fields[row.name], field) if row.name in fields else field
        return tuple(fields[name] for name in sorted(fields))

    def _mentions(self, subject: Subject, overloads: Sequence[Declaration]) -> tuple[str, ...]:
        links = [link for row in overloads for link in row.names]
        return tuple(sorted(set(self._named(subject, links)))) if links else ()

    def _named(self, subject: Subject, links: Iterable[Link]) -> list[str]:
        # With SHORT_NAMES a link to a namespace or a file looks like one to a class.
        classes = (link for link in links if link.tagged or link.refid in self._identities.by_refid)
        return [target.uid for link in classes if (target := self._targets.named(subject, link))]
