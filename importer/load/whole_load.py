"""A load from start to end. While one docset is written, the next is resolved and later ones are parsed."""

import gc
import logging
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from importer.deferred import tqdm
from importer.errors import InputError
from importer.load.docset_sync import DocsetSync, Outcome, require_own_name, summarise
from importer.load.empty_input import nothing_to_load
from importer.load.garbled_text import warn_of_garbled_text
from importer.load.kept_views import drop_unused
from importer.load.load_summary import Contents, LoadSummary, PartlyRefusedError, Unreadable
from importer.load.options import Options
from importer.load.readings import Reading
from importer.sources.exclusions import Exclusions
from importer.sources.input_files import storable
from importer.sources.runs import Found, Run
from importer.store.constraints import ensure_constraints
from importer.store.database import Database, TimedOutError
from importer.store.state import Known, Target, confirm_unchanged, known_docsets

log = logging.getLogger("importer")

_WRITERS = 2
_DOCSETS_PER_COLLECTION = 20  # The driver leaves cycles behind, and a load collects no garbage by itself.


# Takes a function that counts the files as they are done. Yields each run's position and its reading.
Read = Callable[[Callable[[int], object]], Iterable[tuple[int, Reading]]]


class Load:
    """Ask for the `changed_runs`, `sync` them if there are any, and take the `summary`.

    Runs are known by their position in `found`. `pages` has the folder of each one's pages.
    """

    def __init__(
        self, found: Found, pages: Sequence[str | None], database: Database, options: Options
    ) -> None:
        self._found = found
        self._database = database
        self._options = options
        self._known = known_docsets(database)
        self._targets = [
            Target(self._name(run), run.source, folder, None)
            for run, folder in zip(found.runs, pages, strict=True)
        ]
        self._outcomes: dict[int, Outcome] = {}
        self._unreadable = [Unreadable(storable(path), reason) for path, reason in found.problems]
        self._check_names()

    def _name(self, run: Run) -> str:
        """Without a name, a folder that was loaded before keeps its docset."""
        same = sorted(name for name, known in self._known.items() if known.docset.source == run.source)
        return run.name if self._options.name or not same or run.name in same else same[0]

    def _check_names(self) -> None:
        sources: dict[str, str] = {}
        for target in self._targets:
            if sources.setdefault(target.name, target.source) != target.source:
                raise InputError(
                    f"{sources[target.name]} and {target.source} would both be docset {target.name}. "
                    "Load them one at a time, each with its own `name=...`."
                )
            known = self._known.get(target.name)
            require_own_name(known.docset if known else None, target.source, self._options)

    def changed_runs(self, fingerprints_of: Callable[[Collection[int]], dict[int, str]]) -> list[int]:
        """Return the runs that have to be parsed. Those whose files hash as they did last time are done."""
        hopeful: dict[int, Known] = {}
        look_closely = self._options.force or self._options.dry_run
        for position, (run, target) in enumerate(zip(self._found.runs, self._targets, strict=True)):
            known = self._known.get(target.name)
            if known and known.fingerprint and run.whole and not (run.problems or look_closely):
                hopeful[position] = known
        fingerprints = fingerprints_of(hopeful)
        same = {n: known for n, known in hopeful.items() if known.fingerprint == fingerprints[n]}
        targets = [self._targets[n]._replace(fingerprint=known.fingerprint) for n, known in same.items()]
        confirmed: set[str] = set()
        with suppress(TimedOutError):  # Another load is at work. The long way waits for it.
            confirmed = confirm_unchanged(self._database, targets, timeout=5)
        for position, known in same.items():
            if known.docset.name in confirmed and known.contents:
                contents = msgspec.json.decode(known.contents, type=Contents)
                self._outcomes[position] = Outcome(
                    summarise(contents, self._targets[position], self._options)
                )
        return [position for position in range(len(self._targets)) if position not in self._outcomes]

    def sync(self, read: Read, files: int) -> None:
        stop = threading.Event()
        writing: deque[tuple[int, Future[Outcome]]] = deque()
        writers = ThreadPoolExecutor(_WRITERS)
        try:
            ready = None if self._options.dry_run else writers.submit(ensure_constraints, self._database)
            with _progress(files, self._options.progress) as advance:
                for position, reading in read(advance):
                    self._unreadable += reading.unreadable
                    if not reading.contents.scan:  # A scan has seen that in the sources, and said so.
                        warn_of_garbled_text(self._targets[position].name, reading.snapshot)
                    is_stored = self._targets[position].name in self._known
                    if reading.is_empty and not (is_stored and reading.unreadable):
                        continue
                    merge = bool(reading.unreadable) or not self._found.runs[position].whole
                    sync = DocsetSync(self._targets[position], reading, merge, self._options)
                    if ready is None:
                        self._outcomes[position] = sync.preview(self._database)
                        continue
                    ready.result()
                    writing.append(
                        (position, writers.submit(sync.write, self._database, not is_stored, stop.is_set))
                    )
                    self._collect(writing, leave=_WRITERS)
                self._collect(writing, leave=0)
        finally:
            stop.set()
            writers.shutdown(cancel_futures=True)
        if self._options.cache:
            drop_unused(self._options.cache)

    def _collect(self, writing: deque[tuple[int, Future[Outcome]]], leave: int) -> None:
        while len(writing) > leave:
            position, future = writing.popleft()
            self._outcomes[position] = future.result()
            if len(self._outcomes) % _DOCSETS_PER_COLLECTION == 0:
                gc.collect()

    def summary(self, exclusions: Exclusions) -> LoadSummary:
        if not self._outcomes:
            raise nothing_to_load(self._found, self._unreadable, self._options)
        outcomes = [outcome for _, outcome in sorted(self._outcomes.items())]
        docsets = tuple(outcome.summary for outcome in outcomes if outcome.summary)
        summary = LoadSummary(
            docsets,
            sum(docset.files for docset in docsets),
            tuple(sorted(set(self._unreadable), key=lambda file: file.path)),
            sum(docset.added + docset.changed + docset.removed + docset.others_written for docset in docsets),
            tuple(self._no_longer_there()),
            self._options.dry_run,
        )
        used = exclusions.matched.union(*(docset.excluded_by for docset in docsets))
        for glob in sorted(set(self._options.exclude) - used) if docsets else ():
            log.warning("`exclude=...` %s matches no path, source file or type name.", glob)
        if refusals := [str(outcome.refusal) for outcome in outcomes if outcome.refusal]:
            raise PartlyRefusedError("\n".join(refusals), summary)
        return summary

    def _no_longer_there(self) -> Iterator[str]:
        loaded = [self._targets[position] for position in self._outcomes]
        names, sources = {target.name for target in loaded}, {target.source for target in loaded}
        for name, known in sorted(self._known.items()):
            if (
                name not in names
                and known.docset.source not in sources
                and any(
                    f"{name}/".startswith(f"{base}/")
                    if self._options.name
                    else Path(known.docset.source).is_relative_to(root)
                    for base, root in self._found.roots
                )
            ):
                yield name


@contextmanager
def _progress(total: int, shown: bool) -> Iterator[Callable[[int], object]]:
    if not shown:
        yield lambda _: None
        return
    with tqdm.tqdm(total=total, desc="Loading", unit=" files", leave=False) as bar:
        yield bar.update
