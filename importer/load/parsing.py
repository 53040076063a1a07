"""What a worker does: hash a batch of files, or read each into what it shows."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field
from xxhash import xxh3_64_intdigest, xxh3_128

from importer.errors import InputError, UnreadableError
from importer.load.code_version import code_version
from importer.load.kept_views import KeptViews, Shown
from importer.readers.damage import diagnose
from importer.readers.graphs.graph_files import read_diagram, read_link_graph
from importer.readers.pages import embedded, indexes, markup
from importer.readers.pages.member_lists import read_member_list
from importer.readers.pages.page_files import read_any_page
from importer.readers.pages.source_pages import read_folds
from importer.readers.traces import Traces
from importer.readers.views import Diagram, DiagramKind, Graph, Scope, Views
from importer.readers.xml import compounds
from importer.sources.input_files import File, read
from importer.sources.roles import GRAPHS, LINK_GRAPHS, PAGES
from importer.sources.selection import Selection

_KINDS: dict[str, DiagramKind] = {kind: kind for kind in ("collaboration", "inheritance", "hierarchy")}
_GRAPHS_PER_BATCH = 400
_PAGES_PER_BATCH = 100  # On average.
_PAGES_WORTH_KEEPING = 200


class Batch(NamedTuple):
    files: list[File]
    pages_add_facts: bool
    compares: bool  # The run has both pages and XML.
    repeats_members: bool  # Other files of the run name the members that its pages have.
    kept_at: Path | None = None


class Parsed(Struct):
    views: Views = field(default_factory=Views)
    traces: Traces = field(default_factory=Traces)
    digest: int = 0  # A sum over the files, so that it does not depend on how they are batched.
    read: int = 0
    skipped: int = 0  # Graphs that turned out to be no class diagrams.
    not_understood: int = 0  # Pages in a theme that we do not know.
    unreadable: list[tuple[File, str]] = []
    unfinished: list[str] = []  # Pages that Doxygen had yet to put its graphs in.


def batches_of(selection: Selection, kept_in: Path | None) -> list[Batch]:
    """`kept_in` is a folder in which to keep what the pages and XML files show."""
    roles = {file.role for file in selection.files}
    compares = bool(roles & {"xml", "scope xml"} and roles & {"page", "scope page"})
    repeats_members = compares or bool(roles & {"member index", "member list"})
    empty = Batch([], selection.pages_add_facts, compares, repeats_members)
    graphs = [file for file in selection.files if file.role in GRAPHS]
    starts = range(0, len(graphs), _GRAPHS_PER_BATCH)
    batches = [empty._replace(files=graphs[start : start + _GRAPHS_PER_BATCH]) for start in starts]
    pages = [file for file in selection.files if file.role not in GRAPHS]
    kept_in = kept_in if len(pages) >= _PAGES_WORTH_KEEPING else None
    for file in pages:
        # A batch starts where a name says so. A new file then leaves all the other batches as they were.
        number = 0 if file is pages[0] else xxh3_64_intdigest(file.url.encode(errors="replace"))
        if number % _PAGES_PER_BATCH == 0:
            batches.append(empty._replace(files=[], kept_at=kept_in and kept_in / f"{number:x}.zst"))
        batches[-1].files.append(file)
    return batches


def joined(parts: Iterable[Parsed]) -> Parsed:
    total = Parsed()
    for part in parts:
        _add(total, part)
    return total


def _add(total: Struct, part: Struct) -> None:
    """Add up counts, lists and dictionaries. Any other field comes from one file, such as an index."""
    for name in total.__struct_fields__:
        so_far, more = getattr(total, name), getattr(part, name)
        if not more:
            continue
        if isinstance(so_far, Views | Traces):
            _add(so_far, more)
        elif isinstance(so_far, list):
            so_far += more
        elif isinstance(so_far, dict | set):
            so_far |= more
        else:
            setattr(total, name, so_far + more if isinstance(so_far, int) else so_far or more)


def hash_batch(batch: Batch) -> int:
    total = 0
    for file in batch.files:
        try:
            total += _digest(file, read(file))
        except UnreadableError:
            total += 1
    return total


def parse_batch(batch: Batch) -> Parsed:
    parsed, kept = Parsed(), batch.kept_at and KeptViews(batch.kept_at)
    for first in batch.files:
        file: File | None = first
        while file:
            data = None
            try:
                data = read(file)
                parsed.digest += (digest := _digest(file, data))
                if kept:
                    _recall_or_parse(file, data, digest, batch, kept, parsed)
                else:
                    _parse(file, data, batch, parsed)
                break
            except InputError as error:
                _note_failure(file, data, error, parsed)
                file = file.spare
    if kept:
        kept.save()
    return parsed


def _recall_or_parse(
    file: File, data: bytes, digest: int, batch: Batch, kept: KeptViews, parsed: Parsed
) -> None:
    settings = batch.pages_add_facts, batch.compares, batch.repeats_members
    key = f"{digest:x} {file.role} {settings} {code_version()}"
    if shown := kept.get(key):
        _add(parsed, Parsed(shown.views, shown.traces, read=shown.read))
        return
    own = Parsed()
    try:
        _parse(file, data, batch, own)
        if not own.unfinished:
            kept.put(key, Shown(own.views, own.traces, own.read))
    finally:  # A page in an unknown theme still says which graphs it shows.
        _add(parsed, own)


def _digest(file: File, data: bytes) -> int:
    digest = xxh3_128(data)
    digest.update(file.url.encode(errors="replace"))
    return digest.intdigest()


def _parse(file: File, data: bytes, batch: Batch, parsed: Parsed) -> None:
    if file.role in GRAPHS:
        _read_graph(file, data, parsed)
    elif file.role in ("page", "scope page"):
        _read_page(file, data, batch.pages_add_facts, parsed)
    elif file.role == "member page":
        _note_graphs(file, data, parsed)
    elif file.role in ("file index", "namespace index", "member list", "source page"):
        if batch.pages_add_facts:
            _read_supplement(file, data, parsed.views)
    else:
        _read_other(file, data, parsed)
    _trace(file, data, batch, parsed.traces)


def _read_graph(file: File, data: bytes, parsed: Parsed) -> None:
    if file.role in LINK_GRAPHS:
        view: Diagram | Graph | None = read_link_graph(data, file.stem)
    else:
        view = read_diagram(data, file.stem, _KINDS.get(file.role))
    if isinstance(view, Graph):
        parsed.views.graphs.append(view)
    elif view:
        parsed.views.diagrams.append(view)
    parsed.read += view is not None
    parsed.skipped += view is None


def _read_supplement(file: File, data: bytes, views: Views) -> None:
    if file.role == "file index":
        views.file_index = indexes.read_files(data)
    elif file.role == "namespace index":
        views.namespace_index = indexes.read_annotated(data)
    elif file.role == "source page":
        views.body_ends[file.stem.removesuffix("_source")] = read_folds(data)
    else:
        refid = file.stem.removesuffix("-members")
        views.member_lists[refid] = read_member_list(data, refid)


def _read_page(file: File, data: bytes, adds_facts: bool, parsed: Parsed) -> None:
    if diagnose(data, is_page=True):
        raise UnreadableError("is no page")
    _note_graphs(file, data, parsed)
    if adds_facts:
        listings, scope = read_any_page(data, file.stem, file.url, is_scope=file.role == "scope page")
        parsed.views.listings += listings
        parsed.views.scopes += [scope] if scope else []
        parsed.read += bool(listings or scope)


def _note_graphs(file: File, data: bytes, parsed: Parsed) -> None:
    if b"oxygen" in data[:4096]:
        markup.end_of_contents(data)
    parsed.views.urls[file.stem] = file.url
    shown = embedded.class_graphs_in(data)
    if shown is None:
        parsed.unfinished.append(file.path)
    # A theme that embeds graphs in its own way must not make them look stale.
    elif b'class="contents"' in data and (shown or b"__graph." not in data):
        # Without Graphviz a page shows a picture of its own name, which may be the number of an old graph.
        parsed.views.shown[file.stem] = tuple(name for name in shown if name != file.stem)


def _read_other(file: File, data: bytes, parsed: Parsed) -> None:
    views = parsed.views
    if file.role == "settings":
        views.settings = compounds.read_settings(data)
    elif file.role in ("xml", "scope xml"):
        view = compounds.read_compound(data, file.stem)
        if isinstance(view, Scope):
            views.scopes.append(view)
        elif view:
            views.listings.append(view)
        parsed.read += view is not None
    elif file.role == "inherits" and embedded.is_unfinished(data):
        parsed.unfinished.append(file.path)
    elif file.role == "inherits":
        views.shown[file.stem] = indexes.read_inherits(data)
    elif file.role == "hierarchy page":
        views.hierarchy = indexes.read_hierarchy(data)
    elif file.role == "xml index":
        views.xml_index = compounds.read_index(data)
    elif file.role == "annotated":
        views.page_index = indexes.read_annotated(data)


def _trace(file: File, data: bytes, batch: Batch, traces: Traces) -> None:
    if file.role in ("page", "scope page") and batch.repeats_members:
        traces.add_page(data, file.stem)
    elif file.role == "member index":
        traces.add_member_index(data)
    elif file.role == "source page" and batch.compares:
        traces.add_source_page(data, file.stem)
    elif file.role in ("xml", "scope xml") and batch.compares:
        traces.add_xml(data, file.stem)


def _note_failure(file: File, data: bytes | None, error: InputError, parsed: Parsed) -> None:
    is_page = file.role in PAGES
    reason = diagnose(data, is_page=is_page) if data is not None else None
    if reason or isinstance(error, UnreadableError):
        parsed.unreadable.append((file, reason or str(error)))
    else:
        parsed.not_understood += 1
        if file.role == "page":
            parsed.views.urls[file.stem] = file.url
