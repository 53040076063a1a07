"""Ties each diagram to its class, and drops the files that an earlier Doxygen run left behind."""

from msgspec import Struct
from msgspec.structs import replace

from importer.doxygen import ids
from importer.resolve.names import parse
from importer.resolve.roots import UNPROVEN, Roots
from importer.views import Diagram, Link, Listing, Views

HIERARCHY_PAGE = "inherits"


class Current(Struct):
    diagrams: list[Diagram]  # Each root has its full link.
    listings: list[Listing]
    stale: int


def current_views(views: Views) -> Current:
    indexed = None
    if views.index:
        # annotated.html leaves out a class that is nested in one without a page.
        links = (*(views.hierarchy.classes if views.hierarchy else ()), *views.index.classes)
        indexed = {link.refid: link for link in links if link.refid}
    listings = [view for view in views.listings if indexed is None or view.link.refid in indexed]
    roots = Roots(views.diagrams, [view.link for view in listings], indexed)
    diagrams = [_with_root(diagram, roots) for diagram in views.diagrams]
    if indexed is not None or views.shown:
        diagrams = list(filter(_Freshness(indexed, views.shown).is_current, diagrams))
    return Current(
        diagrams, listings, len(views.diagrams) + len(views.listings) - len(diagrams) - len(listings)
    )


def _with_root(diagram: Diagram, roots: Roots) -> Diagram:
    if diagram.root is None or (root := diagram.boxes[diagram.root]).link.refid:
        return diagram
    link, kind = roots.identify(diagram.stem, root.link.label, diagram.kind)
    return replace(diagram, kind=kind, boxes=diagram.boxes | {diagram.root: replace(root, link=link)})


class _Freshness:
    """The class index says which classes exist, and a page says which diagrams are its own."""

    def __init__(self, indexed: dict[str, Link] | None, shown: dict[str, tuple[str, ...]]) -> None:
        self._indexed = indexed
        self._shown = {page: set(stems) for page, stems in shown.items()}
        self._shown_anywhere = {stem for page in indexed or () for stem in shown.get(page, ())}
        self._names = {parse(link.label).simple for link in (indexed or {}).values()}

    def is_current(self, diagram: Diagram) -> bool:
        if diagram.root is None:
            return self._is_current_hierarchy(diagram)
        owner = diagram.boxes[diagram.root].link
        refid = owner.refid or ""
        if self._indexed is None or refid in self._indexed:
            return refid not in self._shown or diagram.stem in self._shown[refid]
        if not refid.startswith(UNPROVEN):
            return False
        if self._shown_anywhere:
            return diagram.stem in self._shown_anywhere
        return not ids.is_short(diagram.stem) and parse(owner.label).simple in self._names

    def _is_current_hierarchy(self, diagram: Diagram) -> bool:
        if HIERARCHY_PAGE in self._shown:
            return diagram.stem in self._shown[HIERARCHY_PAGE]
        links = (box.link for box in diagram.boxes.values())
        return self._indexed is None or all(
            link.refid in self._indexed for link in links if link.refid and not link.tagged
        )
