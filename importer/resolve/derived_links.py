"""USES and RELIES_ON: one link for each pair of declarations, with the strongest reason and its place."""

from collections.abc import Mapping

from importer.model import File, Label, Ref, Reliance, Type, Use
from importer.model.sites import Site, TopLevel, place_of, sites

# A reason, by its ground: for a member, whose name follows, and for a declaration itself.
_OF_A_MEMBER = {"field": "field", "signature": "method", "body": "body of"}
_OF_ITS_OWN = {"base": "inherits", "field": "type", "signature": "declaration", "body": "body"}


def summing_links(
    label: Label, node: TopLevel, types: Mapping[str, Type]
) -> tuple[tuple[Reliance, ...], tuple[Use, ...]]:
    """Return the node's `relies_on`, and its `uses`, which only a type has."""
    used: dict[str, list[Site]] = {}
    relied_on: dict[tuple[Label, str], tuple[Site, bool | None]] = {}
    for site in sites(node):
        if site.label != "Type" or label != "Type":
            relied_on.setdefault((site.label, site.uid), (site, None))
        # Nearly every body touches its own type, which says nothing about the design.
        elif site.by != "base" and (site.by != "body" or site.uid != node.uid):
            used.setdefault(site.uid, []).append(site)
        if site.label == "Type" and (named := types.get(site.uid)) and named.instance_of:
            relied_on.setdefault(("Type", named.instance_of), (site, True))
    if not (used or relied_on):
        return (), ()
    reliances = [
        Reliance(Ref(*target), site.by, *_why(site, node), template)
        for target, (site, template) in sorted(relied_on.items())
        if target != (label, node.uid)
    ]
    uses = [_use(node, used[uid]) for uid in sorted(used)] if isinstance(node, Type) else ()
    return tuple(reliances), tuple(uses)


def _use(type_: Type, found: list[Site]) -> Use:
    fields = [site.member.name for site in found if site.by == "field" and site.member]
    methods = [site.member.name for site in found if site.by == "signature" and site.member]
    bodies = {site.member.name if site.member else type_.simple_name for site in found if site.link}
    return Use(found[0].uid, fields, methods, tuple(sorted(bodies)), found[0].by, *_why(found[0], type_))


def _why(site: Site, node: TopLevel) -> tuple[str, str | None, int | None]:
    """Return the reason, the file unless it is the node's own, and the line."""
    reason = f"{_OF_A_MEMBER[site.by]} {site.member.name}" if site.member else _OF_ITS_OWN[site.by]
    if site.link and site.link.to.member:
        reason += f" {site.verb} {site.link.to.member}"
    file, line = place_of(site, node)
    return reason, None if isinstance(node, File) or file == node.file else file, line
