"""However a load shares its files out among the workers, the result is the same."""

import os
import shutil
import subprocess
import sys

import psutil
import pytest
from conftest import ROOT
from made_up import code_base, write_site

from importer.load import scheduler, workers
from importer.load.scheduler import Scheduler, read_docsets
from importer.server import processes

# As on Windows: workers are spawned, and a process keeps its parent's number when the parent dies.
LOAD_AS_ON_WINDOWS = """
import os, threading
from importer.load.workers import Job, Workers

def freeze_parent():
    parent = os.getppid()
    os.getppid = lambda: parent
    return os.getpid()

threading.Thread(target=threading.Event().wait, daemon=True).start()
workers = Workers(files=200)
print(next(workers.in_order([Job(freeze_parent, 1)]))[0], flush=True)
input()
"""


@pytest.fixture
def sites(tmp_path):
    """One has pages, one a damaged graph with a spare copy, and one is spread over subfolders."""
    root = tmp_path / os.fsdecode(b"caf\xe9")
    shutil.copytree(ROOT / "examples" / "shapes" / "html", root / "shapes" / "html")
    for folder in ("latex", "html"):
        write_site(root / "copied" / folder, code_base(500, seed=1))
    min((root / "copied" / "html").iterdir()).write_text("")
    for number, file in enumerate(sorted(write_site(root / "spread", code_base(60, seed=2)).iterdir())):
        (folder := file.parent / "d1" / f"d{number % 7:02}").mkdir(parents=True, exist_ok=True)
        file.rename(folder / file.name)
    return root


@pytest.mark.parametrize("packed", [False, True])
def test_runs_that_are_read_in_batches_and_one_at_a_time_give_the_same_types(
    sites, monkeypatch, tmp_path, packed
):
    path = shutil.make_archive(tmp_path / "sites", "tar", sites) if packed else sites
    usual = read_docsets(path)
    monkeypatch.setattr(scheduler, "_LARGEST_WHOLE_RUN", 0)
    monkeypatch.setattr(workers, "_FILES_AHEAD_PER_WORKER", 1)
    assert read_docsets(path) == usual
    assert [len(snapshot.types) for snapshot in usual.values()][::2] == [500, 60]


@pytest.mark.store
def test_unchanged_runs_are_not_parsed_again(graph, sites, monkeypatch):
    shutil.rmtree(sites / "copied")
    graph.load(sites)
    monkeypatch.setattr(Scheduler, "read", None)
    assert [docset.added for docset in graph.load(sites).docsets] == [0, 0]


def test_workers_end_with_a_killed_load_on_windows_too():
    command = [sys.executable, "-c", LOAD_AS_ON_WINDOWS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as load:
        worker = psutil.Process(int(load.stdout.readline()))
        load.kill()
    processes.wait(worker, 30)
    outlived = processes.alive(worker)
    processes.end(worker)
    assert not outlived
