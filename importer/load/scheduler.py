"""Shares the files of all Doxygen runs out among the workers, and hands back each run's reading in turn."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple, Self

import msgspec

from importer.load.parsing import batches_of, hash_batch, parse_batch
from importer.load.readings import Reading, RunToRead, fingerprint, finish, free_cycles, read_whole
from importer.load.workers import most_workers, start_pool
from importer.model import Snapshot
from importer.sources.exclusions import Exclusions
from importer.sources.runs import Run, find_runs
from importer.sources.selection import select

_LARGEST_WHOLE_RUN = 10_000  # Files. A larger one would hold up the writers, and the progress bar.
# Finished work waits for its turn, so this bounds memory. It leaves each worker a next run to go on with.
_FILES_AHEAD_PER_WORKER = _LARGEST_WHOLE_RUN + 5_000


class _Job(NamedTuple):
    work: Callable[[], Any]
    files: int


class Scheduler:
    """Runs are known by their position in the list.

    A run that is no more than a worker's share of the work is parsed and resolved by one worker. A larger
    one is parsed in batches by all of them, and resolved here.
    """

    def __init__(self, runs: list[Run], exclusions: Exclusions, diagrams_only: bool) -> None:
        self.exclusions = exclusions
        self.selections = [select(run, exclusions, diagrams_only) for run in runs]
        self.pages: list[str | None] = [selection.pages for selection in self.selections]
        self._runs = [RunToRead(selection, exclusions, diagrams_only) for selection in self.selections]
        self._batches = [batches_of(selection) for selection in self.selections]
        self._sizes = [len(selection.files) for selection in self.selections]
        self._pool = start_pool(sum(self._sizes))
        self._started: deque[tuple[Future[Any], int]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        at_work = [future for future, _ in self._started if not (future.cancel() or future.done())]
        # A pool that closes in the background races with Python's exit, which then prints an OSError.
        self._pool.shutdown(wait=not (at_work and error))

    def fingerprints(self, positions: Collection[int]) -> dict[int, str]:
        batches = (batch for n in positions for batch in self._batches[n])
        digests = self._in_order(_Job(partial(hash_batch, batch), len(batch.files)) for batch in batches)
        return {n: fingerprint(self._runs[n], sum(islice(digests, len(self._batches[n])))) for n in positions}

    def read(
        self, positions: Iterable[int], advance: Callable[[int], object] = lambda _: None
    ) -> Iterator[tuple[int, Reading]]:
        """`advance` is told of each number of files that is done."""
        # The largest go first, so that no worker is left with a long run at the end.
        positions = sorted(positions, key=lambda position: -self._sizes[position])
        share = min(1.2 * sum(self._sizes[n] for n in positions) / most_workers(), _LARGEST_WHOLE_RUN)
        whole = {n for n in positions if len(self._batches[n]) == 1 or self._sizes[n] <= share}
        results = self._in_order(chain.from_iterable(self._jobs(n, n in whole) for n in positions), advance)
        for position in positions:
            if position in whole:
                yield position, msgspec.msgpack.decode(next(results), type=Reading)
            else:
                reading = finish(self._runs[position], islice(results, len(self._batches[position])))
                yield position, reading
                if position != positions[-1]:
                    free_cycles(reading)

    def _jobs(self, position: int, whole: bool) -> list[_Job]:
        if whole:
            return [_Job(partial(read_whole, self._runs[position]), self._sizes[position])]
        return [_Job(partial(parse_batch, batch), len(batch.files)) for batch in self._batches[position]]

    def _in_order(self, jobs: Iterator[_Job], advance: Callable[[int], object] = int) -> Iterator[Any]:
        """The first jobs start at once, before a result is asked for."""

        def start_more() -> None:
            room = _FILES_AHEAD_PER_WORKER * most_workers() - sum(files for _, files in self._started)
            while room > 0 and (job := next(jobs, None)):
                self._started.append((self._pool.submit(job.work), job.files))
                room -= job.files

        def results() -> Iterator[Any]:
            while self._started:
                future, files = self._started[0]
                result = future.result()
                self._started.popleft()
                start_more()
                advance(files)
                yield result

        start_more()
        return results()


def read_docsets(
    path: str | os.PathLike[str],
    *,
    diagrams_only: bool = False,
    exclude: Iterable[str] = (),
    skip: Iterable[str] = (),
) -> dict[str, Snapshot]:
    """Return what a load of `path` would store, by docset name, without a database."""
    exclusions = Exclusions(exclude, skip)
    runs = find_runs([path], None, exclusions).runs
    with Scheduler(runs, exclusions, diagrams_only) as scheduler:
        readings = sorted(scheduler.read(range(len(runs))))
    return {runs[position].name: reading.snapshot for position, reading in readings if not reading.is_empty}
