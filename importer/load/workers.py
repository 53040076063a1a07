"""A pool of processes that needs no `if __name__ == "__main__"` guard and works in a notebook."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, Self, TypeVar

import psutil

from importer import deferred

Result = TypeVar("Result")

_FILES_WORTH_A_POOL = 200
_MOST_FILES_TO_FORK = 100_000  # A fork ends up with its own copy of the lists of all files.
_MOST_WORKERS = 4  # Each takes some 60 MB, and more would only wait for the database.
# Finished work waits for its turn, so this bounds memory. It leaves each worker a next run to go on with.
_FILES_AHEAD_PER_WORKER = 15_000


def most_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


class Job(NamedTuple):
    work: Callable[[], Any]
    files: int


class Workers:
    def __init__(self, files: int) -> None:
        """`files` is about how many there are to read."""
        self._pool = _start_pool(files)
        self._started: deque[tuple[Future[Any], int]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        at_work = [future for future, _ in self._started if not (future.cancel() or future.done())]
        # A pool that closes in the background races with Python's exit, which then prints an OSError.
        self._pool.shutdown(wait=not (at_work and error))

    def in_order(self, jobs: Iterable[Job]) -> Iterator[tuple[Any, int]]:
        """Yield each result, with the job's number of files. The first jobs start before one is asked for."""
        waiting = iter(jobs)
        self._start_more(waiting)
        return self._results(waiting)

    def _start_more(self, jobs: Iterator[Job]) -> None:
        room = _FILES_AHEAD_PER_WORKER * most_workers() - sum(files for _, files in self._started)
        while room > 0 and (job := next(jobs, None)):
            self._started.append((self._pool.submit(job.work), job.files))
            room -= job.files

    def _results(self, jobs: Iterator[Job]) -> Iterator[tuple[Any, int]]:
        while self._started:
            result = self._started[0][0].result()
            _, files = self._started.popleft()
            self._start_more(jobs)
            yield result, files


def _start_pool(files: int) -> Executor:
    if files < _FILES_WORTH_A_POOL:
        return _Inline()
    options: dict[str, Any] = {"initializer": _prepare, "initargs": (os.getpid(),)}
    workers = min(most_workers(), files // _FILES_WORTH_A_POOL)
    # A fork starts at once, but is safe only on Linux and only in a process without threads.
    if sys.platform == "linux" and threading.active_count() == 1 and files <= _MOST_FILES_TO_FORK:
        pool: Executor = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), **options)
    else:
        pool = deferred.loky.ProcessPoolExecutor(workers, **options)
    pool.submit(int)  # The first job starts the workers, and later there will be threads.
    return pool


def _prepare(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    gc.disable()
    gc.freeze()  # A collection would otherwise copy every page that a fork shares.
    if hasattr(os, "nice"):  # Everything waits for the main process and the server, so they go first.
        os.nice(5)
    # Errors travel with the results, and whoever reads our output need not wait for us.
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """After a kill -9 nobody is left to stop the workers. On Windows, getppid() would not show it."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)


class _Inline(Executor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future
