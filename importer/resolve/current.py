"""Ties each diagram to its class, and drops the files that an earlier Doxygen run left behind."""

from typing import NamedTuple

from importer.doxygen import ids
from importer.resolve.names import parse
from importer.resolve.roots import UNPROVEN, Roots
from importer.views import Box, Diagram, DiagramKind, Link, Listing, Views

HIERARCHY_PAGE = "inherits"


class Owned(NamedTuple):
    """A diagram with what only the whole docset can tell about it."""

    diagram: Diagram
    owner: Link | None  # The root's full link. None for a hierarchy graph.
    kind: DiagramKind | None


class Current(NamedTuple):
    diagrams: list[Owned]
    boxes: set[Box]  # Every distinct box in them.
    listings: list[Listing]
    stale: int


def current_views(views: Views) -> Current:
    indexed = None
    if views.index:
        # annotated.html leaves out a class that is nested in one without a page.
        links = (*(views.hierarchy.classes if views.hierarchy else ()), *views.index.classes)
        indexed = {link.refid: link for link in links if link.refid}
    listings = [view for view in views.listings if indexed is None or view.link.refid in indexed]
    boxes = {box for diagram in views.diagrams for box in diagram.boxes.values()}
    # Old files can claim a number that SHORT_NAMES has since given to another class. The index decides.
    known = [box.link for box in boxes if not (indexed and ids.is_short(box.link.refid or ""))]
    roots = Roots([*known, *(view.link for view in listings), *(indexed or {}).values()], views.diagrams)
    indexed_names = {parse(link.label).simple for link in (indexed or {}).values()}
    shown = {stem: set(stems) for stem, stems in views.shown.items()}
    shown_anywhere = {stem for page, stems in shown.items() if indexed and page in indexed for stem in stems}

    def is_current(diagram: Diagram, owner: Link | None) -> bool:
        if owner is None:
            if HIERARCHY_PAGE in shown:
                return diagram.stem in shown[HIERARCHY_PAGE]
            links = (box.link for box in diagram.boxes.values())
            return indexed is None or all(link.refid in indexed for link in links if _is_local(link))
        refid = owner.refid or ""
        if indexed is not None and refid not in indexed:
            if not refid.startswith(UNPROVEN):
                return False
            if shown_anywhere:
                return diagram.stem in shown_anywhere
            return not ids.is_short(diagram.stem) and parse(owner.label).simple in indexed_names
        return refid not in shown or diagram.stem in shown[refid]

    owned = []
    for diagram in views.diagrams:
        owner, kind = roots.identify(diagram) if diagram.root else (None, diagram.kind)
        if is_current(diagram, owner):
            owned.append(Owned(diagram, owner, kind))
    stale = len(views.diagrams) - len(owned)
    if stale:
        boxes = {box for diagram, _, _ in owned for box in diagram.boxes.values()}
    return Current(owned, boxes, listings, stale + len(views.listings) - len(listings))


def _is_local(link: Link) -> bool:
    return link.refid is not None and not link.tagged
