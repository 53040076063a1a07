"""From the parsed files of one run to all that they say. It runs in a worker or in the main process."""

import gc
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from xxhash import xxh3_128_hexdigest

from importer.deferred import bodies
from importer.load.advice import settings_off
from importer.load.code_version import code_version
from importer.load.load_summary import Contents, Unreadable, count
from importer.load.mixed_runs import MixedRuns
from importer.load.parsing import Batch, Parsed, joined, parse_batch
from importer.model import Snapshot, Value
from importer.readers.ids import is_short
from importer.readers.views import Index
from importer.resolve.derived import with_derived
from importer.resolve.freshness import Freshness
from importer.resolve.resolver import resolve
from importer.sources.exclusions import Exclusions
from importer.sources.input_files import storable
from importer.sources.roles import page_role
from importer.sources.selection import Selection
from importer.sources.unfinished import RUN_AGAIN, Sign

_INDEXES = ("xml index", "annotated")


class RunToRead(NamedTuple):
    selection: Selection
    exclusions: Exclusions
    diagrams_only: bool


class Reading(Value, frozen=True):
    snapshot: Snapshot
    contents: Contents
    unreadable: list[Unreadable]
    fingerprint: str
    may_be_stale: bool  # Nothing says which files are current, so they must not add to what is stored.

    @property
    def is_empty(self) -> bool:
        return self.snapshot == Snapshot(sources=self.snapshot.sources)


def fingerprint(run: RunToRead, digest: int) -> str:
    """`digest` is that of the files. Equal fingerprints give equal readings."""
    selection = run.selection
    options = code_version(), run.diagrams_only, run.exclusions.globs, run.exclusions.skip
    counts = selection.skipped, selection.copies, selection.stale
    damage = selection.unfinished, selection.missing_pages, selection.lists_no_class
    return xxh3_128_hexdigest(ascii((digest, options, counts, damage)).encode())


def read_whole(run: RunToRead, batches: list[Batch]) -> bytes:
    """Return the encoded `Reading`, which is far cheaper to send to another process than a pickle."""
    reading = finish(run, map(parse_batch, batches))
    free_cycles(reading)
    return msgspec.msgpack.encode(reading)


def free_cycles(reading: Reading) -> None:
    """A load runs without garbage collection. Only the symbols of source text refer to each other."""
    if "text" in reading.snapshot.sources:
        gc.collect(0)


def finish(run: RunToRead, parts: Iterable[Parsed], code: "bodies.SourceCode | None" = None) -> Reading:
    parsed, selection = joined(parts), run.selection
    parsed.views.has_all_pages = selection.has_all_pages
    for page in parsed.traces.memberless:
        parsed.views.member_lists.pop(page, None)
    if selection.lists_no_class:
        parsed.views.page_index = Index(())
    excludes = run.exclusions.covers_type if run.exclusions else None
    snapshot, stale, freshness = resolve(
        parsed.views, diagrams_only=run.diagrams_only, excludes=excludes, skip=run.exclusions.skip, code=code
    )
    damaged = [(file, reason) for file, reason in parsed.unreadable if not freshness.is_leftover(file.stem)]
    unfinished = list(_signs_of_no_end(selection, parsed, freshness))
    missing = list(_missing_files(run, parsed))
    if (unfinished or missing) and any(is_short(file.stem) for file in selection.files):
        snapshot = Snapshot({}, ())  # Two runs have numbered the classes, so no link can be trusted.
    snapshot = with_derived(snapshot)
    mixed = [] if unfinished else list(MixedRuns(selection, parsed.views, parsed.traces).signs())
    contents = count(
        snapshot,
        files=parsed.read,
        copies=selection.copies,
        skipped=selection.skipped + parsed.skipped,
        stale=selection.stale + stale + len(parsed.unreadable) - len(damaged),
        not_understood=parsed.not_understood,
        excluded_by=tuple(sorted(run.exclusions.matched)),
        settings_off=settings_off(parsed.views.settings, snapshot),
    )
    problems = [
        *selection.problems,
        *((file.path, reason) for file, reason in damaged),
        *unfinished,
        *missing,
        *mixed,
    ]
    return Reading(
        snapshot,
        contents,
        [Unreadable(storable(path), reason) for path, reason in problems],
        fingerprint(run, parsed.digest),
        bool(unfinished or mixed) or any(file.role in _INDEXES for file, _ in damaged),
    )


def _signs_of_no_end(selection: Selection, parsed: Parsed, freshness: Freshness) -> Iterator[Sign]:
    yield from selection.unfinished
    if parsed.unfinished:
        yield min(parsed.unfinished), f"has placeholders where its graphs belong, {RUN_AGAIN}"
    if listing := freshness.renumbered():
        path = next(file.path for file in selection.files if file.stem == listing.link.refid)
        yield (
            path,
            f"describes {listing.link.label}, but the index gives its number to another class, {RUN_AGAIN}",
        )


def _missing_files(run: RunToRead, parsed: Parsed) -> Iterator[Sign]:
    """A folder may keep none of the files of a kind, but not only some."""
    selection, views = run.selection, parsed.views
    index, role = (views.xml_index, "xml") if views.xml_index else (views.page_index, "page")
    files = {file.stem: file for file in selection.files if file.role in (role, f"scope {role}")}
    for links in (index.classes, index.scopes) if index else ():
        listed = [link for link in links if link.refid and not link.tagged and "#" not in (link.url or "")]
        missing = [
            link.label
            for link in listed
            if link.refid not in files
            if not run.exclusions.covers_type(link.label, None, link.url or f"{link.refid}.xml")
        ]
        if missing and any(link.refid in files for link in listed):
            path = next(
                f.path for f in selection.files if f.role == ("xml index" if views.xml_index else "annotated")
            )
            yield path, f"lists {len(missing)} names that have no file, such as {missing[0]}, {RUN_AGAIN}"
    if selection.pages_add_facts and any(file.role == "scope page" for file in selection.files):
        for url in [url for url in selection.missing_pages if page_role(Path(url).stem) == "scope page"][:1]:
            yield selection.pages, f"lacks {url}, which its index lists, {RUN_AGAIN}"
