"""What the benchmarks share: a scratch server, whole processes timed, and the inputs."""

import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

import psutil

import importer
from importer.load.kept_views import forget
from importer.server.private import PrivateServer
from importer.settings import read_settings

ROOT = Path(__file__).resolve().parent.parent
SHARED = (ROOT / os.environ.get("IMPORTER_SHARED", "../shared")).resolve()
IMPORTER = Path(sys.executable).with_name("importer")

_GRAPH = re.compile(r"(__coll__graph|__inherit__graph|^inherit_graph_\d+)\.(dot|svg)$")
_LINK_GRAPH = re.compile(r"(__incl|_cgraph|_icgraph)\.(dot|svg)$")
_NEW_FIELD = {
    ".dot": (b"}", '  {0} -> {0} [dir="back",color="darkorchid3",style="dashed",label=" added"];\n'),
    ".svg": (
        b"</a>\n</g>\n</g>",
        '</a>\n</g>\n</g>\n<g class="edge"><title>{0}&#45;&gt;{0}</title><path stroke="#9a32cd"/>'
        '<text text-anchor="middle"> added</text></g><g><g><a>',
    ),
}


class Bench:
    def __init__(self, server: PrivateServer, work: Path, runs: int) -> None:
        self.server, self.work, self.runs = server, work, runs
        self.sites: list[Path] = []
        self.trees: list[Path] = []
        access = server.start()
        clean = {key: value for key, value in os.environ.items() if not key.startswith("NEO4J_")}
        self.env = clean | {"NEO4J_URI": access.uri, "NEO4J_PASSWORD": access.password or ""}
        self.graph = importer.connect(access.uri, password=access.password)

    def wipe(self) -> None:
        for docset in self.graph.query("MATCH (d:Docset) RETURN d.name AS name"):
            forget(read_settings().cache, docset["name"])
        self.graph.query("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 20000 ROWS", write=True)

    def process(self, *command: object, env: dict[str, str] | None = None) -> float:
        started = time.perf_counter()
        done = subprocess.run(
            list(map(str, command)), env=self.env | (env or {}), cwd=self.work, capture_output=True
        )
        if done.returncode not in ((0, 1) if "check" in command else (0,)):
            raise SystemExit(f"{command} failed:\n{done.stderr.decode()}")
        return time.perf_counter() - started

    def ours(self, *words: object, env: dict[str, str] | None = None) -> float:
        return self.process(IMPORTER, *words, env=env)

    def load(self, site: Path, *options: str) -> float:
        return self.ours("load", site, "--diagrams-only", "--name", "site", *options)

    def baseline(self, site: Path, *options: str) -> float:
        return self.process(sys.executable, SHARED / "baseline.py", site, *options)

    def in_turn(
        self, *sides: Callable[[], float], before: Callable[[], object] = lambda: None, runs: int = 0
    ) -> list[list[float]]:
        """Time each side `runs` times, alternating."""
        times: list[list[float]] = [[] for _ in sides]
        for _ in range(runs or self.runs):
            for side, found in zip(sides, times, strict=True):
                before()
                found.append(side())
        return times

    def peak_megabytes(self, *command: object) -> float:
        """The largest sum over a process and its workers, counting shared pages once. A run of its own."""
        peak = 0
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with psutil.Popen(list(map(str, command)), env=self.env, cwd=self.work, **quiet) as process:
            while process.poll() is None:
                with suppress(psutil.Error):
                    sizes = [p.memory_full_info() for p in (process, *process.children(recursive=True))]
                    peak = max(peak, sum(getattr(size, "pss", size.rss) for size in sizes))
                time.sleep(0.1)
        return peak / 1e6

    def cached(self, name: str, make: Callable[[Path], object]) -> Path:
        folder = self.work / name
        if not folder.exists():
            partial = self.work / "partial"
            shutil.rmtree(partial, ignore_errors=True)
            make(partial)
            partial.rename(folder)
        return folder

    def corpus(self) -> Path:
        def unpack(folder: Path) -> None:
            for archive in (SHARED / "corpus").glob("*.tar.xz"):
                with tarfile.open(archive) as tar:
                    tar.extractall(folder)

        return self.cached("corpus", unpack)


@contextmanager
def bench(work: Path | None, runs: int) -> Iterator[Bench]:
    compileall.compile_dir(ROOT / "importer", quiet=1)  # As an install does, whatever the environment says.
    with tempfile.TemporaryDirectory() as scratch:
        server = PrivateServer(Path(scratch, "home"))
        (work := work or Path(scratch, "work")).mkdir(parents=True, exist_ok=True)
        try:
            server.start()
            server.stop()  # Waits for the start cache, whose making would disturb the timings.
            running = Bench(server, work.resolve(), runs)
            with chdir(work):  # Away from this project's own rules.
                yield running
        finally:
            server.stop()


def class_graphs(site: Path) -> list[Path]:
    return sorted(path for path in site.rglob("*") if _GRAPH.search(path.name))


def graphs(site: Path) -> list[Path]:
    return class_graphs(site) + [path for path in site.rglob("*") if _LINK_GRAPH.search(path.name)]


def change_one_percent(site: Path, copy: Path) -> None:
    """Copy a site, and give every hundredth class a new field in its diagram, and other bytes on its page."""
    shutil.copytree(site, copy)
    drawn = [path for path in class_graphs(copy) if "__coll__" in path.name]
    classes = sorted({path.stem for path in drawn})
    chosen = set(classes[::100])
    for path in (path for path in drawn if path.stem in chosen):
        data = path.read_bytes().replace(b"\r\n", b"\n")
        root = re.search(rb"Node\d+", data.partition(b"<title>")[2] or data)[0].decode()
        before, addition = _NEW_FIELD[path.suffix]
        at = data.rindex(before)
        path.write_bytes(data[:at] + addition.format(root).encode() + data[at:])
        page = path.with_name(path.name.partition("__coll__")[0] + ".html")
        if page.exists():
            page.write_bytes(page.read_bytes() + b"\n")


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def table(*columns: str) -> None:
    print()
    row(*columns)
    print("|---" + "|--:" * (len(columns) - 1) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
