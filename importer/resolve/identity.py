"""Says which type each link means: a documented class, an alias, an instance, or something unknown."""

from importer.readers import ids
from importer.readers.views import Link
from importer.resolve.declared import Declarer, Mentions
from importer.resolve.names import Name, label_parameters, parse
from importer.resolve.subjects import Subject


class Identities(dict[Link, Subject]):
    """Maps every link that was mentioned, and on first use any other."""

    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self._declarer = Declarer(mentions)
        self.by_refid = self._declarer.declare_all()
        self.by_key = {subject.key: subject for subject in self.by_refid.values()}
        self._by_uid = {subject.uid: subject for subject in self.by_key.values()}
        # What is drawn on these nodes is true of some instance, not of the subject that they stand for.
        self.silent: set[Link] = set()
        for subject in list(self.by_key.values()):
            if subject.name.arguments:
                subject.specializes = self._template(subject.name, subject.separator)
        others = []
        for link in mentions.links:
            if link.refid and not link.tagged and mentions.own.get(link.refid) == link.label:
                self[link] = self.by_refid[link.refid]
            else:
                others.append(link)
        # The first link to a type names it, so the order must not depend on the order of files.
        for link in sorted(
            others, key=lambda link: (not link.refid, not link.tagged, link.label, link.url or "")
        ):
            self[link]

    def __missing__(self, link: Link) -> Subject:
        if link.tagged:
            subject = self._tagged(link)
        elif link.refid in self.by_refid:
            subject = self._local(link, link.refid)
        else:
            subject = self._unlinked(link)
        self[link] = subject
        return subject

    def by_uid(self, uid: str) -> Subject:
        return self._by_uid[uid]

    def has_uid(self, uid: str) -> bool:
        return uid in self._by_uid

    def family(self, uid: str) -> Subject:
        """Return the template of an instance, and any other type itself."""
        subject = self._by_uid[uid]
        return subject.instance_of or subject

    def parameter(self, owner: Subject, label: str) -> Subject:
        name = Name((owner.full_name,), label, "", None)
        return self._add(Subject(f"{owner.key} {label}", name, "parameter", linked=False))

    def _local(self, link: Link, refid: str) -> Subject:
        declared, label = self.by_refid[refid], parse(link.label)
        own_arguments = self._declarer.own_arguments[refid]
        if label.simple != declared.name.simple:
            if own_arguments or label.arguments:
                self.silent.add(link)
            if declared.name.arguments or not (own_arguments or label.arguments):
                declared.aliases.add(link.label)
            return declared
        if not label.arguments or label.arguments.replace(" ", "") == own_arguments.replace(" ", ""):
            return declared
        if " extends " in label.arguments and label_parameters(label.arguments) == declared.parameters:
            return declared  # Java's bounds are in a diagram's label, but not in the XML's name.
        return self._instance(link, declared, label.arguments)

    def _instance(self, link: Link, template: Subject, arguments: str) -> Subject:
        name = template.name.with_arguments(arguments)
        key = name.key + template.key.removeprefix(template.name.key)
        role = "instance" if template.role == "declared" else template.role
        subject = self._add(
            Subject(
                key, name, role, template.separator, template.kind, None, template.url, instance_of=template
            )
        )
        if subject.role == "declared":  # Doxygen drew the primary template where a specialisation applies.
            self.silent.add(link)
        return subject

    def _tagged(self, link: Link) -> Subject:
        label = parse(link.label)
        decoded = ids.decode(link.refid) if link.refid else None
        # Tag files that Doxygen did not write have page names that only look like ids.
        if decoded and not decoded.cut and parse(decoded.name).simple == label.simple:
            name, kind = parse(decoded.name), decoded.kind
        else:
            name, kind = label.with_arguments(""), None
        separator = label.separator or self._declarer.separator
        subject = self._add(Subject(name.key, name, "external", separator, kind, None, link.url))
        if name.arguments or not label.arguments or link in self._mentions.templates:
            return subject
        return self._instance(link, subject, label.arguments)

    def _unlinked(self, link: Link) -> Subject:
        # HIDE_UNDOC_RELATIONS=NO draws qualifiers too.
        name = parse(link.label.removeprefix("const ").rstrip(" *&"))
        separator = name.separator or "::"
        if link in self._mentions.templates:
            return self._template(name, separator)
        # Doxygen draws a class inside a Java generic as `Outer< T >.Inner`, without a link.
        if name.scopes and (scope := parse(name.scopes[-1])).arguments:
            scopes = (*name.scopes[:-1], *scope.scopes, scope.simple)
            outer = self.by_key.get("::".join(scopes))
            # Only in C++ does each instance have inner classes of its own.
            if outer and (outer.separator == "." or outer.parameters == label_parameters(scope.arguments)):
                name = Name(scopes, name.simple, name.arguments, separator)
        return self._add(Subject(name.key, name, "external", separator, linked=False))

    def _template(self, name: Name, separator: str) -> Subject:
        bare = name.with_arguments("")
        return self._add(Subject(bare.key, bare, "external", separator, linked=False))

    def _add(self, subject: Subject) -> Subject:
        return self.by_key.setdefault(subject.key, self._by_uid.setdefault(subject.uid, subject))
