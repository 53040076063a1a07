"""The one idea of a dependency: a place where a declaration names another. Reports and rules both read it."""

from collections.abc import Iterator

from importer.model.marks import Label, Value
from importer.model.nodes import Alias, File, Function, Member, Method, Type, Variable
from importer.model.relationships import BodyLink, Ground, MentionRole

TopLevel = Type | Function | Variable | Alias | File


class Site(Value, frozen=True):
    """One place where a declaration, or a member of it, names another."""

    label: Label
    uid: str  # A member that is named counts as its type.
    by: Ground
    member: Member | Method | None = None
    link: BodyLink | None = None
    verb: str = ""
    roles: tuple[MentionRole, ...] = ()


def members_of(node: TopLevel) -> tuple[Member | Method, ...]:
    return node.fields + node.methods if isinstance(node, Type) else ()


def sites(node: TopLevel) -> Iterator[Site]:
    """The strongest grounds come first."""
    if isinstance(node, Type):
        for base in node.bases:
            yield Site("Type", base.uid, "base")
        for member_field in node.fields:
            for each in member_field.of_type:
                yield Site("Type", each.uid, "field", member_field)
        for method in node.methods:
            for named in method.mentions:
                yield Site("Type", named.uid, "signature", method, roles=named.roles)
    elif isinstance(node, Variable | Alias):
        held = node.of_type if isinstance(node, Variable) else node.alias_of
        yield from (Site("Type", each.uid, "field") for each in held)
    if isinstance(node, Type | Function):
        for named in node.mentions:
            yield Site("Type", named.uid, "signature", roles=named.roles)
    for member in (*members_of(node), None):
        part = member or node
        for link in getattr(part, "calls", ()):
            yield _in_code(link, member, "calls")
        for link in part.refers_to:
            yield _in_code(link, member, "names")


def _in_code(link: BodyLink, member: Member | Method | None, verb: str) -> Site:
    label: Label = "Type" if link.to.member else link.to.label
    roles = () if link.role is None or link.role == "type" else (link.role,)
    # OF_TYPE and MENTIONS lead only to types. Anything else in a declaration has a link's role.
    by: Ground = "body" if label == "Type" or not link.role else "signature" if roles else "field"
    return Site(label, link.to.uid, by, member, link, verb, roles)


def place_of(site: Site, node: TopLevel) -> tuple[str | None, int | None]:
    """Return the file and the line of one of the node's sites, as far as they are known."""
    own_file = node.path if isinstance(node, File) else node.file
    part = site.member or node
    file, line = (None, None) if isinstance(part, File) else (part.file, part.line)
    if site.link:
        if isinstance(part, Method | Function) and part.body_file:
            file, line = part.body_file, part.body_line
        if site.link.file:
            file, line = site.link.file, None
        line = site.link.line or line
    return file or own_file, line
