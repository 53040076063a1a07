"""From everything that was read for one docset to its facts, whatever the order of the files.

The order of trust is: XML, a class's page, its own diagrams, other classes' diagrams, the hierarchy.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from msgspec.structs import replace

from importer.deferred import bodies, source_files
from importer.model import Part, Snapshot, Source
from importer.readers.views import Link, Listing, Scope, Views
from importer.resolve.aliases import through_aliases
from importer.resolve.anchors import Anchors
from importer.resolve.builder import Builder, Excludes
from importer.resolve.call_graphs import drawn_guesses
from importer.resolve.current import Current, current_views
from importer.resolve.drawings import Distinct
from importer.resolve.files import with_files
from importer.resolve.freshness import Freshness
from importer.resolve.links import without_dangling
from importer.resolve.mending import mended
from importer.resolve.misreadings import corrected, with_true_types
from importer.resolve.mixins import with_mixin_bases
from importer.resolve.nesting import with_nesting
from importer.resolve.overrides import with_overrides
from importer.resolve.pages.joining import with_pages_joined
from importer.resolve.paths import Paths
from importer.resolve.references import with_guesses
from importer.resolve.trimming import with_those_named, without_parts
from importer.resolve.written_names import with_written_names
from importer.sources.exclusions import Exclusions


class Resolved(NamedTuple):
    snapshot: Snapshot
    stale: int  # Files that an earlier run left behind.
    freshness: Freshness


def resolve(
    views: Views,
    *,
    diagrams_only: bool = False,
    excludes: Excludes | None = None,
    skip: tuple[Part, ...] = (),
    code: "bodies.SourceCode | None" = None,
) -> Resolved:
    """With `diagrams_only`, the index and the pages only say which diagrams are stale.

    `code` is the text of the views' files, if a scan has parsed that already.
    """
    current = corrected(with_pages_joined(current_views(views, freshness := Freshness(views)), views))
    if diagrams_only:
        views = Views(views.diagrams)
    distinct = Distinct(current.diagrams)
    file_scopes = [scope for scope in current.scopes if scope.kind == "file"]
    paths = Paths((scope.link for scope in file_scopes), _files_named(current))
    texts = {paths.of(scope.link): scope.text for scope in file_scopes if scope.text is not None}

    builder = Builder(views, current, distinct, paths, excludes)
    # The source text, where there is any, gives the full names of external types.
    snapshot = through_aliases(with_written_names(with_true_types(builder.build()), externals=not texts))
    snapshot = with_those_named(snapshot, builder.excluded_enums)
    snapshot = with_files(snapshot, file_scopes, paths, texts, views.urls, excludes)
    snapshot = replace(snapshot, sources=_sources(views, current, distinct, snapshot))
    anchors = Anchors(builder.rows.nodes)
    code = code or parse_sources(texts, _defines(views), skip)
    if "calls" not in skip:
        snapshot, drawn = drawn_guesses(snapshot, current.graphs, anchors, excludes)
        snapshot = with_guesses(snapshot, anchors, drawn, paths, texts, code.files if code else ())
    if code:
        snapshot = bodies.with_bodies(mended(snapshot, code.files, _with_doxygens(excludes, views)), code)
        snapshot = with_mixin_bases(snapshot)
    snapshot = with_overrides(with_nesting(snapshot), anchors)
    return Resolved(without_parts(without_dangling(snapshot), skip), current.stale, freshness)


def parse_sources(
    texts: Mapping[str, str], defines: Mapping[str, str], skip: tuple[Part, ...]
) -> "bodies.SourceCode | None":
    files = source_files.read_sources(texts, defines) if texts and len(skip) < len(get_args(Part)) else {}
    return bodies.SourceCode(files) if files else None


def _defines(views: Views) -> dict[str, str]:
    """Read Doxygen's `PREDEFINED`, where a bare name is 1."""
    settings = (setting.strip('"').partition("=") for setting in views.settings.get("PREDEFINED", ()))
    return {name.removesuffix(":"): value if equals else "1" for name, equals, value in settings}


def _with_doxygens(excludes: Excludes | None, views: Views) -> Excludes | None:
    """What EXCLUDE_SYMBOLS hides is still in the text. A pattern may leave out the scope."""
    patterns = [pattern.replace("::", ".") for pattern in views.settings.get("EXCLUDE_SYMBOLS", ())]
    hidden = Exclusions([*patterns, *(f"*.{pattern}" for pattern in patterns)])
    if not hidden:
        return excludes
    return lambda name, *place: (
        hidden.covers_type(name, None, None) or bool(excludes and excludes(name, *place))
    )


def _files_named(current: Current) -> Iterator[Link]:
    views: list[Listing | Scope] = [*current.listings, *current.scopes]
    accounts = [symbol.row.details for view in views for symbol in view.symbols]
    for listing in current.listings:
        accounts += [listing.details, *(row.details for row in listing.members)]
        if listing.file:
            yield Link(listing.file)
    for details in filter(None, accounts):
        yield from (place.file for place in (details.declared, details.body) if place)


def _sources(views: Views, current: Current, distinct: Distinct, snapshot: Snapshot) -> tuple[Source, ...]:
    kinds = distinct.boxes_by_kind
    listed: list[Listing | Scope] = [*current.listings, *current.scopes]
    # A file that is only named in an index or a graph has no page to list its functions on.
    lists_symbols = any(scope.source == "xml" or scope.symbols for scope in current.scopes)
    found: dict[Source, object] = {
        "xml": any(view.source == "xml" for view in listed),
        "pages": any(
            view.source == "page" and (isinstance(view, Listing) or view.symbols) for view in listed
        ),
        "index": views.xml_index or views.page_index,
        "hierarchy": views.hierarchy or "hierarchy" in kinds,
        "collaboration": "collaboration" in kinds,
        "inheritance": "inheritance" in kinds,
        "uml": any(box.members is not None for box in distinct.boxes),
        "files": any(scope.kind == "file" for scope in current.scopes),
        "includes": any(file.includes_known for file in snapshot.files.values()),
        "functions": lists_symbols,
        "enums": lists_symbols,
    }
    return tuple(source for source, present in found.items() if present)
