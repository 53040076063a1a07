"""Streams the files of each run through the workers and the resolver."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from xxhash import xxh3_128, xxh3_128_hexdigest

from importer.model import Snapshot
from importer.sources.exclusions import Exclusions
from importer.sources.runs import Run, find_runs
from importer.sources.selection import Selection, select
from importer.sync.parsing import Batch, Parsed, hash_batch, parse_batch
from importer.sync.summary import Contents, Unreadable, count
from importer.sync.workers import cores, start_pool
from importer.views import Views

_FILES_PER_BATCH = 400
_PAGES_PER_BATCH = 100
_BATCHES_AHEAD_PER_CORE = 6  # Bounds memory: finished batches wait for the resolver.


class Reading(NamedTuple):
    """All that one run's files say."""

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


class Reader:
    """Runs are known by their position in the list."""

    def __init__(self, runs: list[Run], exclusions: Exclusions, diagrams_only: bool) -> None:
        self._runs = runs
        self._exclusions = exclusions
        self._diagrams_only = diagrams_only
        self.selections = [select(run, diagrams_only) for run in runs]
        self._batches = [_batches(selection) for selection in self.selections]
        self._pool = start_pool(sum(len(selection.files) for selection in self.selections))
        self._hashes: dict[int, list[Future[int]]] = {}
        self._parses: dict[tuple[int, int], Future[Parsed]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for position in range(len(self._runs)):
            self.drop(position)
        self._pool.shutdown(wait=False)

    def start(self) -> None:
        """Put the workers to use while the caller finds out which runs the database knows."""
        for position, batches in enumerate(self._batches):
            self._hashes[position] = [self._pool.submit(hash_batch, batch) for batch in batches]
        self._submit(deque(self._keys(range(len(self._runs)))))

    def fingerprint(self, position: int) -> str:
        return self._fingerprint(position, sum(future.result() for future in self._hashes[position]))

    def skip_hashing(self, position: int) -> None:
        for future in self._hashes.pop(position, ()):
            future.cancel()

    def drop(self, position: int) -> None:
        self.skip_hashing(position)
        for key in [key for key in self._parses if key[0] == position]:
            self._parses.pop(key).cancel()

    def read(self, positions: list[int], advance: Callable[[int], object]) -> Iterator[tuple[int, Reading]]:
        waiting = deque(key for key in self._keys(positions) if key not in self._parses)
        for position in positions:
            total = Parsed(Views())
            for number, batch in enumerate(self._batches[position]):
                self._submit(waiting, needed=(position, number))
                _add(total, self._parses.pop((position, number)).result())
                advance(len(batch.files))
            self._submit(waiting)
            yield position, self._resolve(position, total)

    def _keys(self, positions: Iterable[int]) -> Iterator[tuple[int, int]]:
        return (
            (position, number) for position in positions for number in range(len(self._batches[position]))
        )

    def _submit(self, waiting: deque[tuple[int, int]], needed: tuple[int, int] | None = None) -> None:
        ahead = _BATCHES_AHEAD_PER_CORE * cores()
        while waiting and (len(self._parses) < ahead or waiting[0] == needed):
            position, number = key = waiting.popleft()
            self._parses[key] = self._pool.submit(parse_batch, self._batches[position][number])

    def _fingerprint(self, position: int, digest: int) -> str:
        selection = self.selections[position]
        shaping = (self._diagrams_only, self._exclusions.globs, selection.skipped, selection.copies)
        return xxh3_128_hexdigest(
            ascii((digest, code_version(), shaping, selection.lacks_front_page)).encode()
        )

    def _resolve(self, position: int, parsed: Parsed) -> Reading:
        from importer.resolve.resolver import resolve

        run, selection = self._runs[position], self.selections[position]
        excludes = self._exclusions.covers_type if self._exclusions else None
        snapshot, stale = resolve(parsed.views, diagrams_only=self._diagrams_only, excludes=excludes)
        problems = [*run.problems, *parsed.unreadable, *self._signs_of_no_end(run, selection, parsed)]
        contents = count(
            snapshot.types.values(),
            snapshot.sources,
            files=parsed.read,
            copies=selection.copies,
            skipped=selection.skipped + parsed.skipped,
            stale=stale,
            not_understood=parsed.not_understood,
        )
        unreadable = [Unreadable(path, reason) for path, reason in problems]
        return Reading(snapshot, contents, unreadable, self._fingerprint(position, parsed.digest))

    def _signs_of_no_end(self, run: Run, selection: Selection, parsed: Parsed) -> Iterator[tuple[str, str]]:
        remedy = "so Doxygen or the copy did not finish; run it again"
        if selection.lacks_front_page:
            yield selection.pages or run.source, f"has class pages but no index page, {remedy}"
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
            if not self._exclusions.covers_type(link.label, None, link.url or f"{link.refid}.xml")
        ]
        if present and missing:
            yield (
                index.path,
                f"lists {len(missing)} classes that have no file, such as {missing[0]}, {remedy}",
            )


def read_docsets(
    path: str | os.PathLike[str], *, diagrams_only: bool = False, exclude: Iterable[str] = ()
) -> dict[str, Snapshot]:
    """Return what a load of `path` would store, by docset name, without a database."""
    exclusions = Exclusions(exclude)
    runs = find_runs([path], None, exclusions).runs
    with Reader(runs, exclusions, diagrams_only) as reader:
        readings = reader.read(list(range(len(runs))), lambda _: None)
        return {
            runs[position].name: reading.snapshot for position, reading in readings if reading.snapshot.types
        }


def _batches(selection: Selection) -> list[Batch]:
    graphs = [file for file in selection.files if file.role not in ("page", "xml")]
    pages = [file for file in selection.files if file.role in ("page", "xml")]
    return [
        Batch(files[start : start + size], selection.pages_add_facts)
        for files, size in ((graphs, _FILES_PER_BATCH), (pages, _PAGES_PER_BATCH))
        for start in range(0, len(files), size)
    ]


def _add(total: Parsed, part: Parsed) -> None:
    views = total.views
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
