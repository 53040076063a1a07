"""From the parsed files of one run to all that they say. It runs in a worker or in the main process."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from xxhash import xxh3_128, xxh3_128_hexdigest

from importer.model import Snapshot, Value
from importer.resolve.resolver import resolve
from importer.sources.exclusions import Exclusions
from importer.sources.files import storable
from importer.sources.selection import Selection
from importer.sync.parsing import Batch, Parsed, parse_batch
from importer.sync.summary import Contents, Unreadable, count
from importer.views import Views


class Task(NamedTuple):
    selection: Selection
    exclusions: Exclusions
    diagrams_only: bool
    code: str


class Reading(Value, frozen=True):
    snapshot: Snapshot
    contents: Contents
    unreadable: list[Unreadable]
    fingerprint: str


@cache
def code_version() -> str:
    """Changes with any code that shapes the graph, so that a new release takes effect on unchanged files."""
    package, digest = Path(__file__).parent.parent, xxh3_128()
    folders = [package / name for name in ("sources", "doxygen", "resolve", "sync", "store")]
    for path in [
        package / "model.py",
        package / "views.py",
        *sorted(p for f in folders for p in f.glob("*.py")),
    ]:
        digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()


def fingerprint(task: Task, digest: int) -> str:
    """`digest` is that of the files. Equal fingerprints give equal readings."""
    selection = task.selection
    options = task.code, task.diagrams_only, task.exclusions.globs
    return xxh3_128_hexdigest(
        ascii((digest, options, selection.skipped, selection.copies, selection.lacks_front_page)).encode()
    )


def read_whole(task: Task) -> bytes:
    """Return the encoded `Reading`, which is far cheaper to send to another process than a pickle."""
    parsed = parse_batch(Batch(task.selection.files, task.selection.pages_add_facts))
    return msgspec.msgpack.encode(finish(task, [parsed]))


def finish(task: Task, parts: Iterable[Parsed]) -> Reading:
    parsed, selection = _joined(parts), task.selection
    excludes = task.exclusions.covers_type if task.exclusions else None
    snapshot, stale = resolve(parsed.views, diagrams_only=task.diagrams_only, excludes=excludes)
    contents = count(
        snapshot.types.values(),
        snapshot.sources,
        files=parsed.read,
        copies=selection.copies,
        skipped=selection.skipped + parsed.skipped,
        stale=stale,
        not_understood=parsed.not_understood,
    )
    problems = [*selection.problems, *parsed.unreadable, *_signs_of_no_end(task, parsed)]
    unreadable = [Unreadable(storable(path), reason) for path, reason in problems]
    return Reading(snapshot, contents, unreadable, fingerprint(task, parsed.digest))


def _joined(parts: Iterable[Parsed]) -> Parsed:
    total = Parsed(views := Views())
    for part in parts:
        views.diagrams += part.views.diagrams
        views.listings += part.views.listings
        views.shown |= part.views.shown
        views.urls |= part.views.urls
        views.index = views.index or part.views.index
        views.hierarchy = views.hierarchy or part.views.hierarchy
        total.digest += part.digest
        total.read += part.read
        total.skipped += part.skipped
        total.not_understood += part.not_understood
        total.unreadable += part.unreadable
        total.unfinished += part.unfinished
    return total


def _signs_of_no_end(task: Task, parsed: Parsed) -> Iterator[tuple[str, str]]:
    selection, remedy = task.selection, "so Doxygen or the copy did not finish; run it again"
    if selection.lacks_front_page:
        yield selection.pages, f"has class pages but no index page, {remedy}"
    if parsed.unfinished:
        yield min(parsed.unfinished), f"has placeholders where its graphs belong, {remedy}"
    if parsed.views.index is None:
        return
    index = next(file for file in selection.files if file.role in ("xml index", "annotated"))
    role = "xml" if index.role == "xml index" else "page"
    present = {file.stem for file in selection.files if file.role == role}
    missing = [
        link.label
        for link in parsed.views.index.classes
        if link.refid and link.refid not in present and not link.tagged and "#" not in (link.url or "")
        if not task.exclusions.covers_type(link.label, None, link.url or f"{link.refid}.xml")
    ]
    if present and missing:
        yield index.path, f"lists {len(missing)} classes that have no file, such as {missing[0]}, {remedy}"
