"""Shares the files of all Doxygen runs out among the workers, and hands back each run's reading in turn."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Self

import msgspec

from importer.load.kept_views import folder_of
from importer.load.parsing import Batch, batches_of, hash_batch, parse_batch
from importer.load.readings import Reading, RunToRead, fingerprint, finish, free_cycles, read_whole
from importer.load.workers import Job, Workers, most_workers
from importer.model import Snapshot
from importer.sources.exclusions import Exclusions
from importer.sources.runs import Run, find_runs
from importer.sources.selection import select

_LARGEST_WHOLE_RUN = 10_000  # Files. A larger one would hold up the writers, and the progress bar.


class Scheduler:
    """Runs are known by their position in the list.

    A run that fits into a worker's share of the work is parsed and resolved by that worker. Any other
    is parsed in batches by all of them, and resolved here.
    """

    def __init__(
        self, runs: list[Run], exclusions: Exclusions, diagrams_only: bool, cache: Path | None = None
    ) -> None:
        """With a `cache`, what pages and XML files show is kept there for the next load."""
        self.selections = [select(run, exclusions, diagrams_only) for run in runs]
        self._runs = [RunToRead(selection, exclusions, diagrams_only) for selection in self.selections]
        self._batches = [
            batches_of(selection, cache and folder_of(cache, run.name))
            for run, selection in zip(runs, self.selections, strict=True)
        ]
        self._sizes = [len(selection.files) for selection in self.selections]
        self._workers = Workers(sum(self._sizes))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._workers.__exit__(*error)

    def fingerprints(self, positions: Collection[int]) -> dict[int, str]:
        jobs = (job for n in positions for job in each_batch(self._batches[n], hash_batch))
        digests = (digest for digest, _ in self._workers.in_order(jobs))
        return {n: fingerprint(self._runs[n], sum(islice(digests, len(self._batches[n])))) for n in positions}

    def read(
        self, positions: Iterable[int], advance: Callable[[int], object] = lambda _: None
    ) -> Iterator[tuple[int, Reading]]:
        """`advance` is told of each number of files that is done."""
        # The largest go first, so that no worker is left with a long run at the end.
        positions = sorted(positions, key=lambda position: -self._sizes[position])
        whole = self._for_one_worker_each(positions)
        jobs = (job for n in positions for job in self._jobs(n, n in whole))
        results = counted(self._workers.in_order(jobs), advance)
        for position in positions:
            if position in whole:
                yield position, msgspec.msgpack.decode(next(results), type=Reading)
            else:
                reading = finish(self._runs[position], islice(results, len(self._batches[position])))
                yield position, reading
                if position != positions[-1]:
                    free_cycles(reading)

    def _for_one_worker_each(self, positions: list[int]) -> set[int]:
        loads = [0] * most_workers()
        share, whole = 1.2 * sum(self._sizes[n] for n in positions) / len(loads), set()
        for position in positions:
            size = self._sizes[position]
            if len(self._batches[position]) == 1 or size <= min(share - min(loads), _LARGEST_WHOLE_RUN):
                whole.add(position)
                loads[loads.index(min(loads))] += size
        return whole

    def _jobs(self, position: int, whole: bool) -> list[Job]:
        if whole:
            return [
                Job(partial(read_whole, self._runs[position], self._batches[position]), self._sizes[position])
            ]
        return each_batch(self._batches[position], parse_batch)


def each_batch(batches: list[Batch], work: Callable[[Batch], object]) -> list[Job]:
    return [Job(partial(work, batch), len(batch.files)) for batch in batches]


def counted(results: Iterable[tuple[Any, int]], advance: Callable[[int], object]) -> Iterator[Any]:
    for result, files in results:
        advance(files)
        yield result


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
