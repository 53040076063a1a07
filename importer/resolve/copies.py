"""From 1.13, `using net::Port;` makes Doxygen list a second class, `Port`. This finds the real one."""

from collections import defaultdict

from importer.readers.views import Listing, Place, Scope
from importer.resolve.names import Name, parse

_FIRST_COPYING_RELEASE = (1, 10)


def originals_of_copies(listings: list[Listing], scopes: list[Scope]) -> dict[str, str]:
    """Return the id of the real class, by the id of each copy."""
    names = {listing.link.refid or "": parse(listing.link.label) for listing in listings}
    claimed = (
        (listing.link.refid or "", listing.copy_of) for listing in listings if listing.copy_of in names
    )
    # A specialisation's page links to its template as a copy's does, but they are in one scope.
    originals = {copy: real for copy, real in claimed if real and names[copy].scopes != names[real].scopes}
    by_place: dict[tuple[Place, str, str], list[Listing]] = defaultdict(list)
    for listing in listings:
        place = listing.details and listing.details.declared
        if place and place.column and (listing.release or ()) >= _FIRST_COPYING_RELEASE:
            name = names[listing.link.refid or ""]
            by_place[place, name.simple, name.arguments].append(listing)
    # A copy is listed in the file with the `using`, and after that file's own classes.
    order = {
        (scope.link.label, link.refid): at
        for scope in scopes
        if scope.kind == "file"
        for at, link in enumerate(scope.classes)
    }
    for (place, *_), namesakes in by_place.items():
        real, *copies = sorted(
            namesakes,
            key=lambda one: (
                _holds_copies(one),
                order.get((place.file.label, one.link.refid), len(order)),
                one.link.refid or "",
            ),
        )
        originals |= {copy.link.refid or "": real.link.refid or "" for copy in copies}
    return _with_inner_classes(originals, names) if originals else {}


def _with_inner_classes(originals: dict[str, str], names: dict[str, Name]) -> dict[str, str]:
    """What is nested in a copy is a copy too, though a page may not show it."""
    refids = {(*name.scopes, name.simple): refid for refid, name in names.items()}
    for path, refid in sorted(refids.items(), key=lambda item: len(item[0])):
        outer = names.get(originals.get(refids.get(path[:-1], ""), ""))
        if outer and (real := refids.get((*outer.scopes, outer.simple, path[-1]))):
            originals.setdefault(refid, real)
    return originals


def _holds_copies(listing: Listing) -> bool:
    return any(row.details and row.details.is_copy for row in listing.members)
