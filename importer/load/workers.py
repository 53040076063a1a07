"""A pool of processes that needs no `if __name__ == "__main__"` guard and works in a notebook."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from importer import deferred

Result = TypeVar("Result")

_FILES_WORTH_A_POOL = 200
_MOST_WORKERS = 4  # Each takes some 60 MB, and more would only wait for the database.


def most_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def start_pool(files: int) -> Executor:
    if files < _FILES_WORTH_A_POOL:
        return _Inline()
    options: dict[str, Any] = {"initializer": _prepare, "initargs": (os.getpid(),)}
    workers = min(most_workers(), files // _FILES_WORTH_A_POOL)
    # A fork starts at once, but is safe only on Linux and only in a process without threads.
    if sys.platform == "linux" and threading.active_count() == 1:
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
